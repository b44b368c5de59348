//! Games over days. Being away is normal in them, so it gives the host no power over the clock or over a seat.

use parlour_games::Millis;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{command::Command, error::RoomError, rematch, room::Room, table::Stage};
use crate::{name::Name, player::PlayerId};

/// How a game over days stands for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[ts(export_to = "scores.ts")]
pub enum TurnState {
    YourTurn,
    TheirTurn,
    Ended,
    /// It has ended, and the opponent offers a rematch.
    RematchOffered,
}

/// What is stored beside the snapshot for each player, so that their games can be listed, and an overdue one found.
#[derive(PartialEq)]
pub struct Correspondent {
    pub player: PlayerId,
    pub table: Uuid,
    pub state: TurnState,
    pub opponent: Name,
    /// On the wall clock.
    pub due: Option<Millis>,
}

pub fn correspondents(room: &Room) -> Vec<Correspondent> {
    let table = room.table.last().filter(|table| table.by_correspondence && table.stage != Stage::Lobby);
    let Some(table) = table else { return Vec::new() };
    let offer = rematch::offer(room).filter(|offer| !offer.declined);
    (table.seats.remaining())
        .map(|(seat, occupant)| Correspondent {
            player: occupant.id,
            table: table.id,
            state: match table.stage {
                Stage::Playing if table.game.awaits(seat) => TurnState::YourTurn,
                Stage::Playing => TurnState::TheirTurn,
                _ if offer.is_some_and(|offer| offer.by != seat) => TurnState::RematchOffered,
                _ => TurnState::Ended,
            },
            opponent: table
                .seats
                .all()
                .find(|&(other, _)| other != seat)
                .map_or(occupant, |other| other.1)
                .name
                .clone(),
            due: table.deadline(),
        })
        .collect()
}

/// Whether a player has a seat in a running game over days.
pub fn is_playing(room: &Room, id: PlayerId) -> bool {
    room.table.runs_by_correspondence() && room.table.is_seated(id)
}

/// Refuses a host's command that would win time, show a seat's secrets, or end the game for somebody else.
pub fn check_host(room: &Room, host: PlayerId, command: &Command) -> Result<(), RoomError> {
    if !room.table.runs_by_correspondence() {
        return Ok(());
    }
    let plays = |id| room.table.is_seated(id);
    let is_refused = match *command {
        Command::Pause | Command::MoreTime | Command::Skip | Command::HandOver { .. } => true,
        Command::Nicknames { lang } => lang.is_some(),
        // From a seat it is resigning.
        Command::Stop => !plays(host),
        Command::Kick { player, .. } | Command::Rename { player, .. } => player != host && plays(player),
        _ => false,
    };
    if is_refused { Err(RoomError::PlayedOverDays) } else { Ok(()) }
}
