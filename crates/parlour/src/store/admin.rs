//! What `parlour admin` reads and changes, from a process beside the servers.

use std::time::Duration;

use serde::Serialize;
use tokio::time::{sleep, timeout};

use super::{
    Store, corrupt,
    open::ACQUIRE_TIMEOUT,
    players::{player, player_columns},
    sql,
};
use crate::{
    name::Name,
    player::{Player, PlayerId},
    room::state::RoomSummary,
};

const LOOK_EVERY: Duration = Duration::from_secs(1);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RoomLine {
    #[serde(flatten)]
    summary: RoomSummary,
    changed_at: i64,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PlayerLine {
    #[serde(flatten)]
    player: Player,
    created_at: i64,
    /// Against people, in all games.
    wins: i64,
}

impl Store {
    /// The one that changed last comes first.
    pub async fn all_rooms(&self) -> sqlx::Result<Vec<RoomLine>> {
        let query = "SELECT summary, stored_at FROM rooms JOIN listings ON room = code ORDER BY stored_at DESC";
        let rows: Vec<(String, i64)> = sql!(self.reads, pool => sqlx::query_as(query).fetch_all(pool).await?);
        let line = |(summary, changed_at): (String, i64)| {
            Ok(RoomLine { summary: serde_json::from_str(&summary).map_err(corrupt)?, changed_at })
        };
        rows.into_iter().map(line).collect()
    }

    /// The one with the most wins comes first.
    pub async fn all_players(&self) -> sqlx::Result<Vec<PlayerLine>> {
        let query = concat!(
            "SELECT ",
            player_columns!(),
            ", created_at, (SELECT CAST(coalesce(sum(wins), 0) AS BIGINT) FROM scores WHERE player = id) AS all_wins
            FROM players ORDER BY all_wins DESC, created_at"
        );
        let rows: Vec<(String, String, bool, bool, i64, i64)> =
            sql!(self.reads, pool => sqlx::query_as(query).fetch_all(pool).await?);
        rows.into_iter()
            .map(|(id, name, saved, account, created_at, wins)| {
                Ok(PlayerLine { player: player(&id, &name, saved, account)?, created_at, wins })
            })
            .collect()
    }

    pub async fn player(&self, id: PlayerId) -> sqlx::Result<Option<Player>> {
        let query = concat!("SELECT ", player_columns!(), " FROM players WHERE id = $1");
        let row: Option<(String, String, bool, bool)> =
            sql!(self.reads, pool => sqlx::query_as(query).bind(id.to_string()).fetch_optional(pool).await?);
        row.map(|(id, name, saved, account)| player(&id, &name, saved, account)).transpose()
    }

    /// Also on the results sheets. False if they are a saved player, and another one has that name.
    pub async fn rename_player(&self, id: PlayerId, name: &Name) -> sqlx::Result<bool> {
        let rename =
            "UPDATE players SET name = $2, name_key = CASE WHEN name_key IS NOT NULL THEN $3 END WHERE id = $1";
        let on_sheets = "UPDATE sheet_places SET name = $2 WHERE player = $1";
        sql!(self.writes, pool => {
            let mut tx = pool.begin().await?;
            match sqlx::query(rename).bind(id.to_string()).bind(&**name).bind(name.key()).execute(&mut *tx).await {
                Err(sqlx::Error::Database(error)) if error.is_unique_violation() => return Ok(false),
                other => other?,
            };
            sqlx::query(on_sheets).bind(id.to_string()).bind(&**name).execute(&mut *tx).await?;
            tx.commit().await.map(|()| true)
        })
    }

    /// False if there is no such room.
    pub async fn delete_room(&self, code: &str) -> sqlx::Result<bool> {
        // Photos first and in portions, or moves would wait while one statement overwrites them all.
        let photos = self.photos_in_room(code).await?;
        self.drop_photos(&photos).await?;
        self.erase(&photos).await?;
        let delete = "DELETE FROM rooms WHERE code = $1";
        sql!(self.writes, pool => Ok(sqlx::query(delete).bind(code).execute(pool).await?.rows_affected() > 0))
    }

    pub async fn announce_admin_change(&self) -> sqlx::Result<()> {
        let count = "INSERT INTO admin_changes (id, changes) VALUES (1, 1)
            ON CONFLICT (id) DO UPDATE SET changes = admin_changes.changes + 1";
        sql!(self.writes, pool => sqlx::query(count).execute(pool).await.map(drop))
    }

    /// Calls `changed` soon after each announcement, for as long as it is polled.
    pub async fn follow_admin_changes(&self, changed: impl Fn()) {
        let mut known = 0;
        loop {
            let query = "SELECT changes FROM admin_changes";
            let read = async { sql!(self.reads, pool => sqlx::query_scalar::<_, i64>(query).fetch_one(pool).await) };
            if let Ok(Ok(changes)) = timeout(ACQUIRE_TIMEOUT, read).await
                && std::mem::replace(&mut known, changes) != changes
            {
                changed();
            }
            sleep(LOOK_EVERY).await;
        }
    }
}
