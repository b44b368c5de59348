use serde::Serialize;
use ts_rs::TS;

use super::digest::Exposure;
use crate::{
    Seat,
    bluff::{
        ballot::{Ballot, Source},
        round::Round,
        scoring::Gain,
    },
};

/// A brief view names so many of a lie's authors, or of its pickers.
pub const NAMED: usize = 4;

/// All about a round, the same for every viewer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "bluff.ts")]
#[non_exhaustive]
pub struct Reveal {
    /// As the pack writes it. In About us it is empty once it has been hidden.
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
    /// How many believed it. With short ballots a player's lie counts only where it was dealt.
    pub fooled: u32,
    /// Only in a brief view of a large room, where the lists above name a few, and no likers.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub totals: Option<Totals>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "bluff.ts")]
#[non_exhaustive]
pub struct Totals {
    pub authors: usize,
    pub pickers: usize,
    /// The audience always gets 0.
    pub likers: usize,
}

impl Reveal {
    pub(super) fn new(round: &Round, ballot: &Ballot, verdicts: Vec<Verdict>, gains: Vec<Gain>) -> Self {
        let (truth, explanation) = (round.question.answer.clone(), round.question.explanation.clone());
        Self { truth, explanation, void: ballot.is_void(), verdicts, gains }
    }
}

impl Verdict {
    pub(super) fn whole(ballot: &Ballot, exposure: Exposure) -> Self {
        Self {
            likers: ballot.0[exposure.at].likers.iter().copied().collect(),
            ..Self::naming(usize::MAX, ballot, exposure)
        }
    }

    pub(super) fn brief(ballot: &Ballot, exposure: Exposure, with_likes: bool) -> Self {
        let entry = &ballot.0[exposure.at];
        let likers = if with_likes { entry.likers.len() } else { 0 };
        let totals = Totals { authors: entry.authors.len(), pickers: entry.pickers.len(), likers };
        Self { totals: Some(totals), ..Self::naming(NAMED, ballot, exposure) }
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> {
        self.authors.iter().chain(&self.pickers).copied()
    }

    fn naming(most: usize, ballot: &Ballot, Exposure { at, fooled, staged }: Exposure) -> Self {
        let entry = &ballot.0[at];
        Self {
            option: entry.id.clone(),
            source: entry.source,
            authors: entry.authors.iter().copied().take(most).collect(),
            pickers: entry.pickers.iter().copied().take(most).collect(),
            likers: Vec::new(),
            staged,
            fooled,
            totals: None,
        }
    }
}
