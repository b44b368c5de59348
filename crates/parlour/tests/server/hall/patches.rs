use std::sync::Arc;

use futures_util::future::join_all;
use parlour_games::{Kind, Rng};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::{Value, json};

use super::{brief, choose, enter, enter_many, walrus_room};
use crate::{
    harness::{Client, Database, Follower, Node, PIXEL},
    rooms::write,
};

/// Without what a patch may leave out.
fn comparable(mut view: Value) -> Value {
    view["version"].take();
    view["reactions"].take();
    if view["table"]["paused"] == false && view["table"]["timer"].is_object() {
        view["table"]["timer"] = json!("running");
    }
    view
}

async fn assert_follows(follower: &mut Follower) {
    // A deadline may fire between the fetch and the patch, which the version tells.
    loop {
        let fetched = brief(&follower.client).await;
        follower.catch_up().await;
        if brief(&follower.client).await["version"] == fetched["version"] {
            return assert_eq!(comparable(follower.view.clone()), comparable(fetched));
        }
    }
}

/// Any command that might fit the view. Many are refused, which must change nothing either.
fn random_command(view: &Value, is_host: bool, rng: &mut Rng) -> Value {
    let option = view["game"]["options"].as_array().and_then(|options| options.choose(rng)).map(|option| &option["id"]);
    let lie: String = (0..9).map(|_| rng.random_range('a'..='z')).collect();
    let actions = match (view["table"]["game"].as_str(), view["game"]["phase"].as_str()) {
        (_, Some("writing")) => json!([{ "type": "write", "text": lie }]),
        (_, Some("choosing" | "asking")) => json!([{ "type": "choose", "option": option }]),
        (_, Some("guessing")) => json!([{ "type": "pick", "seat": rng.random_range(0..2) }]),
        (Some("war"), _) => json!([{ "type": "lay" }]),
        (Some("tournament"), _) => {
            json!([{ "type": "lay" }, { "type": "lay" }, { "type": "watch", "index": 0 }, { "type": "tip", "seat": 1 }])
        }
        (_, Some("placing")) => json!([{ "type": "place_randomly" }, { "type": "ready" }]),
        (_, Some("shooting")) => {
            json!([{ "type": "shoot", "cell": [rng.random_range(0..10), rng.random_range(0..10)] }])
        }
        _ => json!([{ "type": "next" }, { "type": "like", "option": option }]),
    };
    match rng.random_range(0..20) {
        0 => json!({ "type": "react", "emoji": "wow" }),
        1 => json!({ "type": "avatar", "avatar": rng.random_range(0..60) }),
        2..=7 if is_host => json!({ "type": (["skip", "skip", "more_time", "pause", "resume", "resume"].choose(rng)) }),
        _ if view["table"]["paused"] == true => json!({ "type": "resume" }),
        _ => json!({ "type": "act", "action": actions.as_array().unwrap().choose(rng) }),
    }
}

/// Plays at random, and after each command compares what every kind of viewer has patched together with what it is
/// given when it asks. Half-way the server restarts, and on PostgreSQL the viewers move to another node.
async fn patched_views_equal_fetched_ones(game: Kind, bystanders: usize, commands: usize) {
    let database = Arc::new(Database::create().await);
    let mut node = Node::on(database.clone(), &["--no-rate-limits"]).await;
    let options = match game {
        Kind::War => json!({ "opponent": "friend" }),
        Kind::Battleship => json!({ "mode": "duel" }),
        _ => json!({}),
    };
    let [host, ben] = node.room(game.name(), options, ["Anna", "Ben"]).await;
    let (tv, fan) = (enter(&node, &host.code, "TV", "tv").await, enter(&node, &host.code, "Fan", "audience").await);
    let outsider = Client { code: host.code.clone(), ..node.guest("Outsider").await };
    let mut clients = [host, ben, tv, fan, outsider];
    let mut followers = join_all(clients.iter().map(Follower::new)).await;
    let role = if game == Kind::Photos { "watcher" } else { "player" };
    enter_many(&node, &clients[0].code, bystanders.max((game == Kind::Tournament).into()), role).await;
    for player in clients[..2].iter().filter(|_| game == Kind::Photos) {
        player.upload(&format!("/api/rooms/{}/photos", player.code), PIXEL).await.expect(201);
        player.send("confirm_photos").await;
    }
    let (mut rng, mut second_node, mut accepted) = (Rng::seed_from_u64(7), None, 0);
    let opening = [
        json!({ "type": "teams", "count": 2 }),
        json!({ "type": "start" }),
        json!({ "type": "settings", "admitAudience": true, "audienceNames": true }),
    ];
    for turn in 0..commands {
        if turn == commands / 2 {
            node = node.restart().await;
            clients = clients.map(|client| client.at(&node));
            if database.is_postgres() {
                second_node = Some(Node::on(database.clone(), &[]).await);
            }
            let moved = clients.each_ref().map(|client| client.at(second_node.as_ref().unwrap_or(&node)));
            followers = join_all(moved.iter().map(Follower::new)).await;
        }
        let sender = if turn < opening.len() { 0 } else { *[0, 0, 1, 1, 3].choose(&mut rng).unwrap() };
        let command = opening.get(turn).cloned();
        let command = command.unwrap_or_else(|| random_command(&followers[sender].view, sender == 0, &mut rng));
        accepted += usize::from(clients[sender].command(command).await.status == 200);
        join_all(followers.iter_mut().map(assert_follows)).await;
    }
    clients[0].send("stop").await;
    clients[1].send("leave").await;
    join_all(followers.iter_mut().map(assert_follows)).await;
    assert!(accepted > commands / 6, "{}: only {accepted} commands were taken", game.name());
    if bystanders == 0 {
        let [whole, brief] = [clients[0].view().await, brief(&clients[0]).await].map(comparable);
        assert_eq!(whole, brief, "at a table the brief view is the whole one");
    }
}

