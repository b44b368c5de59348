//! Connecting to a database, and bringing it up to date.

use std::{
    convert::Infallible,
    fmt,
    path::{Path, PathBuf},
    str::FromStr,
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, bail};
use sqlx::{
    ConnectOptions, PgPool, SqlitePool,
    migrate::{MigrateError, Migrator},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use tokio::sync::mpsc;

use super::{
    Db, Store,
    disk::{Disk, allow_shrinking},
    failure::with_advice,
    lock_file::{LockFile, ensure_log_matches},
    postgres, writer,
};
use crate::clock::Clock;

pub(super) static MIGRATIONS: Migrator = sqlx::migrate!();

/// How long a request waits for a connection before it is refused.
pub(super) const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone, Debug)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(String),
}

impl FromStr for Location {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        let is_url = ["postgres://", "postgresql://"].iter().any(|scheme| text.starts_with(scheme));
        Ok(if is_url { Self::Postgres(text.into()) } else { Self::Sqlite(text.into()) })
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            // The URL may hold a password.
            Self::Postgres(_) => f.write_str("PostgreSQL"),
        }
    }
}

impl Store {
    /// Opens the database for a server, which on SQLite ought to be the only one.
    pub async fn open_to_serve(location: &Location, clock: Clock) -> anyhow::Result<Self> {
        let Location::Sqlite(path) = location else { return Self::open(location, clock).await };
        // On a full disk, opening needs some space too. The janitor takes it back.
        Disk::of(path).release_reserve();
        let mut store = Self::open(location, clock).await?;
        match store.lock(path).await {
            Ok(lock_file) => store.lock_file = Some(Arc::new(lock_file)),
            Err(error) => tracing::warn!(%error, "cannot tell whether another server uses {location}"),
        }
        Ok(store)
    }

    async fn lock(&self, path: &Path) -> std::io::Result<LockFile> {
        let lock_file = LockFile::take(path)?;
        if !lock_file.is_first() {
            tracing::warn!(
                "another server is already running on {}. Players on one will not see moves made on the other: stop \
                 one of them, or use PostgreSQL",
                path.display()
            );
        } else if let Db::Sqlite(writes) = &self.writes {
            if let Err(error) = allow_shrinking(writes).await {
                tracing::warn!("{:#}", with_advice(error.into()).context("the database will not shrink"));
            }
            if let Err(error) = lock_file.stamp(writes).await {
                tracing::warn!("{:#}", with_advice(error).context("could not stamp the database"));
            }
        }
        lock_file.share();
        Ok(lock_file)
    }

    /// Opens the database, creates or migrates its tables, and starts the writer.
    pub async fn open(location: &Location, clock: Clock) -> anyhow::Result<Self> {
        let (reads, writes, disk) = match location {
            Location::Sqlite(path) => {
                let (reads, writes) =
                    sqlite(path).await.map_err(with_advice).with_context(|| format!("cannot use {location}"))?;
                (Db::Sqlite(reads), Db::Sqlite(writes), Some(Disk::of(path)))
            }
            Location::Postgres(url) => {
                let (reads, writes) = postgres::open(url).await.context("cannot use the PostgreSQL database")?;
                (Db::Postgres(reads), Db::Postgres(writes), None)
            }
        };
        let (moves, queue) = mpsc::unbounded_channel();
        let store = Self {
            reads,
            writes,
            bulk: Arc::default(),
            logins: Arc::default(),
            moves,
            guests: Arc::default(),
            photos_dropped: Arc::default(),
            token_watches: Arc::default(),
            last_health_check: Arc::default(),
            disk,
            lock_file: None,
            clock,
            node: rand::random(),
        };
        store.set_clock().await?;
        // The writer's copy has no sender, so that the writer ends with the last store.
        tokio::spawn(writer::run(Self { moves: mpsc::unbounded_channel().0, ..store.clone() }, queue));
        Ok(store)
    }
}

impl Db {
    /// Opens a database that exists, without changing it.
    pub(super) async fn open_to_read(location: &Location) -> anyhow::Result<Self> {
        let opened = match location {
            Location::Sqlite(path) => {
                ensure_log_matches(path)?;
                let options = SqliteConnectOptions::new().filename(path).pragma("query_only", "ON");
                SqlitePool::connect_with(options).await.map(Self::Sqlite)
            }
            Location::Postgres(url) => {
                let options = postgres::options(url).await.with_context(|| format!("cannot read {location}"))?;
                PgPool::connect_with(options).await.map(Self::Postgres)
            }
        };
        opened.with_context(|| format!("cannot read {location}"))
    }
}

/// A database holds private photos, so it is for this user alone. SQLite gives its side files the same mode.
pub(super) fn create_private(path: &Path) -> std::io::Result<std::fs::File> {
    let mut file = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
    file.append(true).create(true).open(path)
}

async fn sqlite(path: &Path) -> anyhow::Result<(SqlitePool, SqlitePool)> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    // A file that exists is not opened here: closing it again would drop the locks that SQLite holds on it in this process.
    if !path.exists() {
        create_private(path)?;
    }
    ensure_log_matches(path)?;
    let options = SqliteConnectOptions::new()
        .filename(path)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // On macOS a plain fsync leaves the data in the drive's cache.
        .pragma("fullfsync", "ON")
        // Deleted photos are overwritten, not just unlinked.
        .pragma("secure_delete", "ON")
        .pragma("temp_store", "MEMORY")
        // In KiB: room for some 700 busy rooms. The system caches the rest.
        .pragma("cache_size", "-3000")
        // A room that moves again and again is copied from the log to the database once.
        .pragma("wal_autocheckpoint", "4000")
        // There is one statement for each size of batch.
        .statement_cache_capacity(writer::BATCH + 100)
        .disable_statement_logging();
    let pool = |size| {
        SqlitePoolOptions::new().max_connections(size).acquire_timeout(ACQUIRE_TIMEOUT).test_before_acquire(false)
    };
    let writes = pool(1).idle_timeout(None).max_lifetime(None).connect_with(options.clone()).await?;
    explain(MIGRATIONS.run(&writes).await)?;
    // Every write empties the readers' caches, so large ones would only hold memory.
    Ok((pool(4).connect_lazy_with(options.pragma("query_only", "ON").pragma("cache_size", "-256")), writes))
}

pub(super) fn explain(migrated: Result<(), MigrateError>) -> anyhow::Result<()> {
    if let Err(MigrateError::VersionMissing(_)) = migrated {
        bail!("it was written by a newer release of Parlour, and is left untouched: upgrade Parlour");
    }
    Ok(migrated?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_commit_reaches_the_disk_itself_also_on_macos() {
        let folder = tempfile::tempdir().unwrap();
        let (_, writes) = sqlite(&folder.path().join("parlour.db")).await.unwrap();
        for (pragma, expected) in [("PRAGMA synchronous", 2), ("PRAGMA fullfsync", 1)] {
            assert_eq!(sqlx::query_scalar::<_, i64>(pragma).fetch_one(&writes).await.unwrap(), expected);
        }
    }
}
