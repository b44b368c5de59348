//! One player's scores: their profile, and their place on the leaderboards.

use parlour_games::{Contest, Kind};
use serde::{
    Deserialize, Serialize,
    de::value::{Error, StrDeserializer},
};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Store, corrupt, sql};
use crate::{name::Name, player::PlayerId};

#[derive(Serialize, TS, ToSchema)]
#[ts(export_to = "scores.ts")]
pub struct Profile {
    pub id: PlayerId,
    pub name: Name,
    /// False for a guest.
    pub ranked: bool,
    /// One for every game.
    pub scores: Vec<Score>,
    /// The last 20, the latest first.
    pub recent: Vec<PastResult>,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export_to = "scores.ts")]
pub struct Score {
    #[schema(value_type = String)]
    pub game: Kind,
    pub people: Tally,
    pub computer: Tally,
}

#[derive(Default, Serialize, TS, ToSchema)]
#[ts(export_to = "scores.ts")]
pub struct Tally {
    pub games: i64,
    pub wins: i64,
}

#[derive(Serialize, TS, ToSchema)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "scores.ts")]
pub struct PastResult {
    #[schema(value_type = String)]
    pub game: Kind,
    /// `people`, `computer` or `unranked`.
    #[schema(value_type = String)]
    pub contest: Contest,
    /// How many people played.
    pub players: i64,
    pub score: i64,
    pub place: i64,
    pub won: bool,
    /// Milliseconds since 1970.
    pub ended_at: i64,
}

/// Reads a column that holds the name of an enum's variant.
pub(super) fn variant<'a, T: Deserialize<'a>>(name: &str) -> sqlx::Result<T> {
    T::deserialize(StrDeserializer::<Error>::new(name)).map_err(corrupt)
}

impl Store {
    pub async fn profile(&self, id: PlayerId) -> sqlx::Result<Option<Profile>> {
        let key = id.to_string();
        let query = "SELECT name, name_key IS NOT NULL FROM players WHERE id = $1";
        let player: Option<(String, bool)> =
            sql!(self.reads, pool => sqlx::query_as(query).bind(&key).fetch_optional(pool).await?);
        let Some((name, ranked)) = player else { return Ok(None) };
        let (scores, recent) = (self.scores_of(&key).await?, self.results_of(&key, 20).await?);
        Ok(Some(Profile { id, name: Name::stored(&name), ranked, scores, recent }))
    }

    async fn scores_of(&self, player: &str) -> sqlx::Result<Vec<Score>> {
        let query = "SELECT game, games, wins, computer_games, computer_wins FROM scores WHERE player = $1";
        let rows: Vec<(String, i64, i64, i64, i64)> =
            sql!(self.reads, pool => sqlx::query_as(query).bind(player).fetch_all(pool).await?);
        let score = |&game: &Kind| {
            let row = rows.iter().find(|row| row.0 == game.name());
            let tallies = row.map(|row| (Tally { games: row.1, wins: row.2 }, Tally { games: row.3, wins: row.4 }));
            let (people, computer) = tallies.unwrap_or_default();
            Score { game, people, computer }
        };
        Ok(Kind::ALL.iter().map(score).collect())
    }

    /// The latest first.
    pub(super) async fn results_of(&self, player: &str, limit: i64) -> sqlx::Result<Vec<PastResult>> {
        let query = "SELECT game, contest, players, score, place, won, ended_at FROM results
                     WHERE player = $1 ORDER BY ended_at DESC LIMIT $2";
        let rows: Vec<(String, String, i64, i64, i64, bool, i64)> =
            sql!(self.reads, pool => sqlx::query_as(query).bind(player).bind(limit).fetch_all(pool).await?);
        rows.into_iter()
            .map(|(game, contest, players, score, place, won, ended_at)| {
                Ok(PastResult {
                    game: variant(&game)?,
                    contest: variant(&contest)?,
                    players,
                    score,
                    place,
                    won,
                    ended_at,
                })
            })
            .collect()
    }
}
