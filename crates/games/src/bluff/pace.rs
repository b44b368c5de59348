//! How long each phase may take.

use serde::{Deserialize, Serialize};

use super::{
    Bluff,
    ballot::{Ballot, Source},
    round::{Round, Stage},
    view::show,
};
use crate::Millis;

const SECOND: Millis = 1000;
/// Each option beyond a short list adds this share of the time to choose and to watch the reveal.
const EXTRA_PERCENT_PER_OPTION: Millis = 5;
/// The wait for the vetter has a limit even when the other timers are off.
const VETTING: Millis = 30 * SECOND;
const VETTING_PER_TEXT: Millis = 2 * SECOND;
const LONGEST_PICKING: Millis = 15 * SECOND;

// Fitted timers. The client stages the reveal with the same lengths.
const BELIEVED_LIE: Millis = 6500;
const IGNORED_LIE: Millis = 2500;
const BUILD_UP: Millis = 6000;
const TRUTH: Millis = 9000;
const LONGEST_REVEAL: Millis = 66_000;
const RANKING: Millis = 7000;
const LAST_RANKING: Millis = 4000;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Timer {
    pub ends: Millis,
    pub length: Millis,
}

impl Bluff {
    pub(super) fn timer_from(&self, now: Millis) -> Option<Timer> {
        let (options, round) = (&self.options, &self.round);
        let [write, choose, result] = [options.write_seconds, options.choose_seconds, options.result_seconds]
            .map(|seconds| Millis::from(seconds) * SECOND);
        let stretched = |length: Millis| length * (100 + EXTRA_PERCENT_PER_OPTION * round.excess() as Millis) / 100;
        let is_fitted = options.fitted_timers && result > 0;
        let length = match &round.stage {
            Stage::Answering => write * self.interview.as_ref().map_or(1, |interview| interview.turns as Millis),
            Stage::Picking(_) => choose.min(LONGEST_PICKING),
            Stage::Writing => write,
            Stage::Vetting => VETTING + VETTING_PER_TEXT * round.reviews.waiting().count() as Millis,
            Stage::Choosing { .. } => stretched(choose),
            Stage::Reveal { ballot, .. } if is_fitted => length_of_show(round, ballot),
            Stage::Reveal { .. } => stretched(result),
            Stage::Ranking { .. } if is_fitted && self.queue.upcoming.is_empty() => LAST_RANKING,
            Stage::Ranking { .. } if is_fitted => RANKING,
            Stage::Ranking { .. } => result,
            Stage::Finished => 0,
        };
        (length > 0).then_some(Timer { ends: now + length, length })
    }
}

fn length_of_show(round: &Round, ballot: &Ballot) -> Millis {
    if ballot.is_void() {
        return TRUTH;
    }
    let staged = show(round, ballot).into_iter().filter(|exposure| exposure.staged);
    let beats = staged.map(|exposure| &ballot.0[exposure.at]).map(|entry| match entry.source {
        Source::Truth => BUILD_UP + TRUTH,
        _ if !entry.pickers.is_empty() => BELIEVED_LIE,
        Source::Player => IGNORED_LIE,
        Source::House => 0,
    });
    beats.sum::<Millis>().min(LONGEST_REVEAL)
}
