//! The computer's odds, as a review needs them.

use rand::SeedableRng;

use super::{FastRng, cells::Heat, chart::Chart, odds::Odds};
use crate::battleship::{Cell, Grid, Options, Ship};

/// What a shooter could expect of their next shot.
pub struct Prospects {
    chances: Heat,
    pub likeliest: Cell,
    /// About how many shots sooner the fleet is sunk after a hit now than after a miss.
    pub worth_of_a_hit: f32,
}

impl Prospects {
    /// Takes what a view shows of the other side. None if no cell is open.
    pub fn of(options: &Options, grid: &Grid, ages: &[(Cell, u32)], ships: &[Ship], seed: u64) -> Option<Self> {
        let chart = Chart::new(options, grid, ages, ships);
        let odds = Odds::reckon(&chart, &mut FastRng::seed_from_u64(seed));
        let mut chances = Heat::<f32>::default();
        chart.open.iter().for_each(|cell| chances[cell] = odds.any[cell].clamp(0.0, 1.0));
        let likeliest = chart.open.iter().max_by(|&a, &b| chances[a].total_cmp(&chances[b]))?;
        let best = chances[likeliest];
        // With k things hidden among n cells, a shot finds one with the chance k/n, and finding all takes nk/(k+1) shots.
        // One fewer to find saves n/(k(k+1)) of those. Beside a damaged ship the one thing to find is where it goes on.
        let is_hunting = odds.damaged[likeliest] < best / 2.0;
        let hidden = if is_hunting { odds.unfound.iter().sum::<f32>().max(1.0) } else { 1.0 };
        let worth_of_a_hit = if best > 0.0 { (best * (hidden + 1.0)).recip() } else { 0.0 };
        Some(Self { chances, likeliest, worth_of_a_hit })
    }

    /// That a shot here finds something new.
    pub fn chance(&self, cell: Cell) -> f32 {
        self.chances[cell]
    }
}
