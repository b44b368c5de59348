//! The computer's aim: a function of its view, and of chance.
//!
//! Its work is bounded by counts and never by a clock, so that a seed always gives the same game.

mod cells;
mod chart;
mod hard;
mod medium;
mod odds;
mod practice;
pub(super) mod prospects;
mod sweep;
mod waters;
mod wrecks;

pub use practice::shots_to_win;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::{Cell, Level, View};
use crate::Rng;
use chart::Chart;

/// Seeded anew for each shot, so that the game's generator moves on alike however long the computer thinks.
type FastRng = Xoshiro256PlusPlus;

/// Where the viewer should shoot next, at the level in the view's options.
///
/// Panics unless the view is a player's, of a battle under way.
pub fn aim(view: &View, rng: &mut Rng) -> Cell {
    let (chart, fast_rng) = (&Chart::read(view), &mut FastRng::seed_from_u64(rng.random()));
    let cell = match view.options.level {
        Level::Easy => chart.open.iter().choose(fast_rng),
        Level::Medium => medium::aim(chart, fast_rng),
        Level::Hard => hard::aim(chart, fast_rng),
    };
    cell.expect("a ship afloat has a cell that is open")
}
