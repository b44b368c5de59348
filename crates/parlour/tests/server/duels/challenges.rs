use reqwest::Method;

use super::*;
use crate::harness::Reply;

async fn last_duel(player: &Client) -> Value {
    json!({ "duel": player.get("/api/me/duels").await.expect(200)[0]["id"] })
}

async fn challenge(player: &Client) -> Reply {
    player.post("/api/challenges", last_duel(player).await).await
}

/// The first challenges the second. Both then know the new room.
async fn challenged(players: &[Client; 2]) -> [Client; 2] {
    let view = challenge(&players[0]).await.expect(201);
    players.clone().map(|player| Client { code: view["code"].as_str().unwrap().into(), ..player })
}

/// Each as `[sent, opponent, state]`.
fn lines(holder: &Value) -> Value {
    let challenges = holder["challenges"].as_array().into_iter().flatten();
    challenges.map(|line| json!([line["sent"], line["opponent"]["name"], line["state"]])).collect()
}

#[tokio::test]
async fn a_challenge_keeps_its_options_and_its_seat_for_the_opponent() {
    let node = Node::start().await;
    let played = finished(&node, "battleship", json!({ "mode": "duel", "daysPerMove": 3, "size": 12 })).await;
    let [anna, ben] = challenged(&played).await;
    assert_eq!(anna.get("/api/me/duels").await.expect(200)[0]["opponent"], json!({ "id": ben.id, "name": "Ben" }));
    let cem = Client { code: anna.code.clone(), ..node.guest("Cem").await };
    cem.post("/api/challenges", last_duel(&anna).await).await.refused(404, "no_such_duel");
    anna.post("/api/challenges", json!({ "duel": "\0" })).await.refused(404, "no_such_duel");
    refused(&cem, "join", 403, "room_reserved").await;
    anna.command(json!({ "type": "configure", "game": "war" })).await.refused(409, "challenge_pending");

    idle(&node, 2 * DAY).await;
    let listed = games(&ben).await;
    assert_eq!(
        json!([lines(&listed), listed["challenges"][0]["room"]["code"]]),
        json!([[[false, "Anna", "open"]], ben.code])
    );
    let view = ben.send("join").await;
    let options = &view["game"]["options"];
    assert_eq!(json!([view["stage"], options["size"], options["daysPerMove"]]), json!(["playing", 12, 3]));
    let listed = games(&anna).await;
    assert_eq!(json!([lines(&listed), listed["correspondence"][0]["state"]]), json!([[], "your_turn"]));
    challenge(&anna).await.expect(201);
}

#[tokio::test]
async fn a_live_game_starts_only_when_both_are_there() {
    let node = Node::start().await;
    let [anna, ben] = challenged(&finished(&node, "war", json!({})).await).await;
    idle(&node, HOUR).await;
    assert_eq!(ben.send("join").await["challenge"]["state"], "accepted");
    refused(&ben, "start", 409, "challenge_pending").await;
    assert_eq!(lines(&games(&anna).await), json!([[true, "Ben", "accepted"]]));
    let view = anna.view().await;
    assert_eq!(json!([view["stage"], view["challenge"]]), json!(["playing", null]));
    assert_eq!(node.database.count("challenges").await, 0);
}

#[tokio::test]
async fn a_challenge_cannot_be_used_to_pester() {
    let node = Node::start().await;
    let played = finished(&node, "war", json!({})).await;
    let [anna, ben] = challenged(&played).await;
    challenge(&anna).await.refused(409, "already_challenged");
    anna.send("leave").await;
    refused(&ben, "join", 409, "challenge_over").await;
    challenge(&anna).await.refused(409, "challenge_too_soon");

    idle(&node, DAY + HOUR).await;
    challenged(&played).await;
    idle(&node, 7 * DAY + HOUR).await;
    assert_eq!(lines(&games(&ben).await), json!([]));

    let [anna, ben] = challenged(&played).await;
    ben.send("leave").await;
    assert_eq!(anna.view().await["challenge"]["state"], "declined");
    anna.send("leave").await;
    idle(&node, 80 * DAY).await;
    challenge(&anna).await.refused(409, "challenge_too_soon");

    let [ben, anna] = challenged(&[ben, anna]).await;
    anna.send("join").await;
    ben.act(json!({ "type": "end" })).await.expect(200);
    challenge(&anna).await.expect(201);
}

#[tokio::test]
async fn a_player_has_at_most_twenty_challenges_open() {
    let node = Node::start().await;
    let [anna, _] = finished(&node, "war", json!({})).await;
    let twenty = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20)
        INSERT INTO players (id, name, created_at) SELECT '00000000-0000-4000-8000-0000000000' || (i + 10), 'Rival', 9000000000000 FROM n";
    node.database.sql(twenty).await;
    let rows = "SELECT anna.id, rival.id, 'BCDFG', 'open', 0, 9000000000000 FROM players AS anna, players AS rival
        WHERE anna.name = 'Anna' AND rival.name = 'Rival'";
    node.database.sql(&format!("INSERT INTO challenges {rows}")).await;
    challenge(&anna).await.refused(409, "too_many_challenges");
    node.database.sql("DELETE FROM challenges WHERE challenged LIKE '00000000-%11'").await;
    challenge(&anna).await.expect(201);
}

#[tokio::test]
async fn only_a_ranked_duel_between_people_can_be_repeated() {
    let node = Node::start().await;
    let [mut anna, _] = finished(&node, "war", json!({ "cheater": 0 })).await;
    anna.create("battleship", json!({})).await;
    anna.send("start").await;
    anna.act(json!({ "type": "resign" })).await.expect(200);
    assert_eq!(node.database.count("results").await, 3);
    assert_eq!(anna.get("/api/me/duels").await.expect(200), json!([]));
}

#[tokio::test]
async fn sending_needs_the_host_key_and_accepting_does_not() {
    let node = Node::start().await;
    let played = finished(&node, "war", json!({})).await;
    let node = Node::on(node.stop().await, &["--host-key", "sesame"]).await;
    let [anna, mut ben] = played.map(|player| player.at(&node));
    challenge(&anna).await.refused(403, "host_key_required");
    let request = anna.request(Method::POST, "/api/challenges").header("x-host-key", "sesame");
    let view = Reply::to(request.json(&last_duel(&anna).await)).await.expect(201);
    assert_eq!(ben.join(view["code"].as_str().unwrap()).await["stage"], "playing");
}

#[tokio::test]
async fn a_challenge_is_in_the_download_and_goes_with_either_player() {
    let node = Node::start().await;
    for deleted in 0..2 {
        let players = challenged(&finished(&node, "war", json!({ "rounds": 9 })).await).await;
        let data = players[1].get("/api/me/data").await.expect(200);
        assert_eq!(json!([lines(&data), data["duels"][0]["options"]["rounds"]]), json!([[[false, "Anna", "open"]], 9]));
        players[deleted].post("/api/me/delete", json!({})).await.expect(204);
        assert_eq!(node.database.count("challenges").await, 0);
        assert_eq!(players[1 - deleted].get("/api/me/duels").await.expect(200), json!([]));
        let state = node.database.state(&players[0].code).await.to_string();
        assert!(!state.contains(["\"Anna\"", "\"Ben\""][deleted]), "{state}");
    }
}
