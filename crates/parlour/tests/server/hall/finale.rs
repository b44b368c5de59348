use serde_json::json;

use super::{brief, enter, enter_many};
use crate::harness::Node;

#[tokio::test]
async fn a_phone_in_a_hall_gets_its_own_award_and_a_few_and_the_tv_all() {
    let node = Node::start().await;
    let [host] = node.room("quiz", json!({ "rounds": 1, "seconds": 0 }), ["Host"]).await;
    let players = enter_many(&node, &host.code, 55, "player").await;
    let (tv, fan) = (enter(&node, &host.code, "TV", "tv").await, enter(&node, &host.code, "Fan", "audience").await);
    let options = host.send("start").await["game"]["options"].take();
    // Of at most six options, each is picked by at least four.
    for (player, option) in players[..24].iter().zip(options.as_array().unwrap().iter().cycle()) {
        player.act(json!({ "type": "choose", "option": option["id"] })).await.expect(200);
    }
    for command in ["skip", "skip", "end_night"] {
        host.send(command).await;
    }
    for (viewer, count, has_own) in [(&tv, 56, false), (&players[54], 8, true), (&fan, 8, false)] {
        let view = brief(viewer).await;
        assert_eq!(view["finale"]["awards"].as_array().unwrap().len(), count);
        assert_eq!(view["finale"]["games"][0]["winners"].as_array().unwrap().len(), 3);
        assert_eq!(view["you"]["award"]["id"] == viewer.id, has_own);
    }
}
