//! A game that holds other games: steps and patches for each match, and results before its own end.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Client, Follower, Node};

/// A knockout in War that has begun. The players are in seat order, and the first is the host.
async fn knockout(node: &Node, size: usize) -> Vec<Client> {
    let mut players = join_all((0..size).map(async |n| node.guest(&format!("Player {n}")).await)).await;
    players[0].create("tournament", json!({ "game": "war" })).await;
    let code = players[0].code.clone();
    join_all(players[1..].iter_mut().map(|player| player.join(&code))).await;
    let view = players[0].send("start").await;
    let seats = view["table"]["seats"].as_array().unwrap();
    players.sort_by_key(|player| seats.iter().position(|seat| seat["id"] == player.id));
    players
}

/// The players of a match, the one whose card is due first.
async fn pair(players: &[Client], index: usize) -> [&Client; 2] {
    let seats = players[0].view().await["game"]["matches"][index]["seats"].take();
    let [first, second] = [0, 1].map(|side| &players[seats[side].as_u64().unwrap() as usize]);
    if first.view().await["game"]["match"]["turn"] == 0 { [first, second] } else { [second, first] }
}

async fn act(player: &Client, action: &str) -> Value {
    player.act(json!({ "type": action })).await.expect(200)
}

async fn tally(node: &Node, game: &str) -> String {
    let sums = "CAST(COALESCE(SUM(games), 0) AS TEXT) || ' games, ' || CAST(COALESCE(SUM(wins), 0) AS TEXT) || ' wins'";
    node.database.sql(&format!("SELECT {sums} FROM scores WHERE game = '{game}'")).await.remove(0)
}

#[tokio::test]
async fn a_move_makes_stale_only_the_moves_of_its_own_match() {
    let node = Node::start().await;
    let players = knockout(&node, 4).await;
    let (busy, slow) = (pair(&players, 0).await, pair(&players, 1).await);
    let lay = |view: Value| json!({ "type": "act", "step": view["step"], "action": { "type": "lay" } });
    let (early, late) = (lay(busy[0].view().await), lay(slow[0].view().await));
    for player in busy {
        player.command(early.clone()).await.expect(200);
    }
    busy[1].command(early).await.refused(409, "stale_step");
    slow[0].command(late).await.expect(200);
}

#[tokio::test]
async fn a_move_reaches_only_those_who_show_its_match() {
    for size in [7, 63] {
        let node = Node::with_flags(&["--no-rate-limits"]).await;
        let players = knockout(&node, size).await;
        let bye = &players[players[0].view().await["game"]["draw"][0][0].as_u64().unwrap() as usize];
        let ([mover, opponent], [other, _]) = (pair(&players, 1).await, pair(&players, 2).await);
        let watcher = Client { code: bye.code.clone(), ..node.guest("Watcher").await };
        watcher.command(json!({ "type": "join", "role": "watcher" })).await.expect(200);
        watcher.act(json!({ "type": "lay" })).await.refused(409, "not_seated");
        watcher.act(json!({ "type": "watch", "index": 1 })).await.expect(200);
        let mut followers = join_all([opponent, &watcher, other, bye].map(Follower::new)).await;
        let table = act(mover, "lay").await["game"]["match"]["table"].take();
        followers[0].next().await;
        followers[1].next().await;
        assert_eq!(followers[0].view["game"]["match"]["table"], table);
        assert_eq!(followers[1].view["game"]["watching"]["view"]["table"], table);
        act(opponent, "lay").await;
        for follower in &mut followers[2..] {
            assert_eq!(follower.catch_up().await, [] as [Value; 0]);
        }
    }
}

#[tokio::test]
async fn a_restart_in_mid_round_loses_nothing_and_each_match_counts_once() {
    let node = Node::start().await;
    let players = knockout(&node, 4).await;
    let ([loser, _], [due, _]) = (pair(&players, 0).await, pair(&players, 1).await);
    let resign = json!({ "type": "act", "id": "resign", "action": { "type": "end" } });
    loser.command(resign.clone()).await.expect(200);
    assert_eq!(tally(&node, "war").await, "2 games, 1 wins");
    act(due, "lay").await;
    let games = async |players: &[Client]| join_all(players.iter().map(async |p| p.view().await["game"].take())).await;
    let before = games(&players).await;

    let node = node.restart().await;
    let (loser, due) = (loser.at(&node), due.at(&node));
    let players = Vec::from_iter(players.iter().map(|player| player.at(&node)));
    loser.command(resign).await.expect(200);
    assert_eq!(games(&players).await, before);
    assert_eq!(act(&due, "end").await["game"]["phase"], "between");
    join_all(players.iter().map(|player| act(player, "next"))).await;
    let end = act(pair(&players, 2).await[0], "end").await;
    assert_eq!((&end["stage"], &end["game"]["phase"]), (&json!("results"), &json!("finished")));
    assert_eq!([tally(&node, "war").await, tally(&node, "tournament").await], ["6 games, 3 wins", "4 games, 1 wins"]);
    let members = end["members"].as_array().unwrap();
    let mut points = Vec::from_iter(members.iter().map(|member| member["night"]["points"].as_u64().unwrap()));
    points.sort_unstable();
    assert_eq!(points, [0, 0, 2, 3]);
}

#[tokio::test]
async fn a_match_that_a_kick_decides_is_unranked_and_the_others_count() {
    let node = Node::start().await;
    let players = knockout(&node, 4).await;
    let (first, second) = (pair(&players, 0).await, pair(&players, 1).await);
    let other = if first.iter().any(|player| player.id == players[0].id) { second } else { first };
    players[0].command(json!({ "type": "kick", "player": other[0].id })).await.expect(200);
    assert_eq!((node.database.count("results").await, &*tally(&node, "war").await), (2, "0 games, 0 wins"));
    players[0].send("stop").await;
    assert_eq!(tally(&node, "war").await, "2 games, 1 wins", "a host who stops it loses their own match");
}

#[tokio::test]
async fn whoever_idles_is_warned_and_then_loses() {
    let node = Node::with_flags(&["--no-rate-limits"]).await;
    let players = knockout(&node, 3).await;
    let [due, other] = pair(&players, 0).await;
    node.pass(61, &[other]).await;
    assert_eq!(due.view().await["game"]["warned"], true);
    let view = node.pass(61, &[other]).await;
    assert_eq!(view["game"]["matches"][0]["winner"], other.view().await["you"]["seat"]);
    assert_eq!(tally(&node, "war").await, "2 games, 1 wins");
}

#[tokio::test]
async fn a_match_that_is_left_in_the_hosts_pause_is_unranked() {
    let node = Node::start().await;
    let players = knockout(&node, 4).await;
    players[0].send("pause").await;
    players[1].send("leave").await;
    assert_eq!((node.database.count("results").await, &*tally(&node, "war").await), (2, "0 games, 0 wins"));
}

#[tokio::test]
async fn a_watcher_who_comes_back_can_watch_again() {
    let node = Node::start().await;
    let players = knockout(&node, 4).await;
    let watcher = Client { code: players[0].code.clone(), ..node.guest("Watcher").await };
    for index in [0, 1] {
        watcher.command(json!({ "type": "join", "role": "watcher" })).await.expect(200);
        let view = watcher.act(json!({ "type": "watch", "index": index })).await.expect(200);
        assert_eq!(json!([view["you"]["seat"], view["game"]["watching"]["index"]]), json!([4, index]));
        watcher.send("leave").await;
    }
}
