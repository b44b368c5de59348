//! Dealing, laying and settling rounds.

use std::cmp::Ordering;

use rand::RngExt;

use super::{Options, Pace, Reason, Side, War, history::History, other, pile::Pile, table::STAKE};
use crate::{Context, Millis, Rng};

/// The most rounds that one call plays. A game that is longer goes on at its next deadline, which is at once.
const AT_ONCE: u32 = 10_000;

impl War {
    pub(super) fn deal(options: Options, cx: &mut Context) -> Self {
        Self {
            options,
            piles: Pile::deal(cx.rng),
            table: Default::default(),
            last: Default::default(),
            last_winner: None,
            leader: cx.rng.random_range(0..2),
            rounds: 0,
            wars: 0,
            wars_won: [0; 2],
            history: History::new(),
            requests: Default::default(),
            due_since: cx.now,
            warned: false,
            overdue: false,
            ending: None,
        }
    }

    /// The side that lays next, until the game is over.
    pub fn turn(&self) -> Option<Side> {
        self.ending.is_none().then(|| self.leader ^ u8::from(!self.table.is_level()))
    }

    /// How long a side takes to lay by itself. The computer keeps up with its opponent's auto play.
    pub(super) fn wait(&self, side: Side) -> Option<Millis> {
        let pace = if self.is_person(side) {
            self.requests(side).pace?
        } else {
            self.requests(0).pace.unwrap_or(Pace::Normal)
        };
        // The leader waits longer, so that the cards just compared can be seen.
        Some(pace.beat() * if side == self.leader { 3 } else { 1 })
    }

    /// Lays for as long as the side whose turn it is has no wait.
    pub(super) fn lay_instantly(&mut self, cx: &mut Context) {
        let instant = [0, 1].map(|side| self.wait(side) == Some(0));
        let stop = self.rounds + AT_ONCE;
        while self.rounds < stop && self.turn().is_some_and(|side| instant[usize::from(side)]) {
            if instant == [true; 2] && self.options.cheater.is_none() && self.table.is_empty() {
                self.settle_plain_rounds(self.options.rounds.map_or(stop, |limit| limit.min(stop)), cx.rng);
            }
            self.lay(cx);
        }
    }

    /// Settles plain rounds just as laying would, but without a table, which nobody would see. It leaves a round to be
    /// laid: a war, one that may end the game, or round `last`.
    fn settle_plain_rounds(&mut self, last: u32, rng: &mut Rng) {
        let mut rounds = self.rounds;
        while rounds + 1 < last && Pile::settle_plain_round(&mut self.piles, rng) {
            rounds += 1;
            self.history.record(rounds, self.piles[0].len());
        }
        self.leader ^= u8::from((rounds - self.rounds) % 2 == 1);
        self.rounds = rounds;
    }

    pub(super) fn lay(&mut self, cx: &mut Context) {
        let Some(side) = self.turn() else { return };
        self.restart_wait(cx.now);
        let rival = self.table.row(other(side)).last().copied().filter(|_| side != self.leader);
        let pile = &mut self.piles[usize::from(side)];
        let enough = "a side that is short of cards has lost already";
        if self.table.is_at_war() {
            for _ in 1..STAKE {
                self.table.put(side, pile.draw().expect(enough));
            }
        }
        let card = match rival {
            Some(rival) if self.options.cheater == Some(side) => pile.draw_to_beat(rival),
            _ => pile.draw(),
        };
        let card = card.expect(enough);
        self.table.put(side, card);
        match rival.map(|rival| card.rank().cmp(&rival.rank())) {
            None => {}
            Some(Ordering::Equal) => self.declare_war(cx.rng),
            Some(order) => self.settle(side ^ u8::from(order.is_lt()), cx.rng),
        }
    }

    fn pile_size(&self, side: Side) -> u8 {
        self.piles[usize::from(side)].len()
    }

    fn declare_war(&mut self, rng: &mut Rng) {
        self.wars += 1;
        let second = other(self.leader);
        let poorer = if self.pile_size(second) < self.pile_size(self.leader) { second } else { self.leader };
        if self.pile_size(poorer) < STAKE {
            let [first, second] = &mut self.piles;
            let (loser, winner) = if poorer == 0 { (first, second) } else { (second, first) };
            loser.give_all_to(winner);
            self.settle(other(poorer), rng);
            self.end(Some(other(poorer)), Reason::ShortOfCards);
        }
    }

    fn settle(&mut self, winner: Side, rng: &mut Rng) {
        self.wars_won[usize::from(winner)] += u32::from(self.table.row(winner).len() > 1);
        self.piles[usize::from(winner)].put_under(self.table.cards(), rng);
        std::mem::swap(&mut self.table, &mut self.last);
        self.table.clear();
        self.last_winner = Some(winner);
        self.leader = other(self.leader);
        self.rounds += 1;
        let sizes = [self.pile_size(0), self.pile_size(1)];
        self.history.record(self.rounds, sizes[0]);
        if sizes.contains(&0) {
            self.end(Some(winner), Reason::AllCards);
        } else if self.options.rounds.is_some_and(|limit| self.rounds >= limit) && sizes[0] != sizes[1] {
            self.end(Some(u8::from(sizes[1] > sizes[0])), Reason::LargerPile);
        }
    }
}
