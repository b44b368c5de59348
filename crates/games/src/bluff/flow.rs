//! How one phase leads to the next.

use std::{collections::BTreeSet, mem};

use super::{
    Bluff,
    ballot::{Ballot, Decoys},
    categories::{self, Picking},
    deal::{COMMON_OPTIONS, Deal},
    interview::Interview,
    queue::Queued,
    round::{Fault, Round, Stage},
    scoring::{Favourite, Gain},
    suggestions::Suggestions,
};
use crate::{Card, Context, Game, Millis, Rng};

impl Bluff {
    /// Goes on for as long as nobody who is here is awaited.
    pub(super) fn go_on_if_all_done(&mut self, cx: &mut Context) {
        while !self.is_over() && self.is_all_done() {
            self.end_phase(cx);
        }
    }

    /// By seat.
    pub(super) fn done(&self) -> Vec<bool> {
        match &self.interview {
            Some(interview) => self.roster.seats().map(|seat| interview.is_done(seat)).collect(),
            None => self.round.done(self.roster.seats().end),
        }
    }

    fn is_all_done(&self) -> bool {
        if let Stage::Vetting = self.round.stage {
            return self.round.reviews.waiting().next().is_none();
        }
        let done = self.done();
        let only_latecomers_remain = !self.roster.seats().any(|seat| self.plays(seat));
        only_latecomers_remain || self.roster.all_here_of(|seat| self.plays(seat), |seat| done[usize::from(seat)])
    }

    pub(super) fn end_phase(&mut self, cx: &mut Context) {
        self.round.stage = match mem::replace(&mut self.round.stage, Stage::Finished) {
            Stage::Answering | Stage::Writing if self.round.reviews.waiting().next().is_some() => Stage::Vetting,
            Stage::Answering | Stage::Writing | Stage::Vetting => match self.interview.take() {
                Some(interview) => self.plan_turns(interview, cx.rng),
                None => self.collect_answers(cx),
            },
            Stage::Picking(Picking { categories, .. }) => {
                categories::put_first(&mut self.queue, &categories[0]);
                self.ask_next(self.round.number, cx.rng)
            }
            Stage::Choosing { ballot } => self.reveal(ballot),
            Stage::Reveal { ballot, .. } => Stage::Ranking { ballot, ready: BTreeSet::new() },
            Stage::Ranking { ballot, .. } => {
                self.count_likes(&ballot);
                self.begin_round(self.round.number + 1, cx.rng)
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
        self.interview = None;
        self.begin_phase(now);
    }

    /// Starts the round again. Without a new `spare` the game gets a round shorter, and ends if this was its last.
    pub(super) fn replace_question(&mut self, spare: Option<Card>, cx: &mut Context) {
        let Round { number, dropped, question, picture, .. } = &self.round;
        let (number, dropped) = (*number, dropped + 1);
        let card = Card { picture: picture.clone(), ..question.clone().into() };
        let Some(next) = self.queue.replace(&card, spare) else { return self.abandon(cx.now) };
        self.ask(number, next, cx.rng);
        self.round.dropped = dropped;
        self.dropped += 1;
        self.begin_phase(cx.now);
    }

    pub(super) fn begin_phase(&mut self, now: Millis) {
        if self.is_over() {
            self.queue.close();
        }
        self.timer = self.timer_from(now);
        self.step += 1;
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.round.stage, Stage::Finished)
    }

    fn collect_answers(&mut self, cx: &mut Context) -> Stage {
        self.round.close_reviews();
        let (round, roster) = (&self.round, &self.roster);
        let takes_part = |seat| roster.remains(seat) && round.includes(seat) || round.lie_of(seat).is_some();
        let players = roster.seats().filter(|&seat| takes_part(seat)).count();
        let is_short = self.options.ballot.is_short(players);
        let decoys = Decoys {
            top_up: self.options.has_house_lies(players),
            at_least: if is_short { COMMON_OPTIONS } else { 0 },
            suggestions: round.suggestions.as_ref(),
        };
        let ballot = Ballot::draw(&round.question, round.lies(), decoys, self.lang, cx.rng);
        if ballot.is_void() {
            return self.reveal(ballot);
        }
        let seats = round.slips.len() as u8;
        let picks = |seat| roster.is_here(seat) && round.subject_seat() != Some(seat);
        self.round.deal = is_short.then(|| Deal::new(&ballot, seats, picks, cx.rng));
        Stage::Choosing { ballot }
    }

    fn reveal(&mut self, ballot: Ballot) -> Stage {
        let picks = ballot.by_seat(self.round.slips.len(), |entry| &entry.pickers);
        for (gain, pick) in Gain::all(&self.round, &ballot).into_iter().zip(picks) {
            self.tallies[usize::from(gain.seat)].score += gain.total;
            let wrote = self.round.slip(gain.seat).is_some_and(|slip| slip.fault != Some(Fault::Late));
            let is_subject = self.round.subject_seat() == Some(gain.seat);
            if !wrote && !is_subject && pick.is_none() && !self.roster.is_here(gain.seat) {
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

    fn plan_turns(&mut self, interview: Interview, rng: &mut Rng) -> Stage {
        let withheld = mem::take(&mut self.round.reviews).into_withheld().collect();
        self.queue = interview.into_queue(self.options.rounds, &self.roster, &withheld, rng);
        let turns = |seat| self.queue.upcoming.iter().filter(|queued| queued.is_about(seat)).count();
        self.round.subject_gains = self.roster.remaining().map(turns).collect::<BTreeSet<_>>().len() == 1;
        self.ask_next(1, rng)
    }

    /// Returns the round's first stage.
    pub(super) fn begin_round(&mut self, number: u32, rng: &mut Rng) -> Stage {
        let offer = || Picking::offer(&self.queue, &self.roster, self.last_picker, rng);
        let Some(picking) = self.options.has_categories().then(offer).flatten() else {
            return self.ask_next(number, rng);
        };
        let double = self.options.big_final && self.queue.upcoming.len() == 1;
        self.round = Round { double, ..Round::new(number, Queued::default(), &self.roster) };
        self.last_picker = Some(picking.seat);
        Stage::Picking(picking)
    }

    fn ask_next(&mut self, number: u32, rng: &mut Rng) -> Stage {
        let Some(next) = self.queue.upcoming.pop_front() else { return Stage::Finished };
        self.ask(number, next, rng);
        Stage::Writing
    }

    fn ask(&mut self, number: u32, next: Queued, rng: &mut Rng) {
        let suggest = || Suggestions::new(&next.card.question, self.lang, rng);
        self.round = Round {
            suggestions: self.options.lie_for_me.then(suggest).flatten(),
            double: self.options.big_final && self.queue.upcoming.is_empty(),
            subject_gains: self.round.subject_gains,
            ..Round::new(number, next, &self.roster)
        };
        self.count_rounds();
    }

    /// Only while the round has its question.
    pub(super) fn count_rounds(&mut self) {
        self.options.rounds = self.round.number + self.queue.upcoming.len() as u32;
    }
}
