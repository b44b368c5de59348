//! Parties that play one game over and over. Each knows exactly what its acknowledged moves must add up to.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::bot::{Bot, Watch};
use crate::{
    harness::{Client, PIXEL},
    rooms::{members, untimed},
};

const AUDIENCE: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Party {
    Bluff,
    /// Bluff in which nobody acts, so that only deadlines move it.
    Deadlines,
    /// Bluff with an audience, every one of whose votes must be counted.
    Audience,
    Quiz,
    Photos,
    War,
    Battleship,
    /// A round robin of four in War, whose every match is a result of its own.
    Tournament,
}

impl Party {
    pub const ALL: [Self; 8] = [
        Self::Bluff,
        Self::Audience,
        Self::Deadlines,
        Self::Quiz,
        Self::Photos,
        Self::War,
        Self::Battleship,
        Self::Tournament,
    ];

    /// Opens the room. What it returns plays until told to end, and says how many results must be stored.
    pub async fn gather(self, anyone: &Client, watch: &Arc<Watch>) -> impl Future<Output = usize> + use<> {
        let (game, options) = match self {
            Self::Bluff | Self::Audience => ("bluff", untimed(2)),
            Self::Deadlines => ("bluff", json!({ "rounds": 2, "writeSeconds": 1, "resultSeconds": 1 })),
            Self::Quiz => ("quiz", json!({ "rounds": 2, "seconds": 0, "pace": "host" })),
            Self::Photos => ("photos", json!({ "rounds": 2 })),
            Self::War => ("war", json!({ "opponent": "friend", "rounds": 15 })),
            Self::Battleship => ("battleship", json!({ "mode": "duel", "salvo": "fixed", "salvoSize": 10 })),
            Self::Tournament => ("tournament", json!({ "format": "round_robin", "options": { "rounds": 3 } })),
        };
        let clients = anyone.room(game, options, ["Anna", "Ben"]).await;
        let mut audience = Vec::new();
        for n in (0..AUDIENCE).filter(|_| self == Self::Audience) {
            let client = Client { code: clients[0].code.clone(), ..clients[0].guest(&format!("Fan {n}")).await };
            client.command(json!({ "type": "join", "role": "audience" })).await.expect(200);
            audience.push(Bot::new(client, watch.clone()));
        }
        let mut others = Vec::new();
        for name in ["Cem", "Dana"].into_iter().filter(|_| self == Self::Tournament) {
            let mut client = clients[0].guest(name).await;
            client.join(&clients[0].code).await;
            others.push(Bot::new(client, watch.clone()));
        }
        if self != Self::Deadlines {
            watch.expect_play(&clients[0].code);
        }
        let (mut bots, watch) = (clients.map(|client| Bot::new(client, watch.clone())), watch.clone());
        async move {
            let mut results = 0;
            while results == 0 || !watch.is_ending() {
                match self {
                    Self::Bluff | Self::Audience => bluff(&mut bots, &mut audience).await,
                    Self::Deadlines => deadlines(&mut bots).await,
                    Self::Quiz => quiz(&mut bots).await,
                    Self::Photos => photos(&mut bots).await,
                    Self::War => war(&mut bots).await,
                    Self::Battleship => battleship(&mut bots).await,
                    Self::Tournament => results += tournament(&mut bots, &mut others).await,
                }
                assert_eq!(bots[0].view["stage"], "results");
                results += bots.len();
            }
            results
        }
    }
}

async fn start(bots: &mut [Bot; 2]) {
    let last = bots[0].view["table"]["id"].clone();
    bots[0].command(json!({ "type": "start" })).await;
    all(bots, |view| !view["table"].is_null() && view["table"]["id"] != last).await;
}

async fn all(bots: &mut [Bot; 2], wanted: impl Fn(&Value) -> bool) {
    join_all(bots.iter_mut().map(|bot| bot.until(&wanted))).await;
}

