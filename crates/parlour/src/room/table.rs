//! A game in a room: who sits where, its clock and its chance.

use parlour_games::{AnyGame, AnyOptions, Contest, Context, Deadline, Millis, Outcome, Refused, Rng, Seat, Supplies};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{GameClock, Member, Stage};
use crate::{clock::SECOND, name::Name, player::PlayerId};

/// A deadline that is found later than this was missed through an outage.
const MISSED_AFTER: Millis = 2 * SECOND;
pub const GRACE: Millis = 15 * SECOND;

#[derive(Clone, Serialize, Deserialize)]
pub struct Table {
    pub id: Uuid,
    pub game: AnyGame,
    pub stage: Stage,
    /// By seat.
    pub sitters: Vec<Sitter>,
    pub clock: GameClock,
    /// By the host.
    pub paused: bool,
    /// A seat was handed over.
    pub unranked: bool,
    /// Decided by the host's powers: it is unranked too, and earns no points for the night.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forced: bool,
    /// After a break, the wall time until which those who are away are still waited for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grace_ends: Option<Millis>,
    /// The name under which it was last saved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub saved_as: Option<Name>,
    dice: Dice,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Sitter {
    pub id: PlayerId,
    pub name: Name,
    pub avatar: u8,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub left: bool,
    /// Came in after the start.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaces: Option<(PlayerId, Name)>,
}

/// A seed from the system. Each move draws on a ChaCha stream of its own, so no generator's state is stored.
#[derive(Clone, Serialize, Deserialize)]
struct Dice {
    seed: [u64; 4],
    stream: u64,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export_to = "room.ts")]
pub struct Timer {
    /// Milliseconds from when this view was sent. It stands still in a pause.
    pub remaining: Millis,
    pub length: Millis,
}

impl Sitter {
    pub fn new(member: &Member) -> Self {
        let Member { id, avatar, .. } = *member;
        Self { id, name: member.name.clone(), avatar, left: false, late: false, replaces: None }
    }
}

impl Dice {
    fn roll(&mut self) -> Rng {
        let mut rng = Rng::from_seed(std::array::from_fn(|byte| self.seed[byte / 8].to_le_bytes()[byte % 8]));
        rng.set_stream(self.stream);
        self.stream += 1;
        rng
    }
}

impl Table {
    pub fn start(options: &AnyOptions, supplies: Supplies, sitters: Vec<Sitter>, now: Millis) -> Result<Self, Refused> {
        let mut dice = Dice { seed: rand::random(), stream: 0 };
        let game = options.start(supplies, sitters.len() as u8, &mut Context::new(now, &mut dice.roll()))?;
        let clock = GameClock::default();
        Ok(Self {
            id: Uuid::new_v4(),
            game,
            stage: Stage::Playing,
            sitters,
            clock,
            paused: false,
            unranked: false,
            forced: false,
            grace_ends: None,
            saved_as: None,
            dice,
        })
    }

    pub fn seat_of(&self, id: PlayerId) -> Option<Seat> {
        self.sitters.iter().position(|sitter| sitter.id == id && !sitter.left).map(|seat| seat as Seat)
    }

    pub fn remaining(&self) -> impl Iterator<Item = &Sitter> {
        self.sitters.iter().filter(|sitter| !sitter.left)
    }

    /// Calls the game with its time and fresh chance.
    pub fn play<T>(&mut self, now: Millis, call: impl FnOnce(&mut AnyGame, &mut Context) -> T) -> T {
        call(&mut self.game, &mut Context::new(self.clock.read(now), &mut self.dice.roll()))
    }

    pub fn vacate(&mut self, id: PlayerId, now: Millis) {
        if let Some(seat) = self.seat_of(id) {
            self.sitters[usize::from(seat)].left = true;
            self.play(now, |game, cx| game.leave(seat, cx));
        }
    }

    /// A kick has decided the game if it ends it, or removes someone who had points.
    pub fn kick(&mut self, id: PlayerId, now: Millis) {
        if let Some(seat) = self.seat_of(id) {
            let had_scored = self.game.score(seat) > 0;
            self.vacate(id, now);
            self.forced |= had_scored || self.game.outcome().is_some();
        }
    }

    /// Takes a deleted player's name off the seats, and their words out of the game.
    pub fn forget(&mut self, id: PlayerId) {
        for (seat, sitter) in (0..).zip(&mut self.sitters) {
            if sitter.id == id {
                sitter.name = Name::stored("?");
                self.game.forget(seat);
            }
            sitter.replaces.take_if(|(former, _)| *former == id);
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let mut outcome = self.game.outcome()?;
        if (self.unranked || self.forced) && outcome.contest != Contest::Void {
            outcome.contest = Contest::Unranked;
        }
        Some(outcome)
    }

    pub fn timer(&self, now: Millis) -> Option<Timer> {
        let Deadline::Countdown { ends, length } = self.game.deadline()? else { return None };
        let remaining = ends.saturating_sub(self.clock.read(now));
        Some(Timer { remaining, length: length.max(remaining) })
    }

    /// When the game's deadline falls on the wall clock.
    pub fn due(&self) -> Option<Millis> {
        self.clock.when(self.game.deadline()?.at())
    }

    /// Fires the deadline if it had come `by` then, or sets it again if it was missed. False if neither.
    pub fn tick(&mut self, by: Millis, now: Millis) -> bool {
        let Some(overdue) = self.due().filter(|&due| due <= by).and_then(|due| now.checked_sub(due)) else {
            return false;
        };
        if overdue > MISSED_AFTER && !matches!(self.game.deadline(), Some(Deadline::Beat(_))) {
            self.clock.set_back(overdue + GRACE);
        } else {
            self.play(now, AnyGame::on_deadline);
        }
        true
    }
}
