use serde_json::json;

use super::{members, play_round, untimed, write};
use crate::harness::{Client, Node};

async fn newcomer(node: &Node, name: &str, room: &Client) -> Client {
    let mut guest = node.guest(name).await;
    guest.code.clone_from(&room.code);
    guest
}

#[tokio::test]
async fn a_code_is_five_consonants_read_in_any_case() {
    let node = Node::start().await;
    let [anna] = node.room("bluff", json!(null), ["Anna"]).await;
    assert!(anna.code.len() == 5 && anna.code.chars().all(|c| c.is_ascii_uppercase() && !"AEIOUY".contains(c)));
    let view = node.guest("Ben").await.join(&anna.code.to_lowercase()).await;
    assert_eq!((&view["code"], &view["game"]), (&json!(anna.code), &json!(null)));
    assert_eq!(members(&view, "name"), json!(["Anna", "Ben"]));
}

#[tokio::test]
async fn a_name_is_taken_once_and_the_second_comer_picks_another() {
    let node = Node::start().await;
    let [anna, _] = node.room("bluff", json!({}), ["Anna", "Zoë"]).await;
    for name in ["anna", "Anna ", "Zoe\u{308}"] {
        newcomer(&node, name, &anna).await.command(json!({ "type": "join" })).await.refused(409, "name_taken");
    }
    let twin = newcomer(&node, "anna", &anna).await;
    twin.command(json!({ "type": "join", "name": "Anna B" })).await.expect(200);
    assert_eq!(
        members(&twin.send("join").await, "name"),
        json!(["Anna", "Zoë", "Anna B"]),
        "joining again is harmless"
    );
}

#[tokio::test]
async fn someone_outside_sees_nobody_and_no_game() {
    let node = Node::start().await;
    let [anna, _] = node.room("bluff", json!({}), ["Anna", "Ben"]).await;
    anna.send("start").await;
    let stranger = newcomer(&node, "Cleo", &anna).await;
    let view = stranger.view().await;
    assert_eq!(json!([view["you"]["status"], view["members"], view["game"]]), json!(["outside", [], null]));
    assert!(!view.to_string().contains(&anna.id));
    stranger.act(json!({ "type": "next" })).await.refused(403, "not_a_member");
}

#[tokio::test]
async fn a_latecomer_watches_then_plays_from_the_next_round() {
    let node = Node::start().await;
    let [anna, ben] = node.room("bluff", untimed(2), ["Anna", "Ben"]).await;
    anna.send("start").await;
    let mut cleo = node.guest("Cleo").await;
    assert_eq!(cleo.join(&anna.code).await["game"]["phase"], "writing");
    cleo.act(json!({ "type": "write", "text": "too early" })).await.refused(409, "not_in_round");
    assert_eq!(members(&play_round(&[&anna, &ben]).await, "score"), json!([0, 0, 0]));
    assert_eq!(members(&play_round(&[&cleo, &anna, &ben]).await, "score"), json!([0, 0, 1]));
}

#[tokio::test]
async fn the_round_goes_on_when_the_last_one_awaited_leaves_or_is_kicked() {
    for kicked in [false, true] {
        let node = Node::start().await;
        let [anna, ben, cleo] = node.room("bluff", untimed(1), ["Anna", "Ben", "Cleo"]).await;
        anna.send("start").await;
        write(&anna).await;
        write(&ben).await;
        match kicked {
            true => anna.command(json!({ "type": "kick", "player": cleo.id })).await.expect(200),
            false => cleo.send("leave").await,
        };
        assert_eq!(anna.view().await["game"]["phase"], "choosing");
    }
}

#[tokio::test]
async fn a_kicked_player_may_return_unless_banned() {
    let node = Node::start().await;
    let [anna, ben] = node.room("bluff", json!({}), ["Anna", "Bad name"]).await;
    anna.command(json!({ "type": "kick", "player": anna.id })).await.refused(409, "not_yourself");
    anna.command(json!({ "type": "kick", "player": ben.id })).await.expect(200);
    assert_eq!(ben.view().await["you"]["status"], "kicked");
    ben.command(json!({ "type": "join", "name": "Ben" })).await.expect(200);
    anna.command(json!({ "type": "kick", "player": ben.id, "ban": true })).await.expect(200);
    ben.command(json!({ "type": "join", "name": "Benny" })).await.refused(403, "banned");
}