/// Both act at the same moment, which ends the phase.
async fn together(bots: &mut [Bot; 2], action: impl Fn(usize, &Value) -> Value) {
    let step = bots[0].view["step"].as_u64().unwrap();
    join_all(bots.iter_mut().enumerate().map(|(seat, bot)| bot.act(action(seat, &bot.view["game"])))).await;
    all(bots, |view| view["step"].as_u64().unwrap() > step).await;
}

/// One acts, and both see it.
async fn alone(bots: &mut [Bot; 2], seat: usize, action: Value) {
    let version = bots[seat].version();
    let game = bots[seat].view["game"].clone();
    bots[seat].act(action).await;
    bots[seat].until(|view| view["version"].as_u64() > version && view["game"] != game).await;
    let version = bots[seat].version();
    all(bots, |view| view["version"].as_u64() >= version).await;
}

async fn bluff(bots: &mut [Bot; 2], audience: &mut [Bot]) {
    const LIES: [&str; 2] = ["xylophonic zorks", "quizzical quokkas"];
    start(bots).await;
    for _ in 0..2 {
        together(bots, |seat, _| json!({ "type": "write", "text": LIES[seat] })).await;
        let step = bots[0].view["step"].clone();
        let vote = async |bot: &mut Bot| {
            bot.until(|view| view["step"] == step).await;
            let options = bot.view["game"]["options"].as_array().unwrap();
            let is_lie =
                |option: &&Value| LIES.iter().any(|lie| option["text"].as_str().unwrap().eq_ignore_ascii_case(lie));
            let truth = options.iter().find(|option| !is_lie(option)).unwrap()["id"].clone();
            bot.act(json!({ "type": "choose", "option": truth })).await;
        };
        join_all(audience.iter_mut().map(vote)).await;
        together(bots, |seat, game| {
            let mut options = game["options"].as_array().unwrap().iter();
            let other = options.find(|option| option["text"].as_str().unwrap().eq_ignore_ascii_case(LIES[1 - seat]));
            json!({ "type": "choose", "option": other.unwrap()["id"] })
        })
        .await;
        while matches!(bots[0].view["game"]["phase"].as_str(), Some("reveal" | "ranking")) {
            together(bots, |_, _| json!({ "type": "next" })).await;
        }
    }
    assert_eq!(members(&bots[0].view, "score"), json!([2, 2]));
    for bot in audience {
        bot.until(|view| view["step"] == bots[0].view["step"]).await;
        assert_eq!(bot.view["you"]["score"], 6, "both votes for the truth count");
    }
}

async fn deadlines(bots: &mut [Bot; 2]) {
    let began = Instant::now();
    start(bots).await;
    // Every restart gives a deadline 15 seconds, so none need fire while the kills go on.
    let watch = bots[0].watch.clone();
    while bots[0].view["stage"] != "results" && !watch.is_ending() {
        let version = bots[0].version();
        all(bots, |view| view["version"].as_u64() > version || watch.is_ending()).await;
    }
    all(bots, |view| view["stage"] == "results").await;
    assert_eq!(members(&bots[0].view, "score"), json!([-2, -2]));
    // Two writings, two reveals and a ranking between them. A deadline that fired twice would have cut one short.
    assert!(began.elapsed() > Duration::from_millis(4_500), "{:?}", began.elapsed());
}

/// Each picks another option, and has a point for each pick that turns out right.
async fn quiz(bots: &mut [Bot; 2]) {
    start(bots).await;
    let mut scores = [0, 0];
    for round in 1..=2 {
        assert_eq!(bots[0].view["game"]["round"], round);
        together(bots, |seat, game| json!({ "type": "choose", "option": game["options"][seat]["id"] })).await;
        for (seat, score) in scores.iter_mut().enumerate() {
            let tally = &bots[0].view["game"]["reveal"]["tallies"][seat];
            assert_eq!(tally["count"], 1);
            *score += u8::from(tally["right"] == true);
        }
        while matches!(bots[0].view["game"]["phase"].as_str(), Some("reveal" | "ranking")) {
            alone(bots, 0, json!({ "type": "next" })).await;
        }
    }
    assert_eq!(members(&bots[0].view, "score"), json!(scores));
}

