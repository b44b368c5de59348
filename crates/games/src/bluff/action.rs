use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::limits::{MAX_PLAYERS, MAX_ROUNDS, MAX_SECONDS, MIN_PLAYERS, MIN_PLAYERS_ABOUT_US};
use crate::text::MAX_ANSWER_CHARS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(export_to = "bluff.ts")]
#[non_exhaustive]
pub enum Action {
    Write {
        text: String,
    },
    Choose {
        option: String,
    },
    Like {
        option: String,
    },
    Unlike {
        option: String,
    },
    Next,
    /// Asks for two lies to take one from.
    LieForMe,
    /// Hands in one of them, counted from 0.
    TakeLie {
        index: u8,
    },
    /// Picks one of the categories on offer, counted from 0.
    PickCategory {
        index: u8,
    },
    /// Answers one's open prompt of About us.
    Tell {
        text: String,
    },
    /// Gets another prompt in its place.
    SwapPrompt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "bluff.ts")]
#[non_exhaustive]
pub enum Refusal {
    #[error("A game has 1 to {MAX_ROUNDS} rounds.")]
    RoundsOutOfRange,
    #[error("A timer runs for at most {MAX_SECONDS} seconds; 0 turns it off.")]
    TimeLimitOutOfRange,
    #[error("Bluff needs {MIN_PLAYERS} to {MAX_PLAYERS} players, and About us at least {MIN_PLAYERS_ABOUT_US}.")]
    WrongNumberOfPlayers,
    #[error("The pack has no questions.")]
    PackEmpty,
    #[error("You are not playing in this round.")]
    NotInRound,
    #[error("Answers can be handed in only during the writing phase.")]
    NotWriting,
    #[error("You have already handed in an answer.")]
    AlreadyAnswered,
    #[error("An answer has at most {MAX_ANSWER_CHARS} characters.")]
    AnswerTooLong,
    #[error("An option can be picked only during the choosing phase.")]
    NotChoosing,
    #[error("This round has no such option.")]
    UnknownOption,
    #[error("That is possible only while the results of a round are shown.")]
    NoResultsShown,
    #[error("Only another player's lie can be liked.")]
    NotLikeable,
    #[error("No such lie is on offer.")]
    NoLieOnOffer,
    #[error("It is not your turn to pick a category.")]
    NotPicking,
    #[error("No such category is on offer.")]
    UnknownCategory,
    #[error("Prompts can be answered only before the first round of About us.")]
    NotAnswering,
    #[error("A prompt needs an answer.")]
    AnswerEmpty,
    #[error("This round is about you, so you neither write nor choose.")]
    AboutYou,
}
