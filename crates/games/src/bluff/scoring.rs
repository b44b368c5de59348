use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Fault, Source,
    ballot::{Ballot, Entry},
    round::Round,
};
use crate::Seat;

const FOR_THE_TRUTH: i32 = 3;
const FOR_EACH_FOOLED: i32 = 1;
const FOR_OWN_LIE: i32 = -1;
const FOR_A_FAULT: i32 = -1;

/// What one round brought a player, in points for each cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "bluff.ts")]
#[non_exhaustive]
pub struct Gain {
    pub seat: Seat,
    pub fault: Option<Fault>,
    pub for_truth: i32,
    pub for_fooling: i32,
    pub for_own_lie: i32,
    pub for_fault: i32,
    pub total: i32,
}

impl Gain {
    pub(super) fn of(seat: Seat, round: &Round, ballot: &Ballot) -> Self {
        let pick = ballot.pick_of(seat);
        let fault = round.slip(seat).and_then(|slip| slip.fault);
        let for_truth = FOR_THE_TRUTH * i32::from(pick.is_some_and(|entry| entry.source == Source::Truth));
        let for_fooling = FOR_EACH_FOOLED * ballot.lie_of(seat).map_or(0, |lie| lie.believers().count() as i32);
        let for_own_lie = FOR_OWN_LIE * i32::from(pick.is_some_and(|entry| entry.authors.contains(&seat)));
        let for_fault = FOR_A_FAULT * i32::from(fault.is_some());
        let total = for_truth + for_fooling + for_own_lie + for_fault;
        Self { seat, fault, for_truth, for_fooling, for_own_lie, for_fault, total }
    }
}

/// A seat's running totals.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub score: i32,
    pub likes: u32,
}

/// The lie of the game: the one with the most likes, and among those the one that fooled most.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "bluff.ts")]
#[non_exhaustive]
pub struct Favourite {
    pub id: String,
    pub question: String,
    pub text: String,
    pub authors: Vec<Seat>,
    pub likes: u32,
    pub fooled: u32,
}

impl Favourite {
    /// `best` unless one of this round's lies beats it.
    pub(super) fn among(best: Option<Self>, question: &str, ballot: &Ballot) -> Option<Self> {
        let candidate = |entry: &Entry| Self {
            id: entry.id.clone(),
            question: question.into(),
            text: entry.text.clone(),
            authors: entry.authors.iter().copied().collect(),
            likes: entry.likers.len() as u32,
            fooled: entry.believers().count() as u32,
        };
        let lies = ballot.0.iter().filter(|entry| entry.source == Source::Player && !entry.is_hidden()).map(candidate);
        lies.filter(|lie| lie.likes + lie.fooled > 0).chain(best).max_by_key(|lie| (lie.likes, lie.fooled))
    }
}
