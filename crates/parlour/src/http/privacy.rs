//! A player's own data, and how long things are kept.

use axum::{
    Json,
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{
    Routes, bulk,
    extract::{Address, Body},
    wire,
};
use crate::{
    App,
    accounts::{self, PersonalData},
    clock::{DAY, HOUR},
    janitor,
    packs::PackPermit,
    player::Player,
    problem::Problem,
    room::state::PHOTO_LIFETIME,
    store::REPLAYS_KEPT,
};

wire!(Retention);

pub fn routes() -> Routes {
    Routes::new().routes(routes!(retention)).routes(routes!(download)).routes(routes!(erase))
}

/// A photo's time runs from its upload, and the others from the last use.
#[derive(Serialize, TS, ToSchema)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "account.ts")]
struct Retention {
    photo_hours: u64,
    idle_room_days: u64,
    running_room_days: u64,
    guest_days: u64,
    /// An account's tokens.
    login_days: u64,
    /// How many of a player's latest replays are kept.
    replays: i64,
}

/// How long this server keeps what expires.
#[utoipa::path(get, path = "/api/retention", security(()), responses((status = 200, body = Retention), Problem))]
async fn retention() -> Json<Retention> {
    Json(Retention {
        photo_hours: PHOTO_LIFETIME / HOUR,
        idle_room_days: janitor::IDLE_ROOMS / DAY,
        running_room_days: janitor::RUNNING_ROOMS / DAY,
        guest_days: janitor::GUESTS / DAY,
        login_days: janitor::ACCOUNT_TOKENS / DAY,
        replays: REPLAYS_KEPT,
    })
}

/// All that is stored about the caller. Photos are linked.
#[utoipa::path(get, path = "/api/me/data", responses((status = 200, body = PersonalData), Problem))]
async fn download(State(app): State<App>, player: Player, permit: PackPermit) -> Result<Response, Problem> {
    let data = accounts::personal_data(&app.accounts, player).await?;
    bulk::answer(permit, || Ok(Json(data).into_response())).await
}

#[derive(Deserialize, ToSchema)]
struct Erasure {
    /// Needed for an account.
    password: Option<String>,
}

/// Delete the caller, with all that is theirs.
#[utoipa::path(post, path = "/api/me/delete", request_body = Erasure,
    responses((status = 204, description = "The player is gone."), Problem))]
async fn erase(
    State(app): State<App>,
    Address(from): Address,
    player: Player,
    Body(Erasure { password }): Body<Erasure>,
) -> Result<StatusCode, Problem> {
    accounts::erase(&app.accounts, from, player, &password.unwrap_or_default()).await.map(|()| StatusCode::NO_CONTENT)
}
