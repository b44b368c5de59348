use std::sync::OnceLock;

use parlour_games::{AnyOptions, Millis};
use serde::{Deserialize, Serialize};

use super::{Door, Lists, Lobby, Member, Photos, Reaction, RoomCode, RoomError, Settings, Stage, Table};
use crate::{player::PlayerId, problem::GeneralError, store::RoomRow};

/// A party: its members, the night's scores, and one game at a time. This is what is stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct Room {
    pub(super) host: PlayerId,
    pub(super) members: Vec<Member>,
    pub(super) settings: Settings,
    #[serde(default, skip_serializing_if = "Door::is_empty")]
    pub(super) door: Door,
    pub(super) lobby: Lobby,
    pub(super) table: Option<Table>,
    /// The steps of all earlier games, so that `step` never repeats.
    pub(super) steps: u32,
    #[serde(default, skip_serializing_if = "Photos::is_empty")]
    pub(super) photos: Photos,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) reactions: Vec<Reaction>,
}

/// A room as it was stored.
pub struct Snapshot {
    pub code: RoomCode,
    pub version: i64,
    pub stored_at: Millis,
    pub room: Room,
    /// Made by the first view that needs it.
    pub(super) lists: OnceLock<Lists>,
    /// Those of the version before.
    pub(super) earlier_lists: Option<Lists>,
}

impl Snapshot {
    pub(super) fn new(code: RoomCode, version: i64, stored_at: Millis, room: Room) -> Self {
        Self { code, version, stored_at, room, lists: OnceLock::new(), earlier_lists: None }
    }

    pub(super) fn read(code: RoomCode, row: &RoomRow) -> Result<Self, GeneralError> {
        let room = serde_json::from_str(&row.state).map_err(|error| {
            // The error's text may quote the state, secrets and all.
            tracing::error!(room = %code, column = error.column(), "a stored room cannot be read");
            GeneralError::Internal
        })?;
        Ok(Self::new(code, row.version, row.stored_at, room))
    }
}

impl Room {
    /// An empty room, which `host` has yet to join.
    pub(super) fn new(host: PlayerId, options: AnyOptions) -> Self {
        Self {
            host,
            members: Vec::new(),
            settings: Settings::default(),
            door: Door::default(),
            lobby: Lobby::new(options),
            table: None,
            steps: 0,
            photos: Photos::default(),
            reactions: Vec::new(),
        }
    }

    pub(super) fn member(&self, id: PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(super) fn member_mut(&mut self, id: PlayerId) -> Result<&mut Member, RoomError> {
        self.members.iter_mut().find(|member| member.id == id).ok_or(RoomError::NoSuchPlayer)
    }

    /// Whether a member has sent more commands since `earlier` than are remembered.
    pub(super) fn has_outrun(&self, earlier: &Self) -> bool {
        let has =
            |member: &Member| earlier.member(member.id).is_some_and(|was| member.receipts.have_outrun(&was.receipts));
        self.members.iter().any(has)
    }

    /// The game, unless it has ended.
    pub(super) fn running(&self) -> Option<&Table> {
        self.table.as_ref().filter(|table| table.stage == Stage::Playing)
    }

    pub(super) fn running_mut(&mut self) -> Result<&mut Table, RoomError> {
        self.table.as_mut().filter(|table| table.stage == Stage::Playing).ok_or(RoomError::NoGame)
    }

    pub(super) fn ensure_idle(&self) -> Result<(), RoomError> {
        self.running().map_or(Ok(()), |_| Err(RoomError::GameRunning))
    }

    pub(super) fn stage(&self) -> Stage {
        self.table.as_ref().map_or(Stage::Lobby, |table| table.stage)
    }

    pub(super) fn step(&self) -> u32 {
        self.steps + self.table.as_ref().map_or(0, |table| table.game.step())
    }

    /// Puts another game, or none, on the table, and returns the one that was there.
    pub(super) fn replace_table(&mut self, table: Option<Table>) -> Option<Table> {
        self.steps = self.step() + 1;
        std::mem::replace(&mut self.table, table)
    }

    /// Whether a move may take long enough to hold up other rooms.
    pub(super) fn thinks(&self) -> bool {
        self.running().is_some_and(|table| table.game.thinks())
    }
}
