use super::*;

/// A battle in the host's room. The one who shoots first comes first.
async fn battle(host: &Client, other: &Client, days: u8) -> [Client; 2] {
    let mut players = [host.clone(), other.clone()];
    players[0].create("battleship", over_days(days)).await;
    let code = players[0].code.clone();
    players[1].join(&code).await;
    players[0].send("start").await;
    for (player, action) in players.iter().flat_map(|player| [(player, "place_randomly"), (player, "ready")]) {
        player.act(json!({ "type": action })).await.expect(200);
    }
    let first = players[0].view().await["game"]["turn"].as_u64().unwrap();
    players.rotate_left(first as usize);
    players
}

async fn new_battle(node: &Node, days: u8) -> [Client; 2] {
    battle(&node.guest("Anna").await, &node.guest("Ben").await, days).await
}

async fn shoot(player: &Client) -> Value {
    player.act(json!({ "type": "shoot", "cell": [0, 0] })).await.expect(200)
}

fn hours(millis: &Value) -> Option<u64> {
    millis.as_u64().map(|millis| (millis + HOUR / 2) / HOUR)
}

/// Each of a player's games as `[state, hours left]`.
async fn listed(player: &Client) -> Value {
    let games = games(player).await["correspondence"].as_array().cloned().unwrap_or_default();
    games.iter().map(|game| json!([game["state"], hours(&game["remaining"])])).collect()
}

async fn results(player: &Client) -> Value {
    let profile = player.get(&format!("/api/players/{}/profile", player.id)).await.expect(200);
    profile["recent"].as_array().unwrap().iter().map(|result| json!([result["contest"], result["won"]])).collect()
}

#[tokio::test]
async fn time_runs_while_both_are_away_but_not_while_no_server_does_and_then_ends_the_game() {
    let node = Node::start().await;
    let [first, second] = new_battle(&node, 3).await;
    idle(&node, 2 * DAY).await;
    assert_eq!(hours(&shoot(&first).await["table"]["timer"]["remaining"]), Some(72));

    // From here on the room is out of memory, and nobody opens it.
    let node = node.restart_ahead(2 * DAY).await;
    idle(&node, 2 * DAY).await;
    let node = node.restart_ahead(9 * DAY).await;
    let [first, second] = [first.at(&node), second.at(&node)];
    assert_eq!(
        json!([listed(&first).await, listed(&second).await]),
        json!([[["their_turn", 24]], [["your_turn", 24]]])
    );
    idle(&node, 23 * HOUR).await;
    assert_eq!(json!([listed(&second).await, results(&second).await]), json!([[["your_turn", 1]], []]));
    idle(&node, 2 * HOUR).await;
    idle(&node, HOUR).await;
    assert_eq!(
        json!([results(&first).await, results(&second).await]),
        json!([[["people", true]], [["people", false]]])
    );
    assert_eq!(listed(&first).await, json!([["ended", null]]));
    assert_eq!(second.view().await["game"]["ending"], "forfeited");
}

#[tokio::test]
async fn a_move_that_comes_too_late_finds_the_game_over_before_any_sweep() {
    let node = Node::start().await;
    let [first, _] = new_battle(&node, 1).await;
    node.app.rooms.fast_forward(DAY + HOUR).await;
    first.act(json!({ "type": "shoot", "cell": [0, 0] })).await.refused(409, "no_game");
    assert_eq!(results(&first).await, json!([["people", false]]));
}

#[tokio::test]
async fn the_game_and_its_guests_outlive_every_expiry_and_go_when_it_is_over() {
    let node = Node::start().await;
    let [first, _] = new_battle(&node, 7).await;
    node.room("war", json!({}), ["Cem", "Dana"]).await[0].send("start").await;
    let node = node.restart_ahead(100 * DAY).await;
    idle(&node, DAY).await;
    let node = node.restart_ahead(500 * DAY).await;
    idle(&node, DAY).await;
    assert_eq!([node.database.count("rooms").await, node.database.count("players").await], [1, 2]);
    assert_eq!(hours(&first.at(&node).view().await["table"]["timer"]["remaining"]), Some(5 * 24));
    idle(&node, 6 * DAY).await;
    idle(&node, 91 * DAY).await;
    for table in ["rooms", "players", "correspondence"] {
        assert_eq!(node.database.count(table).await, 0, "{table}");
    }
}

