//! `parlour admin`, beside a running server.

use serde_json::{Value, json};

use crate::{
    harness::{Node, PIXEL, parlour},
    rooms::members,
};

/// What the command printed: its list, or its error.
fn admin(node: &Node, arguments: &[&str]) -> Result<Value, String> {
    let output = parlour(&["admin"]).args(arguments).args(["--database", &node.database.location]).output().unwrap();
    match output.status.success() {
        true => Ok(serde_json::from_slice(&output.stdout).unwrap_or_default()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn closing_a_room_ends_its_sockets_and_deletes_its_photos() {
    let node = Node::start().await;
    let [anna, _] = node.room("photos", json!({}), ["Anna", "Ben"]).await;
    anna.upload(&format!("/api/rooms/{}/photos", anna.code), PIXEL).await.expect(201);
    let rooms = admin(&node, &["rooms"]).unwrap();
    assert_eq!(json!([rooms[0]["code"], rooms[0]["players"]]), json!([anna.code, ["Anna", "Ben"]]));

    let mut socket = anna.socket().await;
    admin(&node, &["close", &anna.code.to_lowercase()]).unwrap();
    while socket.next().await.is_some() {}
    anna.command(json!({ "type": "start" })).await.refused(404, "room_not_found");
    assert_eq!((admin(&node, &["rooms"]).unwrap(), node.database.count("photos").await), (json!([]), 0));
    assert!(admin(&node, &["close", &anna.code]).unwrap_err().contains("no room has that code"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rude_name_leaves_the_leaderboard_and_the_open_room() {
    let node = Node::start().await;
    let [mut rude, mut ben] = [node.guest("Rude").await, node.guest("Ben").await];
    for (player, name) in [(&rude, "Rude"), (&ben, "Ben")] {
        player.post("/api/players", json!({ "name": name })).await.expect(201);
    }
    ben.create("war", json!({})).await;
    rude.join(&ben.code).await;
    ben.send("start").await;
    ben.act(json!({ "type": "end" })).await.expect(200);
    ben.send("start").await;
    let top = admin(&node, &["players"]).unwrap()[0].take();
    assert_eq!(json!([top["id"], top["name"], top["wins"]]), json!([rude.id, "Rude", 1]));
    let leaderboard = async || ben.get("/api/leaderboards/war").await.expect(200).to_string();

    let mut socket = ben.socket().await;
    assert!(admin(&node, &["rename", &rude.id, "BEN"]).unwrap_err().contains("another saved player"));
    admin(&node, &["rename", &rude.id, "Polite"]).unwrap();
    let view = socket.view_where(|view| members(view, "name") == json!(["Ben", "Polite"])).await;
    assert!(!format!("{view}{}", leaderboard().await).contains("Rude") && leaderboard().await.contains("Polite"));

    admin(&node, &["remove", &rude.id]).unwrap();
    let view = socket.view_where(|view| members(view, "name") == json!(["Ben"])).await;
    assert_eq!(view["stage"], "results", "their game is forfeited");
    assert!(!format!("{view}{}", leaderboard().await).contains("Polite"));
    rude.get("/api/me").await.refused(401, "unauthorized");
    assert!(admin(&node, &["remove", &rude.id]).unwrap_err().contains("no player has that id"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_change_while_no_server_runs_costs_a_game_no_time() {
    let node = Node::start().await;
    let [anna, _] = node.room("bluff", json!({ "writeSeconds": 600 }), ["Anna", "Ben"]).await;
    anna.send("start").await;
    let database = node.stop().await;
    // As if all that had been an hour ago.
    let mut state = database.state(&anna.code).await;
    let ends = &mut state["table"]["game"]["bluff"]["timer"]["ends"];
    *ends = json!(ends.as_u64().unwrap() - 3_600_000);
    database.set_state(&anna.code, &state).await;
    database.sql("UPDATE rooms SET stored_at = stored_at - 3600000").await;
    database.sql("UPDATE heartbeat SET beat_at = beat_at - 3600000").await;
    database.sql("DELETE FROM outages").await;
    assert!(
        parlour(&["admin", "rename", &anna.id, "Anne", "--database", &database.location]).status().unwrap().success()
    );

    let node = Node::on(database, &[]).await;
    let timer = anna.at(&node).view().await["table"]["timer"].take();
    assert!((300_000..=600_000).contains(&timer["remaining"].as_u64().unwrap()), "{timer}");
}
