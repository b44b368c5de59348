//! A room as one player may see it.

use parlour_games::{AnyOptions, AnyView, Kind, Millis, Outcome, Seat, Viewer};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    List, Member, Night, PhotoStock, Reaction, Role, Room, RoomCode, RoomError, Settings, Snapshot, Table, Timer,
};
use crate::{name::Name, player::PlayerId};

/// Someone who is not a member sees only `you`, the settings and the lobby's choice of game.
#[derive(Serialize, TS, ToSchema)]
#[ts(export_to = "room.ts")]
pub struct RoomView {
    pub code: RoomCode,
    /// Rises with every change.
    pub version: i64,
    /// Changes when the server has a new web client.
    pub build: &'static str,
    /// Rises with every round or phase.
    pub step: u32,
    pub stage: Stage,
    pub you: You,
    /// In order of arrival.
    #[ts(as = "Vec<MemberView>")]
    #[schema(value_type = Vec<MemberView>)]
    pub members: List<MemberView>,
    /// Who waits for approval. Only hosts are told.
    pub knocking: Vec<MemberView>,
    pub settings: Settings,
    /// The next game. Null for members while a game runs.
    pub lobby: Option<LobbyView>,
    /// The running or last game's frame.
    pub table: Option<TableView>,
    /// The running or last game's own view.
    #[ts(type = "unknown")]
    #[schema(value_type = Option<Object>)]
    pub game: Option<AnyView>,
    /// The last few, oldest first.
    pub reactions: Vec<Reaction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "room.ts")]
pub enum Stage {
    Lobby,
    Playing,
    /// A game has ended, and the host has not moved on.
    Results,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export_to = "room.ts")]
pub struct You {
    pub id: PlayerId,
    pub status: Status,
    pub seat: Option<Seat>,
    /// Whether you have the host's controls.
    pub host: bool,
    /// The ids of your photos, each at `api/rooms/{code}/photos/{id}`.
    pub photos: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "room.ts")]
pub enum Status {
    Outside,
    Knocking,
    Member,
    Kicked,
    Banned,
}

#[derive(PartialEq, Serialize, TS, ToSchema)]
#[ts(export_to = "room.ts")]
pub struct MemberView {
    pub id: PlayerId,
    pub name: Name,
    /// In the running or last game.
    pub score: i32,
    pub seat: Option<Seat>,
    pub role: Role,
    /// From 0 to 59.
    pub avatar: u8,
    /// Has the host's controls: the host, and whoever stands in for a TV or for a host who is away.
    pub host: bool,
    pub away: bool,
    /// Plays under a name that is theirs on this server.
    pub saved: bool,
    /// Has confirmed their photos.
    pub uploaded: bool,
    pub night: Night,
}

#[derive(Serialize, TS, ToSchema)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "room.ts")]
pub struct LobbyView {
    #[schema(value_type = String)]
    pub game: Kind,
    #[serde(serialize_with = "AnyOptions::serialize_bare")]
    #[ts(type = "unknown")]
    #[schema(value_type = Object)]
    pub options: AnyOptions,
    /// Who would get a seat, in seat order.
    pub lineup: Vec<PlayerId>,
    pub min_players: u8,
    pub max_players: u8,
    pub starts_when_full: bool,
    /// Why the game cannot start yet.
    #[schema(value_type = Option<String>)]
    pub obstacle: Option<RoomError>,
    /// For a game with photos, once all have confirmed theirs. A count that rose with each upload would tell whose they are.
    pub photos: Option<PhotoStock>,
}

#[derive(Serialize, TS, ToSchema)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "room.ts")]
pub struct TableView {
    /// Differs from game to game.
    #[ts(type = "string")]
    #[schema(value_type = String)]
    pub id: uuid::Uuid,
    #[schema(value_type = String)]
    pub game: Kind,
    /// By seat number.
    #[ts(as = "Vec<SeatView>")]
    #[schema(value_type = Vec<SeatView>)]
    pub seats: List<SeatView>,
    pub timer: Option<Timer>,
    /// By the host, or because a seat of a loaded game is `missing`, or because all seats are `away`.
    pub paused: bool,
    pub savable: bool,
    #[schema(value_type = Option<Object>)]
    pub outcome: Option<Outcome>,
}

#[derive(PartialEq, Serialize, TS, ToSchema)]
#[ts(export_to = "room.ts")]
pub struct SeatView {
    pub id: PlayerId,
    pub name: Name,
    pub avatar: u8,
    pub score: i32,
    pub state: SeatState,
    /// Whose seat it was before the host handed it over.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub replaces: Option<Name>,
}

