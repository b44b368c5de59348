use serde_json::{Value, json};

use super::{members, untimed, write};
use crate::harness::Node;

/// The seconds on the countdown, rounded up to tens: real time passes too, and no test may depend on how much.
fn tens(view: &Value) -> u64 {
    view["table"]["timer"]["remaining"].as_u64().unwrap().div_ceil(10_000) * 10
}

#[tokio::test]
async fn a_deadline_fires_once_and_the_late_lose_a_point() {
    let node = Node::start().await;
    let [anna, ben] = node.room("bluff", json!({ "writeSeconds": 30, "resultSeconds": 0 }), ["Anna", "Ben"]).await;
    assert_eq!(tens(&anna.send("start").await), 30);
    write(&anna).await;
    let view = node.pass(50, &[&anna, &ben]).await;
    assert_eq!((&view["game"]["phase"], members(&view, "score")), (&json!("reveal"), json!([0, -1])));
}

#[tokio::test]
async fn after_an_outage_a_countdown_has_what_it_had_and_nobody_is_away() {
    let node = Node::start().await;
    let [anna, _] = node.room("bluff", json!({}), ["Anna", "Ben"]).await;
    anna.send("start").await;
    let node = node.restart().await;
    node.jump(3_600_000);
    let view = write(&anna.at(&node)).await;
    assert_eq!(json!([view["game"]["phase"], members(&view, "away")]), json!(["writing", [false, false]]));
    assert!((50..=60).contains(&tens(&view)), "{}", view["table"]["timer"]);
    assert_eq!(members(&node.pass(30, &[&anna.at(&node)]).await, "away"), json!([false, false]));
}

#[tokio::test]
async fn a_restart_just_before_or_after_the_deadline_leaves_time_to_hand_in() {
    for downtime in [0, 3_000, 6_000] {
        let node = Node::start().await;
        let [anna, ben] = node.room("bluff", json!({ "writeSeconds": 30 }), ["Anna", "Ben"]).await;
        let mut view = anna.send("start").await;
        while view["table"]["timer"]["remaining"].as_u64() > Some(5_000) {
            view = node.pass(1, &[&anna, &ben]).await;
        }
        let now = node.app.clock.now();
        let node = Node::at_time(node.stop().await, now + downtime).await;
        let [anna, ben] = [anna.at(&node), ben.at(&node)];
        assert_eq!(node.pass(6, &[&anna]).await["game"]["phase"], "writing", "{downtime}");
        write(&anna).await;
        assert_eq!(write(&ben).await["game"]["answer"]["fault"], Value::Null);
    }
}

#[tokio::test]
async fn a_sleeping_laptop_takes_no_time_from_the_wait_for_a_forfeit() {
    let node = Node::start().await;
    let players = node.room("war", json!({ "opponent": "friend" }), ["Anna", "Ben"]).await;
    let turn = players[0].send("start").await["game"]["turn"].as_u64().unwrap() as usize;
    let (waiting, claim) = (&players[1 - turn], json!({ "type": "claim_forfeit" }));
    node.pass(10, &[waiting]).await;
    node.jump(3_600_000);
    node.pass(80, &[waiting]).await;
    waiting.act(claim.clone()).await.refused(409, "move_not_overdue");
    node.pass(40, &[waiting]).await;
    waiting.act(claim).await.expect(200);
}

#[tokio::test]
async fn a_store_that_takes_no_moves_takes_no_time() {
    let _failing = crate::harness::FAILING.read().await;
    let node = Node::start().await;
    let [anna, ben] = node.room("bluff", json!({ "writeSeconds": 40 }), ["Anna", "Ben"]).await;
    anna.send("start").await;
    node.database.fail_writes(true).await;
    anna.act(json!({ "type": "write", "text": "newts" })).await.refused(503, "unavailable");
    node.app.clock.advance(38_000);
    node.database.fail_writes(false).await;
    assert!((30..=40).contains(&tens(&write(&ben).await)));
}

