//! What a player did, for the night's awards.

use super::{ShipKind, side::Side};
use crate::{Fact, Feat, Seat};

/// One lucky shot before a resignation is no aim.
const FEWEST_SHOTS: u32 = 10;

pub fn of(seat: Seat, own: &Side, enemy: &Side) -> [Fact; 2] {
    let aim = if own.shots < FEWEST_SHOTS { 0 } else { 100 * enemy.hits_taken() as u32 / own.shots };
    let sunk = ShipKind::ALL.len() - enemy.afloat().count();
    [Fact::new(seat, Feat::Aim, aim), Fact::new(seat, Feat::ShipsSunk, sunk as u32)]
}
