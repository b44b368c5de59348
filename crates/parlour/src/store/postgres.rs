//! Connecting to PostgreSQL, directly or through a pooler.

use std::{str::FromStr, time::Duration};

use anyhow::ensure;
use sqlx::{
    ConnectOptions, Connection, PgConnection, PgPool, Row,
    postgres::{PgConnectOptions, PgPoolOptions, PgSslMode},
};

use super::open::{ACQUIRE_TIMEOUT, MIGRATIONS, explain};

/// Without these, a frozen node would keep its row locks and block the others.
macro_rules! timeouts {
    () => {
        "SET lock_timeout = 500; SET idle_in_transaction_session_timeout = 1000;"
    };
}

/// `rooms` is small while a plan is made and then fills with dead rows, so scanning it would get ever slower.
const WRITER_SETTINGS: &str = concat!(timeouts!(), "SET enable_seqscan = off; SET jit = off;");

/// Reads a URL, and makes sure that its connections are sessions.
pub(super) async fn options(url: &str) -> anyhow::Result<PgConnectOptions> {
    // PgBouncer refuses most parameters at a connection's start, this one too.
    let mut options = PgConnectOptions::from_str(url)?.extra_float_digits(None).disable_statement_logging();
    // sqlx takes this word for a file's name. To libpq it means the system's certificates, and a check of the host's name.
    if options.to_url_lossy().query_pairs().any(|(name, value)| name == "sslrootcert" && value == "file: system") {
        options = options.ssl_root_cert_from_pem(Vec::new()).ssl_mode(PgSslMode::VerifyFull);
    }
    ensure!(
        keeps_sessions(&options).await?,
        "its connections pass through a pooler in transaction or statement mode, and Parlour needs sessions of its own \
         to listen for changes: use the pooler's session mode, or connect to the database directly"
    );
    Ok(options)
}

/// Such a pooler serves two connections by one backend, or one connection by two.
async fn keeps_sessions(options: &PgConnectOptions) -> sqlx::Result<bool> {
    async fn backend(connection: &mut PgConnection) -> sqlx::Result<i32> {
        sqlx::raw_sql("SELECT pg_backend_pid()").fetch_all(connection).await?[0].try_get(0)
    }
    let (mut one, mut other) = (options.connect().await?, options.connect().await?);
    let first = backend(&mut one).await?;
    let keeps =
        backend(&mut one).await? == first && backend(&mut other).await? != first && backend(&mut one).await? == first;
    one.close().await.and(other.close().await).map(|()| keeps)
}

/// Migrates the database, and returns the pools for reading and for writing.
pub(super) async fn open(url: &str) -> anyhow::Result<(PgPool, PgPool)> {
    let options = options(url).await?;
    // Migrating takes an advisory lock, for which nodes that start together must be able to wait.
    let mut connection = options.connect().await?;
    explain(MIGRATIONS.run_direct(None, &mut connection, false).await)?;
    connection.close().await?;
    let pool = |size, settings: &'static str| {
        PgPoolOptions::new()
            .max_connections(size)
            .acquire_timeout(ACQUIRE_TIMEOUT)
            .test_before_acquire(false)
            .after_connect(move |connection, _| {
                Box::pin(async move { sqlx::raw_sql(settings).execute(connection).await.map(drop) })
            })
            .before_acquire(|connection, meta| {
                let rested = meta.idle_for > Duration::from_millis(500);
                Box::pin(async move { if rested { connection.ping().await.map(|()| true) } else { Ok(true) } })
            })
            .connect_lazy_with(options.clone())
    };
    Ok((pool(8, timeouts!()), pool(4, WRITER_SETTINGS)))
}
