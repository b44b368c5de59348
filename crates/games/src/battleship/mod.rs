//! Battleship: two sides hide five ships each on a square grid, and take turns to shoot at the other's.
//!
//! Ships may touch but not overlap. Play begins when both sides are ready, a hit earns no extra shot, and whoever sinks
//! the last ship wins. A shot at a cell already shot is legal and wasted. Four options combine freely:
//!
//! - **Salvos**: a turn has several shots, fired one by one.
//! - **Silent sinking**: nobody is told that they sank a ship.
//! - **Moving ships**: every few turns, each side may move one undamaged ship, unseen.
//! - **Deformed ships**: a ship is any connected group of cells, diagonals included.
//!
//! One person plays the computer, two play each other, or up to sixteen race: each against a computer of their own, to
//! beat it in the fewest shots. The computer has no seat, and fires its whole turn inside the action that ends the
//! person's. Once somebody has kept others waiting for two minutes, they may claim a forfeit; a warning comes 30 seconds
//! before. While the fleets are placed, each ship starts its side's wait again, for ten minutes at most.

pub mod computer;

mod action;
mod cell;
mod facts;
mod fleet;
mod game;
mod grid;
mod log;
mod options;
mod race;
mod record;
mod review;
mod shape;
mod side;
mod table;
mod view;
mod wait;

pub use action::{Action, Refusal};
pub use cell::Cell;
pub use fleet::ShipKind;
pub use game::Battleship;
pub use grid::{Grid, Mark};
pub use options::{Level, Mode, Options, Salvo};
pub use race::{Racer, RacerStatus};
pub use review::{Marksmanship, Review, ReviewedShot};
pub use table::{Ending, Shot};
pub use view::{Choice, Phase, Placeable, Ship, SideView, View};
