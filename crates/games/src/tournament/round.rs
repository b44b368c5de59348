//! The matches of one round, and which of them spectators are shown.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    cached::Cached,
    duel::{Duel, Side},
};
use crate::{Millis, Seat};

/// How long spectators stay with a match before a closer one may take its place, and with one that has just ended.
const FEATURED_FOR: Millis = 15_000;
const ENDING_SHOWN_FOR: Millis = 4_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "tournament.ts")]
#[non_exhaustive]
pub struct Pairing {
    /// Those who have the seats 0 and 1 in the match's own game.
    pub seats: [Seat; 2],
    /// One of `seats`. Null while the match runs, and if it counts for nobody.
    pub winner: Option<Seat>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Match {
    /// Among all the matches of the tournament.
    pub index: u16,
    pub seats: [Seat; 2],
    pub duel: Cached<Duel>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Round {
    /// From 1.
    pub number: u8,
    pub matches: Vec<Match>,
    featured: usize,
    featured_until: Millis,
}

impl Round {
    pub fn new(number: u8, matches: Vec<Match>) -> Self {
        Self { number, matches, ..Self::default() }
    }

    /// The position of a seat's match in this round, and its side there.
    pub fn place_of(&self, seat: Seat) -> Option<(usize, Side)> {
        let side = |game: &Match| game.seats.iter().position(|&other| other == seat);
        self.matches.iter().enumerate().find_map(|(position, game)| Some((position, side(game)? as Side)))
    }

    /// The same, unless the match is over.
    pub fn running_place_of(&self, seat: Seat) -> Option<(usize, Side)> {
        self.place_of(seat).filter(|&(position, _)| !self.matches[position].duel.is_over())
    }

    pub fn get(&self, index: u16) -> Option<&Match> {
        self.matches.iter().find(|game| game.index == index)
    }

    pub fn running(&self) -> impl Iterator<Item = &Match> {
        self.matches.iter().filter(|game| !game.duel.is_over())
    }

    pub fn featured(&self) -> Option<&Match> {
        self.matches.get(self.featured)
    }

    /// After a change to the match at this position, turns to the closest one if it is time to.
    pub fn feature(&mut self, changed: usize, now: Millis) {
        if changed == self.featured && self.matches[changed].duel.is_over() {
            self.featured_until = now + ENDING_SHOWN_FOR;
        }
        if now < self.featured_until {
            return;
        }
        let distance = |&position: &usize| {
            let [first, second] = self.matches[position].duel.scores();
            (first.abs_diff(second), Reverse(first + second), position != self.featured)
        };
        let running = (0..self.matches.len()).filter(|&position| !self.matches[position].duel.is_over());
        if let Some(closest) = running.min_by_key(distance) {
            (self.featured, self.featured_until) = (closest, now + FEATURED_FOR);
        }
    }
}
