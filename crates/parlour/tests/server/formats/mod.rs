//! A database of each released format opens whole, and its games play to the end. The files in `tests/formats` are
//! never edited; `PARLOUR_FREEZE=1` writes those of [`FORMAT`] if there are none.

mod second;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use parlour_games::Kind;
use serde_json::{Value, json};

use crate::harness::{Client, Database, Node, PIXEL};

/// The format that this source writes.
const FORMAT: u32 = 2;
const PACK: &str = "question,answer\nWhat does a yak do?,It grunts\nWhat is a group of pugs?,A grumble\n";

fn folder(format: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/formats/{format}"))
}

fn login() -> Value {
    json!({ "email": "anna@example.org", "name": "Anna", "password": "correct horse" })
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// Options under which two players are not done after two moves each.
fn options(game: &str, pack: &Value) -> Value {
    match game {
        "bluff" => json!({ "rounds": 2, "writeSeconds": 0, "chooseSeconds": 0, "resultSeconds": 0, "pack": pack }),
        "quiz" => json!({ "rounds": 2, "seconds": 0, "pace": "host", "pack": pack }),
        "photos" => json!({}),
        "war" => json!({ "opponent": "friend", "rounds": 12 }),
        "battleship" => json!({ "mode": "duel", "salvo": "afloat", "deformedShips": true }),
        _ => panic!("give {game} its options here, and its moves in next_move"),
    }
}

/// A move that brings the game nearer to its end, if it is this seat's to make.
fn next_move(room: &Value) -> Value {
    let (game, seat) = (&room["game"], room["you"]["seat"].as_u64().unwrap() as usize);
    match (text(&room["table"]["game"]), text(&game["phase"])) {
        ("bluff", "writing") => json!({ "type": "write", "text": (["zorks", "quokkas"][seat]) }),
        ("bluff", "choosing") => json!({ "type": "choose", "option": game["options"][0]["id"] }),
        ("quiz", "asking") => json!({ "type": "write", "text": "It grunts" }),
        ("photos", "guessing") => json!({ "type": "pick", "seat": 0 }),
        ("war", _) => json!({ "type": "lay" }),
        ("battleship", _) => {
            let shots = game["sides"][seat]["shots"].as_u64().unwrap();
            json!({ "type": "shoot", "cell": [shots / 10, shots % 10] })
        }
        _ => json!({ "type": "next" }),
    }
}

/// Gives each player up to this many chances to move. True if the game has ended.
async fn play(players: &[Client; 2], chances: usize) -> bool {
    for player in players.iter().cycle().take(2 * chances) {
        let room = player.view().await;
        if room["stage"] == "results" {
            return true;
        }
        let reply = player.act(next_move(&room)).await;
        assert!(matches!(reply.status, 200 | 409), "{reply:?}");
    }
    false
}

async fn start(players: &mut [Client; 2], game: &str, options: Value) {
    let [host, other] = players;
    host.create(game, options).await;
    other.join(&host.code).await;
    for player in players.iter().filter(|_| game == "photos") {
        player.upload(&format!("/api/rooms/{}/photos", player.code), PIXEL).await.expect(201);
        player.send("confirm_photos").await;
    }
    players[0].send("start").await;
    for player in players.iter().filter(|_| game == "battleship") {
        player.act(json!({ "type": "place_randomly" })).await.expect(200);
        player.act(json!({ "type": "ready" })).await.expect(200);
    }
}

/// Stores one of everything, and notes beside it what its users know and saw.
async fn freeze(into: &Path) {
    let node = Node::on(Arc::new(Database::sqlite()), &[]).await;
    node.anyone.post("/api/accounts", login()).await.expect(201);
    let anna = node.anyone.post("/api/login", login()).await.expect(200);
    let ben = node.anyone.post("/api/players", json!({ "name": "Ben" })).await.expect(201);
    let mut players = [&anna, &ben].map(|session| node.anyone.session(session));
    let pack = players[0].upload("/api/packs?name=Animals.csv", PACK).await.expect(201)["id"].take();
    let war = options("war", &pack);

    start(&mut players, "war", war.clone()).await;
    players[1].act(json!({ "type": "end" })).await.expect(200);
    start(&mut players, "war", war).await;
    assert!(!play(&players, 3).await);
    players[0].command(json!({ "type": "save", "name": "Sunday" })).await.expect(200);

    let mut rooms = json!({});
    // A tournament needs a third player, and is stored below.
    for game in Kind::ALL.iter().filter(|&&kind| kind != Kind::Tournament).map(|kind| kind.name()) {
        start(&mut players, game, options(game, &pack)).await;
        assert!(!play(&players, if game == "photos" { 0 } else { 2 }).await);
        rooms[game] = players[0].view().await;
    }
    let classic = players[0].post("/api/games", json!({})).await.expect(201);
    let guest = node.anyone.post("/api/guests", json!({ "name": "Cem" })).await.expect(201);
    let second = second::store(&node).await;
    let known = json!({
        "now": node.app.clock.now(), "anna": anna, "ben": ben, "guest": guest, "pack": pack, "rooms": rooms,
        "classic": classic["id"], "second": second,
    });
    fs::create_dir_all(into).unwrap();
    fs::write(into.join("known.json"), format!("{known}\n")).unwrap();
    node.stop().await.sql(&format!("VACUUM INTO '{}'", into.join("parlour.db").display())).await;
}

/// Whether `now` shows all that `then` did. A later release may add to it.
fn still_shows(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::Object(fields)) => fields.iter().all(|(key, then)| still_shows(&now[key], then)),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| still_shows(now, then))
        }
        _ => now == then,
    }
}