#[tokio::test]
async fn a_newcomer_does_not_wake_a_game_whose_players_are_all_away() {
    let node = Node::start().await;
    let [anna, _, tv] = node.room("bluff", json!({ "writeSeconds": 100 }), ["Anna", "Ben", "TV"]).await;
    tv.command(json!({ "type": "join", "role": "tv" })).await.expect(200);
    anna.send("start").await;
    node.pass(70, &[&tv]).await;
    let mut cleo = node.guest("Cleo").await;
    cleo.join(&anna.code).await;
    let view = node.pass(50, &[&tv, &cleo]).await;
    assert_eq!(
        json!([view["game"]["phase"], view["game"]["round"], members(&view, "score")]),
        json!(["writing", 1, [0, 0, 0, 0]])
    );
}

#[tokio::test]
async fn either_duellist_can_end_a_pause_after_two_minutes() {
    let node = Node::start().await;
    let [anna, ben, cleo] = node.room("battleship", json!({ "mode": "duel" }), ["Anna", "Ben", "Cleo"]).await;
    anna.send("start").await;
    anna.send("pause").await;
    assert_eq!(node.pass(90, &[&anna, &ben]).await["table"]["resumable"], false);
    ben.command(json!({ "type": "resume" })).await.refused(403, "not_host");
    assert_eq!(node.pass(31, &[&anna, &ben]).await["table"]["resumable"], true);
    cleo.command(json!({ "type": "resume" })).await.refused(403, "not_host");
    assert_eq!(ben.send("resume").await["table"]["paused"], false);
    anna.send("pause").await;
    assert_eq!(ben.send("resume").await["table"]["paused"], false, "a second pause buys no more time");
}

#[tokio::test]
async fn a_closed_laptop_costs_nobody_a_point() {
    let node = Node::start().await;
    let [anna, ben] = node.room("bluff", json!({}), ["Anna", "Ben"]).await;
    anna.send("start").await;
    node.jump(600_000);
    write(&anna).await;
    assert_eq!(write(&ben).await["game"]["phase"], "choosing");
}

#[tokio::test]
async fn a_pause_holds_the_countdown_and_more_time_adds_to_it() {
    let node = Node::start().await;
    let [anna, ben] = node.room("bluff", json!({}), ["Anna", "Ben"]).await;
    anna.send("start").await;
    let held = anna.send("pause").await["table"]["timer"].take();
    assert_eq!(node.pass(90, &[&anna, &ben]).await["table"]["timer"], held);
    ben.act(json!({ "type": "write", "text": "in the pause" })).await.refused(409, "paused");
    let longer = anna.send("more_time").await["table"]["timer"]["remaining"].as_u64().unwrap();
    assert_eq!(longer, held["remaining"].as_u64().unwrap() + 30_000);
    assert!((80..=90).contains(&tens(&anna.send("resume").await)));
    write(&ben).await;
}

#[tokio::test]
async fn a_player_who_is_away_is_not_waited_for() {
    let node = Node::start().await;
    let [anna, ben, cleo] = node.room("bluff", untimed(1), ["Anna", "Ben", "Cleo"]).await;
    anna.send("start").await;
    write(&anna).await;
    write(&ben).await;
    assert_eq!(node.pass(45, &[&anna, &ben]).await["game"]["phase"], "writing");
    assert_eq!(node.pass(30, &[&anna, &ben]).await["game"]["phase"], "choosing");
    assert_eq!(members(&cleo.view().await, "away"), json!([false, false, false]));
}

#[tokio::test]
async fn a_duel_can_be_claimed_once_a_move_has_been_due_for_two_minutes() {
    let node = Node::start().await;
    let players = node.room("war", json!({ "opponent": "friend" }), ["Anna", "Ben"]).await;
    let turn = players[0].send("start").await["game"]["turn"].as_u64().unwrap() as usize;
    let (waiting, claim) = (&players[1 - turn], json!({ "type": "claim_forfeit" }));
    node.pass(90, &[waiting]).await;
    waiting.act(claim.clone()).await.refused(409, "move_not_overdue");
    node.pass(50, &[waiting]).await;
    assert_eq!(waiting.act(claim).await.expect(200)["table"]["outcome"]["standings"][0]["seat"], 1 - turn);
}

