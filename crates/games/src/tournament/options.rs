use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use super::action::Refusal;
use crate::{
    Game, Seating,
    battleship::{self, Battleship, Mode},
    war::{self, Opponent, War},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "Written")]
#[ts(export_to = "tournament.ts")]
pub struct Options {
    #[serde(flatten)]
    pub duel: DuelOptions,
    pub format: Format,
}

/// The game of every match, with its own options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "game", content = "options", rename_all = "snake_case")]
#[ts(export_to = "tournament.ts")]
#[non_exhaustive]
pub enum DuelOptions {
    War(#[ts(type = "Record<string, unknown>")] war::Options),
    Battleship(#[ts(type = "Record<string, unknown>")] battleship::Options),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "tournament.ts")]
#[non_exhaustive]
pub enum Format {
    #[default]
    Knockout,
    RoundRobin,
}

/// Options as they are sent: `options` cannot be read before `game` is known.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    game: GameName,
    options: Option<Map<String, Value>>,
    format: Format,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum GameName {
    #[default]
    War,
    Battleship,
}

impl Default for DuelOptions {
    fn default() -> Self {
        Self::War(war::Options::default())
    }
}

impl TryFrom<Written> for Options {
    type Error = serde_json::Error;

    fn try_from(Written { game, options, format }: Written) -> Result<Self, Self::Error> {
        let mut options = options.unwrap_or_default();
        let duel = match game {
            GameName::War => DuelOptions::War(serde_json::from_value(options.into())?),
            GameName::Battleship => {
                // Battleship's own default is the computer.
                options.entry("mode").or_insert("duel".into());
                DuelOptions::Battleship(serde_json::from_value(options.into())?)
            }
        };
        Ok(Self { duel, format })
    }
}

impl Options {
    pub(super) fn seating(&self) -> Result<Seating, Refusal> {
        match self.duel {
            DuelOptions::War(war) if war.opponent != Opponent::Friend => return Err(Refusal::NotBetweenTwoPeople),
            DuelOptions::War(war) if war.cheater.is_some() => return Err(Refusal::NoCheater),
            DuelOptions::War(war) => War::seating(&war)?,
            DuelOptions::Battleship(sea) if sea.mode != Mode::Duel => return Err(Refusal::NotBetweenTwoPeople),
            DuelOptions::Battleship(sea) if sea.days_per_move.is_some() => return Err(Refusal::NotOverDays),
            DuelOptions::Battleship(sea) => Battleship::seating(&sea)?,
        };
        Ok(Seating::between(3, if self.format == Format::Knockout { 64 } else { 8 }))
    }
}
