use parlour::clock::DAY;

use super::*;

async fn win_duel(winner: &Client, loser: &Client) -> String {
    let ([_, loser], id) = duel(winner, loser).await;
    resign(&loser).await;
    id
}

/// The player's `[rating, provisional, games]`, or null.
async fn rating(player: &Client) -> Value {
    let ratings = profile(player).await["ratings"].take();
    ratings.get(0).map_or(Value::Null, |own| json!([own["rating"], own["provisional"], own["games"]]))
}

#[tokio::test]
async fn a_duel_moves_both_ratings_once_even_if_it_ends_again() {
    let node = Node::start().await;
    let ([anna, ben], id) = duel(&saved_player(&node, "Anna").await, &saved_player(&node, "Ben").await).await;
    let running = node.database.state(&anna.code).await;
    resign(&ben).await;
    let database = node.stop().await;
    database.set_state(&anna.code, &running).await;
    let node = Node::on(database, &[]).await;
    let (anna, ben) = (anna.at(&node), ben.at(&node));
    assert_eq!(resign(&ben).await["stage"], "results");

    // Glicko-2's figures for two newcomers.
    assert_eq!([rating(&anna).await, rating(&ben).await], [json!([1662, true, 1]), json!([1338, true, 1])]);
    let booked = ben.get(&format!("/api/results/{id}")).await.expect(200);
    let change =
        |seat, rating, change| json!({ "seat": seat, "rating": rating, "change": change, "provisional": true });
    assert_eq!(booked, json!({ "ratings": [change(0, 1662, 162), change(1, 1338, -162)], "replay": false }));
    assert_eq!(profile(&ben).await["recent"][0]["ratingChange"], -162);
    assert_eq!(ben.get("/api/me/data").await.expect(200)["ratings"][0]["history"][0]["rating"], 1338);
}

#[tokio::test]
async fn only_ranked_duels_of_battleship_between_saved_players_are_rated() {
    let node = Node::start().await;
    let (mut anna, mut ben) = (saved_player(&node, "Anna").await, saved_player(&node, "Ben").await);
    win_duel(&anna, &node.guest("Gus").await).await;
    beat(&anna, &ben, json!({})).await;
    anna.create("battleship", json!({ "mode": "race" })).await;
    ben.join(&anna.code).await;
    resign(&ben).await;
    resign(&anna).await;
    let ([host, held], _) = duel(&anna, &ben).await;
    host.send("pause").await;
    held.send("leave").await;
    assert_eq!(host.view().await["table"]["outcome"]["contest"], "unranked");
    assert_eq!(profile(&anna).await["recent"].as_array().unwrap().len(), 4);
    assert_eq!(node.database.count("ratings").await, 0);
}

#[tokio::test]
async fn a_host_who_kicks_their_opponent_has_resigned_unless_the_opponent_is_away() {
    let node = Node::start().await;
    let (anna, ben) = (saved_player(&node, "Anna").await, saved_player(&node, "Ben").await);
    let kick = json!({ "type": "kick", "player": ben.id });
    let ([host, _], _) = duel(&anna, &ben).await;
    let view = host.command(kick.clone()).await.expect(200);
    let gist = json!([view["table"]["outcome"]["contest"], view["game"]["winner"], view["game"]["ending"]]);
    assert_eq!(gist, json!(["people", 1, "resigned"]));
    assert_eq!(rating(&anna).await, json!([1338, true, 1]));

    let ([host, _], _) = duel(&anna, &ben).await;
    assert_eq!(node.pass(75, &[&host]).await["members"][1]["away"], true);
    assert_eq!(host.command(kick).await.expect(200)["table"]["outcome"]["contest"], "unranked");
    assert_eq!(rating(&anna).await, json!([1338, true, 1]));
}

#[tokio::test]
async fn a_duel_that_the_loser_never_took_up_moves_no_rating() {
    let node = Node::start().await;
    let ([anna, _], _) = duel(&saved_player(&node, "Anna").await, &saved_player(&node, "Ben").await).await;
    for action in ["place_randomly", "ready"] {
        anna.act(json!({ "type": action })).await.expect(200);
    }
    node.pass(180, &[&anna]).await;
    assert_eq!(anna.act(json!({ "type": "claim_forfeit" })).await.expect(200)["game"]["winner"], 0);
    assert_eq!(rating(&anna).await, Value::Null);
}

#[tokio::test]
async fn others_learn_only_the_day_of_a_rated_duel() {
    let node = Node::start().await;
    let (anna, ben) = (saved_player(&node, "Anna").await, saved_player(&node, "Ben").await);
    win_duel(&anna, &ben).await;
    let time = |profile: Value| profile["ratings"][0]["history"][0]["endedAt"].as_u64().unwrap();
    let public = node.anyone.get(&format!("/api/players/{}/profile", anna.id)).await.expect(200);
    assert_eq!(time(public), time(profile(&anna).await) / DAY * DAY);
}

