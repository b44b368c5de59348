use serde::{Deserialize, Serialize};

use super::{Face, Side, card::Card};

/// The cards that a war takes from each side: three face down, and one that decides.
pub(super) const STAKE: u8 = 4;

/// What each side has laid in one round: a card face up, and then [`STAKE`] cards for every war.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Table([Vec<Card>; 2]);

impl Table {
    pub fn row(&self, side: Side) -> &[Card] {
        &self.0[usize::from(side)]
    }

    pub fn put(&mut self, side: Side, card: Card) {
        self.0[usize::from(side)].push(card);
    }

    /// Whether both sides have laid equally many cards.
    pub fn is_level(&self) -> bool {
        self.0[0].len() == self.0[1].len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Vec::is_empty)
    }

    pub fn is_at_war(&self) -> bool {
        self.0.iter().all(|row| !row.is_empty())
    }

    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.0[0].iter().chain(&self.0[1]).copied()
    }

    pub fn clear(&mut self) {
        self.0.iter_mut().for_each(Vec::clear);
    }

    /// Each side's row as everybody sees it, with `None` for a card that lies face down.
    pub fn faces(&self) -> [Vec<Option<Face>>; 2] {
        self.0.each_ref().map(|row| (0..).zip(row).map(|(at, card)| (at % STAKE == 0).then(|| card.face())).collect())
    }
}
