//! What the players did, for the night's awards.

use super::awards::Recognition;
use crate::{Fact, Feat, Seat};

pub(super) fn of(recognition: &[Recognition]) -> Vec<Fact> {
    let facts = |(seat, own): (Seat, &Recognition)| {
        [(Feat::PhotosRecognised, own.spotted), (Feat::GuessesMisled, own.all - own.right)]
            .map(|(feat, count)| Fact::new(seat, feat, count.try_into().unwrap_or(0)))
    };
    (0..=Seat::MAX).zip(recognition).flat_map(facts).collect()
}
