//! Whose Photo: everybody brings photos, and guesses whose each one is.
//!
//! A round shows one photo, and every player picks whom they take for its owner. The owner picks too, so that nothing
//! gives them away. Once all who are here have picked, the owner and the picks are revealed, and a right guess earns a
//! point. Anyone's Next brings the next photo. Owners come up as evenly as their photos allow, and no photo comes twice.
//!
//! A photo may be taken out at any time, and a player who leaves takes theirs along. If its round is on, that round is
//! void. The game ends after the last round, or when fewer than two players remain.
//!
//! Nobody holds the others up for more than two minutes. In a large room each round offers six names, and [`Options`]
//! has the other rules for an event.

mod action;
mod awards;
mod facts;
mod options;
mod party;
mod play;
mod round;
mod schedule;
mod short_list;
mod view;

pub use action::{Action, Refusal};
pub use awards::{Award, Awards};
pub use options::{Ballot, Options};
pub use play::Photos;
pub use view::{Guess, Mover, Place, Scene, Tally, Turnout, View};
