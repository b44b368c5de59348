use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    ballot::{Ballot, Entry, Source},
    round::{Fault, Round},
};
use crate::{Feats, Seat};

pub const FOR_THE_TRUTH: i32 = 3;
const FOR_EACH_FOOLED: i32 = 1;
const FOR_EACH_FINDER: i32 = 1;
const FOR_OWN_LIE: i32 = -1;
const FOR_A_FAULT: i32 = -1;

/// What one round brought a player, in points for each cause. The big final has doubled what it doubles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "bluff.ts")]
#[non_exhaustive]
pub struct Gain {
    pub seat: Seat,
    pub fault: Option<Fault>,
    pub for_truth: i32,
    pub for_fooling: i32,
    /// Only for the player whom the round is about, if they gain from those who find the truth.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub for_known: Option<i32>,
    pub for_own_lie: i32,
    pub for_fault: i32,
    pub total: i32,
}

impl Gain {
    /// One for each seat that is in the round.
    pub(super) fn all(round: &Round, ballot: &Ballot) -> Vec<Self> {
        let picks = ballot.by_seat(round.slips.len(), |entry| &entry.pickers);
        let lies = ballot.by_seat(round.slips.len(), |entry| &entry.authors);
        let victims: Vec<_> = (0..ballot.0.len()).map(|at| fooled(round, ballot, at)).collect();
        let finders: usize = ballot.positions_of(Source::Truth).map(|at| ballot.0[at].pickers.len()).sum();
        let (stakes, subject) = (round.stakes(), round.subject_seat().filter(|_| round.subject_gains));
        let gain = |(seat, (pick, lie)): (Seat, (Option<usize>, Option<usize>))| {
            let fault = round.slip(seat).and_then(|slip| slip.fault);
            let found = pick.is_some_and(|at| ballot.0[at].source == Source::Truth);
            let for_truth = stakes * FOR_THE_TRUTH * i32::from(found);
            let for_fooling = stakes * FOR_EACH_FOOLED * lie.map_or(0, |at| victims[at] as i32);
            let for_known = (subject == Some(seat)).then_some(stakes * FOR_EACH_FINDER * finders as i32);
            let for_own_lie = FOR_OWN_LIE * i32::from(pick.is_some() && pick == lie);
            let for_fault = FOR_A_FAULT * i32::from(fault.is_some());
            let total = for_truth + for_fooling + for_known.unwrap_or(0) + for_own_lie + for_fault;
            Self { seat, fault, for_truth, for_fooling, for_known, for_own_lie, for_fault, total }
        };
        (0..=Seat::MAX).zip(picks.into_iter().zip(lies)).map(gain).collect()
    }
}

/// How many picked an option that is false and not their own. A player's lie that is on every short ballot counts only
/// where it was dealt, or its author would have more chances than the others.
pub fn fooled(round: &Round, ballot: &Ballot, at: usize) -> u32 {
    let entry = &ballot.0[at];
    let counts = |seat: Seat| match entry.source {
        Source::Truth => false,
        Source::House => true,
        Source::Player => round.deal.as_ref().is_none_or(|deal| deal.was_dealt(at, seat)),
    };
    entry.pickers.difference(&entry.authors).filter(|&&seat| counts(seat)).count() as u32
}

/// A seat's running totals.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub score: i32,
    pub likes: u32,
    #[serde(default, skip_serializing_if = "Feats::is_empty")]
    pub feats: Feats,
}

/// The lie of the game: the one with the most likes, and among those the one that fooled most.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "bluff.ts")]
#[non_exhaustive]
pub struct Favourite {
    pub id: String,
    pub question: String,
    /// In About us, the player whom that question is about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub subject: Option<Seat>,
    pub text: String,
    pub authors: Vec<Seat>,
    pub likes: u32,
    pub fooled: u32,
}

impl Favourite {
    /// `best` unless one of this round's lies beats it.
    pub(super) fn among(best: Option<Self>, round: &Round, ballot: &Ballot) -> Option<Self> {
        let candidate = |(at, entry): (usize, &Entry)| Self {
            id: entry.id.clone(),
            question: round.question.question.clone(),
            subject: round.subject_seat(),
            text: entry.text.clone(),
            authors: entry.authors.iter().copied().collect(),
            likes: entry.likers.len() as u32,
            fooled: fooled(round, ballot, at),
        };
        let lies = ballot
            .positions_of(Source::Player)
            .map(|at| (at, &ballot.0[at]))
            .filter(|(_, lie)| !lie.is_hidden())
            .map(candidate);
        lies.filter(|lie| lie.likes + lie.fooled > 0).chain(best).max_by_key(|lie| (lie.likes, lie.fooled))
    }
}
