use serde_json::{Value, json};

use super::{play_round, untimed};
use crate::harness::{Client, Follower, Node};

async fn vote(client: &Client, game: Value) -> Value {
    client.command(json!({ "type": "vote", "game": game })).await.expect(200)
}

/// Plays a game of one round, in which everybody falls for the lie of the first.
async fn bluff(host: &Client, players: &[&Client]) {
    host.send("start").await;
    play_round(players).await;
}

fn awards(view: &Value) -> Value {
    let all = view["finale"]["awards"].as_array().unwrap().iter();
    all.map(|award| json!([award["name"], award["feat"], award["value"], award["merit"]])).collect()
}

fn winners(view: &Value) -> Value {
    let names = |game: &Value| game["winners"].as_array().unwrap().iter().map(|one| one["name"].clone()).collect();
    view["finale"]["games"].as_array().unwrap().iter().map::<Value, _>(names).collect()
}

#[tokio::test]
async fn each_has_one_vote_for_the_next_game_which_outlasts_a_restart_and_ends_with_the_start() {
    let node = Node::start().await;
    let [anna, ben, cleo] = node.room("bluff", untimed(1), ["Anna", "Ben", "Cleo"]).await;
    let fan = Client { code: anna.code.clone(), ..node.guest("Fan").await };
    fan.command(json!({ "type": "vote", "game": "war" })).await.refused(403, "not_a_member");
    fan.command(json!({ "type": "join", "role": "audience" })).await.expect(200);
    bluff(&anna, &[&anna, &ben, &cleo]).await;
    for (voter, game) in [(&anna, "war"), (&ben, "war"), (&ben, "quiz"), (&cleo, "quiz"), (&fan, "quiz")] {
        assert_eq!(vote(voter, json!(game)).await["you"]["vote"], game);
    }
    ben.command(json!({ "type": "vote", "game": "chess" })).await.refused(400, "malformed");

    let node = node.restart().await;
    let [anna, ben, cleo, fan] = [anna, ben, cleo, fan].map(|client| client.at(&node));
    assert_eq!(fan.view().await["votes"], json!({ "quiz": 3, "war": 1 }));
    assert_eq!(
        node.guest("Out").await.get(&format!("/api/rooms/{}", anna.code)).await.expect(200)["votes"],
        Value::Null
    );
    cleo.send("leave").await;
    assert_eq!(vote(&anna, Value::Null).await["votes"], json!({ "quiz": 2 }));
    anna.send("start").await;
    ben.command(json!({ "type": "vote", "game": "war" })).await.refused(409, "game_running");
    anna.send("stop").await;
    for view in [ben.view().await, fan.view().await] {
        assert_eq!(json!([view["votes"], view["you"]["vote"]]), json!([null, null]));
    }
}

#[tokio::test]
async fn the_host_ends_a_night_that_has_had_a_game_and_it_can_go_on() {
    let node = Node::start().await;
    let [anna, ben, cleo] = node.room("bluff", untimed(1), ["Anna", "Ben", "Cleo"]).await;
    let end = json!({ "type": "end_night" });
    anna.command(end.clone()).await.refused(409, "nothing_played");
    bluff(&anna, &[&ben, &anna, &cleo]).await;
    ben.command(end.clone()).await.refused(403, "not_host");
    let mut follower = Follower::new(&cleo).await;
    let view = anna.send("end_night").await;
    assert_eq!(winners(&view), json!([["Ben"]]));
    let expected = json!([
        ["Ben", "fooled", 2, "best"],
        ["Anna", "lies_believed", 1, "tied"],
        ["Cleo", "lies_believed", 1, "tied"]
    ]);
    assert_eq!(awards(&view), expected);
    follower.catch_up().await;
    assert_eq!(json!([awards(&follower.view), follower.view["you"]["award"]["name"]]), json!([expected, "Cleo"]));

    let node = node.restart().await;
    let anna = anna.at(&node);
    assert_eq!(awards(&anna.view().await), expected);
    assert_eq!(
        node.guest("Out").await.get(&format!("/api/rooms/{}", anna.code)).await.expect(200)["finale"],
        Value::Null
    );
    assert_eq!(anna.send("stop").await["finale"], Value::Null);
    anna.send("end_night").await;
    assert_eq!(anna.send("start").await["finale"], Value::Null);
    anna.command(end).await.refused(409, "game_running");
    assert_eq!(anna.send("stop").await["gamesPlayed"], 1, "a game without a result does not count");
}

#[tokio::test]
async fn nobody_is_called_the_best_who_was_matched_or_beaten_by_one_who_has_gone() {
    let node = Node::start().await;
    let [anna, mut ben, cleo] = node.room("bluff", untimed(1), ["Anna", "Ben", "Cleo"]).await;
    bluff(&anna, &[&ben, &anna, &cleo]).await;
    bluff(&anna, &[&cleo, &anna, &ben]).await;
    let award = async |client: &Client| {
        anna.send("end_night").await;
        let own = client.view().await["you"]["award"].take();
        json!([own["feat"], own["value"], own["merit"]])
    };
    assert_eq!(award(&cleo).await, json!(["games_won", 1, "tied"]));
    bluff(&anna, &[&ben, &anna, &cleo]).await;
    ben.send("leave").await;
    assert_eq!(award(&cleo).await, json!(["fooled", 2, "plain"]));
    assert_eq!(winners(&anna.view().await), json!([["Ben"], ["Cleo"], ["Ben"]]));
    ben.join(&anna.code).await;
    assert_eq!(award(&ben).await, json!(["fooled", 4, "best"]));
}

#[tokio::test]
async fn a_players_feats_are_in_their_download_and_go_with_them() {
    let node = Node::start().await;
    let [anna, ben, cleo, dora] = node.room("bluff", untimed(1), ["Anna", "Benedikt", "Cleopatra", "Dora"]).await;
    bluff(&anna, &[&ben, &anna, &cleo, &dora]).await;
    bluff(&anna, &[&cleo, &anna, &ben, &dora]).await;
    bluff(&anna, &[&dora, &anna, &ben, &cleo]).await;
    ben.send("leave").await;
    anna.command(json!({ "type": "kick", "player": cleo.id, "ban": true })).await.expect(200);
    bluff(&anna, &[&anna, &dora]).await;
    anna.command(json!({ "type": "kick", "player": dora.id })).await.expect(200);

    let room = ben.get("/api/me/data").await.expect(200)["rooms"][0].take();
    let feats = json!({ "fooled": 3, "games_won": 1, "lies_believed": 2, "games_played": 3 });
    assert_eq!(json!([room["name"], room["feats"], room["won"]]), json!(["Benedikt", feats, ["bluff"]]));
    ben.post("/api/me/delete", json!({})).await.expect(204);
    let view = anna.send("end_night").await;
    assert_eq!(winners(&view).as_array().unwrap()[..3], [json!([]), json!([]), json!([])]);
    assert_eq!(awards(&view).as_array().unwrap().len(), 1);
    let mut stored = node.database.state(&anna.code).await;
    stored["door"].take();
    let stored = stored.to_string();
    assert!(["Benedikt", "Cleopatra", &ben.id, &cleo.id].iter().all(|trace| !stored.contains(trace)), "{stored}");
}
