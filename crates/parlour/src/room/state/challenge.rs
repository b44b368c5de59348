//! A room that one player has opened for a duel with one other. Once that game starts, it is a room like any other.

use parlour_games::Millis;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    command::{Command, Join},
    error::RoomError,
    members::Role,
    playing,
    room::Room,
};
use crate::{name::Name, player::PlayerId};

#[derive(Clone, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[ts(export_to = "room.ts")]
pub struct Challenge {
    pub from: PlayerId,
    pub to: PlayerId,
    /// That of the challenged player, until they have answered.
    pub name: Option<Name>,
    pub state: ChallengeState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[ts(export_to = "room.ts")]
pub enum ChallengeState {
    Open,
    /// A live game starts when both are in the room at once.
    Accepted,
    Declined,
    Withdrawn,
}

/// What is to be written of a room's challenge.
pub struct ChallengeChange {
    pub from: PlayerId,
    pub to: PlayerId,
    /// None once its game has started.
    pub state: Option<ChallengeState>,
}

impl Challenge {
    pub fn new(from: PlayerId, to: PlayerId, name: Name) -> Self {
        Self { from, to, name: Some(name), state: ChallengeState::Open }
    }

    /// The challenged player, while they have yet to answer.
    pub fn invited(&self) -> Option<PlayerId> {
        (self.state == ChallengeState::Open).then_some(self.to)
    }

    /// The two who must be there for the game to start.
    pub fn awaited(&self) -> Option<[PlayerId; 2]> {
        (self.state == ChallengeState::Accepted).then_some([self.from, self.to])
    }

    fn stands(&self) -> bool {
        matches!(self.state, ChallengeState::Open | ChallengeState::Accepted)
    }

    fn enter(&mut self, state: ChallengeState) {
        (self.state, self.name) = (state, None);
    }

    /// Until the game starts, nobody else comes in and nothing about it can be changed.
    pub(super) fn check(&self, id: PlayerId, command: &Command) -> Result<(), RoomError> {
        match command {
            Command::Join(_) if id != self.from && id != self.to => Err(RoomError::RoomReserved),
            Command::Join(_) if !self.stands() => Err(RoomError::ChallengeOver),
            Command::Join(Join { role: None | Some(Role::Player), claim: None | Some(false), .. })
            | Command::Leave
            | Command::Avatar { .. }
            | Command::React { .. } => Ok(()),
            _ => Err(RoomError::ChallengePending),
        }
    }

    /// Leaving is declining, or withdrawing.
    pub(super) fn note_leaving(&mut self, id: PlayerId) {
        if self.stands() && id == self.from {
            self.enter(ChallengeState::Withdrawn);
        } else if self.stands() && id == self.to {
            self.enter(ChallengeState::Declined);
        }
    }
}

/// Joining is accepting. A game over days needs nobody to be there, and starts at once.
pub fn note_joining(room: &mut Room, id: PlayerId, now: Millis) {
    if let Some(challenge) = room.challenge.as_mut().filter(|challenge| challenge.invited() == Some(id)) {
        challenge.enter(ChallengeState::Accepted);
        if room.lobby.options.by_correspondence() {
            start(room, now);
        }
    }
}

pub fn start(room: &mut Room, now: Millis) {
    room.challenge = None;
    // If the game cannot start, the host's own start will say why.
    let _ = playing::start(room, None, now);
}

pub fn change(before: &Room, after: &Room) -> Option<ChallengeChange> {
    let &Challenge { from, to, .. } = after.challenge.as_ref().or(before.challenge.as_ref())?;
    let state = after.challenge.as_ref().map(|challenge| challenge.state);
    (before.challenge != after.challenge).then_some(ChallengeChange { from, to, state })
}
