//! What the players did, for the night's awards.

use serde::{Deserialize, Serialize};

use super::{options::Options, round::Round};
use crate::{Fact, Feat, Feats, Seat};

/// Times are shown to the hundredth of a second, and two that look alike must be a tie.
const TIME_STEP: u64 = 10;

/// By seat.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Records(Vec<Record>);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Record {
    feats: Feats,
    /// Right answers since the last question without one.
    streak: u32,
}

impl Records {
    /// Called once for each question, when the host can accept no more answers to it.
    pub fn note(&mut self, round: &Round, options: &Options) {
        if !round.is_judged {
            return;
        }
        self.0.resize_with(round.answers.len(), Record::default);
        for (seat, Record { feats, streak }) in (0..=Seat::MAX).zip(&mut self.0) {
            let Some(answer) = round.answer_of(seat).filter(|_| round.points(seat, options) > 0) else {
                *streak = 0;
                continue;
            };
            *streak += 1;
            feats.add(Feat::RightAnswers, 1);
            feats.add(Feat::Streak, if *streak > 1 { *streak } else { 0 });
            feats.add(Feat::FastestAnswer, answer.time.max(1).next_multiple_of(TIME_STEP).try_into().unwrap_or(0));
        }
    }

    /// With those of the last question.
    pub fn facts(mut self, last: &Round, options: &Options) -> Vec<Fact> {
        self.note(last, options);
        (0..=Seat::MAX).zip(&self.0).flat_map(|(seat, record)| record.feats.facts(seat)).collect()
    }
}
