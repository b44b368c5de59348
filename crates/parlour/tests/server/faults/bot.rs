//! A player who, like the web client, reconnects and sends a command again until it is answered.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};

use super::connection::Connection;
use crate::harness::Client;

const STUCK: Duration = Duration::from_secs(120);

/// What the bots and the maker of faults share.
#[derive(Default)]
pub struct Watch {
    /// For each room that should be moving, when the last command to be acknowledged was sent.
    played: Mutex<HashMap<String, Option<Instant>>>,
    /// What each version of each room looked like to everybody.
    versions: Mutex<HashMap<(String, u64), String>>,
    acknowledged: AtomicU64,
    drops: watch::Sender<()>,
    ending: AtomicBool,
}

impl Watch {
    pub fn expect_play(&self, code: &str) {
        self.played.lock().unwrap().insert(code.into(), None);
    }

    /// An upload is not a move: one that reaches a frozen node waits for it.
    pub fn excuse(&self, code: &str) {
        self.played.lock().unwrap().remove(code);
    }

    pub fn all_played_since(&self, since: Instant) -> bool {
        self.played.lock().unwrap().values().all(|&sent| sent > Some(since))
    }

    pub fn drop_sockets(&self) {
        self.drops.send_replace(());
    }

    pub fn last_game(&self) {
        self.ending.store(true, Relaxed);
    }

    pub fn is_ending(&self) -> bool {
        self.ending.load(Relaxed)
    }

    pub fn acknowledged(&self) -> u64 {
        self.acknowledged.load(Relaxed)
    }
}

pub struct Bot {
    pub client: Client,
    pub view: Value,
    pub watch: Arc<Watch>,
    connection: Connection,
    commands: u64,
}

impl Bot {
    pub fn new(client: Client, watch: Arc<Watch>) -> Self {
        let connection = Connection::open(client.clone(), watch.drops.subscribe());
        Self { client, view: Value::Null, watch, connection, commands: 0 }
    }

    pub async fn act(&mut self, action: Value) {
        self.command(json!({ "type": "act", "action": action })).await;
    }

    /// Returns when the command is acknowledged and shown. It names no step, so only its id keeps it from repeating.
    pub async fn command(&mut self, mut command: Value) {
        sleep(Duration::from_millis(10)).await;
        self.commands += 1;
        command["id"] = json!(self.commands);
        let (first_sent, before) = (Instant::now(), self.version());
        'resend: loop {
            self.connection.outgoing.send(command.clone()).unwrap();
            while let Some(message) = self.receive().await {
                assert!(first_sent.elapsed() < STUCK, "{command} is not answered");
                match message["type"].as_str() {
                    _ if message["id"] != command["id"] => {}
                    Some("ack") => break 'resend,
                    Some("refused") if message["code"] == "unavailable" => continue 'resend,
                    Some("refused") => panic!("{command} was refused: {message} in {}", self.view),
                    _ => {}
                }
            }
        }
        self.watch.acknowledged.fetch_add(1, Relaxed);
        self.watch
            .played
            .lock()
            .unwrap()
            .entry(self.client.code.clone())
            .and_modify(|sent| *sent = Some(first_sent).max(*sent));
        self.until(|view| view["version"].as_u64() > before).await;
    }

    pub async fn until(&mut self, wanted: impl Fn(&Value) -> bool) {
        let began = Instant::now();
        while !wanted(&self.view) {
            assert!(began.elapsed() < STUCK, "the room is stuck at {}", self.view);
            self.receive().await;
        }
    }

    pub fn version(&self) -> Option<u64> {
        self.view["version"].as_u64()
    }

    /// The next message, or None if the socket is a new one.
    async fn receive(&mut self) -> Option<Value> {
        let mut message = timeout(STUCK, self.connection.incoming.recv()).await.expect("no server answers").unwrap()?;
        if message["type"] == "view" {
            self.see(message["view"].take());
        }
        Some(message)
    }

    fn see(&mut self, view: Value) {
        let version = view["version"].as_u64().unwrap();
        assert!(Some(version) >= self.version(), "version {:?} was shown, and then lost", self.version());
        // In a tournament each seat has a step of its own.
        let step = if view["table"]["game"] == "tournament" { &view["game"]["matches"] } else { &view["step"] };
        let public = json!([step, view["table"]["id"], view["table"]["seats"], view["game"]["options"]]).to_string();
        // The audience has a ballot and a list of seats of its own.
        let viewers = format!("{} {}", self.client.code, view["you"]["status"]);
        let known = self.watch.versions.lock().unwrap().insert((viewers, version), public.clone());
        assert!(known.is_none_or(|known| known == public), "version {version} exists twice");
        self.view = view;
    }
}
