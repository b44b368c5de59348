//! A game in a room: its seats, its clock and its chance.

use parlour_games::{AnyGame, Contest, Context, Deadline, Millis, Outcome, Refused, Rng};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    clock::{GRACE, GameClock, Outage},
    effects::{GameResult, Placing},
    error::RoomError,
    filter,
    members::{Member, Members, Role},
    rematch::RematchOffer,
    rounds::Rounds,
    seats::{Occupant, Seats},
};
use crate::{
    clock::{MINUTE, SECOND},
    name::Name,
    player::PlayerId,
    problem::Problem,
};

/// A deadline that is found later than this passed while nobody was in the room.
const MISSED_AFTER: Millis = 2 * SECOND;
pub const OPENING: Millis = 6 * SECOND;
const MORE_TIME: Millis = 30 * SECOND;
/// After this, those who play against the host can end the host's pause.
const LONGEST_PAUSE: Millis = 2 * MINUTE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "room.ts")]
pub enum Stage {
    Lobby,
    Playing,
    /// A game has ended, and the host has not moved on.
    Results,
}

/// The running or last game, if there has been one.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct TableSlot(Option<Table>);

#[derive(Clone, Serialize, Deserialize)]
pub struct Table {
    pub id: Uuid,
    pub game: AnyGame,
    pub stage: Stage,
    #[serde(rename = "sitters")]
    pub seats: Seats,
    pub clock: GameClock,
    /// By the host.
    pub paused: bool,
    /// The wall time at which the host's pause began.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    paused_at: Option<Millis>,
    /// A pause has lasted too long. Any player may end it, and every later one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub resumable: bool,
    /// A seat changed hands, or the host ended the game early.
    pub unranked: bool,
    /// Decided by the host's powers: it is unranked too, and earns no points for the night.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forced: bool,
    /// After a break, the wall time until which those who are away are still waited for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    grace_ends: Option<Millis>,
    /// The wall time until which the screens show how the game is played, while its clock stands still.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening_ends: Option<Millis>,
    /// The host for whom its questions were drawn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub drawn_for: Option<PlayerId>,
    /// The name under which it was last saved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub saved_as: Option<Name>,
    /// For a loaded game that has not gone on yet: when its save was written.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub waits_on_save_of: Option<i64>,
    #[serde(default, skip_serializing_if = "Rounds::is_empty")]
    pub rounds: Rounds,
    /// Played over days: its clock runs whoever is there.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_correspondence: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) rematch: Option<RematchOffer>,
    #[serde(rename = "dice")]
    seed: Seed,
}

/// From the system. Each move draws on a ChaCha stream of its own, so no generator's state is stored.
#[derive(Clone, Serialize, Deserialize)]
struct Seed {
    seed: [u64; 4],
    stream: u64,
}

#[derive(Clone, Copy, Serialize, TS, ToSchema)]
#[ts(export_to = "room.ts")]
pub struct Timer {
    /// Milliseconds from when it was sent. It stands still in a pause.
    pub remaining: Millis,
    pub length: Millis,
}

impl Seed {
    fn next_rng(&mut self) -> Rng {
        let mut rng = Rng::from_seed(std::array::from_fn(|byte| self.seed[byte / 8].to_le_bytes()[byte % 8]));
        rng.set_stream(self.stream);
        self.stream += 1;
        rng
    }
}

impl TableSlot {
    pub fn last(&self) -> Option<&Table> {
        self.0.as_ref()
    }

    pub fn last_mut(&mut self) -> Option<&mut Table> {
        self.0.as_mut()
    }

    /// The game, unless it has ended.
    pub fn running(&self) -> Option<&Table> {
        self.last().filter(|table| table.stage == Stage::Playing)
    }

    pub fn running_mut(&mut self) -> Result<&mut Table, RoomError> {
        self.last_mut().filter(|table| table.stage == Stage::Playing).ok_or(RoomError::NoGame)
    }

    pub fn ensure_idle(&self) -> Result<(), RoomError> {
        self.running().map_or(Ok(()), |_| Err(RoomError::GameRunning))
    }

    pub fn stage(&self) -> Stage {
        self.last().map_or(Stage::Lobby, |table| table.stage)
    }

    /// Whether the running game waits for some moment, so that an outage would cost somebody time.
    pub fn is_timed(&self) -> bool {
        self.running().is_some_and(|table| table.next_tick().is_some())
    }

    pub fn runs_by_correspondence(&self) -> bool {
        self.running().is_some_and(|table| table.by_correspondence)
    }

