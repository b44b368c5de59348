//! What a room does for every game. Most tests play Bluff, whose view and actions are the public pattern.

mod bluff_modes;
mod class;
mod commands;
mod finale;
mod hosting;
mod joining;
mod mangled;
mod night;
mod questions;
mod returning;
mod sockets;
mod time;

use serde_json::{Value, json};

use crate::harness::Client;

pub fn untimed(rounds: u32) -> Value {
    json!({ "rounds": rounds, "writeSeconds": 0, "chooseSeconds": 0, "resultSeconds": 0 })
}

/// The lie that a client always writes.
fn lie(client: &Client) -> String {
    client.id.chars().filter_map(|c| c.to_digit(16)).map(|digit| char::from(b'a' + digit as u8)).collect()
}

pub async fn write(client: &Client) -> Value {
    client.act(json!({ "type": "write", "text": lie(client) })).await.expect(200)
}

pub async fn fall_for(client: &Client, liar: &Client) -> Value {
    let view = client.view().await;
    let mut options = view["game"]["options"].as_array().unwrap().iter();
    let option = options.find(|option| option["text"].as_str().unwrap().to_lowercase() == lie(liar)).unwrap();
    client.act(json!({ "type": "choose", "option": option["id"] })).await.expect(200)
}

/// Plays a round in which everybody picks the lie of the first: the first gains one for each other and loses one.
pub async fn play_round(players: &[&Client]) -> Value {
    for player in players {
        write(player).await;
    }
    for player in players {
        fall_for(player, players[0]).await;
    }
    let mut view = Value::Null;
    while view.is_null() || matches!(view["game"]["phase"].as_str(), Some("reveal" | "ranking")) {
        for player in players {
            view = player.act(json!({ "type": "next" })).await.expect(200);
        }
    }
    view
}

/// One field of every member.
pub fn members(view: &Value, field: &str) -> Value {
    view["members"].as_array().unwrap().iter().map(|member| member[field].clone()).collect()
}
