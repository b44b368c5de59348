//! Leaderboards, profiles and a player's games.

mod leaderboard;
mod my_games;
mod ratings;
mod replays;
mod results;

use serde_json::{Value, json};

use crate::harness::{Client, Node};

async fn saved_player(node: &Node, name: &str) -> Client {
    let player = node.guest(name).await;
    save_name(&player).await;
    player
}

async fn save_name(player: &Client) {
    let name = player.get("/api/me").await.expect(200)["name"].take();
    player.post("/api/players", json!({ "name": name })).await.expect(201);
}

/// Both players, in a new room with a game of War running.
async fn war(host: &Client, other: &Client, options: Value) -> [Client; 2] {
    let [mut host, mut other] = [host.clone(), other.clone()];
    host.create("war", options).await;
    other.join(&host.code).await;
    host.send("start").await;
    [host, other]
}

async fn beat(winner: &Client, loser: &Client, options: Value) {
    let [_, loser] = war(winner, loser, options).await;
    loser.act(json!({ "type": "end" })).await.expect(200);
}

/// Both players, in a new room with a duel of Battleship running, and the id of its table.
async fn duel(host: &Client, other: &Client) -> ([Client; 2], String) {
    let [mut host, mut other] = [host.clone(), other.clone()];
    host.create("battleship", json!({ "mode": "duel" })).await;
    other.join(&host.code).await;
    let id = host.send("start").await["table"]["id"].as_str().unwrap().into();
    ([host, other], id)
}

async fn resign(player: &Client) -> Value {
    player.act(json!({ "type": "resign" })).await.expect(200)
}

async fn profile(player: &Client) -> Value {
    player.get(&format!("/api/players/{}/profile", player.id)).await.expect(200)
}

/// The player's `[games, wins]` against people, then against the computer.
async fn tally(player: &Client, game: &str) -> Value {
    let profile = profile(player).await;
    let score = profile["scores"].as_array().unwrap().iter().find(|score| score["game"] == game).unwrap();
    json!(["people", "computer"].map(|against| [&score[against]["games"], &score[against]["wins"]]))
}

/// Each line of a page as `[place, name, wins, games]`.
async fn lines(node: &Node, board: &str) -> Value {
    let page = node.anyone.get(&format!("/api/leaderboards/{board}")).await.expect(200);
    let leaders = page["leaders"].as_array().unwrap();
    leaders.iter().map(|line| json!([line["place"], line["name"], line["wins"], line["games"]])).collect()
}
