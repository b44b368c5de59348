use std::{fs, io::Cursor};

use image::{ImageFormat, RgbImage};

use super::*;

const NAME: &str = "Zephyrine";
const LIE: &str = "quokkapudding";
const QUESTION: &str = "What does Zephyrine hum?";

async fn erase(client: &Client) {
    client.post("/api/me/delete", json!({})).await.expect(204);
}

async fn write(client: &Client, text: &str) -> Value {
    client.act(json!({ "type": "write", "text": text })).await.expect(200)
}

/// Every table's text, in lower case. On SQLite it is the very bytes on disk.
async fn stored(node: &Node) -> String {
    let mut text = String::new();
    if node.database.is_postgres() {
        for table in
            node.database.sql("SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()").await
        {
            text.extend(node.database.sql(&format!("SELECT t::text FROM {table} t")).await);
        }
    } else {
        for file in fs::read_dir(node.database.folder.path()).unwrap() {
            text += &String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap());
        }
    }
    text.to_lowercase()
}

/// An account with a result, a saved game, a pack, a photo and a lie, and the friend with whom she played.
async fn busy_player(node: &Node) -> [Client; 2] {
    let [mut her, mut ben] = duel(node, [NAME, "Ben"]).await;
    register(&her, EMAIL, NAME, PASSWORD).await.expect(201);
    her.send("start").await;
    her.command(json!({ "type": "save", "name": "Sunday" })).await.expect(200);
    her.upload("/api/packs?name=mine.csv", format!("question,answer\n{QUESTION},Waltzes\n")).await.expect(201);

    her.create("photos", Value::Null).await;
    let mut png = Cursor::new(Vec::new());
    RgbImage::new(200, 200).write_to(&mut png, ImageFormat::Png).unwrap();
    her.upload(&format!("/api/rooms/{}/photos", her.code), png.into_inner()).await.expect(201);

    her.create("bluff", Value::Null).await;
    ben.join(&her.code).await;
    her.send("start").await;
    write(&her, LIE).await;
    [her, ben]
}

#[tokio::test]
async fn the_download_holds_all_that_is_the_players() {
    let node = Node::start().await;
    let [her, _] = busy_player(&node).await;
    let data = data(&her).await;
    assert_eq!((&data["player"]["name"], &data["email"]), (&json!(NAME), &json!(EMAIL)));
    assert_eq!(data["logins"].as_array().unwrap().len(), 1);
    assert_eq!((&data["results"][0]["game"], &data["results"][0]["won"]), (&json!("war"), &json!(true)));
    assert!(data["saves"][0]["name"] == "Sunday" && data["saves"][0]["view"].is_object(), "{data}");
    assert_eq!(data["packs"][0]["deck"]["questions"][0]["question"], QUESTION);
    let room = |game| data["rooms"].as_array().unwrap().iter().find(|room| room["game"] == game).unwrap();
    assert_eq!(room("war")["night"]["wins"], 1);
    assert_eq!(room("bluff")["view"]["answer"]["text"], LIE);
    let photo = her.get(room("photos")["photos"][0]["url"].as_str().unwrap()).await;
    assert_eq!(photo.headers["content-type"], "image/jpeg");
    assert!(!data.to_string().contains("argon2"));
}

#[tokio::test]
async fn the_download_holds_nothing_that_its_player_may_not_see() {
    let node = Node::start().await;
    let [her, ben] = busy_player(&node).await;
    let state = node.database.state(&her.code).await;
    let truth = state["table"]["game"]["bluff"]["round"]["question"]["answer"].to_string();
    let data = data(&ben).await.to_string();
    for secret in [LIE, EMAIL, QUESTION, "seed", "/photos/", &format!(":{truth}")] {
        assert!(!data.contains(secret), "{secret} in {data}");
    }
    assert!(truth.starts_with('"') && data.contains("Sunday"));
}

