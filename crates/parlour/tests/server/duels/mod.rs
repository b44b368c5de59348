//! What keeps two people playing: games over days, rematches and challenges.

mod challenges;
mod days;
mod rematch;

use serde_json::{Value, json};

use crate::harness::{Client, Node};

const HOUR: u64 = 3_600_000;
const DAY: u64 = 24 * HOUR;

fn over_days(days: u8) -> Value {
    json!({ "mode": "duel", "daysPerMove": days })
}

async fn games(player: &Client) -> Value {
    player.get("/api/me/games").await.expect(200)
}

/// Lets time pass in which the server runs and nobody calls it.
async fn idle(node: &Node, millis: u64) {
    node.app.rooms.fast_forward(millis).await;
    parlour::janitor::sweep(&node.app).await.unwrap();
}

/// Anna, the host, and Ben, who has just given up a game.
async fn finished(node: &Node, game: &str, options: Value) -> [Client; 2] {
    let [anna, ben] = node.room(game, options, ["Anna", "Ben"]).await;
    anna.send("start").await;
    ben.act(json!({ "type": if game == "war" { "end" } else { "resign" } })).await.expect(200);
    [anna, ben]
}

async fn refused(player: &Client, kind: &str, status: u16, code: &str) {
    player.command(json!({ "type": kind })).await.refused(status, code);
}
