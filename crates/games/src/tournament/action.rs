use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Seat, battleship, war};

/// An action of the matches' game is sent as it is, and goes to the sender's match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(
    tag = "type",
    rename_all = "snake_case",
    expecting = "an action of a tournament, or of the game of its matches"
)]
#[ts(export_to = "tournament.ts")]
#[non_exhaustive]
pub enum Action {
    /// Ready for the next round.
    Next,
    /// Tips that this seat wins its coming match, in place of an earlier tip on that match.
    Tip { seat: Seat },
    /// Watches a match of this round, by its index in `matches`; `null` stops that.
    Watch { index: Option<u16> },
    #[serde(untagged)]
    #[ts(skip)]
    War(war::Action),
    #[serde(untagged)]
    #[ts(skip)]
    Battleship(battleship::Action),
}

/// A match's own refusals keep their codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "tournament.ts")]
#[non_exhaustive]
pub enum Refusal {
    #[error("A match is between two people, each at a screen of their own.")]
    NotBetweenTwoPeople,
    #[error("Nobody cheats in a tournament.")]
    NoCheater,
    #[error("A match is played in one sitting, not over days.")]
    NotOverDays,
    #[error("A knockout has 3 to 64 players, and a round robin 3 to 8.")]
    WrongNumberOfPlayers,
    #[error("You have no seat in this tournament.")]
    NotSeated,
    #[error("The tournament is over.")]
    GameOver,
    #[error("You have no match to play now.")]
    NoMatch,
    #[error("That is a move of another game.")]
    WrongGame,
    #[error("A match cannot be ended by agreement.")]
    PlayedOut,
    #[error("Whoever does not move for two minutes loses without a claim.")]
    NothingToClaim,
    #[error("The round is still being played.")]
    RoundRunning,
    #[error("You have a match of your own.")]
    OwnMatch,
    #[error("This round has no such match.")]
    NoSuchMatch,
    #[error("It is too late to tip on that match.")]
    TipsClosed,
    #[error(transparent)]
    #[serde(untagged)]
    #[ts(skip)]
    War(#[from] war::Refusal),
    #[error(transparent)]
    #[serde(untagged)]
    #[ts(skip)]
    Battleship(#[from] battleship::Refusal),
}
