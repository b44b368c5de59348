//! Deleting what has expired.

use std::time::Duration;

use parlour_games::Millis;
use tokio::time::timeout;

use super::{Store, sql};

/// A connection can fall silent without failing, and uploads wait for the sweep.
pub(super) const PORTION_TIMEOUT: Duration = Duration::from_secs(30);

/// What was last used before these times is deleted.
pub struct Cutoffs {
    pub photos: Millis,
    pub idle_rooms: Millis,
    pub running_rooms: Millis,
    pub guest_tokens: Millis,
    pub account_tokens: Millis,
    pub ended_tokens: Millis,
    pub presence: Millis,
    pub challenges: Millis,
    pub unused_pictures: Millis,
}

impl Store {
    pub async fn sweep_photos(&self, cutoffs: &Cutoffs) -> sqlx::Result<()> {
        self.drop_old_photos(cutoffs.photos).await?;
        self.erase_dropped_photos().await
    }

    /// A game over days ends by itself, and until then neither its room nor its players expire.
    pub async fn sweep(&self, cutoffs: &Cutoffs) -> sqlx::Result<()> {
        let steps = [
            (
                "DELETE FROM rooms WHERE stored_at < $1 AND code IN (
                    SELECT code FROM rooms JOIN listings ON room = code WHERE stored_at < $1 AND NOT running
                    AND NOT EXISTS (SELECT 1 FROM photos WHERE photos.room = code) LIMIT 200)",
                cutoffs.idle_rooms,
            ),
            (
                "DELETE FROM rooms WHERE stored_at < $1 AND code IN (
                    SELECT code FROM rooms WHERE stored_at < $1
                    AND NOT EXISTS (SELECT 1 FROM correspondence WHERE room = code AND due IS NOT NULL) LIMIT 200)",
                cutoffs.running_rooms,
            ),
            (
                "DELETE FROM tokens WHERE hash IN (
                    SELECT hash FROM tokens JOIN players ON id = player WHERE used_at < $1 AND email IS NOT NULL
                    AND NOT EXISTS (SELECT 1 FROM correspondence WHERE correspondence.player = id) LIMIT 200)",
                cutoffs.account_tokens,
            ),
            // A guest who is in a saved game stays, as the save does.
            (
                "DELETE FROM players WHERE id IN (
                    SELECT id FROM players WHERE name_key IS NULL AND created_at < $1
                    AND NOT EXISTS (SELECT 1 FROM tokens WHERE player = id AND used_at >= $1)
                    AND NOT EXISTS (SELECT 1 FROM correspondence WHERE player = id)
                    AND NOT EXISTS (SELECT 1 FROM save_players WHERE player = id) LIMIT 200)",
                cutoffs.guest_tokens,
            ),
            (
                "DELETE FROM ended_tokens WHERE hash IN (SELECT hash FROM ended_tokens WHERE ended_at < $1 LIMIT 200)",
                cutoffs.ended_tokens,
            ),
            (
                "DELETE FROM pack_pictures WHERE unused_since < $1 AND id IN (
                    SELECT id FROM pack_pictures WHERE unused_since < $1 LIMIT 2)",
                cutoffs.unused_pictures,
            ),
            ("DELETE FROM challenges WHERE ends_at <= $1", cutoffs.challenges),
            ("DELETE FROM presence WHERE heard_at < $1", cutoffs.presence),
        ];
        for (delete, cutoff) in steps {
            self.sweep_with(delete, cutoff).await?;
        }
        Ok(())
    }

    /// Deletes in small portions, between which moves are stored.
    async fn sweep_with(&self, delete: &'static str, cutoff: Millis) -> sqlx::Result<()> {
        loop {
            let _turn = self.bulk.lock().await;
            let portion = async {
                sql!(self.writes, pool => {
                    sqlx::query(delete).bind(cutoff as i64).execute(pool).await.map(|done| done.rows_affected())
                })
            };
            if timeout(PORTION_TIMEOUT, portion).await.map_err(|_| sqlx::Error::PoolTimedOut)?? == 0 {
                return Ok(());
            }
        }
    }
}