async fn open_and_play(from: &Path) {
    let known: Value = fs::read_to_string(from.join("known.json")).unwrap().parse().unwrap();
    let database = Database::sqlite();
    fs::copy(from.join("parlour.db"), &database.location).unwrap();
    // On the day it was stored, as rooms and tokens would since have expired.
    let node = Node::at_time(Arc::new(database), known["now"].as_u64().unwrap()).await;
    let anyone = &node.anyone;
    let mut players = ["anna", "ben"].map(|name| anyone.session(&known[name]));
    if let Some(second) = known.get("second") {
        second::open_and_play(&node, second).await;
    }

    assert_eq!(anyone.post("/api/login", login()).await.expect(200)["player"]["id"], players[0].id);
    let recovery = json!({ "recoveryCode": known["ben"]["recoveryCode"] });
    assert_eq!(anyone.post("/api/recover", recovery).await.expect(200)["player"]["id"], players[1].id);
    assert_eq!(anyone.session(&known["guest"]).get("/api/me").await.expect(200)["name"], "Cem");
    let leader = &anyone.get("/api/leaderboards/war").await.expect(200)["leaders"][0];
    assert_eq!((&leader["name"], &leader["wins"]), (&json!("Anna"), &json!(1)));
    let pack = players[0].get(&format!("/api/packs/{}", text(&known["pack"]))).await.expect(200);
    assert_eq!(pack["questions"][1]["answer"], "A grumble");
    let classic = players[0].get(&format!("/api/games/{}", text(&known["classic"]))).await.expect(200);
    assert_eq!(classic["ownGrid"]["size"], 10);

    // A game that came after this format is not among them.
    let rooms = known["rooms"].as_object().unwrap();
    for (game, then) in rooms {
        players.iter_mut().for_each(|player| player.code = text(&then["code"]).into());
        let now = players[0].view().await;
        assert!(still_shows(&now["game"], &then["game"]), "{now}\n{then}");
        if let Some(photo) = now["game"]["photo"].as_str() {
            let photo = players[1].get(&format!("/api/rooms/{}/photos/{photo}", players[1].code)).await;
            assert_eq!(photo.bytes[..2], [0xff, 0xd8]);
        }
        assert!(play(&players, 500).await, "{game}");
    }

    let save = players[1].get("/api/me/games").await.expect(200)["saved"][0].take();
    assert_eq!(save["name"], "Sunday");
    players[0].command(json!({ "type": "load", "save": save["id"] })).await.expect(200);
    assert!(play(&players, 500).await);
    let theirs = format!("results WHERE player IN ('{}', '{}')", players[0].id, players[1].id);
    assert_eq!(node.database.count(&theirs).await, 2 * (rooms.len() + 2));
}

#[tokio::test]
async fn a_database_of_every_release_opens_whole_and_its_games_play_to_the_end() {
    if std::env::var_os("PARLOUR_FREEZE").is_some() && !folder(FORMAT).exists() {
        freeze(&folder(FORMAT)).await;
    }
    for format in 1..=FORMAT {
        open_and_play(&folder(format)).await;
    }
}

#[tokio::test]
async fn a_database_of_today_holds_every_game_of_the_registry_and_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    freeze(folder.path()).await;
    open_and_play(folder.path()).await;
}
