use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use crate::{Millis, Seating};

const DAY: Millis = 24 * 60 * 60 * 1000;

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
    /// For a duel: 1, 3 or 7 days for each turn, after which the game ends by itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    pub days_per_move: Option<u8>,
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
            days_per_move: None,
        }
    }
}

impl Options {
    /// How long a turn may take in a game over days.
    pub(super) fn time_per_move(&self) -> Option<Millis> {
        self.days_per_move.map(|days| Millis::from(days) * DAY)
    }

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
        match self.days_per_move {
            None => {}
            Some(1 | 3 | 7) if self.mode == Mode::Duel => {}
            Some(1 | 3 | 7) => return Err(Refusal::DaysNeedADuel),
            Some(_) => return Err(Refusal::DaysOutOfRange),
        }
        Ok(match self.mode {
            Mode::Computer => Seating::exactly(1),
            Mode::Duel => Seating::exactly(2),
            Mode::Race => Seating { starts_when_full: true, ..Seating::exactly(self.racers) },
        })
    }
}