#[derive(PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "room.ts")]
pub enum SeatState {
    Here,
    Away,
    /// A loaded game waits for this player to join the room.
    Missing,
    Left,
}

#[derive(Clone)]
pub(super) struct Lists {
    members: List<MemberView>,
    seats: List<SeatView>,
}

impl Snapshot {
    pub fn view(&self, viewer: PlayerId, now: Millis, build: &'static str) -> RoomView {
        let room = &self.room;
        let status = room.status(viewer);
        let inside = status == Status::Member;
        let table = room.table.as_ref().filter(|_| inside);
        let seat = table.and_then(|table| table.seat_of(viewer));
        let host = room.is_host(viewer);
        let lists = self.lists.get_or_init(|| room.lists(self.earlier_lists.as_ref()));
        RoomView {
            code: self.code,
            version: self.version,
            build,
            step: room.step(),
            stage: room.stage(),
            you: You { id: viewer, status, seat, host, photos: room.photos.of(viewer).map(String::from).collect() },
            members: if inside { lists.members.clone() } else { List::new([], None) },
            knocking: room.door.knocking.iter().filter(|_| host).map(|member| room.member_view(member)).collect(),
            settings: room.settings,
            lobby: (!inside || room.running().is_none()).then(|| room.lobby_view(inside)),
            table: table.map(|table| table.view(lists.seats.clone(), now)),
            game: table.map(|table| table.game.view(seat.map_or(Viewer::Spectator, Viewer::Seat))),
            reactions: room.reactions.iter().filter(|_| inside).copied().collect(),
        }
    }
}

impl Room {
    fn lists(&self, earlier: Option<&Lists>) -> Lists {
        let members = self.members.iter().map(|member| self.member_view(member));
        let seats = self.table.iter().flat_map(|table| self.seat_views(table));
        Lists {
            members: List::new(members, earlier.map(|lists| &lists.members)),
            seats: List::new(seats, earlier.map(|lists| &lists.seats)),
        }
    }

    fn member_view(&self, member: &Member) -> MemberView {
        let seated = self.table.as_ref().and_then(|table| Some((table, table.seat_of(member.id)?)));
        MemberView {
            id: member.id,
            name: member.name.clone(),
            score: seated.map_or(0, |(table, seat)| table.game.score(seat)),
            seat: seated.map(|(_, seat)| seat),
            role: member.role,
            avatar: member.avatar,
            host: self.is_host(member.id),
            away: member.away,
            saved: member.saved,
            uploaded: member.uploaded,
            night: member.night,
        }
    }

    fn lobby_view(&self, inside: bool) -> LobbyView {
        let seating = self.lobby.seating();
        let lineup = if inside { self.lineup() } else { Vec::new() };
        let has_uploaded = |&id: &PlayerId| self.member(id).is_some_and(|member| member.uploaded);
        LobbyView {
            game: self.lobby.options.kind(),
            options: self.lobby.options.clone(),
            min_players: seating.min,
            max_players: seating.max,
            starts_when_full: seating.starts_when_full,
            obstacle: self.obstacle(&lineup).filter(|_| inside),
            photos: self
                .lobby
                .photo_rounds()
                .filter(|_| inside && lineup.iter().all(has_uploaded))
                .map(|rounds| self.photos.stock(&lineup, rounds)),
            lineup,
        }
    }

    fn seat_views(&self, table: &Table) -> impl Iterator<Item = SeatView> {
        (0..).zip(&table.sitters).map(|(seat, sitter)| SeatView {
            id: sitter.id,
            name: sitter.name.clone(),
            avatar: sitter.avatar,
            score: table.game.score(seat),
            state: match self.member(sitter.id) {
                _ if sitter.left => SeatState::Left,
                None => SeatState::Missing,
                Some(member) if member.away => SeatState::Away,
                Some(_) => SeatState::Here,
            },
            replaces: sitter.replaces.as_ref().map(|(_, name)| name.clone()),
        })
    }
}

impl Table {
    fn view(&self, seats: List<SeatView>, now: Millis) -> TableView {
        TableView {
            id: self.id,
            game: self.game.kind(),
            seats,
            timer: self.timer(now),
            paused: self.clock.is_stopped(),
            savable: self.game.kind().savable(),
            outcome: self.outcome(),
        }
    }
}
