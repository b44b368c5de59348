//! Games over days: whose move is due, and when.

use parlour_games::Millis;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Store, corrupt, scores::variant, sql};
use crate::{
    name::Name,
    player::PlayerId,
    room::state::{RoomSummary, TurnState},
};

#[derive(Serialize, TS, ToSchema)]
#[ts(export_to = "scores.ts")]
pub struct CorrespondenceGame {
    pub room: RoomSummary,
    /// The game's `table.id`.
    pub table: String,
    pub state: TurnState,
    pub opponent: Name,
    /// When the move is due, in milliseconds since 1970 on the server's clock. Null once the game has ended.
    pub due: Option<Millis>,
    /// The milliseconds until then.
    pub remaining: Option<Millis>,
}

/// Replaces a room's rows, in the transaction `$tx`.
macro_rules! write_correspondents {
    ($tx:ident, $code:expr, $correspondents:expr) => {
        sqlx::query("DELETE FROM correspondence WHERE room = $1").bind($code).execute(&mut *$tx).await?;
        for row in $correspondents {
            sqlx::query(
                "INSERT INTO correspondence (room, player, table_id, state, opponent, due) VALUES ($1, $2, $3, $4, $5, $6)",
            )
            .bind($code)
            .bind(row.player.to_string())
            .bind(row.table.to_string())
            .bind(<&str>::from(row.state))
            .bind(&*row.opponent)
            .bind(row.due.map(|due| due as i64))
            .execute(&mut *$tx)
            .await?;
        }
    };
}

pub(super) use write_correspondents;

impl Store {
    /// Those that wait for the player first, and the soonest due of them. `postpone` gets a deadline and the time at
    /// which it was stored.
    pub async fn correspondence_of(
        &self,
        player: PlayerId,
        postpone: impl Fn(Millis, Millis) -> Millis,
    ) -> sqlx::Result<Vec<CorrespondenceGame>> {
        let query = "SELECT summary, table_id, mine.state, opponent, due, stored_at FROM correspondence AS mine
                     JOIN listings ON listings.room = mine.room JOIN rooms ON code = mine.room WHERE player = $1
                     ORDER BY CASE mine.state WHEN 'your_turn' THEN 0 WHEN 'rematch_offered' THEN 1
                        WHEN 'their_turn' THEN 2 ELSE 3 END, due, stored_at DESC LIMIT 200";
        let rows: Vec<(String, String, String, String, Option<i64>, i64)> =
            sql!(self.reads, pool => sqlx::query_as(query).bind(player.to_string()).fetch_all(pool).await?);
        let now = self.clock.now();
        rows.into_iter()
            .map(|(summary, table, state, opponent, due, stored_at)| {
                let due = due.map(|due| postpone(due as Millis, stored_at as Millis));
                Ok(CorrespondenceGame {
                    room: serde_json::from_str(&summary).map_err(corrupt)?,
                    table,
                    state: variant(&state)?,
                    opponent: Name::stored(&opponent),
                    due,
                    remaining: due.map(|due| due.saturating_sub(now)),
                })
            })
            .collect()
    }

    pub async fn has_running_correspondence(&self) -> sqlx::Result<bool> {
        let query = "SELECT EXISTS (SELECT 1 FROM correspondence WHERE due IS NOT NULL)";
        sql!(self.reads, pool => sqlx::query_scalar(query).fetch_one(pool).await)
    }

    /// The codes of the rooms whose time is up, unless an outage has given them more.
    pub async fn overdue_rooms(&self, now: Millis) -> sqlx::Result<Vec<String>> {
        let query = "SELECT DISTINCT room FROM correspondence WHERE due <= $1";
        sql!(self.reads, pool => sqlx::query_scalar(query).bind(now as i64).fetch_all(pool).await)
    }
}
