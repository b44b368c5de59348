//! What the players did, for the night's awards.

use super::{
    Bluff,
    ballot::{Ballot, Source},
    scoring::fooled,
};
use crate::{Fact, Feat, Seat};

impl Bluff {
    /// Called once for each revealed round, when its likes are in.
    pub(super) fn note_facts(&mut self, ballot: &Ballot) {
        for (at, entry) in ballot.0.iter().enumerate() {
            let victims = fooled(&self.round, ballot, at);
            for &author in &entry.authors {
                let feats = &mut self.tallies[usize::from(author)].feats;
                feats.add(Feat::Fooled, victims);
                feats.add(Feat::LikedLie, if entry.is_hidden() { 0 } else { entry.likers.len() as u32 });
            }
            let feat = if entry.source == Source::Truth { Feat::TruthsFound } else { Feat::LiesBelieved };
            for &picker in entry.pickers.difference(&entry.authors) {
                self.tallies[usize::from(picker)].feats.add(feat, 1);
            }
        }
    }

    pub(super) fn noted_facts(&self) -> Vec<Fact> {
        (0..=Seat::MAX).zip(&self.tallies).flat_map(|(seat, tally)| tally.feats.facts(seat)).collect()
    }
}
