use serde_json::json;

use super::{untimed, write};
use crate::harness::{Node, Socket};

#[tokio::test]
async fn a_socket_takes_the_same_commands_and_answers_each() {
    let node = Node::start().await;
    let [anna] = node.room("bluff", untimed(1), ["Anna"]).await;
    let mut ben = node.guest("Ben").await;
    ben.code.clone_from(&anna.code);
    let mut socket = ben.socket().await;
    assert_eq!(socket.next().await.unwrap()["view"]["you"]["status"], "outside");
    for message in [
        json!({ "type": "join", "id": 7 }),
        json!({ "type": "start", "id": "b" }),
        json!({ "type": "dance", "id": "c" }),
    ] {
        socket.send(message).await;
    }
    socket.send("not JSON").await;
    socket.send(json!({ "type": "ping" })).await;
    socket.send(json!({ "type": "join" })).await;
    assert_eq!(socket.verdict().await, json!({ "type": "ack", "id": 7 }));
    for (id, code) in [(json!("b"), "not_host"), (json!("c"), "malformed"), (json!(null), "malformed")] {
        let verdict = socket.verdict().await;
        assert_eq!(json!([verdict["type"], verdict["id"], verdict["code"]]), json!(["refused", id, code]));
    }
    assert_eq!(socket.verdict().await, json!({ "type": "pong", "cluster": node.database.is_postgres() }));
    assert!(socket.verdict().await["id"].is_string(), "the server makes up an id");
    let version = anna.send("start").await["version"].take();
    assert_eq!(socket.view_where(|view| view["stage"] == "playing").await["version"], version);
}

#[tokio::test]
async fn a_socket_without_a_good_hello_is_told_why_and_closed() {
    let node = Node::start().await;
    let [mut anna] = node.room("bluff", json!({}), ["Anna"]).await;
    for first in [json!({ "type": "start" }), json!({ "type": "hello", "token": "wrong" })] {
        let mut socket = Socket::open(&anna).await;
        socket.send(first).await;
        assert_eq!(socket.next().await.unwrap()["code"], "unauthorized");
        assert_eq!(socket.next().await, None);
    }
    let mut socket = anna.socket().await;
    socket.send("x".repeat(17_000)).await;
    assert_eq!(socket.verdict().await["code"], "too_large");
    anna.code = "NOSUCH".into();
    assert_eq!(anna.socket().await.verdict().await["code"], "room_not_found");
}

#[tokio::test]
async fn a_restart_closes_sockets_and_the_round_goes_on() {
    let node = Node::start().await;
    let [anna, ben] = node.room("bluff", untimed(1), ["Anna", "Ben"]).await;
    anna.send("start").await;
    let before = write(&anna).await;
    let mut socket = anna.socket().await;
    assert_eq!(socket.next().await.unwrap()["view"], before);
    let node = node.restart().await;
    assert_eq!(socket.next().await, None);
    let mut socket = anna.at(&node).socket().await;
    assert_eq!(socket.next().await.unwrap()["view"], before);
    write(&ben.at(&node)).await;
    assert_eq!(socket.next().await.unwrap()["view"]["game"]["phase"], "choosing");
}

#[tokio::test]
async fn a_kicked_player_is_shown_no_more_of_the_game() {
    let node = Node::start().await;
    let [anna, ben, _] = node.room("bluff", untimed(1), ["Anna", "Ben", "Cleo"]).await;
    anna.send("start").await;
    let mut socket = ben.socket().await;
    anna.command(json!({ "type": "kick", "player": ben.id })).await.expect(200);
    assert_eq!(socket.view_where(|view| view["you"]["status"] == "kicked").await["game"], json!(null));
}