async fn photos(bots: &mut [Bot; 2]) {
    bots[0].watch.excuse(&bots[0].client.code);
    for (bot, red) in bots.iter().zip([0, 255]) {
        // The same picture would be played only once. This byte is the first of the palette.
        let mut picture = PIXEL.to_vec();
        picture[13] = red;
        let path = format!("/api/rooms/{}/photos", bot.client.code);
        // Without an Idempotency-Key, an upload whose answer is lost may leave a second copy. Two rounds are played anyway.
        let uploaded = async || {
            let request = bot.client.request(reqwest::Method::POST, &path).timeout(Duration::from_millis(800));
            let status = request.body(picture.clone()).send().await.map(|response| response.status().as_u16());
            assert!(matches!(status, Err(_) | Ok(201 | 409 | 502 | 503)), "{status:?}");
            matches!(status, Ok(201 | 409))
        };
        while !uploaded().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }
    bots[0].watch.expect_play(&bots[0].client.code);
    join_all(bots.iter_mut().map(|bot| bot.command(json!({ "type": "confirm_photos" })))).await;
    start(bots).await;
    for round in 0..2 {
        together(bots, |seat, _| json!({ "type": "pick", "seat": seat })).await;
        alone(bots, round, json!({ "type": "next" })).await;
    }
    assert_eq!(members(&bots[0].view, "score"), json!([1, 1]), "each picked themselves, and owned one photo");
}

async fn war(bots: &mut [Bot; 2]) {
    start(bots).await;
    let mut lays = 0;
    while let Some(seat) = bots[0].view["game"]["turn"].as_u64() {
        let game = &bots[0].view["game"];
        assert_eq!(lays / 2, game["rounds"].as_u64().unwrap() + game["wars"].as_u64().unwrap(), "{game}");
        alone(bots, seat as usize, json!({ "type": "lay" })).await;
        lays += 1;
    }
}

async fn battleship(bots: &mut [Bot; 2]) {
    start(bots).await;
    for seat in 0..2 {
        alone(bots, seat, json!({ "type": "place_randomly" })).await;
    }
    together(bots, |_, _| json!({ "type": "ready" })).await;
    let mut shots = [0, 0];
    while let Some(seat) = bots[0].view["game"]["turn"].as_u64().map(|seat| seat as usize) {
        // Within a salvo a repeated shot is legal, so one that applied twice would show in the count.
        alone(bots, seat, json!({ "type": "shoot", "cell": [shots[seat] / 10, shots[seat] % 10] })).await;
        shots[seat] += 1;
        let sides = &bots[0].view["game"]["sides"];
        assert_eq!(json!([sides[0]["shots"], sides[1]["shots"]]), json!(shots));
    }
}

/// All matches of a round are played at once. Returns the results that it adds besides the two bots' own places.
async fn tournament(bots: &mut [Bot; 2], others: &mut [Bot]) -> usize {
    start(bots).await;
    let table = bots[0].view["table"]["id"].clone();
    let play = async |bot: &mut Bot| {
        for round in 1..=3 {
            let has_begun = |view: &Value| view["table"]["id"] == table && view["game"]["round"] == round;
            bot.until(has_begun).await;
            let mut lays = 0;
            loop {
                let own = |view: &Value| view["game"]["match"].clone();
                bot.until(|view| own(view)["turn"].is_null() || own(view)["turn"] == own(view)["you"]).await;
                let own = own(&bot.view);
                assert_eq!(lays, own["rounds"].as_u64().unwrap() + own["wars"].as_u64().unwrap(), "{own}");
                if own["turn"].is_null() {
                    break;
                }
                bot.act(json!({ "type": "lay" })).await;
                // A version that another match has made may come before the one that shows this card.
                bot.until(|view| view["game"]["match"] != own).await;
                lays += 1;
            }
            bot.until(|view| view["game"]["phase"] != "playing").await;
            if round < 3 {
                bot.act(json!({ "type": "next" })).await;
            }
        }
    };
    join_all(bots.iter_mut().chain(others.iter_mut()).map(play)).await;
    2 * 6 + others.len()
}
