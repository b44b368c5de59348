//! How one phase leads to the next.

use std::{collections::BTreeSet, mem};

use serde::{Deserialize, Serialize};

use super::{
    Bluff,
    ballot::{Ballot, Decoys},
    deal::{COMMON_OPTIONS, Deal},
    round::{Fault, Round, Stage},
    scoring::{Favourite, Gain},
};
use crate::{Card, Context, Game, Millis, Picture, Question};

/// Each option beyond a short list adds this share of the time to choose and to watch the reveal.
const EXTRA_PERCENT_PER_OPTION: Millis = 5;
/// The wait for the vetter has a limit even when the other timers are off.
const VETTING_SECONDS: u32 = 30;
const VETTING_SECONDS_PER_LIE: u32 = 2;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Timer {
    pub ends: Millis,
    pub length: Millis,
}

impl Bluff {
    /// Goes on for as long as nobody who is here is awaited.
    pub(super) fn go_on_if_all_done(&mut self, cx: &mut Context) {
        while !self.is_over() && self.is_all_done() {
            self.end_phase(cx);
        }
    }

    fn is_all_done(&self) -> bool {
        if let Stage::Vetting = self.round.stage {
            return self.round.reviews.waiting().next().is_none();
        }
        let done = self.round.done(self.roster.seats().end);
        let only_latecomers_remain = !self.roster.seats().any(|seat| self.plays(seat));
        only_latecomers_remain || self.roster.all_here_of(|seat| self.plays(seat), |seat| done[usize::from(seat)])
    }

    pub(super) fn end_phase(&mut self, cx: &mut Context) {
        self.round.stage = match mem::replace(&mut self.round.stage, Stage::Finished) {
            Stage::Writing if self.round.reviews.waiting().next().is_some() => Stage::Vetting,
            Stage::Writing | Stage::Vetting => self.collect_answers(cx),
            Stage::Choosing { ballot } => self.reveal(ballot),
            Stage::Reveal { ballot, .. } => Stage::Ranking { ballot, ready: BTreeSet::new() },
            Stage::Ranking { ballot, .. } => {
                self.count_likes(&ballot);
                self.next_round()
            }
            Stage::Finished => return,
        };
        self.begin_phase(cx.now);
    }

    /// Ends the game where it is. A round that was not yet revealed does not count.
    pub(super) fn abandon(&mut self, now: Millis) {
        if let Some(ballot) = mem::replace(&mut self.round.stage, Stage::Finished).revealed() {
            self.count_likes(ballot);
        }
        self.round.close_reviews();
        self.upcoming.clear();
        self.begin_phase(now);
    }

    /// Starts the round again. Without a new `spare` the game gets a round shorter, and ends if this was its last.
    pub(super) fn replace_question(&mut self, spare: Option<Card>, now: Millis) {
        let asks = |card: &Card, question: &Question, picture: &Option<Picture>| {
            card.question.question == question.question && card.picture == *picture
        };
        let Round { question: dropped, picture, .. } = &self.round;
        let is_new = |spare: &Card| {
            !asks(spare, dropped, picture)
                && !self.upcoming.iter().any(|other| asks(spare, &other.question, &other.picture))
        };
        let spare = spare.filter(is_new);
        self.upcoming.retain(|card| !asks(card, dropped, picture));
        let Some(question) = spare.or_else(|| self.upcoming.pop_front()) else { return self.abandon(now) };
        self.round = Round { dropped: self.round.dropped + 1, ..Round::new(self.round.number, question, &self.roster) };
        self.dropped += 1;
        self.options.rounds = self.round.number + self.upcoming.len() as u32;
        self.begin_phase(now);
    }

    pub(super) fn begin_phase(&mut self, now: Millis) {
        let (seconds, excess) = match &self.round.stage {
            Stage::Writing => (self.options.write_seconds, 0),
            Stage::Vetting => {
                (VETTING_SECONDS + VETTING_SECONDS_PER_LIE * self.round.reviews.waiting().count() as u32, 0)
            }
            Stage::Choosing { .. } => (self.options.choose_seconds, self.round.excess()),
            Stage::Reveal { .. } => (self.options.result_seconds, self.round.excess()),
            Stage::Ranking { .. } => (self.options.result_seconds, 0),
            Stage::Finished => (0, 0),
        };
        let length = Millis::from(seconds) * 1000 * (100 + EXTRA_PERCENT_PER_OPTION * excess as Millis) / 100;
        self.timer = (length > 0).then_some(Timer { ends: now + length, length });
        self.step += 1;
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.round.stage, Stage::Finished)
    }

    fn collect_answers(&mut self, cx: &mut Context) -> Stage {
        self.round.close_reviews();
        let (round, roster) = (&self.round, &self.roster);
        let takes_part = |seat| self.plays(seat) || round.lie_of(seat).is_some();
        let is_short = self.options.ballot.is_short(roster.seats().filter(|&seat| takes_part(seat)).count());
        let decoys = Decoys { top_up: self.options.house_lies, at_least: if is_short { COMMON_OPTIONS } else { 0 } };
        let ballot = Ballot::draw(&round.question, round.lies(), decoys, self.lang, cx.rng);
        if ballot.is_void() {
            return self.reveal(ballot);
        }
        let seats = round.slips.len() as u8;
        self.round.deal = is_short.then(|| Deal::new(&ballot, seats, |seat| roster.is_here(seat), cx.rng));
        Stage::Choosing { ballot }
    }

    fn reveal(&mut self, ballot: Ballot) -> Stage {
        let picks = ballot.by_seat(self.round.slips.len(), |entry| &entry.pickers);
        for (gain, pick) in Gain::all(&self.round, &ballot).into_iter().zip(picks) {
            self.tallies[usize::from(gain.seat)].score += gain.total;
            let wrote = self.round.slip(gain.seat).is_some_and(|slip| slip.fault != Some(Fault::Late));
            if !wrote && pick.is_none() && !self.roster.is_here(gain.seat) {
                self.round.absent.insert(gain.seat);
            }
        }
        self.scored = true;
        Stage::Reveal { ballot, ready: BTreeSet::new() }
    }

    fn count_likes(&mut self, ballot: &Ballot) {
        self.note_facts(ballot);
        for lie in &ballot.0 {
            lie.authors.iter().for_each(|&seat| self.tallies[usize::from(seat)].likes += lie.likers.len() as u32);
        }
        self.favourite = Favourite::among(self.favourite.take(), &self.round, ballot);
    }

    fn next_round(&mut self) -> Stage {
        let Some(question) = self.upcoming.pop_front() else { return Stage::Finished };
        self.round = Round::new(self.round.number + 1, question, &self.roster);
        Stage::Writing
    }
}
