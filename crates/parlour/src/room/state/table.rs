//! A game in a room: its moves, its chance and its result.

mod seating;
mod timing;

use parlour_games::{AnyGame, Contest, Context, Millis, Outcome, Refused, Rng};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use timing::{OPENING, Timer};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    clock::GameClock,
    effects::{GameResult, Placing},
    error::RoomError,
    filter,
    members::Members,
    rematch::RematchOffer,
    rounds::Rounds,
    seats::{Occupant, Seats},
};
use crate::{name::Name, player::PlayerId, problem::Problem};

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
