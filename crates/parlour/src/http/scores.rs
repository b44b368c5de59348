//! Leaderboards, profiles and a player's games.

use axum::{Json, extract::State, http::StatusCode};
use parlour_games::Kind;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{
    Routes,
    extract::{Path, Query},
    wire,
};
use crate::{
    App,
    player::{Player, PlayerId},
    problem::{GeneralError, Problem, malformed},
    room::state::{RoomError, RoomSummary},
    store::{Against, Board, CorrespondenceGame, Leaderboard, ListedChallenge, Profile, Save},
};

wire!(Against, Leaderboard, MyGames, Profile);

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(leaderboard))
        .routes(routes!(profile))
        .routes(routes!(my_games))
        .routes(routes!(discard_save))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Order {
    Wins,
    Rating,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Paging {
    /// Whose defeats are counted; `people` by default.
    #[param(inline)]
    against: Option<Against>,
    /// `wins` by default.
    #[param(inline)]
    by: Option<Order>,
    /// The `next` of the page before.
    after: Option<String>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<u8>,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export_to = "scores.ts")]
struct MyGames {
    saved: Vec<Save>,
    /// At most 100, the last played first.
    unfinished: Vec<Unfinished>,
    /// Games over days, at most 200: first those that wait for the caller, the soonest due at the top.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<CorrespondenceGame>>", optional)]
    #[schema(required = false)]
    correspondence: Vec<CorrespondenceGame>,
    /// Sent and received, until their game starts or they are declined or withdrawn.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<ListedChallenge>>", optional)]
    #[schema(required = false)]
    challenges: Vec<ListedChallenge>,
}

#[derive(Serialize, TS, ToSchema)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "scores.ts")]
struct Unfinished {
    room: RoomSummary,
    /// Milliseconds since 1970.
    played_at: i64,
}

/// A page of a game's leaderboard.
#[utoipa::path(get, path = "/api/leaderboards/{game}", security(()), params(("game" = String, Path), Paging),
    responses((status = 200, body = Leaderboard), Problem))]
async fn leaderboard(
    State(app): State<App>,
    Path(game): Path<Kind>,
    Query(paging): Query<Paging>,
) -> Result<Json<Leaderboard>, Problem> {
    let limit @ 1..=100 = paging.limit.unwrap_or(20) else { return Err(malformed("`limit` is from 1 to 100.")) };
    let after = paging.after.as_deref().map(str::parse).transpose();
    let after = after.map_err(|_| malformed("`after` must be the `next` of an earlier page."))?;
    let board = match (paging.by, paging.against.unwrap_or_default()) {
        (Some(Order::Rating), Against::People) => Board::Rating,
        (Some(Order::Rating), Against::Computer) => return Err(malformed("Games against the computer are not rated.")),
        (_, against) => Board::Wins(against),
    };
    Ok(Json(app.store.leaderboard(game, board, after, limit).await?))
}

/// A player's games, wins, ratings and recent results. A guest's are shown only to that guest.
#[utoipa::path(get, path = "/api/players/{id}/profile", security((), ("token" = [])), params(("id" = PlayerId, Path)),
    responses((status = 200, body = Profile), Problem))]
async fn profile(
    State(app): State<App>,
    caller: Option<Player>,
    Path(id): Path<PlayerId>,
) -> Result<Json<Profile>, Problem> {
    let viewer = caller.map(|caller| caller.id);
    let profile = app.store.profile(id, viewer).await?.filter(|profile| profile.ranked || viewer == Some(id));
    Ok(Json(profile.ok_or(GeneralError::NotFound)?))
}

/// The caller's saved games, their rooms in which a game is running, their games over days and their challenges.
#[utoipa::path(get, path = "/api/me/games", responses((status = 200, body = MyGames), Problem))]
async fn my_games(State(app): State<App>, player: Player) -> Result<Json<MyGames>, Problem> {
    let saved = app.store.saves_of(player.id).await?;
    let rooms = app.store.running_rooms_of(player.id).await?.into_iter();
    let unfinished = rooms
        .filter_map(|(summary, played_at)| Some(Unfinished { room: serde_json::from_str(&summary).ok()?, played_at }))
        // A room learns only at its next turn that the save which waits there has gone.
        .filter(|game| game.room.save.as_ref().is_none_or(|id| saved.iter().any(|save| save.id == *id)))
        .collect();
    let mut challenges = app.store.challenges_of(player.id).await?;
    challenges.retain(|challenge| challenge.room.is_some());
    Ok(Json(MyGames { saved, unfinished, correspondence: app.rooms.correspondence(player.id).await?, challenges }))
}

/// Delete a saved game from the caller's list. Its other players keep it.
#[utoipa::path(delete, path = "/api/me/saves/{id}", params(("id" = String, Path)), responses((status = 204), Problem))]
async fn discard_save(State(app): State<App>, player: Player, Path(id): Path<String>) -> Result<StatusCode, Problem> {
    match id.parse() {
        Ok(id) if app.store.discard_save(id, player.id).await? => Ok(StatusCode::NO_CONTENT),
        _ => Err(RoomError::SaveNotFound.into()),
    }
}
