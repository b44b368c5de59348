//! The course of a battle, kept for its replay. It is stored again with every move, so a shot takes one character.

use serde::{Deserialize, Serialize};

use super::{Cell, ShipKind};

/// A replay shows no more shots than these, of both sides together. That bounds the log, and the work of a review.
pub const MOST_SHOTS: u32 = 1000;

/// The next shot is fired by the side that fired the last. Otherwise they alternate, and side 0 begins.
const AGAIN: char = '!';
/// Followed by a number for the side and the ship, and then by the ship's cells.
const PLACE: char = ' ';
const STALE: char = '#';
/// The character of the number 0. A cell is its number, row by row.
const ZERO: u32 = '$' as u32;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// By this side.
    Shot(usize, Cell),
    /// This side puts a ship here.
    Place(usize, ShipKind, Vec<Cell>),
    /// Both fleets have had a chance to move.
    Stale,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Log(String);

impl Log {
    pub fn shot(&mut self, side: usize, last_shooter: Option<usize>, cell: Cell, size: u8) {
        if side == last_shooter.unwrap_or(1) {
            self.0.push(AGAIN);
        }
        self.cell(cell, size);
    }

    pub fn place(&mut self, side: usize, kind: ShipKind, cells: &[Cell], size: u8) {
        self.0.push(PLACE);
        self.number(kind as u8 * 2 + side as u8);
        cells.iter().for_each(|&cell| self.cell(cell, size));
    }

    pub fn stale(&mut self) {
        self.0.push(STALE);
    }

    fn cell(&mut self, Cell(row, column): Cell, size: u8) {
        self.number(row * size + column);
    }

    fn number(&mut self, number: u8) {
        self.0.extend(char::from_u32(ZERO + u32::from(number)));
    }

    /// None if the text is no log.
    pub fn events(&self, size: u8) -> Option<Vec<Event>> {
        let number = |symbol: char| u8::try_from(u32::from(symbol).checked_sub(ZERO)?).ok();
        let cell = |symbol: char| number(symbol).map(|number| Cell(number / size, number % size));
        let (mut symbols, mut events, mut shooter) = (self.0.chars(), Vec::new(), 0);
        while let Some(symbol) = symbols.next() {
            match symbol {
                AGAIN => shooter = 1 - shooter,
                STALE => events.push(Event::Stale),
                PLACE => {
                    let ship = usize::from(number(symbols.next()?)?);
                    let kind = *ShipKind::ALL.get(ship / 2)?;
                    let cells = symbols.by_ref().take(kind.size()).map(cell).collect::<Option<_>>()?;
                    events.push(Event::Place(ship % 2, kind, cells));
                }
                _ => {
                    events.push(Event::Shot(shooter, cell(symbol)?));
                    shooter = 1 - shooter;
                }
            }
        }
        Some(events)
    }
}
