//! A question with all that a pack knows of it, and how a game wants them drawn.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Question;

/// Serialises as its question with more fields, so a stored question reads as a card.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "question.ts", optional_fields)]
#[non_exhaustive]
pub struct Card {
    #[serde(flatten)]
    pub question: Question,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
    /// How many of the decoys stand before the truth in the pack, where it lists them together.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub truth_at: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "question.ts")]
pub struct Picture {
    pub id: String,
    /// For screen readers.
    pub description: String,
}

/// How a room draws a game's questions from its pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Draw {
    /// At random, those that the room has not had first. A pack that is too small repeats.
    Repeating,
    /// The same, but a pack that is too small makes a shorter game.
    Distinct,
    /// The first ones, in the pack's order.
    InOrder,
    /// As [`Repeating`](Self::Repeating), and after those up to so many more that the room has not had.
    WithReserve(usize),
}

impl From<Question> for Card {
    fn from(question: Question) -> Self {
        Self { question, ..Self::default() }
    }
}
