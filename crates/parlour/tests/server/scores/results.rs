use super::*;

#[tokio::test]
async fn a_result_counts_once_through_a_failed_write_a_resend_and_a_restart() {
    let _failing = crate::harness::FAILING.read().await;
    let node = Node::start().await;
    let [anna, ben] = war(&node.guest("Anna").await, &node.guest("Ben").await, json!({})).await;
    let resign = json!({ "id": "last", "type": "act", "action": { "type": "end" } });

    // The last statement of the transaction fails, after the room and the result have been written.
    node.database.sql("ALTER TABLE scores RENAME TO elsewhere").await;
    ben.command(resign.clone()).await.refused(503, "unavailable");
    node.database.sql("ALTER TABLE elsewhere RENAME TO scores").await;
    assert_eq!(anna.view().await["stage"], "playing");
    assert_eq!(profile(&anna).await["recent"], json!([]));

    let (first, second) = tokio::join!(ben.command(resign.clone()), ben.command(resign.clone()));
    assert_eq!([first.status, second.status], [200, 200]);
    let node = node.restart().await;
    let (anna, ben) = (anna.at(&node), ben.at(&node));
    ben.command(resign).await.expect(200);
    ben.send("leave").await;
    assert_eq!(tally(&anna, "war").await, json!([[1, 1], [0, 0]]));
    assert_eq!(tally(&ben, "war").await, json!([[1, 0], [0, 0]]));
    assert_eq!(node.database.count("results").await, 2);
}

#[tokio::test]
async fn a_game_that_ends_again_after_its_room_was_set_back_counts_once() {
    let node = Node::start().await;
    let [anna, ben] = war(&node.guest("Anna").await, &node.guest("Ben").await, json!({})).await;
    let running = node.database.state(&anna.code).await;
    ben.act(json!({ "type": "end" })).await.expect(200);
    let database = node.stop().await;
    database.set_state(&anna.code, &running).await;
    let node = Node::on(database, &[]).await;
    assert_eq!(ben.at(&node).act(json!({ "type": "end" })).await.expect(200)["stage"], "results");
    assert_eq!(tally(&anna.at(&node), "war").await, json!([[1, 1], [0, 0]]));
}

#[tokio::test]
async fn games_against_the_computer_are_kept_apart() {
    let node = Node::start().await;
    let (mut anna, ben) = (saved_player(&node, "Anna").await, saved_player(&node, "Ben").await);
    beat(&ben, &anna, json!({})).await;
    anna.create("war", json!({ "opponent": "computer", "rounds": 1 })).await;
    let (mut games, mut wins) = (0, 0);
    while wins == 0 {
        anna.send("start").await;
        let view = anna.act(json!({ "type": "auto", "pace": "instant" })).await.expect(200);
        assert_eq!(view["stage"], "results");
        games += 1;
        wins += u32::from(view["game"]["ending"]["winner"] == 0);
    }
    assert_eq!(tally(&anna, "war").await, json!([[1, 0], [games, 1]]));
    assert_eq!(lines(&node, "war").await, json!([[1, "Ben", 1, 1], [2, "Anna", 0, 1]]));
    assert_eq!(lines(&node, "war?against=computer").await, json!([[1, "Anna", 1, games]]));
}

#[tokio::test]
async fn a_profile_lists_the_last_twenty_results_and_counts_only_ranked_ones() {
    let node = Node::start().await;
    let (anna, ben) = (node.guest("Anna").await, node.guest("Ben").await);
    for _ in 0..20 {
        beat(&ben, &anna, json!({})).await;
    }
    node.jump(1000);
    beat(&anna, &ben, json!({ "cheater": 0 })).await;
    assert_eq!(tally(&anna, "war").await, json!([[20, 0], [0, 0]]));
    assert_eq!(tally(&anna, "bluff").await, json!([[0, 0], [0, 0]]));
    let profile = profile(&anna).await;
    let recent = profile["recent"].as_array().unwrap();
    let gist = |result: &Value| json!(["game", "contest", "players", "place", "won"].map(|key| &result[key]));
    assert_eq!(recent.len(), 20);
    assert_eq!(gist(&recent[0]), json!(["war", "unranked", 2, 1, true]));
    assert_eq!(gist(&recent[1]), json!(["war", "people", 2, 2, false]));
}
