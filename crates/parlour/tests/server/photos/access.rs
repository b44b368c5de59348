use std::sync::Arc;

use super::*;
use crate::harness::Database;

async fn statuses<const N: usize>(viewers: [&Client; N], photo: &str) -> Vec<u16> {
    futures_util::future::join_all(viewers.map(|viewer| async { viewer.fetch(photo).await.status })).await
}

#[tokio::test]
async fn a_photo_is_for_its_owner_and_for_the_room_while_its_round_is_on() {
    let node = Node::start().await;
    let players = lobby(&node).await;
    let host = &players[0];
    let [spectator, stranger] = onlookers(&node, host).await;
    let photos = bring_photos(&players).await;
    let viewers = |owner: usize| [&players[owner], &players[(owner + 1) % 3], &spectator, &stranger];
    assert_eq!(statuses(viewers(2), &photos[2]).await, [200, 404, 404, 404], "not even the host looks ahead");

    host.send("start").await;
    for phase in ["guessing", "reveal"].repeat(3) {
        assert_eq!(host.view().await["game"]["phase"], phase);
        let up = on_show(host, &photos).await;
        for (owner, photo) in photos.iter().enumerate() {
            let room = if owner == up { 200 } else { 404 };
            assert_eq!(statuses(viewers(owner), photo).await, [200, room, room, 404], "{phase}");
        }
        host.send("skip").await;
    }
    assert_eq!(statuses(viewers(0), &photos[0]).await, [404; 4]);
}

#[tokio::test]
async fn once_the_game_is_on_a_newcomer_or_a_tv_needs_approval() {
    let node = Node::start().await;
    let players = lobby(&node).await;
    let (host, photos) = (&players[0], bring_photos(&players).await);
    host.send("start").await;
    let photo = &photos[on_show(host, &photos).await];
    for role in ["player", "watcher", "tv"] {
        let newcomer = outsider(&node, role, host).await;
        let view = newcomer.command(json!({ "type": "join", "role": role })).await.expect(200);
        assert_eq!((&view["you"]["status"], &view["game"]), (&json!("knocking"), &Value::Null));
        newcomer.fetch(photo).await.refused(404, "no_such_item");
        host.command(json!({ "type": "approve", "player": newcomer.id })).await.expect(200);
        newcomer.fetch(photo).await.expect(200);
        host.command(json!({ "type": "kick", "player": newcomer.id })).await.expect(200);
        newcomer.fetch(photo).await.refused(404, "no_such_item");
    }
}

#[tokio::test]
async fn neither_a_link_nor_another_room_opens_a_photo() {
    let node = Node::start().await;
    let [anna, ben, _] = lobby(&node).await;
    let photo = anna.add_photo().await;
    node.anyone.get(&format!("{}/{photo}", anna.photos_path())).await.refused(401, "unauthorized");
    assert_eq!(ben.fetch(&photo).await.bytes, ben.fetch("no%00such").await.bytes);
    ben.withdraw(&photo).await.refused(404, "no_such_item");
    let mut elsewhere = ben.clone();
    elsewhere.create("photos", Value::Null).await;
    elsewhere.fetch(&photo).await.refused(404, "no_such_item");
    anna.fetch(&photo).await.expect(200);
}

#[tokio::test]
async fn views_and_headers_say_nothing_of_the_owner_or_of_coming_rounds() {
    let node = Node::start().await;
    let players = lobby(&node).await;
    let photos = bring_photos(&players).await;
    players[0].send("start").await;
    let up = on_show(&players[0], &photos).await;
    let mut seen = Vec::new();
    for (seat, player) in players.iter().enumerate() {
        let view = player.view().await;
        let named: Vec<_> = photos.iter().map(|photo| view.to_string().contains(photo)).collect();
        assert_eq!(named, [0, 1, 2].map(|owner| owner == seat || owner == up));
        let Reply { mut headers, bytes, .. } = player.fetch(&photos[up]).await;
        assert_eq!([&headers["content-type"], &headers["cache-control"]], ["image/jpeg", "no-store"]);
        assert!(["etag", "last-modified", "content-disposition"].iter().all(|&name| !headers.contains_key(name)));
        headers.remove("date");
        seen.push((view["game"].clone(), headers, bytes));
    }
    assert!(seen.iter().all(|one| *one == seen[0]));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn every_node_serves_a_photo_and_stops_as_soon_as_it_is_withdrawn() {
    let database = Arc::new(Database::postgres().await.expect("run this through scripts/with-postgres"));
    let (one, other) = (Node::on(database.clone(), &[]).await, Node::on(database, &[]).await);
    let players = lobby(&one).await;
    let photos = bring_photos(&players).await;
    players[0].send("start").await;
    let up = on_show(&players[0], &photos).await;
    let elsewhere = players[(up + 1) % 3].at(&other);
    assert_eq!(elsewhere.fetch(&photos[up]).await.bytes, players[up].fetch(&photos[up]).await.bytes);
    players[up].withdraw(&photos[up]).await.expect(200);
    elsewhere.fetch(&photos[up]).await.refused(404, "no_such_item");
}