#[tokio::test]
async fn patches_add_up_to_the_brief_view_in_every_game() {
    for &game in Kind::ALL {
        patched_views_equal_fetched_ones(game, 0, 50).await;
    }
}

#[tokio::test]
async fn patches_add_up_to_the_brief_view_in_a_hall() {
    for &game in Kind::ALL {
        patched_views_equal_fetched_ones(game, 52, 24).await;
    }
}

#[tokio::test]
async fn a_change_that_a_viewer_cannot_see_sends_them_nothing() {
    let node = Node::start().await;
    let anna = walrus_room(&node, 1).await;
    let (ben, fan) =
        (enter(&node, &anna.code, "Ben", "player").await, enter(&node, &anna.code, "Fan", "audience").await);
    let tv = enter(&node, &anna.code, "TV", "tv").await;
    anna.send("start").await;
    write(&anna).await;
    write(&ben).await;
    choose(&anna, false).await;
    let mut followers = join_all([&ben, &tv].map(Follower::new)).await;
    choose(&anna, true).await;
    choose(&fan, true).await;
    for follower in &mut followers {
        assert_eq!(follower.catch_up().await, [] as [Value; 0]);
    }
}

#[tokio::test]
async fn what_merely_ticks_arrives_unasked_and_ones_own_move_behind_its_ack() {
    let node = Node::start().await;
    let anna = walrus_room(&node, 1).await;
    let others = enter_many(&node, &anna.code, 3, "player").await;
    anna.send("start").await;
    let mut follower = Follower::new(&anna).await;
    join_all(others[..2].iter().map(write)).await;
    while follower.view["game"]["done"].as_array().unwrap().len() < 2 {
        assert_eq!(follower.next().await["type"], "patch");
    }
    follower.socket.send(json!({ "type": "act", "id": 1, "action": { "type": "write", "text": "newts" } })).await;
    assert_eq!(follower.next().await, json!({ "type": "ack", "id": 1 }));
    follower.next().await;
    assert_eq!(follower.view["game"]["answer"]["text"], "newts");
}

#[tokio::test]
async fn what_a_phone_is_sent_does_not_grow_with_the_room() {
    let mut sizes = Vec::new();
    for players in [60, 250] {
        let node = Node::with_flags(&["--no-rate-limits"]).await;
        let host = walrus_room(&node, 1).await;
        let guests = enter_many(&node, &host.code, players - 1, "player").await;
        let mut phone = Follower::new(&guests[40]).await;
        host.send("start").await;
        phone.catch_up().await;
        let writing = guests.iter().map(|guest| {
            let action = json!({ "type": "write", "text": guest.id.replace(|c: char| !c.is_alphanumeric(), "") });
            async move {
                let path = format!("/api/rooms/{}/commands?view=brief", guest.code);
                guest.post(&path, json!({ "type": "act", "action": action })).await.expect(200)
            }
        });
        join_all(writing).await;
        for _ in 0..3 {
            host.send("skip").await;
            phone.catch_up().await;
        }
        assert_eq!(
            (&phone.view["game"]["phase"], &phone.view["counts"]["seated"]),
            (&json!("ranking"), &json!(players))
        );
        assert_eq!(brief(&host).await["members"].as_array().unwrap().len(), players, "the host has the whole list");
        sizes.push(phone.view.to_string().len());
    }
    assert!(sizes[1] < sizes[0] * 5 / 4 && sizes[1] < 12_000, "{sizes:?}");
}
