use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(super) const DECK: u8 = 52;

/// A number below [`DECK`]: the four twos come first, the four aces last.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Card(u8);

/// A card that lies face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "war.ts")]
pub struct Face {
    /// 2 to 10, then 11 for the jack up to 14 for the ace.
    pub rank: u8,
    pub suit: Suit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "war.ts")]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Card {
    pub fn deck() -> [Self; DECK as usize] {
        std::array::from_fn(|index| Self(index as u8))
    }

    pub fn rank(self) -> u8 {
        2 + self.0 / 4
    }

    pub fn face(self) -> Face {
        let suit = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades][usize::from(self.0 % 4)];
        Face { rank: self.rank(), suit }
    }
}
