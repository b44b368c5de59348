//! Playing over a WebSocket: the same commands, and a new view or a patch whenever the room changes.

use std::time::Duration;

use axum::{extract::State, response::Response};
use serde::Deserialize;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::tungstenite::Message;
use ts_rs::TS;
use utoipa_axum::routes;

use super::{
    Routes,
    extract::{Address, Path, authenticate},
    frames::{Frames, Packet},
    rooms::RoomCaller,
    updates::{Outgoing, Shown, Updates},
    wire,
};
use crate::{
    App,
    problem::{GeneralError, Problem, malformed},
    room::state::{Command, CommandId, Request},
    store::TokenWatch,
};

const HELLO_TIMEOUT: Duration = Duration::from_secs(10);
/// A client that takes nothing for this long is dropped. It loses nothing: reconnecting is joining.
const SEND_TIMEOUT: Duration = Duration::from_secs(20);
const PING_EVERY: Duration = Duration::from_secs(20);
const MAX_UNANSWERED_PINGS: u8 = 3;

wire!(Greeting, Outgoing);

pub fn routes() -> Routes {
    Routes::new().routes(routes!(open_socket))
}

/// What a client sends besides commands.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(export_to = "socket.ts")]
enum Greeting {
    /// The first message.
    Hello {
        token: String,
        #[serde(default)]
        #[ts(as = "Option<Updates>", optional)]
        updates: Updates,
    },
    /// For browsers, which cannot see the protocol's own pings.
    Ping,
}

/// Open a WebSocket. Send `{"type":"hello","token":…}` first, then commands.
#[utoipa::path(get, path = "/api/rooms/{code}/socket", security(()), params(("code" = String, Path)),
    responses((status = 101, description = "The socket is open."), Problem))]
async fn open_socket(
    State(app): State<App>,
    from: Address,
    Path(code): Path<String>,
    request: axum::extract::Request,
) -> Result<Response, Problem> {
    let (response, socket) = Frames::accept(request)?;
    let place = app.limits.sockets.admit(from.0, !app.limits.enforced)?;
    let socket = Box::pin(socket);
    tokio::spawn(async move {
        let Some(socket) = socket.await else { return };
        let mut connection = Connection { socket, app, shown: Shown::default() };
        // The large futures are boxed, so that an idle socket does not hold their memory, nor a move copy it.
        let farewell = match Box::pin(connection.greet(from, code)).await {
            Ok((caller, token, watch)) => {
                let farewell = connection.serve(&caller, &token, watch).await;
                caller.room.hang_up(caller.player.id);
                farewell
            }
            Err(problem) => Some(problem),
        };
        Box::pin(connection.close(farewell)).await;
        drop(place);
    });
    Ok(response)
}

struct Connection {
    socket: Frames,
    app: App,
    shown: Shown,
}

impl Connection {
    async fn greet(&mut self, from: Address, code: String) -> Result<(RoomCaller, String, TokenWatch), Problem> {
        let first = async {
            while let Some(Ok(message)) = self.socket.receive().await {
                if !matches!(message, Message::Ping(_) | Message::Pong(_)) {
                    return serde_json::from_slice(&message.into_data()).ok();
                }
            }
            None
        };
        let Ok(Some(Greeting::Hello { token, updates })) = timeout(HELLO_TIMEOUT, first).await else {
            return Err(Problem::from(GeneralError::Unauthorized).because("The first message must be a hello."));
        };
        let watch = self.app.store.watch_token(crate::secret::fingerprint(&token));
        let caller = RoomCaller::begin(&self.app, authenticate(&self.app, &token).await?, from, &code).await?;
        caller.room.read(caller.player.id).await?;
        self.shown = Shown::new(updates);
        Ok((caller, token, watch))
    }

