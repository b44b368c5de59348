//! Two nodes on one database. These tests need PostgreSQL, and `scripts/test` runs them.

use serde_json::{Value, json};

use crate::{
    harness::Node,
    rooms::{members, untimed, write},
};

/// In a pause, each of these that applies shows as 30 seconds on the timer.
fn more_time(id: u32) -> Value {
    json!({ "type": "more_time", "id": id })
}

fn remaining(view: &Value) -> u64 {
    view["table"]["timer"]["remaining"].as_u64().unwrap()
}

pub async fn two_nodes() -> (Node, Node) {
    let database = std::sync::Arc::new(crate::harness::Database::create().await);
    assert!(database.is_postgres(), "run this through scripts/with-postgres");
    // Together, so that both try to migrate.
    tokio::join!(Node::on(database.clone(), &["--no-rate-limits"]), Node::on(database, &["--no-rate-limits"]))
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn moves_on_two_nodes_at_once_all_count_once() {
    let (one, two) = two_nodes().await;
    let [anna, ben] = one.room("bluff", json!({}), ["Anna", "Ben"]).await;
    anna.send("start").await;
    let held = remaining(&anna.send("pause").await);
    let add_time = async |client: crate::harness::Client| {
        for id in 0..30 {
            client.command(more_time(id)).await.expect(200);
        }
    };
    let dress_up = async |client: crate::harness::Client| {
        for avatar in 0..30 {
            client.command(json!({ "type": "avatar", "avatar": avatar })).await.expect(200);
        }
    };
    tokio::join!(add_time(anna.at(&one)), add_time(anna.at(&two)), dress_up(ben.at(&two)));
    for node in [&one, &two] {
        let view = anna.at(node).view().await;
        assert_eq!((remaining(&view), &view["members"][1]["avatar"]), (held + 30 * 30_000, &json!(29)));
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_reaction_reaches_the_other_node() {
    let (one, two) = two_nodes().await;
    let [anna, ben] = one.room("bluff", json!({}), ["Anna", "Ben"]).await;
    let mut socket = ben.at(&two).socket().await;
    // A move that has come across shows that the other node is listening.
    anna.send("start").await;
    socket.view_where(|view| view["stage"] == "playing").await;
    anna.command(json!({ "type": "react", "emoji": "clap" })).await.expect(200);
    socket.view_where(|view| view["reactions"][0]["emoji"] == "clap").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_neither_answers_nor_refuses_from_a_stale_copy() {
    let (one, two) = two_nodes().await;
    let [anna, ben] = one.room("bluff", untimed(1), ["Anna", "Ben"]).await;
    let lobby = one.database.state(&anna.code).await;
    anna.send("start").await;
    let playing = one.database.state(&anna.code).await;
    // Written without a notification, as if it had been lost.
    one.database.set_state(&anna.code, &lobby).await;
    assert_eq!(ben.at(&two).view().await["stage"], "lobby");
    assert_eq!(anna.view().await["stage"], "lobby");
    one.database.set_state(&anna.code, &playing).await;
    write(&ben.at(&two)).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_socket_sees_another_nodes_moves_also_after_the_listener_was_lost() {
    let (one, two) = two_nodes().await;
    let [anna, ben] = one.room("bluff", untimed(1), ["Anna", "Ben"]).await;
    let lobby = one.database.state(&anna.code).await;
    let mut socket = ben.at(&two).socket().await;
    socket.view_where(|view| view["stage"] == "lobby").await;
    anna.send("start").await;
    socket.view_where(|view| view["stage"] == "playing").await;
    one.database.set_state(&anna.code, &lobby).await;
    assert!(one.database.cut_listeners().await > 0);
    socket.view_where(|view| view["stage"] == "lobby").await;
}

#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_was_frozen_does_not_repeat_a_command_whose_receipt_is_forgotten() {
    use crate::harness::{Client, Process, parlour};
    let node = Node::with_flags(&["--no-rate-limits"]).await;
    let [anna, _] = node.room("bluff", json!({}), ["Anna", "Ben"]).await;
    let flags = ["--listen", "127.0.0.1:0", "--database", &node.database.location, "--log-level", "error"];
    let frozen = Process::start(&mut parlour(&flags));
    let mut socket = Client { server: frozen.address, ..anna.clone() }.socket().await;
    anna.send("start").await;
    let held = remaining(&anna.send("pause").await);
    socket.view_where(|view| view["table"]["paused"] == true).await;

    frozen.signal("STOP");
    socket.send(more_time(1)).await;
    for id in 1..=40 {
        anna.command(more_time(id)).await.expect(200);
    }
    frozen.signal("CONT");

    assert_eq!(socket.verdict().await["code"], "unavailable");
    assert_eq!(remaining(&anna.view().await), held + 40 * 30_000);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_deadline_fires_once_and_a_player_on_another_node_is_not_away() {
    let (one, two) = two_nodes().await;
    let options = json!({ "writeSeconds": 30, "resultSeconds": 0 });
    let [anna, ben, _] = one.room("bluff", options, ["Anna", "Ben", "Cleo"]).await;
    anna.send("start").await;
    let (ben, mut view) = (ben.at(&two), json!(null));
    for _ in 0..90 {
        let (at_one, at_two) = ([&anna], [&ben]);
        (view, _) = tokio::join!(one.pass(1, &at_one), two.pass(1, &at_two));
        for node in [&one, &two] {
            node.app.rooms.share_presence().await.unwrap();
        }
    }
    assert_eq!(json!([view["game"]["phase"], members(&view, "score")]), json!(["reveal", [-1, -1, -1]]));
    assert_eq!(members(&view, "away"), json!([false, false, true]));
}
