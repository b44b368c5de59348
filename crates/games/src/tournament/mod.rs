//! A tournament: 3 to 64 people play War or Battleship, with all the matches of a round at the same time.
//!
//! Pairs are drawn by lot. In a *knockout* the winners go on, and byes fall in the first round. In a *round robin*, for
//! up to 8, everybody meets everybody. A round begins when the last has ended and all who are present have pressed
//! Next, or after 20 seconds.
//!
//! A player who leaves loses their remaining matches. One whose move has been due for a minute is warned, and loses the
//! match after another. If both leave or idle, both are out, the match counts for nobody, and their next opponent has a
//! bye.
//!
//! Whoever has no match can watch any as a spectator, and before each round tips the winners. A knockout ranks by the
//! round reached, and a round robin by wins. Each match is a game of its own, which [`Game::take_ended`] hands over.
//!
//! [`Game::take_ended`]: crate::Game::take_ended

mod action;
mod bracket;
mod cached;
mod duel;
mod game;
mod options;
mod person;
mod round;
mod view;

pub use action::{Action, Refusal};
pub use duel::DuelView;
pub use game::Tournament;
pub use options::{DuelOptions, Format, Options};
pub use round::Pairing;
pub use view::{Personal, Phase, Tipsters, View, Watched};
