//! What the second format has added: teams, an audience, results sheets, pictures in packs, the night's awards, a
//! tournament, ratings, replays, games over days and challenges.

use reqwest::Method;
use serde_json::{Value, json};

use super::{PACK, still_shows, text};
use crate::harness::{Client, Node, PIXEL, Reply};

/// A page as its reader saw it.
async fn page(reader: &Client, path: &str) -> Value {
    let reply = reader.get(path).await;
    let file = String::from_utf8_lossy(&reply.bytes).into_owned();
    let mut shown = Some(reply.expect(200)).filter(|json| !json.is_null()).unwrap_or(json!(file));
    // These change though nothing is lost.
    for field in ["version", "build"] {
        shown.as_object_mut().and_then(|room| room.remove(field));
    }
    shown.pointer_mut("/table/timer").map(Value::take);
    json!({ "token": reader.token, "path": path, "shown": shown })
}

async fn room_page(reader: &Client) -> Value {
    page(reader, &format!("/api/rooms/{}", reader.code)).await
}

async fn act(player: &Client, kind: &str) -> Value {
    player.act(json!({ "type": kind })).await.expect(200)
}

async fn answer(player: &Client) -> Value {
    player.act(json!({ "type": "write", "text": "It grunts" })).await.expect(200)
}

/// A quiz of one question with a picture, in teams and with an audience. One game has ended, and a second is running.
async fn class(node: &Node, pages: &mut Vec<Value>) -> [Client; 2] {
    let [teacher, pupil] = node.room("quiz", json!({}), ["Dora", "Emil"]).await;
    let pack = teacher.upload("/api/packs?name=Zoo.csv", PACK).await.expect(201)["id"].take();
    let path = format!("/api/packs/{}", text(&pack));
    let picture = teacher.upload(&format!("{path}/pictures"), PIXEL).await.expect(201)["id"].take();
    let question =
        json!({ "question": "And this?", "answer": "It grunts", "picture": { "id": picture, "description": "A yak" } });
    let edited = json!({ "name": "Zoo", "version": 1, "questions": [question] });
    Reply::to(teacher.request(Method::PUT, &path).json(&edited)).await.expect(200);
    let options = json!({ "pack": pack, "seconds": 0, "pace": "host" });
    teacher.command(json!({ "type": "configure", "game": "quiz", "options": options })).await.expect(200);
    teacher.command(json!({ "type": "teams", "count": 2 })).await.expect(200);
    let fan = Client { code: teacher.code.clone(), ..node.guest("Finn").await };
    fan.command(json!({ "type": "join", "role": "audience" })).await.expect(200);

    teacher.send("start").await;
    for player in [&fan, &pupil, &teacher] {
        answer(player).await;
    }
    while act(&teacher, "next").await["stage"] == "playing" {}
    teacher.send("start").await;
    for player in [&fan, &pupil] {
        answer(player).await;
    }
    let (sheet, picture) =
        (format!("/api/rooms/{}/results?format=csv", teacher.code), format!("{path}/pictures/{}", text(&picture)));
    for path in [path, sheet, picture] {
        pages.push(page(&teacher, &path).await);
    }
    pages.extend([room_page(&pupil).await, room_page(&fan).await]);
    [teacher, fan]
}

/// A rated duel whose replay has a link, and after it a game over days and a challenge. The first room shows its finale.
async fn rivals(node: &Node, pages: &mut Vec<Value>) -> [Client; 2] {
    let [gus, hana] = node.room("battleship", json!({ "mode": "duel", "daysPerMove": 3 }), ["Gus", "Hana"]).await;
    for (player, name) in [(&gus, "Gus"), (&hana, "Hana")] {
        player.post("/api/players", json!({ "name": name })).await.expect(201);
    }
    let duel = gus.send("start").await["table"]["id"].take();
    let mut view = Value::Null;
    for player in [&gus, &hana] {
        act(player, "place_randomly").await;
        view = act(player, "ready").await;
    }
    let first = if view["game"]["turn"] == 0 { &gus } else { &hana };
    first.act(json!({ "type": "shoot", "cell": [4, 4] })).await.expect(200);
    act(&hana, "resign").await;
    gus.send("end_night").await;
    let replay = format!("/api/replays/{}", text(&duel));
    let link = gus.post(&format!("{replay}/link"), json!({})).await.expect(200)["link"].take();
    pages.extend([room_page(&hana).await, page(&node.anyone, &format!("{replay}?link={}", text(&link))).await]);

    let mut rooms = Vec::new();
    for challenger in [&gus, &hana] {
        let room = challenger.post("/api/challenges", json!({ "duel": duel })).await.expect(201);
        rooms.push(text(&room["code"]).to_owned());
        if rooms.len() == 1 {
            Client { code: rooms[0].clone(), ..hana.clone() }.send("join").await;
        }
    }
    for path in [format!("/api/players/{}/profile", gus.id), "/api/leaderboards/battleship?by=rating".into()] {
        pages.push(page(&gus, &path).await);
    }
    [0, 1].map(|room| Client { code: rooms[room].clone(), ..gus.clone() })
}

/// Stores one of each, and returns what its users know and saw.
pub async fn store(node: &Node) -> Value {
    let mut pages = Vec::new();
    let [teacher, fan] = class(node, &mut pages).await;
    let [over_days, challenged] = rivals(node, &mut pages).await;
    let tournament = node.room("tournament", json!({ "game": "war" }), ["Ida", "Jan", "Kim"]).await;
    tournament[0].send("start").await;
    for player in &tournament {
        player.act(json!({ "type": "lay" })).await;
    }
    pages.push(room_page(&tournament[0]).await);
    let seat = |client: &Client| json!({ "token": client.token, "code": client.code });
    json!({
        "pages": pages, "teacher": seat(&teacher), "fan": seat(&fan), "overDays": seat(&over_days),
        "challenged": seat(&challenged), "tournament": tournament.each_ref().map(seat),
    })
}

/// Finds every page as it was, and goes on with every game.
pub async fn open_and_play(node: &Node, known: &Value) {
    let client = |seat: &Value| Client {
        token: seat["token"].as_str().map(Into::into),
        code: seat["code"].as_str().unwrap_or_default().into(),
        ..node.anyone.clone()
    };
    for then in known["pages"].as_array().unwrap() {
        let now = page(&client(then), text(&then["path"])).await;
        assert!(still_shows(&now, then), "{now}\n{then}");
    }

    let view = answer(&client(&known["teacher"])).await;
    assert_eq!(json!([view["teams"][0]["score"], view["teams"][1]["score"]]), json!([1.0, 1.0]));
    assert_eq!(client(&known["fan"]).view().await["you"]["score"], 1);

    let (over_days, challenged) = (client(&known["overDays"]), client(&known["challenged"]));
    let games = over_days.get("/api/me/games").await.expect(200);
    assert_eq!(games["correspondence"][0]["state"], "your_turn");
    assert_eq!(games["challenges"][0]["opponent"]["name"], "Hana");
    assert_eq!(act(&over_days, "resign").await["stage"], "results");
    assert_eq!(challenged.send("join").await["stage"], "playing");

    let players = Vec::from_iter(known["tournament"].as_array().unwrap().iter().map(client));
    for (player, kind) in players.iter().cycle().take(12).flat_map(|player| [(player, "end"), (player, "next")]) {
        player.act(json!({ "type": kind })).await;
    }
    assert_eq!(players[0].view().await["game"]["phase"], "finished");
}
