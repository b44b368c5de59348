//! What is known of a room without loading it.

use parlour_games::Kind;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{admission::Entry, code::RoomCode, effects::Listing, room::Room, table::Stage};
use crate::{name::Name, player::PlayerId};

/// A room in a list of open or unfinished games.
#[derive(Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "room.ts")]
pub struct RoomSummary {
    pub code: String,
    #[schema(value_type = String)]
    pub game: Kind,
    #[ts(type = "unknown")]
    #[schema(value_type = Object)]
    pub options: Value,
    pub stage: Stage,
    /// Those who play, or want to.
    pub players: Vec<Name>,
    pub max_players: u8,
    /// The id of the saved game that is loaded here, while it waits for its players.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub save: Option<String>,
}

pub fn listing(room: &Room, code: RoomCode) -> Listing {
    let summary = RoomSummary {
        code: code.to_string(),
        game: room.lobby.options.kind(),
        options: room.lobby.options.serialize_bare(serde_json::value::Serializer).expect("options serialise"),
        stage: room.table.stage(),
        players: match room.table.running() {
            Some(table) => table.seats.remaining().map(|(_, occupant)| occupant.name.clone()).collect(),
            None => room.members.players().map(|member| member.name.clone()).collect(),
        },
        max_players: room.lobby.seating().max,
        save: room.table.running().and_then(|table| table.unused_save()).map(|save| save.id),
    };
    let welcoming = room.settings.listed && room.settings.entry != Entry::Locked && !room.lobby.deserted;
    let has_room = !room.members.all().is_empty() && summary.players.len() < summary.max_players.into();
    Listing {
        open: welcoming && has_room && summary.stage == Stage::Lobby,
        running: summary.stage == Stage::Playing,
        summary: serde_json::to_string(&summary).expect("a summary serialises"),
    }
}

/// Everybody of whom the snapshot holds something, sorted, and whether they are still part of the room.
pub fn people(room: &Room) -> Vec<(PlayerId, bool)> {
    let mut people: Vec<_> = (room.members.all().iter().map(|member| (member.id, true)))
        .chain(room.admission.knocking().iter().map(|member| (member.id, false)))
        .chain(room.table.last().into_iter().flat_map(|table| table.seats.people()))
        .chain(room.challenge.iter().filter_map(|challenge| Some((challenge.invited()?, false))))
        .chain(room.departed.ids().chain(room.recap.winners()).map(|id| (id, false)))
        .collect();
    people.sort_unstable_by_key(|&(id, belongs)| (id, !belongs));
    people.dedup_by_key(|(id, _)| *id);
    people
}

pub fn people_changes(before: &Room, after: &Room) -> Vec<(PlayerId, Option<bool>)> {
    let (before, after) = (people(before), people(after));
    let new = after.iter().filter(|person| before.binary_search(person).is_err());
    let gone = before.iter().filter(|(id, _)| after.binary_search_by_key(id, |&(id, _)| id).is_err());
    new.map(|&(id, belongs)| (id, Some(belongs))).chain(gone.map(|&(id, _)| (id, None))).collect()
}
