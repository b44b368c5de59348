//! Who comes in, and who goes.

use parlour_games::Millis;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Member, Night, Receipts, Role, Room, RoomError, Status, filter};
use crate::{
    name::Name,
    player::{Player, PlayerId, PlayerKind},
    problem::{GeneralError, Problem},
};

/// 50 players, with room for spectators and TVs.
const MAX_MEMBERS: usize = 100;
const MAX_KNOCKING: usize = 100;
const MAX_REMEMBERED: usize = 200;

#[derive(Clone, Copy, Default, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "room.ts")]
pub struct Settings {
    pub entry: Entry,
    /// Shown in the list of open games while it has a free seat.
    pub listed: bool,
    /// Refuses names and answers with rude words.
    pub word_filter: bool,
}

/// How a newcomer gets in. During a game with photos, `open` acts as `approve`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "room.ts")]
pub enum Entry {
    #[default]
    Open,
    Approve,
    Locked,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Door {
    pub knocking: Vec<Member>,
    kicked: Vec<PlayerId>,
    banned: Vec<PlayerId>,
}

impl Door {
    pub fn is_empty(&self) -> bool {
        self.knocking.is_empty() && self.kicked.is_empty() && self.banned.is_empty()
    }
}

impl Room {
    pub fn status(&self, id: PlayerId) -> Status {
        match &self.door {
            _ if self.member(id).is_some() => Status::Member,
            door if door.knocking.iter().any(|member| member.id == id) => Status::Knocking,
            door if door.banned.contains(&id) => Status::Banned,
            door if door.kicked.contains(&id) => Status::Kicked,
            _ => Status::Outside,
        }
    }

    fn entry(&self) -> Entry {
        match self.settings.entry {
            // Nobody could open the door of an empty room.
            _ if self.members.is_empty() => Entry::Open,
            Entry::Open if self.running().is_some() && self.lobby.photo_rounds().is_some() => Entry::Approve,
            entry => entry,
        }
    }

    pub(super) fn join(
        &mut self,
        player: &Player,
        role: Option<Role>,
        name: Option<&str>,
        now: Millis,
    ) -> Result<(), Problem> {
        let known = self.member(player.id);
        let role = role.or(known.map(|member| member.role)).unwrap_or_default();
        let name = match (name, known) {
            (Some(typed), _) => Name::parse(typed)?,
            (None, Some(member)) => member.name.clone(),
            (None, None) => player.name.clone(),
        };
        let expected = self.running().is_some_and(|table| table.seat_of(player.id).is_some());
        let entry = if known.is_some() || expected { Entry::Open } else { self.entry() };
        if self.status(player.id) == Status::Banned && !expected {
            return Err(RoomError::Banned.into());
        }
        if entry == Entry::Locked {
            return Err(RoomError::RoomLocked.into());
        }
        if known.is_none_or(|member| member.name != name || member.role != role) {
            if known.is_some() && expected {
                return Err(RoomError::GameRunning.into());
            }
            self.check_name(player.id, &name, role)?;
        }
        let saved = player.kind != PlayerKind::Guest && name == player.name;
        if let Ok(member) = self.member_mut(player.id) {
            (member.name, member.role, member.saved) = (name, role, saved);
            self.seat_latecomer(player.id, now);
            return Ok(());
        }
        if self.members.len() >= MAX_MEMBERS || entry != Entry::Open && self.door.knocking.len() >= MAX_KNOCKING {
            return Err(RoomError::RoomFull.into());
        }
        self.door.kicked.retain(|&id| id != player.id);
        self.door.knocking.retain(|member| member.id != player.id);
        let member = Member {
            id: player.id,
            name,
            role,
            avatar: self.free_avatar(),
            saved,
            away: false,
            since: now,
            uploaded: false,
            night: Night::default(),
            receipts: Receipts::default(),
        };
        match entry {
            Entry::Open => self.let_in(member, now),
            _ => self.door.knocking.push(member),
        }
        Ok(())
    }

    fn check_name(&self, id: PlayerId, name: &Name, role: Role) -> Result<(), Problem> {
        if self.settings.word_filter && !filter::allows(name) {
            return Err(GeneralError::Filtered.into());
        }
        let key = name.key();
        let mut others = self.members.iter().chain(&self.door.knocking);
        if role != Role::Tv && others.any(|other| other.id != id && other.role != Role::Tv && other.name.key() == key) {
            return Err(GeneralError::NameTaken.into());
        }
        Ok(())
    }

    fn let_in(&mut self, member: Member, now: Millis) {
        let id = member.id;
        self.members.push(Member { avatar: self.free_avatar(), since: now, ..member });
        self.seat_latecomer(id, now);
    }

    pub(super) fn approve(&mut self, id: PlayerId, now: Millis) -> Result<(), RoomError> {
        let index = self.door.knocking.iter().position(|member| member.id == id).ok_or(RoomError::NoSuchPlayer)?;
        if self.members.len() >= MAX_MEMBERS {
            return Err(RoomError::RoomFull);
        }
        let member = self.door.knocking.remove(index);
        self.let_in(member, now);
        Ok(())
    }

    /// Lets in those who knock at a door that has opened meanwhile.
    pub(super) fn answer_the_door(&mut self, now: Millis) {
        while let Some(first) = self.door.knocking.first()
            && self.entry() == Entry::Open
            && self.approve(first.id, now).is_ok()
        {}
    }

    pub(super) fn leave(&mut self, id: PlayerId, now: Millis) {
        self.door.knocking.retain(|member| member.id != id);
        self.members.retain(|member| member.id != id);
        self.lobby.first_in_line.retain(|&other| other != id);
        if let Some(table) = &mut self.table {
            table.vacate(id, now);
        }
        self.drop_photos(|photo| photo.owner == id, now);
    }

    /// Leaving a game that the host has paused loses nothing, or a host who is losing could sit the others out.
    pub(super) fn walk_out(&mut self, id: PlayerId, now: Millis) {
        let is_host = self.is_host(id);
        let held = self.running().is_some_and(|table| table.paused && !is_host);
        self.leave(id, now);
        if let Ok(table) = self.running_mut() {
            table.forced |= held && table.game.outcome().is_some();
        }
    }

    pub(super) fn kick(&mut self, id: PlayerId, ban: bool, now: Millis) -> Result<(), RoomError> {
        if !matches!(self.status(id), Status::Member | Status::Knocking) {
            return Err(RoomError::NoSuchPlayer);
        }
        if let Ok(table) = self.running_mut() {
            table.kick(id, now);
        }
        self.leave(id, now);
        let list = if ban { &mut self.door.banned } else { &mut self.door.kicked };
        if list.len() >= MAX_REMEMBERED {
            list.remove(0);
        }
        list.push(id);
        Ok(())
    }
}
