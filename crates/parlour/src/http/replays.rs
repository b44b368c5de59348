//! Looking back at a finished game: what it did to the ratings, and its replay.

use axum::{
    Json,
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use parlour_games::{Kind, battleship::Review};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{
    Routes,
    extract::{Address, Path, Query},
    wire,
};
use crate::{
    App,
    name::Name,
    player::Player,
    problem::{GeneralError, Problem},
    secret,
    store::{RatingChange, StoredReplay},
};

wire!(Booked, Replay, ReplayLink, Review);

pub fn routes() -> Routes {
    Routes::new().routes(routes!(booked)).routes(routes!(replay)).routes(routes!(make_link, take_link_back))
}

/// What was stored with a game's result.
#[derive(Serialize, TS, ToSchema)]
#[ts(export_to = "scores.ts")]
struct Booked {
    /// By seat. Empty unless the game was rated.
    ratings: Vec<RatingChange>,
    /// Whether the caller has a replay of it.
    replay: bool,
}

#[derive(Serialize, TS, ToSchema)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "scores.ts")]
struct Replay {
    #[schema(value_type = String)]
    game: Kind,
    /// Milliseconds since 1970.
    ended_at: i64,
    /// By side. The computer has none.
    names: Vec<Name>,
    /// The caller's side. Null for whoever came by a link.
    you: Option<usize>,
    /// The link that the caller has made, if any.
    link: Option<String>,
    /// The game's own account of it.
    #[ts(type = "unknown")]
    #[schema(value_type = Object)]
    review: Value,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export_to = "scores.ts")]
struct ReplayLink {
    /// The `link` that opens the replay to anybody.
    link: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Access {
    /// Made by one of the players. Whoever has it needs no token.
    link: Option<String>,
}

/// PostgreSQL fails on a text with a NUL, and no id or link has one.
fn plain(text: &str) -> Result<&str, GeneralError> {
    if text.contains('\0') { Err(GeneralError::NotFound) } else { Ok(text) }
}

/// How a finished game moved the ratings, and whether the caller has a replay of it. It names nobody.
#[utoipa::path(get, path = "/api/results/{id}", params(("id" = String, Path, description = "The id of the game's table")),
    responses((status = 200, description = "Empty for a game that is unknown, or still running", body = Booked), Problem))]
async fn booked(State(app): State<App>, player: Player, Path(id): Path<String>) -> Result<Json<Booked>, Problem> {
    let ratings = app.store.rating_changes(plain(&id)?).await?;
    Ok(Json(Booked { ratings, replay: app.store.has_replay(&id, player.id).await? }))
}

/// A finished game move by move, with its review. To all but its players and those with a link, it is not found.
#[utoipa::path(get, path = "/api/replays/{id}", security((), ("token" = [])),
    params(("id" = String, Path, description = "The id of the game's table"), Access),
    responses((status = 200, description = "The replay", body = Replay), Problem))]
async fn replay(
    State(app): State<App>,
    Address(from): Address,
    caller: Option<Player>,
    Path(id): Path<String>,
    Query(access): Query<Access>,
) -> Result<Response, Problem> {
    let id = plain(&id)?;
    let linked = match &access.link {
        Some(link) => app.store.linked_replay(id, plain(link)?).await?,
        None => None,
    };
    let own = match caller {
        Some(caller) => app.store.own_replay(id, caller.id).await?,
        None => None,
    };
    // A racer who follows a rival's link has a record of their own under this id, and wants the rival's.
    let own = own.filter(|own| linked.as_ref().is_none_or(|linked| linked.record == own.record));
    let (you, link) = own.as_ref().map_or((None, None), |own| (Some(own.side), own.link.clone()));
    let StoredReplay { game, record, names, ended_at, .. } = own.or(linked).ok_or(GeneralError::NotFound)?;
    app.limits.reviews.spend(&from)?;
    let _place = app.limits.review_queue.share_for(from, 1).await?;
    let answer = app.limits.review_threads.run(move || {
        let review = game.review(&record).ok_or(GeneralError::Internal)?;
        Ok(Json(Replay { game, ended_at, names, you, link, review }).into_response())
    });
    answer.await?
}

/// Make a link to one of the caller's replays, or get the one that they have made.
#[utoipa::path(post, path = "/api/replays/{id}/link", params(("id" = String, Path)),
    responses((status = 200, description = "The link", body = ReplayLink), Problem))]
async fn make_link(
    State(app): State<App>,
    player: Player,
    Path(id): Path<String>,
) -> Result<Json<ReplayLink>, Problem> {
    let link = app.store.link_replay(plain(&id)?, player.id, &secret::generate()).await?;
    Ok(Json(ReplayLink { link: link.ok_or(GeneralError::NotFound)? }))
}

/// Take the caller's link back. One that their opponent has made goes on working.
#[utoipa::path(delete, path = "/api/replays/{id}/link", params(("id" = String, Path)),
    responses((status = 204, description = "The link opens nothing any more."), Problem))]
async fn take_link_back(State(app): State<App>, player: Player, Path(id): Path<String>) -> Result<StatusCode, Problem> {
    match app.store.unlink_replay(plain(&id)?, player.id).await? {
        true => Ok(StatusCode::NO_CONTENT),
        false => Err(GeneralError::NotFound.into()),
    }
}
