use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Cell, Ending, Grid, Mode, Options, Racer, ShipKind, Shot,
    table::{Stage, Table},
};
use crate::{ForfeitWarning, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "battleship.ts", optional_fields)]
#[non_exhaustive]
pub struct View {
    pub options: Options,
    /// In a race, that of the viewer's own battle; for its spectators `shooting`, then `finished`.
    pub phase: Phase,
    /// Two, the computer's last. A spectator of a race has none, and follows `racers`.
    pub sides: Vec<SideView>,
    /// The viewer's index in `sides`. A spectator has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub you: Option<usize>,
    /// The side that shoots now, or next in the `moving` phase.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<usize>,
    /// What is left of that turn, for the shooter alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shots_left: Option<u8>,
    /// With moving ships: how many turns of both sides, this one included, end before the next chance to move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turns_until_move: Option<u32>,
    /// The types of action that are open to the viewer now.
    pub may: Vec<Choice>,
    /// For a viewer who has been slow to move in a duel or a race.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warning: Option<ForfeitWarning>,
    /// The ships that the viewer may `place` now.
    pub placeable: Vec<Placeable>,
    /// The shots of each side's latest turn, oldest first. The grids show them already.
    pub events: Vec<Shot>,
    /// The side that won. A race that was decided before this battle has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
    /// In a race, everybody, by seat.
    pub racers: Vec<Racer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "battleship.ts")]
pub enum Phase {
    Placing,
    Shooting,
    Moving,
    Finished,
}

/// The type of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "battleship.ts")]
#[non_exhaustive]
pub enum Choice {
    Place,
    PlaceRandomly,
    Ready,
    Shoot,
    Keep,
    Resign,
    ClaimForfeit,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "battleship.ts")]
#[non_exhaustive]
pub struct SideView {
    /// Null for the computer.
    pub seat: Option<Seat>,
    /// This side has finished placing.
    pub ready: bool,
    /// The shots that this side has fired.
    pub shots: u32,
    /// This side's own waters, with the other side's shots.
    pub grid: Grid,
    /// The cells of `grid` that were shot more than once, and how often.
    pub repeats: Vec<(Cell, u32)>,
    /// With moving ships: for each cell of `grid` that was shot, the fleet's chances to move since its first hit or its
    /// latest miss.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<(Cell, u32)>>", optional)]
    pub ages: Vec<(Cell, u32)>,
    /// The ships that the viewer may see: their own, those reported sunk, and at the end all.
    pub ships: Vec<Ship>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "battleship.ts")]
pub struct Ship {
    pub kind: ShipKind,
    /// Row by row, from the top left.
    pub cells: Vec<Cell>,
    pub sunk: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "battleship.ts")]
pub struct Placeable {
    pub kind: ShipKind,
    /// The number of its cells.
    pub size: usize,
}

impl View {
    /// Shows no battle yet.
    pub(super) fn blank(options: &Options, phase: Phase) -> Self {
        Self {
            options: *options,
            phase,
            sides: Vec::new(),
            you: None,
            turn: None,
            shots_left: None,
            turns_until_move: None,
            may: Vec::new(),
            warning: None,
            placeable: Vec::new(),
            events: Vec::new(),
            winner: None,
            ending: None,
            racers: Vec::new(),
        }
    }
}

impl Table {
    /// `halted`: the race is decided, whatever the stage of this battle.
    pub fn view(&self, you: Option<usize>, options: &Options, halted: bool) -> View {
        let mut view = View::blank(options, Phase::Finished);
        match self.stage {
            Stage::Finished { winner, ending } => (view.winner, view.ending) = (Some(winner), Some(ending)),
            _ if halted => {}
            Stage::Placing { .. } => view.phase = Phase::Placing,
            Stage::Shooting(turn) | Stage::Moving { next: turn, .. } => {
                view.phase = if self.stage == Stage::Shooting(turn) { Phase::Shooting } else { Phase::Moving };
                view.turn = Some(turn.side);
                view.shots_left = (you == view.turn).then_some(turn.left);
                let every = u32::from(options.move_every);
                view.turns_until_move = options.moving_ships.then(|| every - self.turns / 2 % every);
            }
        }
        let over = view.phase == Phase::Finished;
        view.sides = (0..2).map(|side| self.side_view(side, over || you == Some(side), options)).collect();
        view.you = you;
        view.events = self.events.clone();
        if let Some(you) = you.filter(|_| !over) {
            view.may = self.choices(you);
            if view.may.contains(&Choice::Place) {
                view.placeable =
                    self.sides[you].undamaged().map(|kind| Placeable { kind, size: kind.size() }).collect();
            }
        }
        view
    }

    fn side_view(&self, index: usize, revealed: bool, options: &Options) -> SideView {
        let side = &self.sides[index];
        SideView {
            seat: (index == 0 || options.mode == Mode::Duel).then_some(index as Seat),
            ready: !self.is_placing(index),
            shots: side.shots,
            grid: side.grid.clone(),
            repeats: side.repeats.clone(),
            ages: side.ages.clone(),
            ships: side.ships(revealed, options),
        }
    }

    fn choices(&self, side: usize) -> Vec<Choice> {
        use Choice::*;
        match self.stage {
            _ if !self.awaits(side) => vec![Resign],
            Stage::Placing { .. } if self.sides[side].fleet.is_complete() => vec![Place, PlaceRandomly, Ready, Resign],
            Stage::Placing { .. } => vec![Place, PlaceRandomly, Resign],
            Stage::Moving { .. } => vec![Place, Keep, Resign],
            _ => vec![Shoot, Resign],
        }
    }
}
