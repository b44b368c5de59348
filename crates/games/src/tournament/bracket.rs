//! Who meets whom in which round.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::options::Format;
use crate::{Rng, Seat};

/// The places of one round, two to a pair. Whoever is paired with an empty place has a bye.
pub type Slots = Vec<Option<Seat>>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bracket {
    /// The first round's, and in a round robin the circle that all others are turned from.
    lots: Slots,
    /// The rounds that have been drawn.
    pub rounds: Vec<Slots>,
}

impl Bracket {
    pub fn draw(format: Format, players: u8, rng: &mut Rng) -> Self {
        let mut seats = Vec::from_iter(0..players);
        seats.shuffle(rng);
        let lots = match format {
            Format::Knockout => {
                let pairs = seats.len().next_power_of_two() / 2;
                let byes = 2 * pairs - seats.len();
                // Spread evenly, so that no half of the bracket has the easier way.
                let has_bye = |pair: usize| pair * byes % pairs < byes;
                (0..pairs).flat_map(|pair| [seats.pop(), if has_bye(pair) { None } else { seats.pop() }]).collect()
            }
            Format::RoundRobin => (0..seats.len().next_multiple_of(2)).map(|_| seats.pop()).collect(),
        };
        Self { lots, rounds: Vec::new() }
    }

    pub fn length(&self, format: Format) -> u8 {
        match format {
            Format::Knockout => self.lots.len().ilog2() as u8,
            Format::RoundRobin => self.lots.len() as u8 - 1,
        }
    }

    /// Draws the next round from those who are still in.
    pub fn extend(&mut self, format: Format, is_in: impl Fn(Seat) -> bool) {
        let keep = |slot: Option<Seat>| slot.filter(|&seat| is_in(seat));
        let slots = match (format, self.rounds.last()) {
            (Format::Knockout, None) => self.lots.clone(),
            (Format::Knockout, Some(last)) => last.chunks(2).map(|pair| keep(pair[0]).or(keep(pair[1]))).collect(),
            (Format::RoundRobin, _) => {
                let mut circle = self.lots.clone();
                circle[1..].rotate_right(self.rounds.len());
                let last = circle.len() - 1;
                (0..circle.len() / 2).flat_map(|place| [circle[place], circle[last - place]]).map(keep).collect()
            }
        };
        self.rounds.push(slots);
    }

    /// The matches of the round that was drawn last.
    pub fn pairs(&self) -> impl Iterator<Item = [Seat; 2]> {
        self.latest().filter_map(|pair| Some([pair[0]?, pair[1]?]))
    }

    pub fn byes(&self) -> impl Iterator<Item = Seat> {
        self.latest().filter_map(|pair| pair[0].xor(pair[1]))
    }

    fn latest(&self) -> impl Iterator<Item = &[Option<Seat>]> {
        self.rounds.last().into_iter().flat_map(|slots| slots.chunks(2))
    }
}
