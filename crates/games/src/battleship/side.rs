use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::{Cell, Grid, Mark, Options, Salvo, Ship, ShipKind, fleet::Fleet};
use crate::Rng;

/// One fleet, and the shots that it has taken.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Side {
    pub fleet: Fleet,
    pub grid: Grid,
    /// The cells shot more than once, and how often.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub repeats: Vec<(Cell, u32)>,
    /// With moving ships: for each cell shot, the fleet's chances to move since its first hit or its latest miss.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ages: Vec<(Cell, u32)>,
    /// The shots that this side has fired.
    pub shots: u32,
}

impl Side {
    pub fn new(fleet: Fleet, size: u8) -> Self {
        Self { fleet, grid: Grid::new(size), repeats: Vec::new(), ages: Vec::new(), shots: 0 }
    }

    fn damage(&self, kind: ShipKind) -> usize {
        self.fleet.cells(kind).unwrap_or_default().iter().filter(|&&cell| self.grid.mark(cell).is_hit()).count()
    }

    pub fn hits_taken(&self) -> usize {
        ShipKind::ALL.into_iter().map(|kind| self.damage(kind)).sum()
    }

    pub fn has_lost(&self, kind: ShipKind) -> bool {
        self.damage(kind) == kind.size()
    }

    pub fn afloat(&self) -> impl Iterator<Item = ShipKind> {
        ShipKind::ALL.into_iter().filter(|&kind| !self.has_lost(kind))
    }

    /// Largest first.
    pub fn undamaged(&self) -> impl Iterator<Item = ShipKind> {
        ShipKind::ALL.into_iter().filter(|&kind| self.damage(kind) == 0)
    }

    /// All that are placed, or only those that the other side was told it sank.
    pub fn ships(&self, revealed: bool, options: &Options) -> Vec<Ship> {
        let ship = |kind| {
            let (cells, sunk) = (self.fleet.cells(kind)?, self.has_lost(kind));
            (revealed || sunk && !options.silent_sinking).then(|| Ship { kind, cells: cells.to_vec(), sunk })
        };
        ShipKind::ALL.into_iter().filter_map(ship).collect()
    }

    /// The shots that this side has in a turn that starts now.
    pub fn salvo(&self, options: &Options) -> u8 {
        match options.salvo {
            Salvo::Single => 1,
            Salvo::Afloat => self.afloat().count() as u8,
            Salvo::LargestUnhit => self.undamaged().next().map_or(2, |kind| kind.size() as u8),
            Salvo::Fixed => options.salvo_size,
        }
    }

    /// The computer's move.
    pub fn move_any_ship(&mut self, options: &Options, rng: &mut Rng) -> Option<ShipKind> {
        let kind = self.undamaged().choose(rng)?;
        self.fleet.move_randomly(kind, options, rng);
        Some(kind)
    }

    /// The fleet has had a chance to move.
    pub fn grow_stale(&mut self) {
        for (cell, age) in &mut self.ages {
            *age += 1;
            if !self.grid.mark(*cell).is_hit() {
                self.grid.set(*cell, Mark::Stale((*age).min(9) as u8));
            }
        }
    }

    /// Says whether the shot hit, and which ship the shooter is told that it sank.
    pub fn take_shot(&mut self, cell: Cell, options: &Options) -> (bool, Option<ShipKind>) {
        let before = self.grid.mark(cell);
        if before != Mark::Untouched {
            match self.repeats.iter_mut().find(|(other, _)| *other == cell) {
                Some((_, count)) => *count += 1,
                None => self.repeats.push((cell, 2)),
            }
        }
        if before.is_hit() {
            return (true, None);
        }
        if options.moving_ships {
            self.ages.retain(|(other, _)| *other != cell);
            self.ages.push((cell, 0));
        }
        let ship = self.fleet.ship_at(cell);
        self.grid.set(cell, if ship.is_some() { Mark::Hit } else { Mark::Miss });
        let sunk = ship.filter(|&kind| !options.silent_sinking && self.has_lost(kind));
        for &cell in sunk.and_then(|kind| self.fleet.cells(kind)).unwrap_or_default() {
            self.grid.set(cell, Mark::Sunk);
        }
        (ship.is_some(), sunk)
    }
}