/// Two duels begin at 1500 against 1500, and end together with one win each.
async fn duels_that_end_at_once_both_count(one: &Node, two: &Node) {
    let (anna, ben) = (saved_player(one, "Anna").await, saved_player(one, "Ben").await);
    let ([_, first], _) = duel(&anna, &ben).await;
    let ([second, _], _) = duel(&anna.at(two), &ben.at(two)).await;
    tokio::join!(resign(&first), resign(&second));
    for player in [&anna, &ben] {
        let history = profile(player).await["ratings"][0]["history"].take();
        let from_the_start = |index: usize| (history[index]["rating"].as_i64().unwrap() - 1500).abs();
        assert_eq!([from_the_start(0), from_the_start(1)], [162, 67], "{history}");
    }
}

#[tokio::test]
async fn a_duel_is_applied_to_the_ratings_as_they_stand_when_it_ends() {
    let node = Node::start().await;
    duels_that_end_at_once_both_count(&node, &node).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn duels_that_end_at_once_on_two_nodes_both_count() {
    let (one, two) = crate::cluster::two_nodes().await;
    // Holds each transaction open after it has read the ratings, so that the two are sure to overlap.
    let slow =
        "CREATE FUNCTION slow() RETURNS trigger AS 'BEGIN PERFORM pg_sleep(0.1); RETURN NEW; END' LANGUAGE plpgsql";
    one.database.sql(slow).await;
    one.database.sql("CREATE TRIGGER slow BEFORE INSERT ON ratings FOR EACH ROW EXECUTE FUNCTION slow()").await;
    duels_that_end_at_once_both_count(&one, &two).await;
}

#[tokio::test]
async fn a_rating_is_provisional_at_first_and_again_after_years_without_a_duel() {
    let node = Node::start().await;
    let (anna, ben) = (saved_player(&node, "Anna").await, saved_player(&node, "Ben").await);
    for _ in 0..7 {
        win_duel(&anna, &ben).await;
        win_duel(&ben, &anna).await;
    }
    assert_eq!(rating(&anna).await[1], false);
    node.database.sql(&format!("UPDATE ratings SET rated_at = rated_at - {}", 700 * DAY)).await;
    assert_eq!(rating(&anna).await[1], true);
}

#[tokio::test]
async fn the_rating_is_one_more_way_to_list_and_the_list_by_wins_is_as_it_was() {
    let node = Node::start().await;
    let mut players = Vec::new();
    for name in ["Anna", "Ben", "Cleo", "Dora"] {
        players.push(saved_player(&node, name).await);
    }
    for (winner, loser) in [(0, 1), (0, 1), (2, 0)] {
        win_duel(&players[winner], &players[loser]).await;
    }
    let by_wins = json!([[1, "Anna", 2, 3], [2, "Cleo", 1, 1], [3, "Ben", 0, 2], [null, "Dora", 0, 0]]);
    assert_eq!(lines(&node, "battleship").await, by_wins);
    let page = async |query: &str| node.anyone.get(&format!("/api/leaderboards/battleship?{query}")).await;
    assert_eq!(page("").await.expect(200)["leaders"][0].as_object().unwrap().len(), 5);

    assert_eq!(lines(&node, "battleship?by=rating&limit=2").await, json!([[1, "Cleo", 1, 1], [2, "Anna", 2, 3]]));
    let first = page("by=rating&limit=2").await.expect(200);
    let top = &first["leaders"][0];
    assert_eq!(json!([top["rating"], top["provisional"], 1]), rating(&players[2]).await);
    let rest = format!("battleship?by=rating&after={}", first["next"].as_str().unwrap());
    assert_eq!(lines(&node, &rest).await, json!([[3, "Ben", 0, 2]]));
    page("by=rating&against=computer").await.refused(400, "malformed");
}

#[tokio::test]
async fn the_record_against_an_opponent_is_seen_by_those_two_only() {
    let node = Node::start().await;
    let [anna, ben, cleo] =
        [saved_player(&node, "Anna").await, saved_player(&node, "Ben").await, node.guest("Cleo").await];
    for (winner, loser) in [(&anna, &ben), (&anna, &ben), (&ben, &anna), (&cleo, &anna)] {
        win_duel(winner, loser).await;
        node.jump(1000);
    }
    let path = format!("/api/players/{}/profile", anna.id);
    let records = async |viewer: &Client| -> Value {
        let opponents = viewer.get(&path).await.expect(200)["opponents"].take();
        let line = |line: &Value| json!([line["opponent"]["name"], line["wins"], line["losses"], line["draws"]]);
        opponents.as_array().unwrap().iter().map(line).collect()
    };
    assert_eq!(records(&anna).await, json!([["Cleo", 0, 1, 0], ["Ben", 2, 1, 0]]));
    assert_eq!(records(&ben).await, json!([["Ben", 2, 1, 0]]));
    let own = profile(&anna).await["recent"][1].take();
    assert_eq!(own["opponent"]["id"], ben.id);
    for stranger in [&node.anyone, &node.guest("Dora").await] {
        let seen = stranger.get(&path).await.expect(200).to_string();
        assert!(
            [&ben.id, &cleo.id, own["id"].as_str().unwrap()].iter().all(|secret| !seen.contains(*secret)),
            "{seen}"
        );
    }
}