#[tokio::test]
async fn phones_that_lock_in_a_pause_end_no_round_and_get_time_to_come_back() {
    let node = Node::start().await;
    let [anna, ben, _] = node.room("bluff", untimed(1), ["Anna", "Ben", "Cleo"]).await;
    anna.send("start").await;
    write(&anna).await;
    anna.send("pause").await;
    let view = node.pass(75, &[&anna]).await;
    assert_eq!(json!([view["game"]["phase"], members(&view, "away")]), json!(["writing", [false, true, true]]));
    assert_eq!(anna.send("resume").await["game"]["phase"], "writing");
    assert_eq!(write(&ben).await["game"]["phase"], "writing");
    let view = node.pass(20, &[&anna, &ben]).await;
    assert_eq!(view["game"]["phase"], "choosing");
}

#[tokio::test]
async fn a_game_stands_still_while_only_its_tv_is_there() {
    let node = Node::start().await;
    let [anna, _, tv] = node.room("bluff", json!({ "writeSeconds": 100 }), ["Anna", "Ben", "TV"]).await;
    tv.command(json!({ "type": "join", "role": "tv" })).await.expect(200);
    anna.send("start").await;
    let view = node.pass(120, &[&tv]).await;
    assert_eq!(json!([view["game"]["phase"], view["table"]["paused"]]), json!(["writing", true]));
    assert_eq!(write(&anna).await["table"]["paused"], false);
}

#[tokio::test]
async fn a_move_sent_before_the_deadline_counts_though_storing_it_takes_longer() {
    let _alone = crate::harness::FAILING.write().await;
    let node = Node::start().await;
    let [anna, _] = node.room("bluff", json!({ "writeSeconds": 30 }), ["Anna", "Ben"]).await;
    let remaining = anna.send("start").await["table"]["timer"]["remaining"].as_u64().unwrap();
    let end = node.app.clock.now() + remaining;
    node.database.fail_writes(true).await;
    let failures = async || {
        let metrics = String::from_utf8(node.anyone.get("/metrics").await.bytes).unwrap();
        metrics.lines().find(|line| line.starts_with("parlour_failed_commits_total")).unwrap().to_owned()
    };
    let before = failures().await;
    let outage = async {
        while failures().await == before {}
        node.app.clock.advance(end - node.app.clock.now());
        node.database.fail_writes(false).await;
    };
    let (view, ()) = tokio::join!(write(&anna), outage);
    assert_eq!(view["game"]["answer"]["fault"], Value::Null);
}

#[tokio::test]
async fn an_opening_takes_no_time_from_the_first_round() {
    let node = Node::start().await;
    let [anna, ben] = node.room("bluff", json!({ "writeSeconds": 30 }), ["Anna", "Ben"]).await;
    let table = |view: &Value| json!([view["table"]["opening"], view["table"]["paused"]]);
    let opening = anna.command(json!({ "type": "start", "opening": true })).await.expect(200);
    assert_eq!(table(&opening), json!([true, false]));
    ben.act(json!({ "type": "write", "text": "early" })).await.refused(409, "paused");
    node.jump(60_000);
    let view = write(&ben).await;
    assert_eq!((table(&view), &view["game"]["phase"], tens(&view)), (json!([null, false]), &json!("writing"), 30));
    anna.command(json!({ "type": "skip", "step": opening["step"] })).await.refused(409, "stale_step");

    anna.send("stop").await;
    anna.command(json!({ "type": "start", "opening": true })).await.expect(200);
    let view = anna.send("skip").await;
    assert_eq!((table(&view), &view["game"]["phase"]), (json!([null, false]), &json!("writing")));
}
