//! The command line.

mod admin;
mod copy;
mod pack;
mod password;
mod serve;
mod simulate;

use std::path::PathBuf;

use anyhow::ensure;

use crate::{
    clock::Clock,
    config::Config,
    store::{Location, Store},
};

/// A game night in one binary. Without a command, it hosts the games.
#[derive(clap::Parser)]
#[command(name = "parlour", version)]
pub struct Cli {
    // Before `config`: see `PortAskedFor`.
    #[command(flatten)]
    serve: serve::Args,
    #[command(flatten)]
    pub config: Config,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Work with question packs
    Pack(pack::Args),
    /// Play many games without players, and print their statistics
    Simulate(simulate::Args),
    /// Write all data but the photos to a new SQLite file, even while the server runs
    Backup { file: PathBuf },
    /// Put a backup in the place of the database, while no server runs
    Restore { file: PathBuf },
    /// Copy all data to an empty database, such as from SQLite to PostgreSQL
    CopyTo {
        #[arg(value_name = "PATH|URL")]
        target: Location,
    },
    /// List and close rooms, and list, rename and remove players, even while the server runs
    Admin(admin::Args),
    /// Give an account a new password, or a saved player a new recovery code
    ResetPassword(password::Args),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<()> {
        let Self { serve, config, command } = self;
        match command {
            None => block_on(serve::run(serve, config)),
            Some(Command::Pack(args)) => pack::run(args),
            Some(Command::Simulate(args)) => simulate::run(args),
            Some(Command::Backup { file }) => block_on(copy::backup(&file, &config)),
            Some(Command::Restore { file }) => block_on(copy::restore(&file, &config)),
            Some(Command::CopyTo { target }) => block_on(copy::copy_to(&target, &config)),
            Some(Command::Admin(args)) => with_store(&config, async |store| admin::run(args, store).await),
            Some(Command::ResetPassword(args)) => {
                with_store(&config, async |store| password::reset(store, &args, config.min_password_length).await)
            }
        }
    }
}

/// Whether a person at this machine started the process, and not a service manager or a remote login.
#[doc(hidden)]
pub fn on_desktop() -> bool {
    serve::Session::current().is_desktop()
}

/// Runs a command on the database of a server, which may be running.
fn with_store(config: &Config, command: impl AsyncFnOnce(&Store) -> anyhow::Result<()>) -> anyhow::Result<()> {
    block_on(async {
        let location = config.location()?;
        ensure!(
            location.is_set_up().await?,
            "there is no database with Parlour's data in {location}: name the server's with --database"
        );
        let store = Store::open(&location, Clock::default()).await?;
        let done = command(&store).await;
        store.close().await;
        done
    })
}

fn block_on(task: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    // The database's thread wakes the writer through the global queue, which a busy worker must not neglect.
    tokio::runtime::Builder::new_multi_thread().global_queue_interval(3).enable_all().build()?.block_on(task)
}
