//! Creating rooms, and finding them.

use std::sync::Arc;

use parlour_games::{Kind, Millis};
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    actor, cluster, fetch,
    handle::{Message, RoomHandle},
    load, privacy,
    registry::Registry,
    turn::Services,
    uptime::Uptime,
};
use crate::{
    clock::Clock,
    player::{Player, PlayerId},
    problem::{GeneralError, Problem},
    room::{
        protocol::{RoomData, Snapshot},
        state::{
            Challenge, Command, Draft, Fetched, Input, Intent, Join, Role, Room, RoomCode, RoomError, Submission,
            game_names,
        },
    },
    store::{Change, CorrespondenceGame, Store},
};

/// About one in 30 of all codes, so that a guess stays unlikely to hit.
const MAX_ROOMS: i64 = 100_000;

#[derive(Deserialize, TS, ToSchema)]
#[ts(export_to = "room.ts", optional_fields)]
pub struct NewRoom {
    #[schema(schema_with = game_names)]
    pub game: Kind,
    #[ts(type = "unknown", optional)]
    #[schema(value_type = Option<Object>)]
    pub options: Option<Value>,
    /// The creator's role.
    pub role: Option<Role>,
    pub listed: Option<bool>,
}

/// All the rooms of this server.
#[derive(Clone)]
pub struct Rooms {
    services: Arc<Services>,
    registry: Registry,
    build: &'static str,
}

impl Rooms {
    pub fn new(store: Store, clock: Clock, quotas: bool, build: &'static str) -> Self {
        let uptime = Uptime::new(store.clone(), clock.clone());
        Self { services: Arc::new(Services { store, clock, uptime, quotas }), registry: Registry::default(), build }
    }

    /// Stores a room with the player as its host.
    pub async fn create(&self, host: &Player, new: NewRoom) -> Result<Arc<RoomHandle>, Problem> {
        self.open(host, new, None).await
    }

    /// Stores a room in which the player waits for one other.
    pub async fn challenge(
        &self,
        host: &Player,
        new: NewRoom,
        challenge: Challenge,
    ) -> Result<Arc<RoomHandle>, Problem> {
        self.open(host, new, Some(challenge)).await
    }

    async fn open(
        &self,
        host: &Player,
        new: NewRoom,
        challenge: Option<Challenge>,
    ) -> Result<Arc<RoomHandle>, Problem> {
        let Services { store, clock, uptime, .. } = &*self.services;
        let options = fetch::check_options(store, new.game, new.options.as_ref(), host.id, None).await?;
        if store.count_rooms().await? >= MAX_ROOMS {
            return Err(GeneralError::ServerFull.into());
        }
        let mut empty = Room::new(host.id, options);
        empty.settings.listed = new.listed.unwrap_or(false);
        let join = Submission::new(host.clone(), Command::Join(Join { role: new.role, ..Join::default() }).into());
        uptime.confirm(false).await;
        loop {
            let (code, now) = (RoomCode::random(), clock.now());
            let mut draft = Draft::new(empty.clone(), Arc::default(), now);
            draft.room.challenge.clone_from(&challenge);
            draft.apply(Input::Submission(&join, Fetched::Nothing))?;
            let (room, audience, effects) = draft.finish(code, 1, &empty).ok_or(GeneralError::Internal)?;
            if store.create_room(&Change::new(code, 1, &room, effects)).await? {
                tracing::info!(room = %code, player = %host.id, command = "create");
                let handle = self.start(Snapshot::new(code, 1, now, room, audience));
                handle.hear(host.id);
                return Ok(handle);
            }
        }
    }

    /// Finds a room, and loads it if need be. It stays in memory while the handle is held.
    pub async fn get(&self, code: RoomCode) -> Result<Arc<RoomHandle>, Problem> {
        match self.registry.get(code) {
            Some(handle) => Ok(handle),
            None => Ok(self.start(load::room(&self.services.store, code).await?.ok_or(RoomError::RoomNotFound)?)),
        }
    }

    fn start(&self, snapshot: Snapshot) -> Arc<RoomHandle> {
        let start = |snapshot| actor::spawn(snapshot, self.services.clone(), self.registry.clone(), self.build);
        self.registry.get_or_start(snapshot.code, || start(snapshot))
    }

    /// Has every room in memory look at the clock and at the store again.
    pub fn rouse(&self) {
        self.registry.lock().values().for_each(|handle| handle.tell(Message::Stored(i64::MAX)));
    }

    /// Ends the games over days whose time is up, and records that the others' time has run until now.
    pub async fn end_overdue_games(&self) -> sqlx::Result<()> {
        let Services { store, clock, uptime, .. } = &*self.services;
        if !store.has_running_correspondence().await? {
            return Ok(());
        }
        uptime.record().await;
        for code in store.overdue_rooms(clock.now()).await? {
            if let Err(problem) = async { self.get(code.parse()?).await?.catch_up().await }.await {
                tracing::warn!(room = code, problem = problem.code, "could not end an overdue game");
            }
        }
        Ok(())
    }

    /// A player's games over days. It reads the store alone, so that no room wakes up.
    pub async fn correspondence(&self, id: PlayerId) -> sqlx::Result<Vec<CorrespondenceGame>> {
        let Services { store, uptime, .. } = &*self.services;
        uptime.confirm(false).await;
        store.correspondence_of(id, |due, stored_at| uptime.postpone(due, stored_at)).await
    }

    /// Jumps ahead as if the server had run all the while, so that a test need not wait.
    pub async fn fast_forward(&self, by: Millis) {
        self.services.uptime.fast_forward(by).await;
    }

    /// Keeps the record of this server's uptime, and this node in step with other processes, for as long as it is polled.
    pub async fn keep_in_step(&self) {
        let is_timing = || self.registry.lock().values().any(|handle| handle.latest().room.table.is_timed());
        let store = &self.services.store;
        let admin = store.follow_admin_changes(|| self.rouse());
        tokio::join!(self.services.uptime.run(is_timing), cluster::run(store, &self.registry), admin);
    }

    /// Tells the other nodes whom this one has heard from.
    pub async fn share_presence(&self) -> sqlx::Result<()> {
        cluster::share_presence(&self.services.store, &self.registry).await
    }

    pub async fn personal_data(&self, id: PlayerId) -> Result<Vec<RoomData>, Problem> {
        privacy::personal_data(&self.services.store, id).await
    }

    /// Takes a player out of every room, with their name, words and photos.
    pub async fn forget(&self, player: &Player) -> Result<(), Problem> {
        for code in privacy::rooms_naming(&self.services.store, player.id).await? {
            let forget = Submission::internal(player.clone(), Intent::Forget);
            match async { self.get(code).await?.submit(forget).await }.await {
                // A room that is gone, or broken and left to expire, must not keep anybody from being deleted.
                Ok(_) | Err(Problem { status: 404 | 500, .. }) => {}
                Err(problem) => return Err(problem),
            }
        }
        Ok(())
    }
}
