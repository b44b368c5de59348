//! A table's time: deadlines, pauses and the wait for those who are away.

use parlour_games::{AnyGame, Deadline, Millis};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    clock::{MINUTE, SECOND},
    player::PlayerId,
    room::state::{
        clock::{GRACE, Outage},
        error::RoomError,
        members::Members,
        seats::Occupant,
        table::Table,
    },
};

/// A deadline that is found later than this passed while nobody was in the room.
const MISSED_AFTER: Millis = 2 * SECOND;
pub const OPENING: Millis = 6 * SECOND;
const MORE_TIME: Millis = 30 * SECOND;
/// After this, those who play against the host can end the host's pause.
const LONGEST_PAUSE: Millis = 2 * MINUTE;

#[derive(Clone, Copy, Serialize, TS, ToSchema)]
#[ts(export_to = "room.ts")]
pub struct Timer {
    /// Milliseconds from when it was sent. It stands still in a pause.
    pub remaining: Millis,
    pub length: Millis,
}

impl Table {
    /// Fires the game's deadline if it had come `by` then, and ends the table's own waits. False if nothing was due.
    pub fn tick(&mut self, by: Millis, members: &Members, now: Millis) -> bool {
        let pause_ran_out = self.pause_ends().is_some_and(|ends| ends <= now);
        self.resumable |= pause_ran_out;
        let grace_ran_out = self.grace_ends.take_if(|ends| *ends <= now).is_some();
        for member in members.all().iter().filter(|member| grace_ran_out && member.away) {
            self.set_away(member.id, true, now);
        }
        let overdue = self.deadline().filter(|&due| due <= by).and_then(|due| now.checked_sub(due));
        match overdue {
            Some(overdue) if overdue > MISSED_AFTER && self.waits_for_people() && !self.by_correspondence => {
                self.clock.set_back(overdue + GRACE)
            }
            Some(_) => self.play(now, AnyGame::on_deadline),
            None => {}
        }
        pause_ran_out || grace_ran_out || overdue.is_some()
    }

    /// The wall time at which `tick` next has something to do.
    pub fn next_tick(&self) -> Option<Millis> {
        [self.deadline(), self.grace_ends, self.opening_ends, self.pause_ends()].into_iter().flatten().min()
    }

    /// Gives back the time of an outage. False if nothing was running.
    pub fn make_up_for(&mut self, outage: Outage) -> bool {
        let due = self.deadline().filter(|_| self.waits_for_people());
        self.clock.set_back(due.map_or(0, |due| outage.postpone(due).saturating_sub(due)));
        self.grace_ends = self.grace_ends.map(|ends| outage.postpone(ends));
        due.or(self.grace_ends).is_some()
    }

    /// Stops the clock in a pause or an opening, while a loaded game lacks a player, and while all who play a live
    /// round are away.
    pub fn keep_time(&mut self, members: &Members, now: Millis) {
        let is_away = |(_, occupant): (_, &Occupant)| members.is_away(occupant.id);
        let has_players = self.seats.remaining().any(|(seat, _)| self.game.plays(seat));
        let on_a_break = self.seats.remaining().filter(|&(seat, _)| !has_players || self.game.plays(seat)).all(is_away);
        let stopped = self.paused
            || self.opening_ends.is_some()
            || self.awaits_a_player(members)
            || on_a_break && !self.by_correspondence;
        if stopped || self.clock.is_stopped() && self.seats.remaining().any(is_away) {
            self.grace_ends = (!stopped).then_some(now + GRACE);
        }
        self.clock.set_stopped(stopped, now);
    }

    /// Phones lock during a break, and that must not end the round: the game hears of it when the grace is over.
    pub fn set_away(&mut self, id: PlayerId, away: bool, now: Millis) {
        let is_held_back = away && (self.clock.is_stopped() || self.grace_ends.is_some());
        if let Some(seat) = self.seats.of(id).filter(|_| !is_held_back) {
            self.play(now, |game, cx| game.set_away(seat, away, cx));
        }
    }

    pub fn set_paused(&mut self, paused: bool, now: Millis) {
        self.paused = paused;
        self.paused_at = paused.then(|| self.paused_at.unwrap_or(now));
    }

    pub fn more_time(&mut self, now: Millis) -> Result<(), RoomError> {
        self.timer(now).ok_or(RoomError::NoCountdown)?;
        self.play(now, AnyGame::before_more_time);
        self.clock.set_back(MORE_TIME);
        Ok(())
    }

    pub fn timer(&self, now: Millis) -> Option<Timer> {
        let Deadline::Countdown { ends, length } = self.game.deadline()? else { return None };
        let remaining = ends.saturating_sub(self.clock.read(now));
        Some(Timer { remaining, length: length.max(remaining) })
    }

    /// When the game's deadline falls on the wall clock.
    pub fn deadline(&self) -> Option<Millis> {
        self.clock.when(self.game.deadline()?.at())
    }

    fn waits_for_people(&self) -> bool {
        !matches!(self.game.deadline(), Some(Deadline::Beat(_)))
    }

    /// The pause of a whole room's game is the host's alone.
    fn pause_ends(&self) -> Option<Millis> {
        let is_limited = self.paused && !self.resumable && self.game.party().is_none();
        is_limited.then(|| self.paused_at.unwrap_or_default() + LONGEST_PAUSE)
    }
}