#[tokio::test]
async fn a_deleted_player_leaves_no_word_behind_and_the_results_of_others_stay() {
    let node = Node::start().await;
    let [her, ben] = busy_player(&node).await;
    let words = [&NAME.to_lowercase(), EMAIL, LIE, "sunday", "waltzes", "argon2"];
    her.post("/api/me/delete", json!({})).await.refused(403, "wrong_password");
    let (before, results) = (stored(&node).await, data(&ben).await["results"].clone());
    assert!(words.iter().all(|word| before.contains(word)));

    her.post("/api/me/delete", json!({ "password": PASSWORD })).await.expect(204);
    let after = stored(&node).await;
    assert_eq!(words.iter().find(|&word| after.contains(word)), None);
    assert_eq!(node.database.count("photos").await, 0);
    me(&her).await.refused(401, "unauthorized");
    assert_eq!((&data(&ben).await["results"], &results[0]["players"]), (&results, &json!(2)));
    assert_eq!(ben.view().await["members"].as_array().unwrap().len(), 1);
    register(&node.anyone, EMAIL, NAME, PASSWORD).await.expect(201);
}

#[tokio::test]
async fn a_round_goes_on_without_the_lie_of_a_deleted_player_whenever_they_go() {
    for steps in 0..4 {
        let node = Node::start().await;
        let options = json!({ "rounds": 1, "houseLies": false });
        let [ben, cem, her] = node.room("bluff", options, ["Ben", "Cem", NAME]).await;
        ben.send("start").await;
        write(&her, LIE).await;
        for step in 0..4 {
            if step == steps {
                erase(&her).await;
                let state = node.database.state(&ben.code).await.to_string().to_lowercase();
                assert!(!state.contains(LIE) && !state.contains("zephyrine"), "after {steps} steps: {state}");
            }
            match step {
                0 => {
                    write(&ben, "marmalade").await;
                    let list = write(&cem, "gravel").await["game"]["options"].clone();
                    assert_eq!(list.as_array().unwrap().len(), if steps == 0 { 3 } else { 4 });
                }
                1 => {
                    let list = ben.view().await["game"]["options"].clone();
                    let is_lie = |option: &&Value| option["text"].as_str().unwrap().to_lowercase() == LIE;
                    let pick = list.as_array().unwrap().iter().find(is_lie).unwrap_or(&list[0]);
                    ben.act(json!({ "type": "choose", "option": pick["id"] })).await;
                    ben.send("skip").await;
                }
                2 => {
                    ben.send("skip").await;
                    assert_eq!(ben.send("skip").await["stage"], "results");
                }
                _ => {}
            }
        }
    }
}

#[tokio::test]
async fn deleting_oneself_in_a_duel_gives_the_other_the_win() {
    let node = Node::start().await;
    let [ben, her] = duel(&node, ["Ben", NAME]).await;
    ben.send("start").await;
    erase(&her).await;
    let results = data(&ben).await["results"].clone();
    assert_eq!((&results[0]["won"], &results[1]["won"]), (&json!(true), &json!(true)));
    assert_eq!(node.database.count("results").await, 2);
}

#[tokio::test]
async fn a_deletion_that_fails_can_be_asked_for_again() {
    let _failing = crate::harness::FAILING.read().await;
    let node = Node::start().await;
    let [her] = node.room("war", Value::Null, [NAME]).await;
    node.database.fail_writes(true).await;
    her.post("/api/me/delete", json!({})).await.refused(503, "unavailable");
    node.database.fail_writes(false).await;
    erase(&her).await;
    assert!(!stored(&node).await.contains("zephyrine"));
}

#[tokio::test]
async fn a_name_is_erased_from_a_save_that_its_player_had_discarded() {
    let node = Node::start().await;
    let [gone, ben] = node.room("war", Value::Null, [NAME, "Ben"]).await;
    let id = gone.send("start").await["table"]["id"].take();
    ben.command(json!({ "type": "save", "name": "Sunday" })).await.expect(200);
    let path = format!("/api/me/saves/{}", id.as_str().unwrap());
    Reply::to(gone.request(reqwest::Method::DELETE, &path)).await.expect(204);
    gone.command(json!({ "type": "load", "save": id })).await.refused(404, "save_not_found");
    erase(&gone).await;
    assert!(!stored(&node).await.contains(&NAME.to_lowercase()));
}

#[tokio::test]
async fn a_socket_that_is_still_open_cannot_bring_a_deleted_name_back() {
    let node = Node::start().await;
    let [_, gone] = node.room("war", Value::Null, ["Ben", NAME]).await;
    let mut socket = gone.socket().await;
    socket.next().await;
    erase(&gone).await;
    socket.send(json!({ "type": "join" })).await;
    assert_eq!(socket.verdict().await["code"], "unauthorized");
}
