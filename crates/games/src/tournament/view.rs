use serde::Serialize;
use ts_rs::TS;

use super::{
    duel::DuelView,
    options::Options,
    round::{Match, Pairing},
};
use crate::{Seat, Viewer};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "tournament.ts")]
#[non_exhaustive]
pub struct View {
    pub phase: Phase,
    pub options: Options,
    /// From 1. Between two rounds, the one that has ended.
    pub round: u8,
    pub rounds: u8,
    /// The seats below this play. Any others are of people who only watch and tip.
    pub entrants: u8,
    /// All so far, in the order of `draw`, without byes.
    pub matches: Vec<Pairing>,
    /// The indices of the matches that are being played.
    pub running: Vec<u16>,
    /// For each round so far, and between two rounds for the next: its places, two to a pair. Null makes a bye.
    pub draw: Vec<Vec<Option<Seat>>>,
    /// Between two rounds, how many have yet to press Next.
    pub awaited: u8,
    /// At the end, unless no tip was right.
    pub best_tipsters: Option<Tipsters>,
    #[serde(flatten)]
    pub personal: Personal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "tournament.ts")]
#[non_exhaustive]
pub enum Phase {
    Playing,
    Between,
    Finished,
}

/// The fields that differ between viewers. None is ever left out, or the spectator's would show through a seat's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "tournament.ts")]
#[non_exhaustive]
pub struct Personal {
    /// The viewer's own match in this round, kept after its end.
    #[serde(rename = "match")]
    #[ts(type = "unknown")]
    pub own_match: Option<DuelView>,
    /// The viewer's move has been due for a minute.
    pub warned: bool,
    /// The match that the viewer has chosen, and for a spectator the closest one.
    pub watching: Option<Watched>,
    /// For a spectator, the scores within this round's matches.
    pub scores: Vec<[i32; 2]>,
    pub ready: bool,
    pub may_tip: bool,
    /// The seats that the viewer expects to win in the last round of `draw`.
    pub tips: Vec<Seat>,
    pub right_tips: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "tournament.ts")]
#[non_exhaustive]
pub struct Watched {
    /// In `matches`.
    pub index: u16,
    /// What a spectator of that match sees.
    #[ts(type = "unknown")]
    pub view: DuelView,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "tournament.ts")]
#[non_exhaustive]
pub struct Tipsters {
    pub seats: Vec<Seat>,
    pub right_tips: u8,
}

impl Watched {
    pub(super) fn of(game: &Match) -> Self {
        Self { index: game.index, view: game.duel.view(Viewer::Spectator) }
    }
}
