use super::*;

#[tokio::test]
async fn a_rematch_is_between_the_same_two_whoever_hosts_or_is_first_in_line() {
    let node = Node::start().await;
    let [host, anna, ben] = node.room("war", json!({ "rounds": 9 }), ["Host", "Anna", "Ben"]).await;
    host.command(json!({ "type": "lineup", "players": [anna.id, ben.id] })).await.expect(200);
    let first = host.send("start").await;
    refused(&anna, "offer_rematch", 409, "no_rematch").await;
    ben.act(json!({ "type": "end" })).await.expect(200);
    host.command(json!({ "type": "lineup", "players": [host.id] })).await.expect(200);

    refused(&host, "offer_rematch", 409, "not_seated").await;
    refused(&anna, "accept_rematch", 409, "no_rematch_offer").await;
    assert_eq!(ben.send("offer_rematch").await["table"]["rematch"], json!({ "by": 1, "declined": false }));
    refused(&ben, "accept_rematch", 409, "no_rematch_offer").await;
    let view = anna.send("accept_rematch").await;
    let (table, seats) = (&view["table"], &view["table"]["seats"]);
    assert_eq!(
        json!([view["stage"], seats[0]["id"], seats[1]["id"], table["rematch"]]),
        json!(["playing", anna.id, ben.id, null])
    );
    assert_ne!(table["id"], first["table"]["id"]);
}

#[tokio::test]
async fn after_a_refusal_only_the_other_can_offer_and_crossing_offers_start_the_game() {
    let node = Node::start().await;
    let [anna, ben] = finished(&node, "battleship", json!({ "mode": "duel" })).await;
    ben.send("offer_rematch").await;
    assert_eq!(anna.send("decline_rematch").await["table"]["rematch"], json!({ "by": 1, "declined": true }));
    refused(&ben, "offer_rematch", 409, "rematch_declined").await;
    refused(&ben, "decline_rematch", 409, "no_rematch_offer").await;
    anna.send("offer_rematch").await;
    assert_eq!(anna.send("decline_rematch").await["table"]["rematch"], Value::Null);
    anna.send("offer_rematch").await;
    assert_eq!(ben.send("offer_rematch").await["stage"], "playing");
}

#[tokio::test]
async fn the_offer_of_one_who_is_away_stands_only_in_a_game_over_days() {
    let node = Node::start().await;
    let [anna, ben] = finished(&node, "war", json!({})).await;
    let [cem, dana] = finished(&node, "battleship", over_days(1)).await;
    for offerer in [&ben, &dana] {
        offerer.send("offer_rematch").await;
    }
    for _ in 0..3 {
        node.app.rooms.fast_forward(25_000).await;
        for present in [&anna, &cem] {
            present.command(json!({ "type": "avatar", "avatar": 1 })).await.expect(200);
        }
    }
    refused(&anna, "accept_rematch", 409, "no_rematch_offer").await;
    ben.send("leave").await;
    refused(&anna, "offer_rematch", 409, "no_rematch").await;

    assert_eq!(games(&cem).await["correspondence"][0]["state"], "rematch_offered");
    cem.send("accept_rematch").await;
    assert_eq!(games(&dana).await["correspondence"][0]["state"], "your_turn");
}
