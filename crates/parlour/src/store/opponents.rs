//! A player's record against each opponent. It is counted from the results, in which both have a row under one id.

use parlour_games::Kind;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Store, corrupt, scores::variant, sql};
use crate::{name::Name, player::PlayerId};

#[derive(Serialize, TS, ToSchema)]
#[ts(export_to = "scores.ts")]
pub struct Opponent {
    pub id: PlayerId,
    pub name: Name,
    /// False for a guest, whose profile nobody else can read.
    pub ranked: bool,
}

/// The ranked games that two people played with nobody else, as they went for the profile's player.
#[derive(Serialize, TS, ToSchema)]
#[ts(export_to = "scores.ts")]
pub struct HeadToHead {
    pub opponent: Opponent,
    #[schema(value_type = String)]
    pub game: Kind,
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
}

impl Opponent {
    pub(super) fn stored(id: &str, name: &str, ranked: bool) -> sqlx::Result<Self> {
        Ok(Self { id: id.parse().map_err(corrupt)?, name: Name::stored(name), ranked })
    }
}

impl Store {
    /// What `viewer` may see: a player all of their own, and anybody else the games against themselves. The last played first.
    pub(super) async fn head_to_head(&self, player: PlayerId, viewer: PlayerId) -> sqlx::Result<Vec<HeadToHead>> {
        let query = "SELECT other.player, name, name_key IS NOT NULL, own.game, COUNT(*),
                COUNT(*) FILTER (WHERE own.place < other.place), COUNT(*) FILTER (WHERE own.place > other.place)
            FROM results own JOIN results other ON other.id = own.id AND other.player <> own.player
            JOIN players ON players.id = other.player
            WHERE own.player = $1 AND own.players = 2 AND own.contest = 'people' AND ($2 = $1 OR other.player = $2)
            GROUP BY other.player, name, name_key, own.game ORDER BY MAX(own.ended_at) DESC, other.player LIMIT 100";
        let rows: Vec<(String, String, bool, String, i64, i64, i64)> = sql!(self.reads, pool => {
            sqlx::query_as(query).bind(player.to_string()).bind(viewer.to_string()).fetch_all(pool).await?
        });
        rows.into_iter()
            .map(|(id, name, ranked, game, games, wins, losses)| {
                let opponent = Opponent::stored(&id, &name, ranked)?;
                Ok(HeadToHead { opponent, game: variant(&game)?, wins, losses, draws: games - wins - losses })
            })
            .collect()
    }
}
