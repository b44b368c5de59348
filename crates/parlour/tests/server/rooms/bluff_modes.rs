//! What Bluff's modes ask of the room: the word filter, teams, sheets, a player's data and the questions that it has had.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{untimed, write};
use crate::harness::{Client, Node};

fn with(option: &str, rounds: u32) -> Value {
    let mut options = untimed(rounds);
    options[option] = true.into();
    options
}

async fn tell(client: &Client, text: &str) -> Value {
    client.act(json!({ "type": "tell", "text": text })).await.expect(200)
}

#[tokio::test]
async fn a_truth_about_a_player_is_filtered_is_in_their_download_and_goes_with_them() {
    let node = Node::start().await;
    let players = node.room("bluff", with("aboutUs", 1), ["Anna", "Ben", "Cem"]).await;
    let [anna, ben, cem] = &players;
    anna.command(json!({ "type": "settings", "wordFilter": true })).await.expect(200);
    anna.command(json!({ "type": "teams", "count": 2, "drawn": false })).await.expect(200);
    for (player, team) in players.iter().zip([0, 1, 1]) {
        player.command(json!({ "type": "team", "team": team })).await.expect(200);
    }
    anna.send("start").await;
    cem.act(json!({ "type": "tell", "text": "shit" })).await.refused(409, "filtered");
    tell(cem, "Zeppelins").await;
    assert!(!ben.view().await.to_string().contains("Zeppelins"));
    assert_eq!(cem.get("/api/me/data").await.expect(200)["rooms"][0]["view"]["prompts"][0]["answer"], "Zeppelins");

    assert_eq!(anna.send("skip").await["game"]["about"]["subject"], 2);
    write(anna).await;
    let options = write(ben).await["game"]["options"].take();
    let truth = options.as_array().unwrap().iter().find(|option| option["text"] == "ZEPPELINS").unwrap();
    for finder in [anna, ben] {
        finder.act(json!({ "type": "choose", "option": truth["id"] })).await.expect(200);
    }
    let teams = anna.view().await["teams"].take();
    assert_eq!(teams[0]["score"], teams[1]["score"], "Cem had no way to score, and does not lower the mean");
    while anna.send("skip").await["stage"] == "playing" {}

    let sheet = async || String::from_utf8(anna.get(&format!("/api/rooms/{}/results", anna.code)).await.bytes).unwrap();
    let rows = sheet().await;
    assert!(rows.contains(",3,Cem,3") && rows.contains(",0,Zeppelins,0"), "{rows}");
    cem.post("/api/me/delete", json!({})).await.expect(204);
    let stored = format!("{} {}", sheet().await, node.database.state(&anna.code).await);
    assert!(!stored.to_lowercase().contains("zeppelin"), "{stored}");
}

#[tokio::test]
async fn questions_whose_category_nobody_picked_do_not_count_as_asked() {
    let node = Node::start().await;
    let [anna, _ben] = node.room("bluff", json!({}), ["Anna", "Ben"]).await;
    let rows: String = (0..6).map(|n| format!("Who is number {n}?,yak {n},Kind {}\n", n % 3)).collect();
    let mut options = with("categories", 2);
    let file = format!("question,answer,category\n{rows}");
    options["pack"] = anna.upload("/api/packs?name=A.csv", file).await.expect(201)["id"].take();
    let mut asked = BTreeSet::new();
    for game in 0..3 {
        anna.command(json!({ "type": "configure", "game": "bluff", "options": options })).await.expect(200);
        let mut view = anna.send("start").await;
        assert!(game > 0 || view["game"]["picking"]["categories"].as_array().unwrap().len() == 3);
        while view["stage"] == "playing" {
            asked.extend(view["game"]["question"].as_str().filter(|text| !text.is_empty()).map(String::from));
            view = anna.send("skip").await;
        }
        assert_eq!(asked.len(), 2 * (game + 1), "{asked:?}");
    }
}
