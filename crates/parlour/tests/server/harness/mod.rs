mod client;
mod database;
mod follower;
pub mod mangle;
mod process;
mod socket;

use clap::Parser;
pub use client::{Client, Reply};
pub use database::Database;
pub use follower::Follower;
use parlour::{App, Server, cli::Cli};
pub use process::{Process, parlour};
use serde_json::{Value, json};
pub use socket::Socket;
use std::sync::Arc;
use tokio::{
    sync::{RwLock, oneshot},
    task::JoinHandle,
};

/// All tests share the count of failed commits in `/metrics`. One that makes commits fail holds this for reading, and
/// one that watches the count holds it for writing.
pub static FAILING: RwLock<()> = RwLock::const_new(());

/// The smallest photo: a GIF of one pixel.
pub const PIXEL: &[u8] = b"GIF89a\x01\0\x01\0\x80\0\0\xff\xff\xff\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";

/// One running server.
pub struct Node {
    pub app: App,
    pub database: Arc<Database>,
    /// Calls without a token.
    pub anyone: Client,
    stop: oneshot::Sender<()>,
    serving: JoinHandle<()>,
}

impl Node {
    pub async fn start() -> Self {
        Self::with_flags(&[]).await
    }

    pub async fn with_flags(flags: &[&str]) -> Self {
        Self::on(Arc::new(Database::create().await), flags).await
    }

    pub async fn on(database: Arc<Database>, flags: &[&str]) -> Self {
        Self::serve(Self::bind(&database, flags).await, database)
    }

    /// A server on SQLite whose clock starts at `now`.
    pub async fn at_time(database: Arc<Database>, now: u64) -> Self {
        let server = Self::bind(&database, &[]).await;
        server.app.clock.follow(now);
        Self::serve(server, database)
    }

    async fn bind(database: &Database, flags: &[&str]) -> Server {
        let arguments = ["parlour", "--listen", "127.0.0.1:0", "--database", &database.location];
        Server::bind(Cli::parse_from(arguments.iter().chain(flags)).config).await.unwrap()
    }

    fn serve(server: Server, database: Arc<Database>) -> Self {
        let (app, (stop, stopped)) = (server.app.clone(), oneshot::channel());
        let serving = tokio::spawn(server.run(async { stopped.await.unwrap_or_default() }));
        Self { anyone: Client::new(app.bound), app, database, stop, serving }
    }

    /// Stops the server, and starts another on the same data. Clients follow with [`Client::at`].
    pub async fn restart(self) -> Self {
        Self::on(self.stop().await, &[]).await
    }

    /// Restarts after a time in which no server ran. `ahead` is how far the new clock is from the real time.
    pub async fn restart_ahead(self, ahead: u64) -> Self {
        let database = self.stop().await;
        let server = Self::bind(&database, &[]).await;
        server.app.clock.advance(ahead);
        Self::serve(server, database)
    }

    pub async fn stop(self) -> Arc<Database> {
        self.stop.send(()).unwrap();
        self.serving.await.unwrap();
        self.database
    }

    pub async fn guest(&self, name: &str) -> Client {
        self.anyone.guest(name).await
    }

    pub async fn room<const N: usize>(&self, game: &str, options: Value, names: [&str; N]) -> [Client; N] {
        self.anyone.room(game, options, names).await
    }

    /// Moves the clock on in one jump, as after an outage.
    pub fn jump(&self, millis: u64) {
        self.app.clock.advance(millis);
        self.app.rooms.rouse();
    }

    /// Lets seconds pass one by one, while `present` keep reading their room. Returns the last one's view.
    pub async fn pass(&self, seconds: u64, present: &[&Client]) -> Value {
        let mut view = Value::Null;
        for _ in 0..seconds {
            self.app.clock.advance(1000);
            for client in present {
                // Any command makes the room look at the clock, and its answer comes after that.
                client.command(json!({ "type": "leave", "step": u32::MAX })).await.refused(409, "stale_step");
                view = client.view().await;
            }
        }
        view
    }
}
