use super::cells::{Cells, Heat};
use crate::battleship::{Cell, Grid, Mark, Options, Ship, ShipKind, View};

/// What a view says about the other side's waters.
pub struct Chart {
    pub options: Options,
    /// Where a shot could find something new.
    pub open: Cells,
    /// The open cells that have been shot before.
    pub stale: Cells,
    /// For those and for hits, how many chances to move the fleet has had since.
    pub age: Heat<u32>,
    /// The hits that are not known to be on a sunk ship.
    pub hits: Cells,
    /// The lengths of the ships not known to be sunk, longest first.
    pub ships: Vec<usize>,
}

impl Chart {
    pub fn read(view: &View) -> Self {
        let enemy = &view.sides[1 - view.you.expect("a player's view")];
        Self::new(&view.options, &enemy.grid, &enemy.ages, &enemy.ships)
    }

    pub fn new(options: &Options, grid: &Grid, ages: &[(Cell, u32)], seen: &[Ship]) -> Self {
        let afloat = |kind: &ShipKind| !seen.iter().any(|ship| ship.kind == *kind && ship.sunk);
        let ships = ShipKind::ALL.into_iter().filter(afloat).map(ShipKind::size).collect();
        let none = Cells::default();
        let mut chart = Self { options: *options, open: none, stale: none, age: Heat::default(), hits: none, ships };
        Cell::all(options.size).for_each(|cell| match grid.mark(cell) {
            Mark::Untouched => chart.open.insert(cell),
            Mark::Stale(_) => chart.stale.insert(cell),
            Mark::Hit => chart.hits.insert(cell),
            Mark::Miss | Mark::Sunk => {}
        });
        ages.iter().for_each(|&(cell, age)| chart.age[cell] = age);
        chart.open = chart.open | chart.stale;
        chart
    }

    /// The open cells where a ship that was hit could go on.
    pub fn leads(&self) -> Cells {
        self.hits.around(self.options.deformed_ships) & self.open
    }
}
