//! Challenging a former opponent. They answer in the room: `join` accepts, and `leave` declines.

use axum::{Json, extract::State, http::StatusCode};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{
    Routes,
    extract::{Address, Body},
    wire,
};
use crate::{
    App,
    player::{Player, PlayerId},
    problem::Problem,
    room::{
        protocol::RoomView,
        runtime::NewRoom,
        state::{Challenge, RoomError},
    },
    store::PastDuel,
};

const MAX_OPEN: usize = 20;
const DUELS_LISTED: i64 = 20;

wire!(PastDuel);

pub fn routes() -> Routes {
    Routes::new().routes(routes!(my_duels)).routes(routes!(challenge))
}

/// The caller's last 20 ranked duels against people who are still on this server.
#[utoipa::path(get, path = "/api/me/duels",
    responses((status = 200, description = "The latest first.", body = [PastDuel]), Problem))]
async fn my_duels(State(app): State<App>, player: Player) -> Result<Json<Vec<PastDuel>>, Problem> {
    Ok(Json(app.store.duels_of(player.id, DUELS_LISTED).await?))
}

#[derive(Deserialize, ToSchema)]
struct NewChallenge {
    /// The `id` of one of the caller's duels.
    duel: String,
}

/// Open a room for the same game, with the same options, against the same opponent.
#[utoipa::path(post, path = "/api/challenges", request_body = NewChallenge,
    responses((status = 201, description = "The room in which the caller waits.", body = RoomView), Problem))]
async fn challenge(
    State(app): State<App>,
    player: Player,
    Address(from): Address,
    Body(new): Body<NewChallenge>,
) -> Result<(StatusCode, Json<RoomView>), Problem> {
    let id = new.duel.parse().map_err(|_| RoomError::NoSuchDuel)?;
    let PastDuel { game, options, opponent, .. } =
        app.store.duel_of(player.id, id).await?.ok_or(RoomError::NoSuchDuel)?;
    check_limits(&app, player.id, opponent.id).await?;
    app.limits.count_new_room(player.id, from)?;
    let new = NewRoom { game, options: Some(options), role: None, listed: None };
    let room = app.rooms.challenge(&player, new, Challenge::new(player.id, opponent.id, opponent.name)).await?;
    Ok((StatusCode::CREATED, Json(room.whole_view(&room.latest(), player.id)?)))
}

async fn check_limits(app: &App, challenger: PlayerId, challenged: PlayerId) -> Result<(), Problem> {
    let mut sent = app.store.challenges_of(challenger).await?;
    sent.retain(|challenge| challenge.sent);
    match sent.iter().find(|earlier| earlier.opponent.id == challenged) {
        Some(earlier) if earlier.stands() => Err(RoomError::AlreadyChallenged.into()),
        Some(_) => Err(RoomError::ChallengeTooSoon.into()),
        None if sent.iter().filter(|earlier| earlier.stands()).count() >= MAX_OPEN => {
            Err(RoomError::TooManyChallenges.into())
        }
        None => Ok(()),
    }
}