#[tokio::test]
async fn several_games_are_listed_with_ones_own_turns_first_and_the_soonest_due_on_top() {
    let node = Node::start().await;
    let (anna, ben) = (node.guest("Anna").await, node.guest("Ben").await);
    for (days, annas_turn) in [(1, false), (7, true), (3, true)] {
        let [first, _] = battle(&anna, &ben, days).await;
        if (first.id == anna.id) != annas_turn {
            shoot(&first).await;
        }
    }
    assert_eq!(listed(&anna).await, json!([["your_turn", 72], ["your_turn", 168], ["their_turn", 24]]));
    assert_eq!(games(&anna).await["correspondence"][0]["opponent"], "Ben");
}

#[tokio::test]
async fn no_host_or_stand_in_can_stop_the_clock_or_touch_the_seat_of_one_who_is_away() {
    let node = Node::start().await;
    let [anna, ben, cem] = node.room("battleship", over_days(3), ["Anna", "Ben", "Cem"]).await;
    let double = Client { code: anna.code.clone(), ..node.guest("Double").await };
    let claim = json!({ "type": "join", "name": "Ben", "claim": true });
    double.command(claim.clone()).await.expect(200);
    anna.send("start").await;
    anna.command(json!({ "type": "approve", "player": double.id })).await.refused(409, "played_over_days");
    double.command(claim).await.refused(409, "played_over_days");

    for host in [&anna, &cem] {
        for _ in 0..3 {
            node.app.rooms.fast_forward(25_000).await;
            host.command(json!({ "type": "avatar", "avatar": 1 })).await.expect(200);
        }
        let view = host.view().await;
        assert_eq!(json!([view["you"]["host"], view["table"]["seats"][1]["state"]]), json!([true, "away"]));
        assert_eq!(view["table"]["paused"], false);
        for command in [
            json!({ "type": "pause" }),
            json!({ "type": "more_time" }),
            json!({ "type": "kick", "player": ben.id, "ban": true }),
            json!({ "type": "rename", "player": ben.id, "name": "Loser" }),
            json!({ "type": "hand_over", "from": ben.id, "to": cem.id }),
        ] {
            host.command(command).await.refused(409, "played_over_days");
        }
    }
    refused(&cem, "stop", 409, "played_over_days").await;
    anna.command(json!({ "type": "kick", "player": cem.id })).await.expect(200);
    assert_eq!(anna.send("stop").await["stage"], "results", "so that it stays on the winner's list");
    assert_eq!(json!([results(&anna).await, results(&ben).await]), json!([[["people", false]], [["people", true]]]));
}

#[tokio::test]
async fn deleting_oneself_loses_the_game_and_leaves_no_name_in_the_others_list() {
    let node = Node::start().await;
    let [first, second] = new_battle(&node, 1).await;
    first.post("/api/me/delete", json!({})).await.expect(204);
    assert_eq!(results(&second).await, json!([["people", true]]));
    assert_eq!(node.database.sql("SELECT opponent FROM correspondence").await, ["?"]);
}

#[tokio::test]
async fn an_operators_change_during_an_outage_takes_no_time_from_the_game() {
    let node = Node::start().await;
    let [first, second] = new_battle(&node, 1).await;
    let database = node.stop().await;
    // As if the server had stopped two days ago, with three days left.
    database.sql(&format!("UPDATE heartbeat SET beat_at = beat_at - {}", 2 * DAY)).await;
    database.sql(&format!("UPDATE rooms SET stored_at = stored_at - {}", 2 * DAY)).await;
    let rename = ["admin", "rename", &second.id, "Cem", "--database", &database.location];
    assert!(crate::harness::parlour(&rename).output().unwrap().status.success());
    let node = Node::on(database, &[]).await;
    let first = first.at(&node);
    assert_eq!(listed(&first).await, json!([["your_turn", 72]]));
    assert_eq!(games(&first).await["correspondence"][0]["opponent"], "Cem");
}
