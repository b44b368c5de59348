//! What is kept of finished games for their players to look back on. Only its game can read a record.

use parlour_games::Kind;
use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::{Store, corrupt, scores::variant, sql};
use crate::{name::Name, player::PlayerId};

/// For each player: the latest so many, and as many again of those that they have made a link to.
pub const REPLAYS_KEPT: i64 = 100;

/// One player's row.
pub struct StoredReplay {
    pub game: Kind,
    pub record: String,
    /// The player's.
    pub side: usize,
    /// By side. The computer has none.
    pub names: Vec<Name>,
    pub link: Option<String>,
    pub ended_at: i64,
}

/// A replay in a player's download.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct OwnReplay {
    id: String,
    game: String,
    side: i64,
    link: Option<String>,
    ended_at: i64,
    #[schema(value_type = Object)]
    record: Box<RawValue>,
}

impl Store {
    pub async fn own_replay(&self, id: &str, player: PlayerId) -> sqlx::Result<Option<StoredReplay>> {
        self.replay(id, Some(player.to_string()), None).await
    }

    pub async fn linked_replay(&self, id: &str, link: &str) -> sqlx::Result<Option<StoredReplay>> {
        self.replay(id, None, Some(link)).await
    }

    async fn replay(&self, id: &str, player: Option<String>, link: Option<&str>) -> sqlx::Result<Option<StoredReplay>> {
        let query = "SELECT game, record, side, own.name, other.name, link, ended_at FROM replays
            JOIN players own ON own.id = player LEFT JOIN players other ON other.id = opponent
            WHERE replays.id = $1 AND (player = $2 OR link = $3)";
        type Row = (String, String, i64, String, Option<String>, Option<String>, i64);
        let row: Option<Row> = sql!(self.reads, pool => sqlx::query_as(query).bind(id).bind(player).bind(link).fetch_optional(pool).await?);
        let Some((game, record, side, own, other, link, ended_at)) = row else { return Ok(None) };
        let mut names: Vec<_> = [own].iter().chain(&other).map(|name| Name::stored(name)).collect();
        if side == 1 {
            names.reverse();
        }
        Ok(Some(StoredReplay { game: variant(&game)?, record, side: side as usize, names, link, ended_at }))
    }

    pub async fn has_replay(&self, id: &str, player: PlayerId) -> sqlx::Result<bool> {
        let query = "SELECT EXISTS (SELECT 1 FROM replays WHERE id = $1 AND player = $2)";
        sql!(self.reads, pool => sqlx::query_scalar(query).bind(id).bind(player.to_string()).fetch_one(pool).await)
    }

    /// Returns the link that the player has made already, or else `link`. None if they have no such replay.
    pub async fn link_replay(&self, id: &str, player: PlayerId, link: &str) -> sqlx::Result<Option<String>> {
        let update = "UPDATE replays SET link = COALESCE(link, $3) WHERE id = $1 AND player = $2 RETURNING link";
        let _turn = self.logins.lock().await;
        // All of it, because only the end of the answer says that the commit succeeded.
        let mut links: Vec<String> = sql!(self.writes, pool => {
            sqlx::query_scalar(update).bind(id).bind(player.to_string()).bind(link).fetch_all(pool).await?
        });
        Ok(links.pop())
    }

    /// False if the player has no such replay.
    pub async fn unlink_replay(&self, id: &str, player: PlayerId) -> sqlx::Result<bool> {
        let update = "UPDATE replays SET link = NULL WHERE id = $1 AND player = $2";
        let _turn = self.logins.lock().await;
        sql!(self.writes, pool => {
            Ok(sqlx::query(update).bind(id).bind(player.to_string()).execute(pool).await?.rows_affected() == 1)
        })
    }

    pub(super) async fn own_replays(&self, player: PlayerId) -> sqlx::Result<Vec<OwnReplay>> {
        let query = "SELECT id, game, side, link, ended_at, record FROM replays WHERE player = $1 ORDER BY ended_at";
        let rows: Vec<_> =
            sql!(self.reads, pool => sqlx::query_as(query).bind(player.to_string()).fetch_all(pool).await?);
        let own = |(id, game, side, link, ended_at, record)| {
            Ok(OwnReplay { id, game, side, link, ended_at, record: RawValue::from_string(record).map_err(corrupt)? })
        };
        rows.into_iter().map(own).collect()
    }
}

/// Stores a result's replays in the transaction `$tx`: those whose players are all among the placings `$written`.
macro_rules! write_replays {
    ($tx:ident, $result:expr, $written:expr, $now:expr) => {
        for replay in &$result.replays {
            let player_at = |&seat| Some($written.iter().find(|placing| placing.standing.seat == seat)?.player.to_string());
            let players: Vec<String> = replay.seats.iter().map(player_at).collect::<Option<_>>().unwrap_or_default();
            for (side, player) in players.iter().enumerate() {
                sqlx::query(
                    "INSERT INTO replays (id, player, opponent, game, side, record, ended_at)
                     VALUES ($1, $2, $3, $4, $5, $6, $7)",
                )
                .bind(&$result.id)
                .bind(player)
                .bind(players.iter().find(|other| *other != player))
                .bind($result.game.name())
                .bind(side as i64)
                .bind(&replay.record)
                .bind($now)
                .execute(&mut *$tx)
                .await?;
                sqlx::query(
                    "DELETE FROM replays WHERE player = $1 AND id NOT IN (
                        SELECT id FROM replays WHERE player = $1 ORDER BY ended_at DESC, id LIMIT $2)
                     AND id NOT IN (
                        SELECT id FROM replays WHERE player = $1 AND link IS NOT NULL ORDER BY ended_at DESC, id LIMIT $2)",
                )
                .bind(player)
                .bind($crate::store::replays::REPLAYS_KEPT)
                .execute(&mut *$tx)
                .await?;
            }
        }
    };
}

pub(super) use write_replays;