    /// In the running game.
    pub fn is_seated(&self, id: PlayerId) -> bool {
        self.running().is_some_and(|table| table.seats.of(id).is_some())
    }

    /// Goes to the lobby, where the last game's scores can still be seen.
    pub fn close_results(&mut self) {
        self.0.iter_mut().for_each(|table| table.stage = Stage::Lobby);
    }

    pub(super) fn replace(&mut self, table: Option<Table>) -> Option<Table> {
        std::mem::replace(&mut self.0, table)
    }
}

/// Moves and results.
impl Table {
    pub fn start(
        occupants: Vec<Occupant>,
        now: Millis,
        start: impl FnOnce(&mut Context) -> Result<AnyGame, Refused>,
    ) -> Result<Self, Refused> {
        let mut seed = Seed { seed: rand::random(), stream: 0 };
        Ok(Self {
            id: Uuid::new_v4(),
            game: start(&mut Context::new(now, &mut seed.next_rng()))?,
            stage: Stage::Playing,
            seats: Seats(occupants),
            clock: GameClock::default(),
            paused: false,
            paused_at: None,
            resumable: false,
            unranked: false,
            forced: false,
            grace_ends: None,
            opening_ends: None,
            drawn_for: None,
            saved_as: None,
            waits_on_save_of: None,
            rounds: Rounds::default(),
            by_correspondence: false,
            rematch: None,
            seed,
        })
    }

    /// Calls the game with its time and fresh chance.
    pub fn play<T>(&mut self, now: Millis, call: impl FnOnce(&mut AnyGame, &mut Context) -> T) -> T {
        call(&mut self.game, &mut Context::new(self.clock.read(now), &mut self.seed.next_rng()))
    }

    pub fn act(
        &mut self,
        id: PlayerId,
        action: &Value,
        members: &Members,
        filtered: bool,
        now: Millis,
    ) -> Result<(), Problem> {
        let (seat, is_host) = (self.seats.of(id), members.is_host(id));
        if seat.is_none() && !is_host {
            return Err(RoomError::NotSeated.into());
        }
        if self.clock.is_stopped() && (self.awaits_a_player(members) || !self.game.allowed_in_pause(action)) {
            return Err(RoomError::Paused.into());
        }
        let Some(seat) = seat else {
            return Ok(self.play(now, |game, cx| game.act_as_host(action, cx)).ok_or(RoomError::NotSeated)??);
        };
        Ok(self.play(now, |game, cx| {
            cx.host = is_host.then_some(seat);
            game.act(seat, action, |text| !filtered || filter::allows(text), cx)
        })?)
    }

    pub fn skip(&mut self, now: Millis) -> Result<(), RoomError> {
        self.play(now, AnyGame::skip).then_some(()).ok_or(RoomError::NothingToSkip)
    }

    /// A game that keeps its scores is unranked, as the host chose the moment. Any other is left by the host, or a host
    /// who is losing could make it count for nobody.
    pub fn stop(&mut self, host: PlayerId, now: Millis) {
        let seat = self.seats.of(host);
        self.play(now, |game, cx| {
            cx.host = seat;
            game.stop(cx);
        });
        match self.game.outcome() {
            Some(_) => self.unranked = true,
            None => self.vacate(host, now),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let mut outcome = self.game.outcome()?;
        if (self.unranked || self.forced) && outcome.contest != Contest::Void {
            outcome.contest = Contest::Unranked;
        }
        outcome.standings.retain(|standing| !self.seats.is_superseded(standing.seat));
        Some(outcome)
    }

    /// Goes to the results if the game has ended.
    pub fn conclude(&mut self, now: Millis) -> Option<GameResult> {
        let Outcome { contest, standings } = self.outcome()?;
        (self.stage, self.paused, self.opening_ends) = (Stage::Results, false, None);
        self.clock.set_stopped(false, now);
        let placings =
            standings.into_iter().map(|standing| Placing { player: self.seats.at(standing.seat).id, standing });
        let (id, game, placings) = (self.id.to_string(), self.game.kind(), placings.collect());
        Some(GameResult { id, game, contest, placings, rated: self.game.is_rated(), replays: self.game.replays() })
    }

    /// Not a game that its own rules keep off the leaderboard, such as one with a cheater.
    pub fn earns_night_points(&self) -> bool {
        !self.forced && self.game.outcome().is_some_and(|outcome| outcome.contest == Contest::People)
    }
}

/// Seats changing hands.
impl Table {
    /// Gives a member the seat that they left, or a new one, as far as the game allows.
    pub fn seat_latecomer(&mut self, member: &Member, now: Millis) {
        if self.seats.of(member.id).is_some() {
            return;
        }
        let left = self.seats.left_by(member.id);
        if let Some(seat) = left.filter(|&seat| self.play(now, |game, cx| game.rejoin(seat, cx))) {
            let occupant = self.seats.at_mut(seat);
            let Occupant { late, excused, new_device, .. } = *occupant;
            *occupant =
                Occupant { late, excused, new_device, replaces: occupant.replaces.take(), ..Occupant::new(member) };
        } else if self.play(now, AnyGame::admit).is_some() {
            self.seats.0.push(Occupant { late: true, ..Occupant::new(member) });
        }
    }

