//! One battle between two sides. Side 1 is the computer, except in a duel.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Cell, Mode, Options, Refusal, ShipKind, computer,
    fleet::Fleet,
    log::{Log, MOST_SHOTS},
    side::Side,
    wait::{Wait, Waits},
};
use crate::{Context, FORFEIT_AFTER, ForfeitWarning, Millis};

const COMPUTER: usize = 1;
const LONGEST_PLACING: Millis = 600_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    pub sides: [Side; 2],
    pub stage: Stage,
    /// How often the stage has changed.
    pub step: u32,
    /// The turns that have ended, those of both sides counted.
    pub turns: u32,
    pub events: Vec<Shot>,
    #[serde(rename = "due")]
    waits: Waits,
    /// No ship that is placed puts a wait off beyond this. A game of format 1 gets it with its next ship.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    placing_ends: Option<Millis>,
    /// A game that was stored without one never gets one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub log: Option<Log>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Placing { awaited: [bool; 2] },
    Shooting(Turn),
    Moving { awaited: [bool; 2], next: Turn },
    Finished { winner: usize, ending: Ending },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub side: usize,
    pub left: u8,
}

/// What happened to the loser: their fleet was sunk, they resigned or left, or a forfeit was claimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "battleship.ts")]
pub enum Ending {
    Sunk,
    Resigned,
    Forfeited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "battleship.ts")]
pub struct Shot {
    /// Counts the shots of both sides, from 1.
    pub number: u32,
    /// The side that fired.
    pub by: usize,
    pub cell: Cell,
    pub hit: bool,
    /// The ship that this shot sank, unless sinking is silent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub sunk: Option<ShipKind>,
}

impl Table {
    pub fn new(options: &Options, cx: &mut Context) -> Self {
        let duel = options.mode == Mode::Duel;
        let fleets = [Fleet::UNPLACED, if duel { Fleet::UNPLACED } else { Fleet::random(options, cx.rng) }];
        Self {
            sides: fleets.map(|fleet| Side::new(fleet, options.size)),
            stage: Stage::Placing { awaited: [true, duel] },
            step: 0,
            turns: 0,
            events: Vec::new(),
            waits: Waits::starting(options, cx.now),
            placing_ends: Some(cx.now + LONGEST_PLACING),
            log: Some(Log::default()),
        }
    }

    /// Of both sides.
    pub fn shots(&self) -> u32 {
        self.sides[0].shots + self.sides[1].shots
    }

    /// The log, unless it is full.
    fn open_log(&mut self) -> Option<&mut Log> {
        let has_space = self.shots() < MOST_SHOTS;
        self.log.as_mut().filter(|_| has_space)
    }

    /// Logs where a ship lies now.
    pub fn log_ship(&mut self, side: usize, kind: ShipKind, options: &Options) {
        let fleet = self.sides[side].fleet;
        if let Some((log, cells)) = self.open_log().zip(fleet.cells(kind)) {
            log.place(side, kind, cells, options.size);
        }
    }

    pub fn winner(&self) -> Option<usize> {
        if let Stage::Finished { winner, .. } = self.stage { Some(winner) } else { None }
    }

    pub fn awaits(&self, side: usize) -> bool {
        match self.stage {
            Stage::Placing { awaited } | Stage::Moving { awaited, .. } => awaited[side],
            Stage::Shooting(turn) => turn.side == side,
            Stage::Finished { .. } => false,
        }
    }

    pub fn is_overdue(&self, side: usize) -> bool {
        self.warning(side) == Some(ForfeitWarning::Overdue)
    }

    pub fn warning(&self, side: usize) -> Option<ForfeitWarning> {
        self.waits.0[side].warning().filter(|_| self.awaits(side))
    }

    /// When a side is next warned, or becomes overdue.
    pub fn deadline(&self) -> Option<Millis> {
        (0..2).filter(|&side| self.awaits(side)).filter_map(|side| self.waits.0[side].next_change()).min()
    }

    /// When a side is next overdue.
    pub fn due(&self) -> Option<Millis> {
        (0..2).filter(|&side| self.awaits(side)).filter_map(|side| self.waits.0[side].due()).min()
    }

    pub fn pass_time(&mut self, now: Millis) {
        self.waits.0.iter_mut().for_each(|wait| wait.advance(now));
    }

    /// The side has placed a ship, and has yet to say that it is ready.
    pub fn extend_placing(&mut self, side: usize, options: &Options, now: Millis) {
        if options.days_per_move.is_some() {
            return;
        }
        let ends = *self.placing_ends.get_or_insert(now + LONGEST_PLACING);
        self.waits.0[side] = Wait::until(ends.min(now + FORFEIT_AFTER), now);
    }

