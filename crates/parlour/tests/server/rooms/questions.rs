use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::{Client, Node};

/// Starts a quiz of three in a new room, and has the next host stop it at its first question.
async fn first_question(host: &mut Client, pupil: &mut Client, pack: &Value) -> String {
    host.create("quiz", json!({ "pack": pack, "rounds": 3, "order": "random", "leadIn": 0 })).await;
    pupil.join(&host.code).await;
    let view = host.send("start").await;
    host.command(json!({ "type": "make_host", "player": pupil.id })).await.expect(200);
    pupil.send("stop").await;
    view["game"]["question"].as_str().unwrap().into()
}

#[tokio::test]
async fn a_host_gets_no_question_again_in_a_new_room_until_the_pack_is_used_up() {
    let node = Node::start().await;
    let (mut anna, mut ben) = (node.guest("Anna").await, node.guest("Ben").await);
    let rows: String = (1..=12).map(|n| format!("What is number {n}?,Answer {n}\n")).collect();
    let pack = anna.upload("/api/packs?name=Twelve", format!("question,answer\n{rows}")).await.expect(201);
    let mut seen = BTreeSet::new();
    for week in 1..=10 {
        seen.insert(first_question(&mut anna, &mut ben, &pack["id"]).await);
        assert_eq!(seen.len(), week);
        node.jump(8 * 24 * 3_600_000);
    }
    let download = anna.get("/api/me/data").await.expect(200);
    assert_eq!(download["askedQuestions"].as_array().unwrap().len(), 10, "what no game has shown is not counted");
}
