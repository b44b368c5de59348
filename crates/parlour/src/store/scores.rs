//! One player's scores: their profile, and their place on the leaderboards.

use parlour_games::{Contest, Kind};
use serde::{
    Deserialize, Serialize,
    de::value::{Error, StrDeserializer},
};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    Store, corrupt,
    opponents::{HeadToHead, Opponent},
    ratings::GameRating,
    sql,
};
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
    /// One for each game in which the player has had a rated duel.
    pub ratings: Vec<GameRating>,
    /// For the player, up to 100, the last played first. For anybody else, only the games against themselves.
    pub opponents: Vec<HeadToHead>,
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
    /// For a rated duel.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub rating_change: Option<i64>,
    /// The id of the game's table. Like the next two, it is only on one's own profile.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub id: Option<String>,
    /// Whether a replay is kept.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub replay: Option<bool>,
    /// In a game of two people.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub opponent: Option<Opponent>,
}

/// Reads a column that holds the name of an enum's variant.
pub(super) fn variant<'a, T: Deserialize<'a>>(name: &str) -> sqlx::Result<T> {
    T::deserialize(StrDeserializer::<Error>::new(name)).map_err(corrupt)
}

impl Store {
    pub async fn profile(&self, id: PlayerId, viewer: Option<PlayerId>) -> sqlx::Result<Option<Profile>> {
        let key = id.to_string();
        let query = "SELECT name, name_key IS NOT NULL FROM players WHERE id = $1";
        let player: Option<(String, bool)> =
            sql!(self.reads, pool => sqlx::query_as(query).bind(&key).fetch_optional(pool).await?);
        let Some((name, ranked)) = player else { return Ok(None) };
        let (scores, recent) = (self.scores_of(&key).await?, self.results_of(&key, 20, viewer == Some(id)).await?);
        let mut ratings = self.ratings_of(id, 100).await?;
        // Two histories with the same moments would show everybody who has played whom.
        for point in ratings.iter_mut().filter(|_| viewer != Some(id)).flat_map(|rating| &mut rating.history) {
            point.ended_at -= point.ended_at % crate::clock::DAY as i64;
        }
        let opponents = if let Some(viewer) = viewer { self.head_to_head(id, viewer).await? } else { Vec::new() };
        Ok(Some(Profile { id, name: Name::stored(&name), ranked, scores, recent, ratings, opponents }))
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

    /// The latest first. `linked` adds what leads to other players: the id, the replay and the opponent.
    pub(super) async fn results_of(&self, player: &str, limit: i64, linked: bool) -> sqlx::Result<Vec<PastResult>> {
        let query =
            "SELECT own.game, own.contest, own.players, own.score, own.place, own.won, own.ended_at, gained, own.id,
                replays.id IS NOT NULL, person.id, person.name, person.name_key IS NOT NULL
            FROM results own
            LEFT JOIN rating_changes rated ON rated.id = own.id AND rated.player = own.player
            LEFT JOIN replays ON replays.id = own.id AND replays.player = own.player
            LEFT JOIN results other ON own.players = 2 AND other.id = own.id AND other.player <> own.player
            LEFT JOIN players person ON person.id = other.player
            WHERE own.player = $1 ORDER BY own.ended_at DESC LIMIT $2";
        type Text = Option<String>;
        type Row = (String, String, i64, i64, i64, bool, i64, Option<i64>, String, bool, Text, Text, bool);
        let rows: Vec<Row> =
            sql!(self.reads, pool => sqlx::query_as(query).bind(player).bind(limit).fetch_all(pool).await?);
        rows.into_iter()
            .map(
                |(
                    game,
                    contest,
                    players,
                    score,
                    place,
                    won,
                    ended_at,
                    rating_change,
                    id,
                    replay,
                    other,
                    name,
                    ranked,
                )| {
                    let opponent =
                        other.zip(name).filter(|_| linked).map(|(id, name)| Opponent::stored(&id, &name, ranked));
                    Ok(PastResult {
                        game: variant(&game)?,
                        contest: variant(&contest)?,
                        players,
                        score,
                        place,
                        won,
                        ended_at,
                        rating_change,
                        id: linked.then_some(id),
                        replay: linked.then_some(replay),
                        opponent: opponent.transpose()?,
                    })
                },
            )
            .collect()
    }
}