    pub fn vacate(&mut self, id: PlayerId, now: Millis) {
        if let Some(seat) = self.seats.of(id) {
            self.seats.at_mut(seat).left = true;
            self.play(now, |game, cx| game.leave(seat, cx));
        }
    }

    /// A kick has decided a running game if it ends it, or removes someone who had points, unless the game counts it as
    /// the loss of the host who kicks.
    pub fn kick(&mut self, host: PlayerId, id: PlayerId, away: bool, now: Millis) {
        if let Some(seat) = self.seats.of(id) {
            let host = self.seats.of(host);
            let conceded = host.is_some_and(|host| self.play(now, |game, cx| game.concede(host, seat, away, cx)));
            let had_scored = self.game.score(seat) > 0;
            self.seats.at_mut(seat).removed = true;
            self.seats.at_mut(seat).excused = true;
            self.vacate(id, now);
            self.forced |= self.stage == Stage::Playing && !conceded && (had_scored || self.game.outcome().is_some());
        }
    }

    /// Takes a player's name off the seats, and their words out of the game.
    pub fn forget(&mut self, id: PlayerId) {
        for (seat, occupant) in (0..=u8::MAX).zip(&mut self.seats.0) {
            if occupant.id == id {
                occupant.name = Name::stored("?");
                self.game.forget(seat);
            }
            occupant.replaces.take_if(|(former, _)| *former == id);
        }
    }

    pub fn hand_over(&mut self, giver: &Member, taker: &Member, now: Millis) -> Result<(), RoomError> {
        let seat = self.seats.of(giver.id).filter(|_| giver.away).ok_or(RoomError::NotAway)?;
        if giver.id == taker.id || taker.role == Role::Tv || self.had_another_seat(taker.id, giver.id) {
            return Err(RoomError::CannotTakeSeat);
        }
        // That would use up the save of the one who is away.
        if self.waits_on_save_of.is_some() {
            return Err(RoomError::Paused);
        }
        let spare = self.seats.of(taker.id);
        self.unranked = true;
        *self.seats.at_mut(seat) = Occupant { replaces: Some((giver.id, giver.name.clone())), ..Occupant::new(taker) };
        self.play(now, |game, cx| game.set_away(seat, taker.away, cx));
        // The new device may have been given a latecomer's seat on its way in.
        if let Some(spare) = spare {
            self.seats.at_mut(spare).left = true;
            self.play(now, |game, cx| game.leave(spare, cx));
        }
        Ok(())
    }

    /// The same person goes on from another device, on the host's word. That word is not enough for a ranked duel, nor
    /// to move a saved player's result.
    pub fn replace_device(
        &mut self,
        old: PlayerId,
        new: PlayerId,
        was_saved: bool,
        now: Millis,
    ) -> Result<(), RoomError> {
        let Some(seat) = self.seats.of(old) else { return Ok(()) };
        if self.stage == Stage::Playing {
            if self.had_another_seat(new, old) {
                return Err(RoomError::CannotTakeSeat);
            }
            self.unranked |= was_saved || self.game.party().is_none();
            self.seats.at_mut(seat).new_device = true;
            self.play(now, |game, cx| game.set_away(seat, false, cx));
        }
        self.seats.at_mut(seat).id = new;
        Ok(())
    }

    /// Whoever has had a seat of their own must not get to see what a rival's holds.
    fn had_another_seat(&self, id: PlayerId, than_that_of: PlayerId) -> bool {
        self.seats.0.iter().any(|occupant| occupant.id != than_that_of && !occupant.late && occupant.is_or_was(id))
    }

    /// Whether a loaded game has yet to go on, for want of a player.
    pub fn awaits_a_player(&self, members: &Members) -> bool {
        let lacks_one = || self.seats.remaining().any(|(_, occupant)| !members.contains(occupant.id));
        self.waits_on_save_of.is_some() || self.saved_as.is_some() && lacks_one()
    }
}

/// Time.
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
