//! Ratings: moving them with a result, and reading how they have moved.

use parlour_games::Kind;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Store, scores::variant, sql};
use crate::{player::PlayerId, rating::Rating};

/// A player's rating in one game.
#[derive(Serialize, TS, ToSchema)]
#[ts(export_to = "scores.ts")]
pub struct GameRating {
    #[schema(value_type = String)]
    pub game: Kind,
    pub rating: i64,
    /// It rests on too few duels, or on old ones.
    pub provisional: bool,
    /// The rated duels.
    pub games: i64,
    /// The oldest first. A profile has the last 100.
    pub history: Vec<RatingPoint>,
}

/// A rating after a duel.
#[derive(Serialize, TS, ToSchema)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "scores.ts")]
pub struct RatingPoint {
    pub rating: i64,
    pub change: i64,
    /// Milliseconds since 1970. Others are told only the day.
    pub ended_at: i64,
}

/// What a duel did to the rating of one seat.
#[derive(Serialize, TS, ToSchema)]
#[ts(export_to = "scores.ts")]
pub struct RatingChange {
    pub seat: i64,
    /// After the duel.
    pub rating: i64,
    pub change: i64,
    pub provisional: bool,
}

impl Store {
    /// Each with its last `points` changes.
    pub(super) async fn ratings_of(&self, player: PlayerId, points: i64) -> sqlx::Result<Vec<GameRating>> {
        let current = "SELECT game, points, rating, deviation, volatility, games, rated_at FROM ratings
            WHERE player = $1 ORDER BY game";
        let history = "SELECT points, gained, ended_at FROM rating_changes
            WHERE player = $1 AND game = $2 AND ordinal > $3 AND ordinal <= $4 ORDER BY ordinal";
        let (player, mut ratings) = (player.to_string(), Vec::new());
        let rows: Vec<(String, i64, i64, i64, i64, i64, i64)> =
            sql!(self.reads, pool => sqlx::query_as(current).bind(&player).fetch_all(pool).await?);
        for (game, shown, rating, deviation, volatility, games, rated_at) in rows {
            let history: Vec<(i64, i64, i64)> = sql!(self.reads, pool => {
                sqlx::query_as(history).bind(&player).bind(&game).bind(games - points).bind(games).fetch_all(pool).await?
            });
            let history =
                history.into_iter().map(|(rating, change, ended_at)| RatingPoint { rating, change, ended_at });
            ratings.push(GameRating {
                game: variant(&game)?,
                rating: shown,
                provisional: Rating::stored([rating, deviation, volatility], self.now() - rated_at).is_provisional(),
                games,
                history: history.collect(),
            });
        }
        Ok(ratings)
    }

    /// By seat. Empty unless the result with this id was rated.
    pub async fn rating_changes(&self, result: &str) -> sqlx::Result<Vec<RatingChange>> {
        let query = "SELECT seat, points, gained, provisional FROM rating_changes WHERE id = $1 ORDER BY seat";
        let rows: Vec<_> = sql!(self.reads, pool => sqlx::query_as(query).bind(result).fetch_all(pool).await?);
        let change = |(seat, rating, change, provisional)| RatingChange { seat, rating, change, provisional };
        Ok(rows.into_iter().map(change).collect())
    }
}

/// Rates a duel whose result is new, in the transaction `$tx`, if both its players are saved.
///
/// The transaction must have written both players' rows of `scores`. It then holds their locks, so no other node rates
/// either player between the reading and the writing here.
macro_rules! write_ratings {
    ($tx:ident, $result:expr, $placings:expr, $now:expr) => {
        let mut before = Vec::new();
        for placing in $placings {
            type Row = (Option<i64>, Option<i64>, Option<i64>, Option<i64>);
            let row: Option<Row> = sqlx::query_as(
                "SELECT rating, deviation, volatility, rated_at FROM players
                 LEFT JOIN ratings ON player = id AND game = $2 WHERE id = $1 AND name_key IS NOT NULL",
            )
            .bind(placing.player.to_string())
            .bind($result.game.name())
            .fetch_optional(&mut *$tx)
            .await?;
            before.extend(row.map(|row| match row {
                (Some(rating), Some(deviation), Some(volatility), Some(rated_at)) => {
                    $crate::rating::Rating::stored([rating, deviation, volatility], $now - rated_at)
                }
                _ => $crate::rating::Rating::default(),
            }));
        }
        if let Ok(before) = <[_; 2]>::try_from(before) {
            let after = $crate::rating::Rating::after_duel(before, $placings.map(|placing| placing.standing.won));
            for (placing, (before, after)) in $placings.into_iter().zip(before.into_iter().zip(after)) {
                let (player, [rating, deviation, volatility]) = (placing.player.to_string(), after.millionths());
                sqlx::query(
                    "INSERT INTO ratings (player, game, rating, deviation, volatility, points, games, wins, rated_at)
                     VALUES ($1, $2, $3, $4, $5, $6, 1, $7, $8)
                     ON CONFLICT (player, game) DO UPDATE SET rating = $3, deviation = $4, volatility = $5, points = $6,
                        games = ratings.games + 1, wins = ratings.wins + $7, rated_at = $8",
                )
                .bind(&player)
                .bind($result.game.name())
                .bind(rating)
                .bind(deviation)
                .bind(volatility)
                .bind(after.points())
                .bind(i64::from(placing.standing.won))
                .bind($now)
                .execute(&mut *$tx)
                .await?;
                sqlx::query(
                    "INSERT INTO rating_changes (id, player, game, seat, ordinal, points, gained, provisional, ended_at)
                     SELECT $3, player, game, $4, games, points, $5, $6, rated_at FROM ratings
                     WHERE player = $1 AND game = $2",
                )
                .bind(&player)
                .bind($result.game.name())
                .bind(&$result.id)
                .bind(i64::from(placing.standing.seat))
                .bind(after.points() - before.points())
                .bind(after.is_provisional())
                .execute(&mut *$tx)
                .await?;
            }
        }
    };
}

pub(super) use write_ratings;
