//! Creating, reading and finding rooms. Their moves go through the writer.

use parlour_games::Millis;

use super::{Change, Store, change::write_effects, sql};
use crate::player::PlayerId;

pub struct RoomRow {
    pub version: i64,
    pub stored_at: Millis,
    pub state: String,
}

impl Store {
    /// False if the code is taken.
    pub async fn create_room(&self, change: &Change) -> sqlx::Result<bool> {
        let insert =
            "INSERT INTO rooms (code, version, stored_at, state) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        let now = self.now();
        sql!(self.writes, pool => {
            let mut tx = pool.begin().await?;
            let row = sqlx::query(insert).bind(&change.code).bind(change.version).bind(now).bind(&change.state);
            if row.execute(&mut *tx).await?.rows_affected() == 0 {
                return Ok(false);
            }
            write_effects!(tx, change, now);
            tx.commit().await.map(|()| true)
        })
    }

    /// The room, if there is one. Its state is left empty if it still has version `known`.
    pub async fn room(&self, code: &str, known: i64) -> sqlx::Result<Option<RoomRow>> {
        let query =
            "SELECT version, stored_at, CASE WHEN version = $2 THEN '' ELSE state END FROM rooms WHERE code = $1";
        let row: Option<(i64, i64, String)> =
            sql!(self.reads, pool => sqlx::query_as(query).bind(code).bind(known).fetch_optional(pool).await?);
        Ok(row.map(|(version, stored_at, state)| RoomRow { version, stored_at: stored_at as Millis, state }))
    }

    pub async fn photos_in_room(&self, code: &str) -> sqlx::Result<Vec<String>> {
        let query = concat!("SELECT id FROM photos WHERE room = $1", super::photos::not_dropped!());
        sql!(self.reads, pool => sqlx::query_scalar(query).bind(code).fetch_all(pool).await)
    }

    pub async fn count_rooms(&self) -> sqlx::Result<i64> {
        sql!(self.reads, pool => sqlx::query_scalar("SELECT count(*) FROM rooms").fetch_one(pool).await)
    }

    /// The summaries of the newest open rooms that have changed since `since`.
    pub async fn open_rooms(&self, since: Millis) -> sqlx::Result<Vec<String>> {
        let query = "SELECT summary FROM listings WHERE open AND listed_at > $1 ORDER BY listed_at DESC LIMIT 50";
        sql!(self.reads, pool => sqlx::query_scalar(query).bind(since as i64).fetch_all(pool).await)
    }

    /// The codes of all rooms that hold a player's name.
    pub async fn rooms_naming(&self, player: PlayerId) -> sqlx::Result<Vec<String>> {
        let query = "SELECT room FROM room_people WHERE player = $1
            UNION SELECT room FROM audience WHERE player = $1 AND state IS NOT NULL";
        sql!(self.reads, pool => sqlx::query_scalar(query).bind(player.to_string()).fetch_all(pool).await)
    }
}
