use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use crate::Seating;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[ts(export_to = "battleship.ts")]
pub struct Options {
    pub mode: Mode,
    /// The seats in a race: 2 to 16, by default 2.
    pub racers: u8,
    pub level: Level,
    /// Rows, and columns: 10 (the default) to 15.
    pub size: u8,
    pub salvo: Salvo,
    /// The shots in a `fixed` salvo: 1 to 10, by default 5.
    pub salvo_size: u8,
    pub silent_sinking: bool,
    pub moving_ships: bool,
    /// The turns of both sides between two chances to move a ship: 1 to 10, by default 5.
    pub move_every: u8,
    pub deformed_ships: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "battleship.ts")]
#[non_exhaustive]
pub enum Mode {
    #[default]
    Computer,
    Duel,
    Race,
}

/// How well the computer shoots. The default is `hard`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "battleship.ts")]
#[non_exhaustive]
pub enum Level {
    Easy,
    Medium,
    #[default]
    Hard,
}

/// The shots in a turn: one, the shooter's ships afloat, the size of their largest unhit ship (at least 2), or
/// `salvoSize`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "battleship.ts")]
#[non_exhaustive]
pub enum Salvo {
    #[default]
    Single,
    Afloat,
    LargestUnhit,
    Fixed,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            racers: 2,
            level: Level::default(),
            size: 10,
            salvo: Salvo::default(),
            salvo_size: 5,
            silent_sinking: false,
            moving_ships: false,
            move_every: 5,
            deformed_ships: false,
        }
    }
}

impl Options {
    pub(super) fn seating(&self) -> Result<Seating, Refusal> {
        let limits = [
            (self.racers, 2..=16, Refusal::RacersOutOfRange),
            (self.size, 10..=15, Refusal::GridSizeOutOfRange),
            (self.salvo_size, 1..=10, Refusal::SalvoSizeOutOfRange),
            (self.move_every, 1..=10, Refusal::MoveIntervalOutOfRange),
        ];
        if let Some((.., refusal)) = limits.into_iter().find(|(value, range, _)| !range.contains(value)) {
            return Err(refusal);
        }
        Ok(match self.mode {
            Mode::Computer => Seating::exactly(1),
            Mode::Duel => Seating::exactly(2),
            Mode::Race => Seating { starts_when_full: true, ..Seating::exactly(self.racers) },
        })
    }
}
