//! All SQL. Each query is written once, in the part of SQL that SQLite and PostgreSQL share.

mod accounts;
mod admin;
mod asked;
mod audience;
mod challenges;
mod change;
mod classic;
mod cluster;
mod copy;
mod correspondence;
mod disk;
mod ended_tokens;
mod erasure;
mod failure;
mod guests;
mod health;
mod leaderboard;
mod lock_file;
mod open;
mod opponents;
mod pack_pictures;
mod packs;
mod personal;
mod photos;
mod players;
mod postgres;
mod ratings;
mod release;
mod replays;
mod restore;
mod results;
mod resumable;
mod rooms;
mod salvage;
mod saves;
mod scores;
mod sheets;
mod signup;
mod sweep;
mod uptime;
mod writer;

use std::sync::Arc;

pub use accounts::{Account, Proof};
pub use challenges::{ListedChallenge, PastDuel};
pub use change::Change;
pub use cluster::News;
pub use correspondence::CorrespondenceGame;
pub use ended_tokens::TokenWatch;
pub use leaderboard::{Against, Board, Leaderboard};
pub use open::Location;
pub use personal::Records;
pub use ratings::RatingChange;
pub use replays::{REPLAYS_KEPT, StoredReplay};
pub use resumable::Save;
pub use rooms::RoomRow;
pub use scores::Profile;
pub use sheets::{SheetSummary, StoredSheet};
pub use signup::{Claim, Clash, Credential};
use sqlx::{PgPool, SqlitePool};
pub use sweep::Cutoffs;
use tokio::sync::{Mutex, Notify, mpsc};
pub use writer::Commit;

use crate::clock::Clock;

#[derive(Clone)]
enum Db {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

/// Runs one piece of code on whichever database there is.
macro_rules! sql {
    ($db:expr, $pool:ident => $body:expr) => {
        match &$db {
            $crate::store::Db::Sqlite($pool) => $body,
            $crate::store::Db::Postgres($pool) => $body,
        }
    };
}

use sql;

#[derive(Clone)]
pub struct Store {
    reads: Db,
    /// On SQLite this is one connection, for which writers queue.
    writes: Db,
    /// Held around every large write, so that a move waits for one of them at most.
    bulk: Arc<Mutex<()>>,
    /// The same for small writes that a whole hall may cause at once.
    logins: Arc<Mutex<()>>,
    moves: mpsc::UnboundedSender<writer::Queued>,
    guests: Arc<guests::GuestQueue>,
    photos_dropped: Arc<Notify>,
    token_watches: Arc<ended_tokens::TokenWatches>,
    last_health_check: Arc<Mutex<Option<health::HealthCheck>>>,
    /// None on PostgreSQL.
    disk: Option<disk::Disk>,
    /// Held by a server on SQLite.
    lock_file: Option<Arc<lock_file::LockFile>>,
    clock: Clock,
    /// Tells this node's notifications from those of others.
    node: u32,
}

impl Store {
    /// Whether other nodes may write to the same database.
    pub fn is_shared(&self) -> bool {
        matches!(self.writes, Db::Postgres(_))
    }

    pub async fn close(&self) {
        sql!(self.reads, pool => pool.close().await);
        sql!(self.writes, pool => pool.close().await);
        if let Some(lock_file) = &self.lock_file {
            lock_file.release();
        }
    }

    pub fn now(&self) -> i64 {
        self.clock.now() as i64
    }
}

/// For a column that does not hold what this program wrote.
fn corrupt(cause: impl std::error::Error + Send + Sync + 'static) -> sqlx::Error {
    sqlx::Error::Decode(Box::new(cause))
}
