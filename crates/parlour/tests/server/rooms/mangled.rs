//! Any command from anybody at any moment, whole or mangled.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use proptest::{collection::vec, prelude::*, strategy::Union};
use serde_json::{Value, json};

use super::{members, untimed};
use crate::harness::{
    Client, Node,
    mangle::{mangled, runner},
};

fn commands(people: &[Client], game: &str, options: &Value, actions: &[Value]) -> Vec<Value> {
    let plain = ["join", "leave", "start", "stop", "pause", "resume", "more_time", "skip", "confirm_photos"];
    let mut all = plain.map(|kind| json!({ "type": kind })).to_vec();
    all.extend([
        json!({ "type": "join", "role": "watcher", "name": "Other", "id": 7, "step": 1 }),
        json!({ "type": "configure", "game": game, "options": options }),
        json!({ "type": "settings", "entry": "open", "listed": true, "wordFilter": true }),
        json!({ "type": "lineup", "players": [people[2].id, people[1].id] }),
        json!({ "type": "hand_over", "from": people[1].id, "to": people[2].id }),
        json!({ "type": "kick", "player": people[2].id, "ban": false }),
        json!({ "type": "make_host", "player": people[1].id }),
        json!({ "type": "approve", "player": people[2].id }),
        json!({ "type": "avatar", "avatar": 59 }),
        json!({ "type": "vote", "game": game }),
        json!({ "type": "end_night" }),
        json!({ "type": "react", "emoji": "wow" }),
        json!({ "type": "save", "name": "Sunday" }),
        json!({ "type": "load", "save": people[0].id }),
        json!({ "type": "hide", "item": "a" }),
        json!({ "type": "remove_photo", "photo": "a" }),
    ]);
    all.extend(actions.iter().cycle().take(16).map(|action| json!({ "type": "act", "action": action })));
    all
}

/// Everybody's view without its running timer, and how long it is until that runs out.
async fn look(people: &[Client]) -> (Vec<Value>, Duration) {
    let (mut views, mut left) = (Vec::new(), Duration::MAX);
    for person in people {
        let mut view = person.view().await;
        if let Some(millis) = view.pointer_mut("/table/timer/remaining").and_then(|millis| millis.take().as_u64()) {
            left = left.min(Duration::from_millis(millis));
        }
        views.push(view);
    }
    (views, left)
}

fn fuzz(game: &str, options: Value, actions: &[Value]) {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let node = runtime.block_on(Node::with_flags(&["--no-rate-limits"]));
    let people = runtime.block_on(node.room(game, options.clone(), ["Anna", "Ben", "Cem"]));
    let bodies = commands(&people, game, &options, actions)
        .into_iter()
        .map(|command| prop_oneof![Just(command.to_string().into_bytes()), mangled(command)]);
    let path = format!("/api/rooms/{}/commands", people[0].code);
    let (moves, refusals) = (Cell::new(0), Cell::new(0));
    let check = async |burst: Vec<(usize, Vec<u8>)>| {
        // Keeps the room from emptying, and mostly in a game.
        for kind in ["join", "start"] {
            people[burst[0].0].command(json!({ "type": kind })).await;
        }
        for (who, body) in burst {
            let (began, text) = (Instant::now(), String::from_utf8_lossy(&body).into_owned());
            let (before, left) = look(&people).await;
            let reply = people[who].upload(&path, body).await;
            if reply.status == 200 {
                let hosts = members(&reply.json, "host");
                assert!(hosts == json!([]) || hosts.as_array().unwrap().contains(&json!(true)), "{text}");
                moves.set(moves.get() + usize::from(reply.json["game"] != before[who]["game"]));
            } else {
                assert!([400, 403, 404, 409].contains(&reply.status) && reply.json["code"].is_string(), "{text}");
                let (after, _) = look(&people).await;
                // A mangled option can give the game a timer.
                if began.elapsed() < left {
                    assert_eq!(after, before, "{text}");
                    refusals.set(refusals.get() + 1);
                }
            }
        }
        Ok(())
    };
    runner().run(&vec((0..3usize, Union::new(bodies)), 2), |burst| runtime.block_on(check(burst))).unwrap();
    assert!(moves.get() > 0, "no command ever reached the game");
    assert!(refusals.get() > 0, "no command was ever refused");
}

#[test]
fn bluff_refuses_cleanly_or_plays_on() {
    let actions = [
        json!({ "type": "write", "text": "zebras" }),
        json!({ "type": "choose", "option": "a" }),
        json!({ "type": "like", "option": "a" }),
        json!({ "type": "next" }),
    ];
    fuzz("bluff", untimed(3), &actions);
}

#[test]
fn war_refuses_cleanly_or_plays_on() {
    let actions = [json!({ "type": "lay" }), json!({ "type": "offer_end" }), json!({ "type": "auto", "pace": null })];
    fuzz("war", json!({ "opponent": "friend", "rounds": 9, "cheater": 1 }), &actions);
}

#[test]
fn battleship_refuses_cleanly_or_plays_on() {
    let actions = [
        json!({ "type": "place", "ship": "patrol_boat", "cells": [[0, 0], [0, 1]] }),
        json!({ "type": "place_randomly" }),
        json!({ "type": "ready" }),
        json!({ "type": "shoot", "cell": [4, 7] }),
    ];
    fuzz(
        "battleship",
        json!({ "mode": "duel", "size": 12, "salvo": "fixed", "salvoSize": 2, "moveEvery": 1 }),
        &actions,
    );
}

#[tokio::test]
async fn a_number_names_no_command() {
    let node = Node::start().await;
    let [anna] = node.room("bluff", json!({}), ["Anna"]).await;
    anna.command(json!({ "type": 1 })).await.refused(400, "malformed");
}
