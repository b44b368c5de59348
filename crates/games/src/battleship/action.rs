use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Cell, ShipKind};

/// The view's `may` lists the types that are open to the viewer now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(export_to = "battleship.ts")]
#[non_exhaustive]
pub enum Action {
    /// Puts a ship on these cells, given in any order. Sending a ship again moves it. In the `moving` phase this is the
    /// one move.
    Place {
        ship: ShipKind,
        cells: Vec<Cell>,
    },
    /// Places all five ships anew.
    PlaceRandomly,
    /// Ends placing, for good.
    Ready,
    Shoot {
        cell: Cell,
    },
    /// Passes in the `moving` phase.
    Keep,
    Resign,
    /// Makes those forfeit who have kept the viewer waiting for two minutes.
    ClaimForfeit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "battleship.ts")]
#[non_exhaustive]
pub enum Refusal {
    #[error("A race has 2 to 16 seats.")]
    RacersOutOfRange,
    #[error("The grid has 10 to 15 rows.")]
    GridSizeOutOfRange,
    #[error("A fixed salvo has 1 to 10 shots.")]
    SalvoSizeOutOfRange,
    #[error("Ships can be moved every 1 to 10 turns.")]
    MoveIntervalOutOfRange,
    #[error("This mode needs another number of players.")]
    WrongNumberOfPlayers,
    #[error("You are not playing in this game.")]
    NotSeated,
    #[error("The game is over.")]
    GameOver,
    #[error("That is off the grid.")]
    OffTheGrid,
    #[error("That is not the number of cells that this ship has.")]
    WrongShipLength,
    #[error("A ship must lie in one row or one column.")]
    ShipNotStraight,
    #[error("A ship must be in one piece.")]
    ShipNotConnected,
    #[error("Ships may not overlap.")]
    ShipsOverlap,
    #[error("A ship that has been hit cannot move.")]
    ShipDamaged,
    #[error("Your ships cannot be moved now.")]
    FleetLocked,
    #[error("Place all five ships first.")]
    ShipsMissing,
    #[error("Your fleet is ready already.")]
    AlreadyReady,
    #[error("No shot can be fired until both fleets are ready.")]
    BattleNotStarted,
    #[error("No shot can be fired until both sides have moved a ship or kept their fleet.")]
    ShipsStillMoving,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("Nobody has kept you waiting for two minutes.")]
    MoveNotOverdue,
    #[error("A move can take 1, 3 or 7 days.")]
    DaysOutOfRange,
    #[error("Only a duel can be played over days.")]
    DaysNeedADuel,
}