    /// Runs until the socket is to be closed, and returns what to tell the client then.
    async fn serve(&mut self, caller: &RoomCaller, token: &str, mut watch: TokenWatch) -> Option<Problem> {
        let (mut snapshots, mut closing) = (caller.room.watch(false), self.app.closing.subscribe());
        let mut is_paced = false;
        let mut closing = std::pin::pin!(async { closing.wait_for(|&closing| closing).await.is_ok() });
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (mut unanswered, mut pinged) = (0, 0u32);
        let mut packet = Packet::default();
        loop {
            snapshots.mark_unchanged();
            // Always from the latest snapshot, so a slow reader gets one update and never a backlog.
            self.shown.update(caller, &mut packet).ok()?;
            if is_paced != self.shown.is_paced() {
                is_paced = !is_paced;
                snapshots = caller.room.watch(is_paced);
                // The room may have changed since that update.
                continue;
            }
            if !packet.is_empty() {
                timeout(SEND_TIMEOUT, self.socket.send(std::mem::take(&mut packet))).await.ok()?.ok()?;
            }
            tokio::select! {
                message = self.socket.receive() => {
                    unanswered = 0;
                    if let Err(reason) = watch.check() {
                        return Some(reason.into());
                    }
                    match message? {
                        Ok(Message::Text(text)) => packet.json(&Box::pin(self.answer(caller, token, text.as_bytes())).await),
                        Ok(Message::Binary(_)) => return Some(malformed("Messages are JSON text.")),
                        Ok(Message::Close(_)) => {
                            caller.room.hear(caller.player.id);
                            return None;
                        }
                        Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_)) => {}
                        // Only a message over the limit leaves the socket able to carry the refusal.
                        Err(_) => return Some(GeneralError::TooLarge.into()),
                    }
                    caller.room.hear(caller.player.id);
                }
                reason = watch.ended() => return Some(reason.into()),
                changed = snapshots.changed() => changed.ok()?,
                _ = pings.tick() => {
                    (unanswered, pinged) = (unanswered + 1, pinged + 1);
                    if unanswered > MAX_UNANSWERED_PINGS {
                        return None;
                    }
                    // Keeps the token from expiring while its socket is open, and notices if it has.
                    if pinged % 3 == 0
                        && let Err(problem @ Problem { status: 401, .. }) = Box::pin(authenticate(&self.app, token)).await
                    {
                        return Some(problem);
                    }
                    packet.ping();
                }
                _ = &mut closing => return None,
            }
        }
    }

    async fn answer(&mut self, caller: &RoomCaller, token: &str, message: &[u8]) -> Outgoing {
        let mut request: Request = match serde_json::from_slice(message) {
            Ok(request) => request,
            Err(_) if matches!(serde_json::from_slice(message), Ok(Greeting::Ping)) => {
                return Outgoing::Pong { cluster: self.app.store.is_shared() };
            }
            Err(cause) => {
                let json: serde_json::Value = serde_json::from_slice(message).unwrap_or_default();
                return Outgoing::Refused { id: CommandId::deserialize(&json["id"]).ok(), problem: malformed(cause) };
            }
        };
        let id = request.id.get_or_insert_with(|| CommandId::Text(crate::secret::generate())).clone();
        // Joining stores a name, which a player who has just been deleted could never erase again.
        if let Command::Join { .. } = request.command
            && let Err(problem) = Box::pin(authenticate(&self.app, token)).await
        {
            return Outgoing::Refused { id: Some(id), problem };
        }
        match caller.command(&self.app, request).await {
            Ok(_) => Outgoing::Ack { id },
            Err(problem) => Outgoing::Refused { id: Some(id), problem },
        }
    }

    async fn close(mut self, farewell: Option<Problem>) {
        let closing = async {
            let mut packet = Packet::default();
            if let Some(problem) = farewell {
                packet.json(&Outgoing::Refused { id: None, problem });
            }
            self.socket.send(packet).await?;
            self.socket.close().await
        };
        let _ = timeout(Duration::from_secs(1), closing).await;
    }
}
