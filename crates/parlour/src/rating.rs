//! Glicko-2, with each duel as a rating period of its own.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};

use crate::clock::DAY;

/// So long without a duel is a rating period too, and makes a rating less certain.
const IDLE_PERIOD: i64 = 7 * DAY as i64;
/// A rating with a larger deviation is provisional.
const SETTLED: f64 = 110.0;
const MILLION: f64 = 1e6;

/// A newcomer's is 1500, with a deviation of 350.
#[derive(Clone, Copy, Default)]
pub struct Rating(Glicko2Rating);

impl Rating {
    /// What [`Self::millionths`] gave, `idle` milliseconds later.
    pub fn stored(millionths: [i64; 3], idle: i64) -> Self {
        let [rating, deviation, volatility] = millionths.map(|number| number as f64 / MILLION);
        let decay = |rating: Glicko2Rating, _| decay_deviation(&rating);
        Self((0..idle / IDLE_PERIOD).fold(Glicko2Rating { rating, deviation, volatility }, decay))
    }

    /// The rating, its deviation and its volatility.
    pub fn millionths(self) -> [i64; 3] {
        [self.0.rating, self.0.deviation, self.0.volatility].map(|number| (number * MILLION).round() as i64)
    }

    pub fn points(self) -> i64 {
        self.0.rating.round() as i64
    }

    pub fn is_provisional(self) -> bool {
        self.0.deviation > SETTLED
    }

    pub fn after_duel([first, second]: [Self; 2], won: [bool; 2]) -> [Self; 2] {
        let outcome = match won {
            [true, false] => Outcomes::WIN,
            [false, true] => Outcomes::LOSS,
            _ => Outcomes::DRAW,
        };
        <[_; 2]>::from(glicko2(&first.0, &second.0, &outcome, &Glicko2Config::new())).map(Self)
    }
}
