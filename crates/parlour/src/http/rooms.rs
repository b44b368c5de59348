//! Playing over plain HTTP.

use std::{collections::HashMap, net::IpAddr, sync::Arc};

use axum::{
    Json,
    extract::{FromRequestParts, State},
    http::{StatusCode, header, request::Parts},
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{
    Routes,
    extract::{Address, Body, Path, Query},
    wire,
};
use crate::{
    App,
    clock::HOUR,
    name::Name,
    player::{Player, PlayerId, PlayerKind},
    problem::{GeneralError, Problem},
    room::{
        protocol::{RoomView, Snapshot},
        runtime::{NewRoom, RoomHandle},
        state::{Command, Request, RoomError, RoomSummary, Status, Submission},
    },
};

wire!(NewRoom, Request, RoomError, RoomSummary, RoomView);

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_room, open_rooms))
        .routes(routes!(read_room))
        .routes(routes!(read_entry))
        .routes(routes!(send_command))
}

/// A player, at the room whose `{code}` is in the path. They need not be a member.
pub struct RoomCaller {
    pub player: Player,
    pub from: IpAddr,
    pub room: Arc<RoomHandle>,
}

impl RoomCaller {
    /// Throttles wrong codes. Who is known in a room gets there even when their address is barred.
    pub async fn begin(app: &App, player: Player, Address(from): Address, code: &str) -> Result<Self, Problem> {
        let (own, shared) = (&app.limits.wrong_codes, &app.limits.wrong_codes_by_address);
        let found = async { app.rooms.get(code.parse()?).await }.await;
        if !found.as_ref().is_ok_and(|room| room.latest().status(player.id) != Status::Outside) {
            own.check(&player.id).and_then(|()| shared.check(&from))?;
        }
        if found.as_ref().is_err_and(|problem| problem.status == 404) {
            app.limits.count_wrong_code(player.id, from);
        }
        Ok(Self { player, from, room: found? })
    }

    /// Opens a new room.
    pub async fn host(app: &App, player: Player, Address(from): Address, new: NewRoom) -> Result<Self, Problem> {
        app.limits.count_new_room(player.id, from)?;
        Ok(Self { room: app.rooms.create(&player, new).await?, player, from })
    }

    pub async fn command(&self, app: &App, request: Request) -> Result<Arc<Snapshot>, Problem> {
        app.limits.commands.spend(&self.player.id)?;
        match request.command {
            Command::React { .. } => app.limits.reactions.spend(&self.player.id)?,
            Command::Save { .. } => app.limits.saves.spend(&self.from)?,
            _ => {}
        }
        self.room.submit(Submission::new(self.player.clone(), request)).await
    }

    /// The audience gets the brief view whatever it asks for.
    fn view(&self, snapshot: &Snapshot, Viewing { view }: Viewing) -> Result<Response, Problem> {
        let id = self.player.id;
        Ok(if view == Some(ViewKind::Brief) || snapshot.audience.contains(id) {
            ([(header::CONTENT_TYPE, "application/json")], self.room.brief_view(snapshot, id)?.to_json())
                .into_response()
        } else {
            Json(self.room.whole_view(snapshot, id)?).into_response()
        })
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Viewing {
    /// `brief` is what a phone shows, which does not grow with the room.
    #[param(inline)]
    view: Option<ViewKind>,
}

#[derive(PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum ViewKind {
    Whole,
    Brief,
}

impl FromRequestParts<App> for RoomCaller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let player = Player::from_request_parts(parts, app).await?;
        let from = Address::from_request_parts(parts, app).await?;
        let Path(path) = Path::<HashMap<String, String>>::from_request_parts(parts, app).await?;
        Self::begin(app, player, from, path.get("code").ok_or(GeneralError::NotFound)?).await
    }
}

/// Open a room, as its host.
#[utoipa::path(post, path = "/api/rooms", request_body = NewRoom, responses((status = 201, body = RoomView), Problem))]
async fn create_room(
    State(app): State<App>,
    player: Player,
    from: Address,
    Body(new): Body<NewRoom>,
) -> Result<(StatusCode, Json<RoomView>), Problem> {
    let caller = RoomCaller::host(&app, player, from, new).await?;
    Ok((StatusCode::CREATED, Json(caller.room.whole_view(&caller.room.latest(), caller.player.id)?)))
}

/// The newest listed rooms that have a free seat.
#[utoipa::path(get, path = "/api/rooms", security(()), responses((status = 200, body = [RoomSummary]), Problem))]
async fn open_rooms(State(app): State<App>) -> Result<Json<Vec<RoomSummary>>, Problem> {
    // A room takes itself off the list when it empties, but not if its server was killed.
    let summaries = app.store.open_rooms(app.clock.now() - 2 * HOUR).await?;
    Ok(Json(summaries.iter().filter_map(|summary| serde_json::from_str(summary).ok()).collect()))
}

/// The room as the caller may see it. Reading it keeps the caller from being away.
#[utoipa::path(get, path = "/api/rooms/{code}", params(("code" = String, Path), Viewing),
    responses((status = 200, body = RoomView), Problem))]
async fn read_room(caller: RoomCaller, Query(viewing): Query<Viewing>) -> Result<Response, Problem> {
    caller.view(&*caller.room.read(caller.player.id).await?, viewing)
}

/// The room as anyone outside it sees it, for a page that has no player yet.
#[utoipa::path(get, path = "/api/rooms/{code}/entry", security(()), params(("code" = String, Path)),
    responses((status = 200, body = RoomView), Problem))]
async fn read_entry(
    State(app): State<App>,
    from: Address,
    Path(code): Path<String>,
) -> Result<Json<RoomView>, Problem> {
    let nobody = Player { id: PlayerId::random(), name: Name::stored("?"), kind: PlayerKind::Guest };
    let RoomCaller { player, room, .. } = RoomCaller::begin(&app, nobody, from, &code).await?;
    room.whole_view(&room.latest(), player.id).map(Json)
}

/// Send a command. It is stored when the answer comes.
#[utoipa::path(post, path = "/api/rooms/{code}/commands", params(("code" = String, Path), Viewing), request_body = Request,
    responses((status = 200, body = RoomView), Problem))]
async fn send_command(
    State(app): State<App>,
    caller: RoomCaller,
    Query(viewing): Query<Viewing>,
    Body(request): Body<Request>,
) -> Result<Response, Problem> {
    caller.view(&*caller.command(&app, request).await?, viewing)
}
