//! Lie for me: the pack's decoys, for players who cannot think of a lie.

use std::collections::BTreeMap;

use rand::seq::{SliceRandom, index};
use serde::{Deserialize, Serialize};

use crate::{
    Lang, Question, Rng, Seat,
    text::{Closeness, MAX_ANSWER_CHARS, Truth, clean, is_blank, same_answer},
};

/// So many decoys are offered to nobody, which leaves house lies that no player has seen.
const KEPT_BACK: usize = 2;
const OFFERED: usize = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Suggestions {
    pool: Vec<String>,
    /// Positions in the pool.
    offered: BTreeMap<Seat, Vec<usize>>,
}

impl Suggestions {
    /// None if the question has too few decoys that would pass as a player's lie.
    pub fn new(question: &Question, lang: Lang, rng: &mut Rng) -> Option<Self> {
        let truth = Truth::of(question, lang);
        let mut pool: Vec<String> = Vec::new();
        for decoy in question.decoys.iter().map(|decoy| clean(decoy)) {
            let is_lie = !is_blank(&decoy) && truth.compare(&decoy) == Closeness::Different;
            let fits = decoy.chars().count() <= MAX_ANSWER_CHARS;
            if is_lie && fits && !pool.iter().any(|other| same_answer(other, &decoy, lang)) {
                pool.push(decoy);
            }
        }
        pool.shuffle(rng);
        pool.truncate(pool.len().saturating_sub(KEPT_BACK));
        (pool.len() >= OFFERED).then(|| Self { pool, offered: BTreeMap::new() })
    }

    /// Asking again gives the same pair.
    pub fn offer(&mut self, seat: Seat, rng: &mut Rng) {
        self.offered.entry(seat).or_insert_with(|| index::sample(rng, self.pool.len(), OFFERED).into_vec());
    }

    pub fn of(&self, seat: Seat) -> impl Iterator<Item = &str> {
        self.offered.get(&seat).into_iter().flatten().map(|&at| &*self.pool[at])
    }

    pub fn has_shown(&self, decoy: &str, lang: Lang) -> bool {
        let is_offered = |at: &usize| self.offered.values().any(|pair| pair.contains(at));
        (0..self.pool.len()).filter(is_offered).any(|at| same_answer(&self.pool[at], decoy, lang))
    }
}