    pub fn is_placing(&self, side: usize) -> bool {
        matches!(self.stage, Stage::Placing { awaited } if awaited[side])
    }

    pub fn is_moving(&self, side: usize) -> bool {
        matches!(self.stage, Stage::Moving { awaited, .. } if awaited[side])
    }

    pub fn lose(&mut self, loser: usize, ending: Ending) {
        if self.winner().is_none() {
            self.enter(Stage::Finished { winner: 1 - loser, ending });
        }
    }

    fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.step += 1;
    }

    fn turn_of(&self, side: usize, options: &Options) -> Turn {
        Turn { side, left: self.sides[side].salvo(options) }
    }

    /// The side has finished placing or moving.
    pub fn settle(&mut self, side: usize, options: &Options, cx: &mut Context) {
        if let Stage::Placing { awaited } | Stage::Moving { awaited, .. } = &mut self.stage {
            awaited[side] = false;
        }
        let turn = match self.stage {
            Stage::Placing { awaited: [false, false] } => {
                for kind in ShipKind::ALL.into_iter().filter(|_| options.moving_ships) {
                    (0..2).for_each(|side| self.log_ship(side, kind, options));
                }
                self.turn_of(usize::from(options.mode == Mode::Duel && cx.rng.random()), options)
            }
            Stage::Moving { awaited: [false, false], next } => {
                // Also where no ship moved or could: fresh misses would give that away.
                self.sides.iter_mut().for_each(Side::grow_stale);
                self.open_log().into_iter().for_each(Log::stale);
                next
            }
            _ => return,
        };
        self.enter(Stage::Shooting(turn));
        self.waits = Waits::starting(options, cx.now);
    }

    /// Fires one shot, and then the computer's turn if that comes next.
    pub fn shoot(&mut self, side: usize, cell: Cell, options: &Options, cx: &mut Context) -> Result<(), Refusal> {
        if !cell.is_within(options.size) {
            return Err(Refusal::OffTheGrid);
        }
        let turn = match self.stage {
            Stage::Placing { .. } => return Err(Refusal::BattleNotStarted),
            Stage::Moving { .. } => return Err(Refusal::ShipsStillMoving),
            Stage::Shooting(turn) if turn.side == side => turn,
            _ => return Err(Refusal::NotYourTurn),
        };
        self.fire(turn, cell, options, cx);
        while let Stage::Shooting(turn @ Turn { side: COMPUTER, .. }) = self.stage
            && options.mode != Mode::Duel
        {
            let cell = computer::aim(&self.view(Some(COMPUTER), options, false), cx.rng);
            self.fire(turn, cell, options, cx);
        }
        // Days are for the whole salvo, or one turn could take ten weeks.
        if options.days_per_move.is_none() || turn.left <= 1 {
            self.waits = Waits::starting(options, cx.now);
        }
        Ok(())
    }

    fn fire(&mut self, Turn { side, left }: Turn, cell: Cell, options: &Options, cx: &mut Context) {
        let (target, last_shooter) = (1 - side, self.events.last().map(|shot| shot.by));
        if let Some(log) = self.open_log() {
            log.shot(side, last_shooter, cell, options.size);
        }
        let (hit, sunk) = self.sides[target].take_shot(cell, options);
        self.sides[side].shots += 1;
        if last_shooter == Some(target) {
            self.events.retain(|shot| shot.by == target);
        }
        self.events.push(Shot { number: self.shots(), by: side, cell, hit, sunk });
        if hit && self.sides[target].afloat().next().is_none() {
            self.lose(target, Ending::Sunk);
        } else if left > 1 {
            self.stage = Stage::Shooting(Turn { side, left: left - 1 });
        } else {
            self.pass_turn(target, options, cx);
        }
    }

    fn pass_turn(&mut self, to: usize, options: &Options, cx: &mut Context) {
        self.turns += 1;
        let next = self.turn_of(to, options);
        self.stage = Stage::Shooting(next);
        if options.moving_ships && self.turns.is_multiple_of(2 * u32::from(options.move_every)) {
            self.enter(Stage::Moving { awaited: [true; 2], next });
            for side in 0..2 {
                if side == COMPUTER && options.mode != Mode::Duel {
                    if let Some(kind) = self.sides[side].move_any_ship(options, cx.rng) {
                        self.log_ship(side, kind, options);
                    }
                } else if self.sides[side].undamaged().next().is_some() {
                    continue;
                }
                self.settle(side, options, cx);
            }
        }
    }
}
