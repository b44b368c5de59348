use reqwest::Method;

use super::*;
use crate::harness::Reply;

async fn deploy(player: &Client) -> Value {
    player.act(json!({ "type": "place_randomly" })).await.expect(200);
    player.act(json!({ "type": "ready" })).await.expect(200)
}

async fn shoot(player: &Client, column: u8) {
    player.act(json!({ "type": "shoot", "cell": [4, column] })).await.expect(200);
}

/// A running duel in which each has fired once, and the path of its replay.
async fn skirmish(host: &Client, other: &Client) -> ([Client; 2], String) {
    let (players, id) = duel(host, other).await;
    deploy(&players[0]).await;
    let first = deploy(&players[1]).await["game"]["turn"].as_u64().unwrap() as usize;
    shoot(&players[first], 0).await;
    shoot(&players[1 - first], 4).await;
    (players, format!("/api/replays/{id}"))
}

async fn link(player: &Client, path: &str) -> String {
    let made = player.post(&format!("{path}/link"), json!({})).await.expect(200);
    format!("{path}?link={}", made["link"].as_str().unwrap())
}

#[tokio::test]
async fn a_replay_is_for_its_players_once_the_game_is_over_and_for_others_while_a_link_stands() {
    let node = Node::start().await;
    let ([anna, ben], path) = skirmish(&node.guest("Anna").await, &node.guest("Ben").await).await;
    let mut cleo = node.guest("Cleo").await;
    cleo.join(&anna.code).await;
    anna.get(&path).await.refused(404, "not_found");
    resign(&anna).await;

    let replay = ben.get(&path).await.expect(200);
    let (review, shots) = (&replay["review"], &replay["review"]["shots"]);
    assert_eq!(json!([replay["names"], replay["you"], review["winner"]]), json!([["Anna", "Ben"], 1, 1]));
    assert_eq!(json!([shots[0]["shot"]["cell"], shots[1]["shot"]["cell"], shots[2]]), json!([[4, 0], [4, 4], null]));
    assert_eq!(review["sides"][shots[1]["shot"]["by"].as_u64().unwrap() as usize]["aim"], 1.0, "the middle is best");
    assert_eq!(profile(&ben).await["recent"][0]["replay"], true);
    for outsider in [&cleo, &node.anyone] {
        for path in [path.clone(), format!("{path}?link="), format!("{path}?link=%00"), "/api/replays/%00".into()] {
            outsider.get(&path).await.refused(404, "not_found");
        }
    }
    cleo.post(&format!("{path}/link"), json!({})).await.refused(404, "not_found");

    let (annas, bens) = (link(&anna, &path).await, link(&ben, &path).await);
    assert_eq!(link(&anna, &path).await, annas);
    let shared = node.anyone.get(&annas).await.expect(200);
    assert_eq!((&shared["review"], &shared["you"], &shared["link"]), (review, &Value::Null, &Value::Null));
    assert_eq!(ben.get(&annas).await.expect(200)["you"], 1);
    Reply::to(anna.request(Method::DELETE, &format!("{path}/link"))).await.expect(204);
    cleo.get(&annas).await.refused(404, "not_found");
    cleo.get(&bens).await.expect(200);
    assert_ne!(link(&anna, &path).await, annas);
}

#[tokio::test]
async fn a_replay_is_in_the_download_and_goes_with_either_player() {
    let node = Node::start().await;
    let (anna, ben) = (saved_player(&node, "Anna").await, saved_player(&node, "Ben").await);
    let ([_, loser], path) = skirmish(&anna, &ben).await;
    resign(&loser).await;
    let linked = link(&ben, &path).await;
    let events = anna.get("/api/me/data").await.expect(200)["replays"][0]["record"]["events"].take();
    assert_eq!(events[11]["shot"][1], json!([4, 4]));

    // This one ends because she deletes herself, and so is lost and rated.
    skirmish(&anna, &ben).await;
    anna.post("/api/me/delete", json!({})).await.expect(204);
    ben.get(&linked).await.refused(404, "not_found");
    assert_eq!(node.database.count("replays").await, 0);
    assert_eq!(node.database.sql("SELECT player FROM rating_changes").await, [ben.id.as_str(); 2]);
}

