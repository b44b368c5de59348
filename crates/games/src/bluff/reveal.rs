use serde::Serialize;
use ts_rs::TS;

use super::{
    Gain, Source,
    ballot::{Ballot, Entry},
    round::Round,
};
use crate::Seat;

/// All about a round, the same for every viewer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "bluff.ts")]
#[non_exhaustive]
pub struct Reveal {
    /// As the pack writes it.
    pub truth: String,
    pub explanation: String,
    /// There were too few lies to choose from.
    pub void: bool,
    /// Every option, in the order of the show: from the lie that fewest believed to the truth.
    pub verdicts: Vec<Verdict>,
    /// One for each seat that was in the round.
    pub gains: Vec<Gain>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "bluff.ts")]
#[non_exhaustive]
pub struct Verdict {
    /// The id of the option.
    pub option: String,
    pub source: Source,
    pub authors: Vec<Seat>,
    /// All who picked it, its authors too.
    pub pickers: Vec<Seat>,
    pub likers: Vec<Seat>,
    /// Whether it gets a moment of its own in the show.
    pub staged: bool,
}

impl Reveal {
    pub(super) fn of(round: &Round, ballot: &Ballot) -> Self {
        let mut entries: Vec<_> = ballot.0.iter().collect();
        entries.sort_by_key(|entry| (entry.source == Source::Truth, entry.believers().count(), entry.pickers.len()));
        let stages_all = ballot.excess() == 0 && !ballot.is_void();
        let verdict = |entry: &Entry| Verdict {
            option: entry.id.clone(),
            source: entry.source,
            authors: entry.authors.iter().copied().collect(),
            pickers: entry.pickers.iter().copied().collect(),
            likers: entry.likers.iter().copied().collect(),
            staged: stages_all || entry.source == Source::Truth || !entry.pickers.is_empty(),
        };
        Self {
            truth: round.question.answer.clone(),
            explanation: round.question.explanation.clone(),
            void: ballot.is_void(),
            verdicts: entries.into_iter().map(verdict).collect(),
            gains: (0..round.slips.len()).map(|seat| Gain::of(seat as Seat, round, ballot)).collect(),
        }
    }
}
