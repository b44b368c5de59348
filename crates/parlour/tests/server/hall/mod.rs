//! Rooms too large for one table: patches, brief views, the audience and teams.

mod audience;
mod finale;
mod patches;
mod teams;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Client, Node};

async fn enter(node: &Node, code: &str, name: &str, role: &str) -> Client {
    let client = Client { code: code.into(), ..node.guest(name).await };
    client.command(json!({ "type": "join", "role": role })).await.expect(200);
    client
}

async fn enter_many(node: &Node, code: &str, count: usize, role: &str) -> Vec<Client> {
    join_all((0..count).map(async |n| enter(node, code, &format!("{role} {n}"), role).await)).await
}

async fn brief(client: &Client) -> Value {
    client.get(&format!("/api/rooms/{}?view=brief", client.code)).await.expect(200)
}

/// A room of Bluff whose every question has the truth "walrus".
async fn walrus_room(node: &Node, rounds: u32) -> Client {
    let mut host = node.guest("Host").await;
    let pack = "question,answer\nWho is first?,walrus\nWho is second?,walrus\nWho is third?,walrus\n";
    let mut options = crate::rooms::untimed(rounds);
    options["pack"] = host.upload("/api/packs?name=Walrus.csv", pack).await.expect(201)["id"].take();
    host.create("bluff", options).await;
    host
}

/// Chooses the truth of a `walrus_room`, or some other option.
async fn choose(client: &Client, truth: bool) -> Value {
    let view = brief(client).await;
    let own = view["game"]["answer"]["text"].as_str().unwrap_or_default().to_owned();
    let reads = |option: &Value, text: &str| option["text"].as_str().unwrap().eq_ignore_ascii_case(text);
    let mut options = view["game"]["options"].as_array().unwrap().iter();
    let option = options.find(|option| reads(option, "walrus") == truth && !reads(option, &own)).unwrap();
    client.act(json!({ "type": "choose", "option": option["id"] })).await.expect(200)
}
