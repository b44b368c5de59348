//! A finished battle shot by shot, each judged by what its shooter could have known.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Cell, Ending, Grid, Options, Ship, Shot,
    computer::prospects::Prospects,
    fleet::Fleet,
    log::{Event, MOST_SHOTS},
    record::Record,
    side::Side,
};
use crate::Game;

/// Chances that differ by less than this part are the same but for rounding.
const TIE: f32 = 1e-3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "battleship.ts")]
#[non_exhaustive]
pub struct Review {
    pub options: Options,
    /// Null in a race that was decided before this battle.
    pub winner: Option<usize>,
    pub ending: Option<Ending>,
    /// How each side shot, the computer last.
    pub sides: [Marksmanship; 2],
    pub shots: Vec<ReviewedShot>,
    /// The battle had more than 1,000 shots, and the review is of the first 1,000.
    pub cut: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "battleship.ts")]
#[non_exhaustive]
pub struct Marksmanship {
    pub shots: u32,
    /// From 0 to 1: the sum of the chances of the side's shots, over that of the best shots. Null without a shot.
    pub aim: Option<f64>,
    /// The shots that chance saved the side or, below 0, cost it.
    pub luck: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "battleship.ts")]
#[non_exhaustive]
pub struct ReviewedShot {
    pub shot: Shot,
    /// The waters that were shot at, as the shooter saw them before the shot.
    pub grid: Grid,
    /// Where the ships in those waters lay then. The shooter knew only of those that were reported sunk.
    pub ships: Vec<Ship>,
    /// For each cell, row by row, the chance in percent that a shot there finds something new.
    pub odds: Vec<u8>,
    /// From 0 to 1, for the cell that was shot.
    pub chance: f64,
    /// The likeliest cell: the one that was shot, if none was likelier.
    pub best: Cell,
    pub best_chance: f64,
}

#[derive(Clone, Copy, Default)]
struct Sums {
    shots: u32,
    chance: f64,
    best_chance: f64,
    luck: f64,
}

impl Sums {
    fn marksmanship(self) -> Marksmanship {
        let aim = (self.best_chance > 0.0).then(|| rounded(self.chance / self.best_chance));
        Marksmanship { shots: self.shots, aim, luck: rounded(self.luck) }
    }
}

fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}

impl Review {
    /// Reads the record of a [`Replay`](crate::Replay), and gives None for any other text. The work is bounded by counts,
    /// and a record always gives the same review.
    pub fn of(record: &str) -> Option<Self> {
        let Record { options, events, end, cut } = serde_json::from_str(record).ok()?;
        super::Battleship::seating(&options).ok()?;
        let mut sides = [(); 2].map(|()| Side::new(Fleet::UNPLACED, options.size));
        let (mut sums, mut shots) = ([Sums::default(); 2], Vec::new());
        for event in events {
            match event {
                Event::Place(side, kind, cells) => sides.get_mut(side)?.fleet.place(kind, cells, &options).ok()?,
                Event::Stale => sides.iter_mut().for_each(Side::grow_stale),
                Event::Shot(by, cell) => {
                    let (number, target) = (shots.len() as u32 + 1, &mut sides[1usize.checked_sub(by)?]);
                    if number > MOST_SHOTS || !cell.is_within(options.size) || !target.fleet.is_complete() {
                        return None;
                    }
                    let shot = Shot { number, by, cell, hit: false, sunk: None };
                    shots.push(judge(shot, target, &options, &mut sums[by])?);
                }
            }
        }
        let (winner, ending) = end.unzip();
        Some(Self { options, winner, ending, sides: sums.map(Sums::marksmanship), shots, cut })
    }
}

/// Fires the shot, and adds it to its side's sums.
fn judge(mut shot: Shot, target: &mut Side, options: &Options, sums: &mut Sums) -> Option<ReviewedShot> {
    let (cell, grid, ships) = (shot.cell, target.grid.clone(), target.ships(true, options));
    let prospects = Prospects::of(options, &grid, &target.ages, &target.ships(false, options), shot.number.into())?;
    let is_best = prospects.chance(cell) >= prospects.chance(prospects.likeliest) * (1.0 - TIE);
    let best = if is_best { cell } else { prospects.likeliest };
    let [chance, best_chance] = [cell, best].map(|cell| f64::from(prospects.chance(cell)));
    (shot.hit, shot.sunk) = target.take_shot(cell, options);
    let found = shot.hit && !grid.mark(cell).is_hit();
    sums.shots += 1;
    sums.chance += chance;
    sums.best_chance += best_chance;
    // The worth of a hit is known before the shot, so with true odds this is 0 on average, however the side aims.
    sums.luck += (f64::from(found) - chance) * f64::from(prospects.worth_of_a_hit);
    let odds = Cell::all(options.size).map(|cell| (prospects.chance(cell) * 100.0).round() as u8).collect();
    Some(ReviewedShot { shot, grid, ships, odds, chance: rounded(chance), best, best_chance: rounded(best_chance) })
}
