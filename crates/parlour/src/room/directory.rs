//! The rooms that are in memory on this node.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
};

use parlour_games::Kind;
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::{mpsc, watch};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    Actor, Command, Draft, Fetched, LiveRoom, Mail, Order, Presence, Role, Room, RoomCode, RoomError, Snapshot,
};
use crate::{
    clock::Clock,
    metrics::METRICS,
    player::Player,
    problem::{GeneralError, Problem},
    store::Store,
};

/// Every member and everybody who knocks can have a request waiting, twice over.
const MAILBOX: usize = 400;
/// One in 32 of all codes, so that a guess stays unlikely to hit.
const MAX_ROOMS: i64 = 100_000;

#[derive(Deserialize, TS, ToSchema)]
#[ts(export_to = "room.ts", optional_fields)]
pub struct NewRoom {
    #[schema(schema_with = super::command::games)]
    pub game: Kind,
    #[ts(type = "unknown", optional)]
    #[schema(value_type = Option<Object>)]
    pub options: Option<Value>,
    /// The creator's role.
    pub role: Option<Role>,
    pub listed: Option<bool>,
}

#[derive(Clone)]
pub struct Rooms {
    pub(super) store: Store,
    pub(super) clock: Clock,
    /// Whether players' quotas hold.
    pub(super) quotas: bool,
    build: &'static str,
    live: Arc<Mutex<HashMap<RoomCode, Arc<LiveRoom>>>>,
}

impl Rooms {
    pub fn new(store: Store, clock: Clock, quotas: bool, build: &'static str) -> Self {
        Self { store, clock, quotas, build, live: Arc::default() }
    }

    /// Stores a room with the player as its host.
    pub async fn create(&self, host: &Player, new: NewRoom) -> Result<Arc<LiveRoom>, Problem> {
        let options = self.check_options(new.game, new.options.as_ref(), host.id, None).await?;
        if self.store.count_rooms().await? >= MAX_ROOMS {
            return Err(GeneralError::ServerFull.into());
        }
        let mut room = Room::new(host.id, options);
        room.settings.listed = new.listed.unwrap_or(false);
        let join = Order::new(host.clone(), Command::Join { role: new.role, name: None }.into());
        loop {
            let now = self.clock.now();
            let empty = Snapshot::new(RoomCode::random(), 0, now, room.clone());
            let mut draft = Draft::new(room.clone(), now);
            draft.apply(&join, Fetched::Nothing)?;
            let (snapshot, change) = draft.finish(&empty).ok_or(GeneralError::Internal)?;
            if self.store.create_room(&change).await? {
                tracing::info!(room = %snapshot.code, player = %host.id, command = "create");
                let live = self.start(snapshot);
                live.hear(host.id);
                return Ok(live);
            }
        }
    }

    /// Finds a room, and loads it if need be. It stays in memory while the handle is held.
    pub async fn get(&self, code: RoomCode) -> Result<Arc<LiveRoom>, Problem> {
        if let Some(live) = self.directory().get(&code) {
            return Ok(live.clone());
        }
        let row = self.store.room(code.as_str(), 0).await?.ok_or(RoomError::RoomNotFound)?;
        Ok(self.start(Snapshot::read(code, &row)?))
    }

    fn start(&self, snapshot: Snapshot) -> Arc<LiveRoom> {
        let mut directory = self.directory();
        let live = directory.entry(snapshot.code).or_insert_with(|| {
            let (snapshot, shared) = (Arc::new(snapshot), self.store.is_shared());
            let (mailbox, mail) = mpsc::channel(MAILBOX);
            let (publish, latest) = watch::channel(snapshot.clone());
            let presence = Mutex::new(Presence::new(snapshot.stored_at));
            let (clock, build) = (self.clock.clone(), self.build);
            let live = Arc::new(LiveRoom { mailbox, latest, presence, clock, shared, build });
            // Another node's notification may have come between the reading and now.
            let actor = Actor {
                rooms: self.clone(),
                live: live.clone(),
                publish,
                snapshot,
                stale: shared,
                attended: false,
                trusted_from: 0,
                panics: 0,
            };
            tokio::spawn(actor.run(mail));
            METRICS.live_rooms.inc();
            live
        });
        live.clone()
    }

    /// Takes a room out of memory, unless somebody holds it. Handles are handed out under the same lock.
    pub(super) fn retire(&self, live: &Arc<LiveRoom>, mail: &mpsc::Receiver<Mail>) -> bool {
        let mut directory = self.directory();
        // One is the directory's, and one the room's own.
        let unused = Arc::strong_count(live) == 2 && mail.is_empty();
        if unused {
            directory.remove(&live.latest().code);
            METRICS.live_rooms.dec();
        }
        unused
    }

    pub(super) fn remove(&self, code: RoomCode) {
        self.directory().remove(&code);
        METRICS.live_rooms.dec();
    }

    pub(super) fn directory(&self) -> MutexGuard<'_, HashMap<RoomCode, Arc<LiveRoom>>> {
        self.live.lock().expect("no holder panics")
    }
}