#[tokio::test]
async fn the_host_can_lock_the_room_or_approve_each_newcomer() {
    let node = Node::start().await;
    let [anna, ben] = node.room("bluff", json!({}), ["Anna", "Ben"]).await;
    let (cleo, dara) = (newcomer(&node, "Cleo", &anna).await, newcomer(&node, "Dara", &anna).await);
    anna.command(json!({ "type": "settings", "entry": "locked" })).await.expect(200);
    cleo.command(json!({ "type": "join" })).await.refused(403, "room_locked");
    ben.send("join").await;
    anna.command(json!({ "type": "settings", "entry": "approve" })).await.expect(200);
    assert_eq!(cleo.send("join").await["you"]["status"], "knocking");
    assert_eq!(dara.send("join").await["members"], json!([]));
    assert_eq!(ben.view().await["knocking"], json!([]));
    let view = anna.command(json!({ "type": "approve", "player": cleo.id })).await.expect(200);
    assert_eq!(
        (members(&view, "name"), &view["knocking"][0]["name"]),
        (json!(["Anna", "Ben", "Cleo"]), &json!("Dara"))
    );
    anna.command(json!({ "type": "settings", "entry": "open" })).await.expect(200);
    assert_eq!(dara.view().await["you"]["status"], "member");
}

#[tokio::test]
async fn letting_all_in_gives_nobody_the_place_of_another() {
    let node = Node::start().await;
    let [anna, ben] = node.room("bluff", json!({}), ["Anna", "Ben"]).await;
    anna.command(json!({ "type": "settings", "entry": "approve" })).await.expect(200);
    let mut claimant = node.guest("Ben").await;
    claimant.code.clone_from(&anna.code);
    claimant.command(json!({ "type": "join", "name": "Ben", "claim": true })).await.expect(200);
    for name in ["Cleo", "Dara"] {
        node.guest(name).await.join(&anna.code).await;
    }
    ben.command(json!({ "type": "approve_all" })).await.refused(403, "not_host");
    let view = anna.send("approve_all").await;
    assert_eq!(members(&view, "name"), json!(["Anna", "Ben", "Cleo", "Dara"]));
    assert_eq!((&view["members"][1]["id"], &view["knocking"][0]["id"]), (&json!(ben.id), &json!(claimant.id)));
}

#[tokio::test]
async fn a_race_is_listed_until_it_is_full_and_then_starts_by_itself() {
    let node = Node::start().await;
    let new = json!({ "game": "battleship", "options": { "mode": "race", "racers": 3 }, "listed": true });
    let room = node.guest("Anna").await.post("/api/rooms", new).await.expect(201);
    let code = room["code"].as_str().unwrap();
    assert_eq!(node.guest("Ben").await.join(code).await["stage"], "lobby");
    let open = node.anyone.get("/api/rooms").await.expect(200);
    assert_eq!(json!([open[0]["code"], open[0]["players"], open[0]["maxPlayers"]]), json!([code, ["Anna", "Ben"], 3]));
    assert_eq!(node.guest("Cleo").await.join(code).await["stage"], "playing");
    assert_eq!(node.anyone.get("/api/rooms").await.expect(200), json!([]));
}

#[tokio::test]
async fn fifty_players_on_one_address_meet_no_limit() {
    let node = Node::start().await;
    let [host] = node.room("bluff", untimed(1), ["Host"]).await;
    let guests = (1..50).map(async |number| {
        let mut guest = node.guest(&format!("Guest {number}")).await;
        for typo in ["BBBB", "BBBBA", "bbbbbb"] {
            guest.get(&format!("/api/rooms/{typo}")).await.refused(404, "room_not_found");
        }
        guest.join(&host.code).await;
        let mut socket = guest.socket().await;
        socket.view_where(|_| true).await;
        (guest, socket)
    });
    let guests = futures_util::future::join_all(guests).await;
    host.send("start").await;
    futures_util::future::join_all(guests.iter().map(|(guest, _)| write(guest))).await;
    assert_eq!(write(&host).await["game"]["options"].as_array().unwrap().len(), 51);
}

#[tokio::test]
async fn who_knocks_and_goes_away_is_forgotten() {
    let node = Node::start().await;
    let [anna] = node.room("bluff", json!({}), ["Anna"]).await;
    anna.command(json!({ "type": "settings", "entry": "approve" })).await.expect(200);
    node.guest("Ben").await.join(&anna.code).await;
    assert_eq!(node.pass(30, &[&anna]).await["knocking"][0]["name"], "Ben");
    assert_eq!(node.pass(45, &[&anna]).await["knocking"], json!([]));
}

#[tokio::test]
async fn a_stranger_who_leaves_changes_nothing() {
    let node = Node::start().await;
    let [anna] = node.room("bluff", json!({}), ["Anna"]).await;
    let mut stranger = node.guest("Ben").await;
    stranger.code.clone_from(&anna.code);
    assert_eq!(stranger.send("leave").await["version"], 1);
}
