use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::card::DECK;

const MOST_SAMPLES: usize = 160;

/// The size of side 0's pile after every `stride` rounds. A long game doubles the stride rather than the record.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct History {
    stride: u32,
    sizes: Vec<u8>,
}

/// Both piles after some round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "war.ts")]
pub struct Sample {
    pub round: u32,
    pub piles: [u8; 2],
}

impl History {
    pub fn new() -> Self {
        let mut sizes = Vec::with_capacity(MOST_SAMPLES + 1);
        sizes.push(DECK / 2);
        Self { stride: 1, sizes }
    }

    #[inline]
    pub fn record(&mut self, round: u32, size: u8) {
        if round != self.stride * self.sizes.len() as u32 {
            return;
        }
        self.sizes.push(size);
        if self.sizes.len() > MOST_SAMPLES {
            self.sizes = self.sizes.iter().copied().step_by(2).collect();
            self.stride *= 2;
        }
    }

    /// From the deal up to `round`, after which side 0 held `size` cards.
    pub fn until(&self, round: u32, size: u8) -> Vec<Sample> {
        let earlier = (0..round).step_by(self.stride as usize).zip(self.sizes.iter().copied());
        earlier.chain([(round, size)]).map(|(round, size)| Sample { round, piles: [size, DECK - size] }).collect()
    }
}
