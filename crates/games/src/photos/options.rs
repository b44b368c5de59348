use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use crate::{Millis, Seating};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[ts(export_to = "photos.ts")]
pub struct Options {
    /// With fewer photos than this, the game has as many rounds as photos.
    pub rounds: u16,
    /// The time to pick in. None and 0 are no limit.
    pub seconds: Option<u16>,
    /// Whether owners earn the point for their own photos.
    pub owners_score: bool,
    /// The owner tells the story: they can show the photo again, and they alone move on.
    pub story: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { rounds: 20, seconds: None, owners_score: true, story: false }
    }
}

impl Options {
    pub(super) const SEATING: Seating = Seating::between(2, 50);

    pub(super) fn check(&self) -> Result<(), Refusal> {
        if !(1..=100).contains(&self.rounds) {
            return Err(Refusal::RoundsOutOfRange);
        }
        if !matches!(self.seconds, None | Some(0 | 5..=300)) {
            return Err(Refusal::TimeLimitOutOfRange);
        }
        Ok(())
    }

    pub(super) fn time_limit(&self) -> Option<Millis> {
        self.seconds.filter(|&seconds| seconds > 0).map(|seconds| Millis::from(seconds) * 1000)
    }
}
