//! The servers' heartbeat, and the gaps in it.

use parlour_games::Millis;

use super::{Store, sql};
use crate::{clock::DAY, room::state::Outage};

/// As long as a running game is kept without a move.
const OUTAGES_KEPT: Millis = 90 * DAY;

impl Store {
    /// 0 if there has been none.
    pub async fn last_heartbeat(&self) -> sqlx::Result<Millis> {
        let query = "SELECT beat_at FROM heartbeat";
        let last: Option<i64> = sql!(self.reads, pool => sqlx::query_scalar(query).fetch_optional(pool).await?);
        Ok(last.unwrap_or_default() as Millis)
    }

    pub async fn heartbeat(&self, now: Millis) -> sqlx::Result<()> {
        let upsert = "INSERT INTO heartbeat (id, beat_at) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET beat_at = $1";
        sql!(self.writes, pool => sqlx::query(upsert).bind(now as i64).execute(pool).await.map(drop))
    }

    pub async fn add_outage(&self, Outage { began, ended }: Outage) -> sqlx::Result<()> {
        let insert = "INSERT INTO outages (began, ended) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        // A game over days may have yet to be given its time back.
        let delete = "DELETE FROM outages WHERE ended < $1 AND NOT EXISTS (
            SELECT 1 FROM correspondence JOIN rooms ON code = room WHERE due IS NOT NULL AND stored_at < ended)";
        let oldest = ended.saturating_sub(OUTAGES_KEPT) as i64;
        sql!(self.writes, pool => {
            sqlx::query(insert).bind(began as i64).bind(ended as i64).execute(pool).await?;
            sqlx::query(delete).bind(oldest).execute(pool).await.map(drop)
        })
    }

    /// Those that ended after `time`, in that order.
    pub async fn outages_since(&self, time: Millis) -> sqlx::Result<Vec<Outage>> {
        let query = "SELECT began, ended FROM outages WHERE ended > $1 ORDER BY ended";
        let rows: Vec<(i64, i64)> =
            sql!(self.reads, pool => sqlx::query_as(query).bind(time as i64).fetch_all(pool).await?);
        Ok(rows.into_iter().map(|(began, ended)| Outage { began: began as Millis, ended: ended as Millis }).collect())
    }
}
