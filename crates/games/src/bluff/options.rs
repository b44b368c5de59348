use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    action::Refusal,
    limits::{MAX_ROUNDS, MAX_SECONDS, MIN_PLAYERS, MIN_PLAYERS_ABOUT_US},
};
use crate::Lang;

/// With fewer players, `auto_house_lies` tops the list up.
const SMALL_GROUP: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[ts(export_to = "bluff.ts")]
pub struct Options {
    pub rounds: u32,
    /// `en`, `de`, `nl`, or the id of an uploaded pack. About us takes its language from it, and English from an id.
    pub pack: String,
    /// 0 turns this timer off, as it does the other two.
    pub write_seconds: u32,
    pub choose_seconds: u32,
    /// For the reveal, and again for the ranking.
    pub result_seconds: u32,
    /// Tops a short list up with the pack's decoys.
    pub house_lies: bool,
    pub ballot: BallotSize,
    /// A lie reaches the ballot only once the room's vetter has allowed it.
    pub vetting: bool,
    /// Turns house lies on in rounds with fewer than 4 players.
    pub auto_house_lies: bool,
    /// The reveal lasts as long as its show, and the ranking a few seconds, unless `result_seconds` is 0.
    pub fitted_timers: bool,
    /// A player may take one of two decoys for a lie.
    pub lie_for_me: bool,
    /// Players take turns to pick the next question's category.
    pub categories: bool,
    /// The last round's gains count double.
    pub big_final: bool,
    /// The questions are about the players, who answer them first.
    pub about_us: bool,
}

/// Whether a player chooses among all lies, or among a few that were dealt to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "bluff.ts")]
#[non_exhaustive]
pub enum BallotSize {
    /// Short only above 50 players.
    All,
    /// Short above 10 players.
    Auto,
    Short,
}

impl BallotSize {
    pub(super) fn is_short(self, players: usize) -> bool {
        match self {
            Self::All => players > 50,
            Self::Auto => players > 10,
            Self::Short => true,
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rounds: 5,
            pack: "en".into(),
            write_seconds: 60,
            choose_seconds: 30,
            result_seconds: 20,
            house_lies: false,
            ballot: BallotSize::All,
            vetting: false,
            auto_house_lies: false,
            fitted_timers: false,
            lie_for_me: false,
            categories: false,
            big_final: false,
            about_us: false,
        }
    }
}

impl Options {
    pub(super) fn min_players(&self) -> u8 {
        if self.about_us { MIN_PLAYERS_ABOUT_US } else { MIN_PLAYERS }
    }

    pub(super) fn has_house_lies(&self, players: usize) -> bool {
        self.house_lies || self.auto_house_lies && players < SMALL_GROUP
    }

    pub(super) fn has_categories(&self) -> bool {
        self.categories && !self.about_us
    }

    pub(super) fn lang_of_prompts(&self) -> Lang {
        match &*self.pack {
            "de" => Lang::De,
            "nl" => Lang::Nl,
            _ => Lang::En,
        }
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        if !(1..=MAX_ROUNDS).contains(&self.rounds) {
            return Err(Refusal::RoundsOutOfRange);
        }
        if self.write_seconds.max(self.choose_seconds).max(self.result_seconds) > MAX_SECONDS {
            return Err(Refusal::TimeLimitOutOfRange);
        }
        Ok(())
    }
}
