//! The rules of Parlour's games. Nothing here touches a clock, a file or the system's randomness: time and a seeded
//! generator are passed in, so every game can be replayed. This plays a game of War:
//!
//! ```
//! use parlour_games::war::{Action, Options, War};
//! use parlour_games::{Context, Game, Rng, Viewer, rand::SeedableRng};
//!
//! let mut rng = Rng::seed_from_u64(7);
//! let cx = &mut Context::new(0, &mut rng);
//! let mut war = War::start(Options::default(), (), 2, cx)?;
//!
//! while let Some(seat) = war.view(Viewer::Spectator).turn {
//!     war.act(seat, Action::Lay, cx)?;
//! }
//!
//! let winner = war.outcome().unwrap().standings[0];
//! println!("Seat {} wins after {} rounds.", winner.seat, war.rounds());
//! assert_eq!(winner.score, 52);
//! # Ok::<(), parlour_games::war::Refusal>(())
//! ```
//!
//! # Staying compatible
//!
//! A later release may add games, actions, refusals, options and fields of a view. Give each `match` a `_` arm, end
//! each pattern for a view in `..`, and name only the options that you change:
//!
//! ```
//! use parlour_games::{Game, bluff::{Bluff, Options}};
//!
//! let options = Options { rounds: 3, ..Default::default() };
//! assert!(Bluff::seating(&options).is_ok());
//! ```

pub mod battleship;
pub mod bluff;
pub mod party;
pub mod photos;
pub mod quiz;
pub mod text;
pub mod tournament;
pub mod war;

mod any;
mod card;
mod facts;
mod forfeit;
mod game;
mod outcome;
mod replay;
mod split;
mod supplies;

pub use any::Refused;
pub use card::{Card, Draw, Picture};
pub use facts::{Fact, Feat, Feats};
pub use forfeit::{FORFEIT_AFTER, FORFEIT_WARNING, ForfeitWarning};
pub use game::{Context, Deadline, Game, Millis, PATIENCE, Rng, Seat, Seating, Unvetted, Viewer};
pub use outcome::{Contest, Outcome, Standing};
/// The release whose traits [`Rng`] implements.
pub use rand;
pub use replay::Replay;
pub use split::{Ended, Split};
pub use supplies::{Albums, Deck, Lang, Needs, Question, Supplies, UploadRules};

any::registry! {
    "bluff" => Bluff(bluff::Bluff),
    "photos" => Photos(photos::Photos),
    "war" => War(war::War),
    "battleship" => Battleship(battleship::Battleship),
    "quiz" => Quiz(quiz::Quiz),
    "tournament" => Tournament(tournament::Tournament),
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/adding-a-game.md")]
struct AddingAGame;