#[tokio::test]
async fn each_racer_gets_their_own_battle_and_a_rivals_by_its_link() {
    let node = Node::start().await;
    let [anna, ben] = node.room("battleship", json!({ "mode": "race", "level": "easy" }), ["Anna", "Ben"]).await;
    for racer in [&anna, &ben] {
        deploy(racer).await;
        shoot(racer, 0).await;
        resign(racer).await;
    }
    let path = format!("/api/replays/{}", anna.view().await["table"]["id"].as_str().unwrap());
    let gist = |replay: Value| json!([replay["names"], replay["you"]]);
    assert_eq!(gist(ben.get(&path).await.expect(200)), json!([["Ben"], 0]));
    assert_eq!(gist(ben.get(&link(&anna, &path).await).await.expect(200)), json!([["Anna"], null]));
}

#[tokio::test]
async fn a_player_keeps_their_latest_hundred_replays_and_older_ones_with_a_link() {
    let node = Node::start().await;
    let (anna, ben) = (node.guest("Anna").await, node.guest("Ben").await);
    let old = |age: u32| {
        let link = if age == 101 { "'shared'" } else { "NULL" };
        format!("('old-{age}', '{}', 'battleship', 0, '{{}}', {link}, {})", anna.id, 1000 - age)
    };
    let rows = Vec::from_iter((1..=101).map(old)).join(", ");
    node.database
        .sql(&format!("INSERT INTO replays (id, player, game, side, record, link, ended_at) VALUES {rows}"))
        .await;
    resign(&skirmish(&anna, &ben).await.0[1]).await;
    let kept =
        node.database.sql(&format!("SELECT id FROM replays WHERE player = '{}' ORDER BY ended_at", anna.id)).await;
    assert_eq!((kept.len(), &*kept[0], &*kept[1]), (101, "old-101", "old-99"));
}

#[tokio::test]
async fn a_match_of_a_tournament_is_rated_and_has_a_replay_and_its_host_loses_it_by_a_kick() {
    let node = Node::start().await;
    let mut players = vec![saved_player(&node, "Anna").await];
    players[0].create("tournament", json!({ "game": "battleship" })).await;
    for name in ["Ben", "Cleo", "Dora"] {
        let mut player = saved_player(&node, name).await;
        player.join(&players[0].code).await;
        players.push(player);
    }
    let view = players[0].send("start").await;
    let seat = |seat: &Value| {
        let id = &view["table"]["seats"][seat.as_u64().unwrap() as usize]["id"];
        players.iter().find(|player| *id == player.id).unwrap()
    };
    let pair = |index: usize| [0, 1].map(|side| seat(&view["game"]["matches"][index]["seats"][side]));
    let (host, index) = (&players[0], usize::from(pair(1).iter().any(|player| player.id == players[0].id)));
    let (sides, id) = (pair(index), format!("{}-{index}", view["table"]["id"].as_str().unwrap()));
    deploy(sides[0]).await;
    shoot(sides[deploy(sides[1]).await["game"]["match"]["turn"].as_u64().unwrap() as usize], 0).await;
    let other = usize::from(sides[0].id == host.id);
    host.command(json!({ "type": "kick", "player": sides[other].id })).await.expect(200);

    let booked = host.get(&format!("/api/results/{id}")).await.expect(200);
    assert_eq!(json!([booked["ratings"][other]["change"], booked["replay"]]), json!([162, true]));
    let replay = sides[other].get(&format!("/api/replays/{id}")).await.expect(200);
    assert_eq!(json!([replay["you"], replay["review"]["winner"]]), json!([other, other]));
    pair(1 - index)[0].get(&format!("/api/replays/{id}")).await.refused(404, "not_found");
}
