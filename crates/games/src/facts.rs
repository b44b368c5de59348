//! What players did in a game, from which a room makes the awards of its night.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Seat;

/// Something that can be counted or measured of a player. Where a player stands out in several, the first is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "facts.ts")]
#[non_exhaustive]
pub enum Feat {
    /// How often somebody picked a lie of theirs.
    Fooled,
    /// The likes of their most liked lie.
    LikedLie,
    TruthsFound,
    /// In milliseconds, of a right answer.
    FastestAnswer,
    /// Right answers in a row, from two on.
    Streak,
    RightAnswers,
    /// Photos of others whose owner they named.
    PhotosRecognised,
    /// Wrong guesses that others made on their photos.
    GuessesMisled,
    /// The percentage of a battle's shots that hit.
    Aim,
    ShipsSunk,
    WarsWon,
    RightTips,
    /// Counted by the room, as is `GamesPlayed`.
    GamesWon,
    /// Lies of others that they picked.
    LiesBelieved,
    GamesPlayed,
}

/// One seat's value for one feat. A value of 0 says nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fact {
    pub seat: Seat,
    pub feat: Feat,
    pub value: u32,
}

/// One player's values so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feats(BTreeMap<Feat, u32>);

impl Feat {
    /// Whether `value` is better than `other`.
    pub fn beats(self, value: u32, other: u32) -> bool {
        if self == Self::FastestAnswer { value < other } else { value > other }
    }

    /// Otherwise only the best value counts.
    fn adds_up(self) -> bool {
        !matches!(self, Self::LikedLie | Self::FastestAnswer | Self::Streak | Self::Aim)
    }
}

impl Fact {
    pub fn new(seat: Seat, feat: Feat, value: u32) -> Self {
        Self { seat, feat, value }
    }
}

impl Feats {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds a count, or keeps the better of two measures. Returns the new value, if there is one.
    pub fn add(&mut self, feat: Feat, value: u32) -> Option<u32> {
        let new = match self.0.get(&feat) {
            _ if value == 0 => return None,
            Some(&old) if feat.adds_up() => old.saturating_add(value),
            Some(&old) if !feat.beats(value, old) => return None,
            _ => value,
        };
        self.0.insert(feat, new);
        Some(new)
    }

    pub fn all(&self) -> impl Iterator<Item = (Feat, u32)> {
        self.0.iter().map(|(&feat, &value)| (feat, value))
    }

    pub fn facts(&self, seat: Seat) -> impl Iterator<Item = Fact> {
        self.all().map(move |(feat, value)| Fact { seat, feat, value })
    }
}
