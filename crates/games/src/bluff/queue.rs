//! The questions that a game has yet to ask.

use std::collections::{HashMap, VecDeque};

use serde::{Deserialize, Serialize};

use crate::{Card, Seat};

/// Serialises as its card with more fields, so a stored card reads as one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Queued {
    #[serde(flatten)]
    pub card: Card,
    /// How often the game asks this question earlier, because its pack is small.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub repeats: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub subject: Option<Subject>,
}

/// The player whom a question is about.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Subject {
    pub seat: Seat,
    /// The question as it was put to them.
    pub prompt: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Queue {
    /// One for each round to come.
    pub upcoming: VecDeque<Queued>,
    /// Asked only in the place of another.
    #[serde(default, skip_serializing_if = "VecDeque::is_empty")]
    pub reserve: VecDeque<Queued>,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Queued {
    pub fn is_about(&self, seat: Seat) -> bool {
        self.subject.as_ref().is_some_and(|subject| subject.seat == seat)
    }

    fn asks(&self, card: &Card) -> bool {
        self.subject.is_none()
            && self.card.question.question == card.question.question
            && self.card.picture == card.picture
    }
}

impl Queue {
    pub fn new(all: impl Iterator<Item = Queued>, rounds: usize, reserve: usize) -> Self {
        let mut upcoming: VecDeque<_> = all.take(rounds + reserve).collect();
        let reserve = upcoming.split_off(rounds.min(upcoming.len()));
        Self { upcoming, reserve }
    }

    pub fn of_cards(cards: Vec<Card>, rounds: usize, reserve: usize) -> Self {
        let mut copies = HashMap::new();
        let queued = |card: Card| {
            let name = (card.question.question.clone(), card.picture.as_ref().map(|picture| picture.id.clone()));
            let repeats = *copies.entry(name).and_modify(|count| *count += 1).or_default();
            Queued { card, repeats, subject: None }
        };
        Self::new(cards.into_iter().map(queued), rounds, reserve)
    }

    pub fn all(&self) -> impl Iterator<Item = &Queued> {
        self.upcoming.iter().chain(&self.reserve)
    }

    /// What to ask in the place of `dropped`: a `spare` that is new, else the reserve's first, else the next round's.
    pub fn replace(&mut self, dropped: &Card, spare: Option<Card>) -> Option<Queued> {
        let spare = spare.map(|card| Queued { card, ..Queued::default() });
        let spare = spare.filter(|spare| !spare.asks(dropped) && !self.all().any(|other| other.asks(&spare.card)));
        self.upcoming.retain(|queued| !queued.asks(dropped));
        self.reserve.retain(|queued| !queued.asks(dropped));
        spare.or_else(|| self.reserve.pop_front()).or_else(|| self.upcoming.pop_front())
    }

    /// Deletes the questions about a player. The reserve fills their rounds as far as it can.
    pub fn remove_about(&mut self, seat: Seat) {
        let rounds = self.upcoming.len();
        self.upcoming.retain(|queued| !queued.is_about(seat));
        self.reserve.retain(|queued| !queued.is_about(seat));
        let missing = (rounds - self.upcoming.len()).min(self.reserve.len());
        self.upcoming.extend(self.reserve.drain(..missing));
    }

    /// The game is over. The room takes back the pack's questions, and what players told of themselves is deleted.
    pub fn close(&mut self) {
        self.reserve.append(&mut self.upcoming);
        self.reserve.retain(|queued| queued.subject.is_none());
    }

    pub fn unasked(&self) -> Vec<Card> {
        let unasked = self.all().filter(|queued| queued.repeats == 0 && queued.subject.is_none());
        unasked.map(|queued| queued.card.clone()).collect()
    }
}
