use std::collections::BTreeSet;

use parlour_games::{Contest, Fact, Feat, Kind, Refused};

use super::*;

#[test]
fn a_knockout_has_its_byes_in_the_first_round_and_ranks_by_the_round_reached() {
    for players in 3..=64 {
        let mut cup = Cup::knockout(players);
        assert_eq!(cup.running().len() as u8, players - players.next_power_of_two() / 2);
        cup.play_out();
        let view = cup.view();
        assert!(view.draw[1..].iter().flatten().all(Option::is_some));
        assert_eq!((view.matches.len() as u8, cup.winners()), (players - 1, vec![0]));
        let places = (1..=players).map(|rank| if rank == 1 { 1 } else { rank.next_power_of_two() / 2 + 1 });
        assert_eq!(cup.places(), Vec::from_iter(places));
    }
}

#[test]
fn in_a_round_robin_all_meet_once_and_an_odd_number_each_have_one_bye() {
    for players in 3..=8 {
        let mut cup = Cup::new(json!({ "format": "round_robin" }), players);
        cup.play_out();
        let view = cup.view();
        let met = BTreeSet::from_iter(view.matches.iter().map(|pairing| BTreeSet::from(pairing.seats)));
        assert_eq!([met.len(), view.matches.len()], [usize::from(players * (players - 1) / 2); 2]);
        assert_eq!(view.round, players - 1 + players % 2);
        assert_eq!((cup.places(), cup.game.score(0)), (Vec::from_iter(1..=players), i32::from(players) - 1));
    }
}

#[test]
fn equal_wins_share_a_place() {
    let mut cup = Cup::new(json!({ "format": "round_robin" }), 3);
    for _ in 0..3 {
        let [first, second] = cup.running()[0];
        cup.send(if (first + 1) % 3 == second { second } else { first }, "end");
        cup.wait(20_000);
    }
    assert_eq!((cup.places(), cup.winners()), (vec![1, 1, 1], vec![0, 1, 2]));
}

#[test]
fn options_are_those_of_a_duel_between_two_people() {
    let seats = |options: Value| match Kind::Tournament.options(&options).and_then(|options| options.seating()) {
        Ok(seating) => format!("{} to {}", seating.min, seating.max),
        Err(Refused::Rule { code, .. }) => code,
        Err(_) => "malformed".into(),
    };
    for (options, expected) in [
        (json!({ "game": "battleship", "options": { "salvo": "afloat" } }), "3 to 64"),
        (json!({ "game": "war", "format": "round_robin" }), "3 to 8"),
        (json!({ "game": "battleship", "options": { "mode": "computer" } }), "not_between_two_people"),
        (json!({ "game": "battleship", "options": { "mode": "race" } }), "not_between_two_people"),
        (json!({ "game": "battleship", "options": { "size": 9 } }), "grid_size_out_of_range"),
        (json!({ "game": "battleship", "options": { "daysPerMove": 3 } }), "not_over_days"),
        (json!({ "options": { "opponent": "computer" } }), "not_between_two_people"),
        (json!({ "options": { "opponent": "same_screen" } }), "not_between_two_people"),
        (json!({ "options": { "cheater": 0 } }), "no_cheater"),
        (json!({ "options": { "size": 10 } }), "malformed"),
        (json!({ "game": "tournament" }), "malformed"),
    ] {
        assert_eq!(seats(options.clone()), expected, "{options}");
    }
}

#[test]
fn a_round_begins_when_all_who_are_present_have_pressed_next_or_after_20_seconds() {
    let mut cup = Cup::knockout(8);
    assert_eq!(cup.act(0, json!({ "type": "next" })), Err(Refusal::RoundRunning));
    cup.play_round();
    cup.with(|game, cx| game.set_away(7, true, cx));
    (0..6).for_each(|seat| cup.send(seat, "next"));
    let view = cup.seen_by(0);
    assert_eq!(json!([view["phase"], view["round"], view["awaited"]]), json!(["between", 1, 1]));
    assert_eq!((view["match"]["phase"].as_str(), cup.view().matches.len()), (Some("finished"), 4));
    cup.send(6, "next");
    assert_eq!((cup.view().phase, cup.view().round, &cup.seen_by(7)["match"]), (Phase::Playing, 2, &Value::Null));
    cup.play_round();
    cup.wait(19_999);
    assert_eq!(cup.view().phase, Phase::Between);
    cup.wait(1);
    assert_eq!((cup.view().phase, cup.view().round), (Phase::Playing, 3));
}

#[test]
fn whoever_leaves_loses_their_remaining_matches_even_if_they_come_back() {
    let mut cup = Cup::new(json!({ "format": "round_robin" }), 4);
    cup.leave(0);
    assert!(cup.with(|game, cx| game.rejoin(0, cx)));
    cup.play_out();
    assert_eq!([0, 1, 2, 3].map(|seat| cup.game.score(seat)), [0, 3, 2, 1]);
    assert_eq!(cup.game.take_ended().len(), 6);
}

#[test]
fn if_both_have_left_their_match_counts_for_nobody_and_the_next_opponent_has_a_bye() {
    let mut cup = Cup::knockout(8);
    cup.play_round();
    let next = Vec::from_iter(cup.view().draw[1].iter().flatten().copied());
    next[..2].iter().for_each(|&seat| cup.leave(seat));
    cup.play_out();
    assert_eq!((cup.view().matches.len(), cup.view().matches[4].winner), (6, None));
    assert_eq!((cup.winners(), cup.game.take_ended().len()), (vec![next[2].min(next[3])], 5));
    assert_eq!(cup.places(), [1, 2, 2, 2, 5, 5, 5, 5]);
}

#[test]
fn a_tournament_that_all_leave_ends_at_once() {
    let mut cup = Cup::knockout(16);
    (0..16).for_each(|seat| cup.leave(seat));
    assert!(cup.winners().is_empty());
}

#[test]
fn a_host_who_stops_the_tournament_loses_their_own_match_and_the_others_count_for_nobody() {
    let mut cup = Cup::knockout(8);
    let [host, opponent] = cup.running()[2];
    cup.game.stop(&mut Context { now: 0, rng: &mut cup.rng, host: Some(host) });
    let winners = Vec::from_iter(cup.view().matches.iter().map(|pairing| pairing.winner));
    assert_eq!((winners, cup.game.take_ended().len()), (vec![None, None, Some(opponent), None], 1));
    assert_eq!((cup.places(), cup.winners()), (vec![1, 1, 1, 1, 1, 1, 1, 8], vec![]));

    let mut unplayed = Cup::knockout(8);
    unplayed.with(Tournament::stop);
    assert_eq!(unplayed.game.outcome().unwrap().contest, Contest::Void);
}

#[test]
fn those_without_a_match_tip_and_the_best_tipster_is_named_at_the_end() {
    let mut cup = Cup::knockout(3);
    let ([first, second], bye) = (cup.running()[0], cup.view().draw[0][0].unwrap());
    let tip = |seat: Seat| json!({ "type": "tip", "seat": seat });
    assert_eq!(cup.act(first, tip(first)), Err(Refusal::OwnMatch));
    assert_eq!(cup.act(bye, tip(bye)), Err(Refusal::NoSuchMatch));
    cup.act(bye, tip(first)).unwrap();
    cup.act(bye, tip(second)).unwrap();
    assert_eq!(cup.with(|game, cx| game.act_as_onlooker(Action::Tip { seat: first }, cx)), Some(Ok(())));
    cup.wait(20_000);
    assert_eq!(cup.act(bye, tip(first)), Err(Refusal::TipsClosed));
    cup.send(second, "end");
    assert_eq!([bye, 3].map(|seat| cup.seen_by(seat)["rightTips"].clone()), [0, 1]);
    [second, 3].into_iter().for_each(|seat| cup.act(seat, tip(bye)).unwrap());
    cup.wait(20_000);
    cup.send(first, "end");
    assert_eq!(cup.seen_by(0)["bestTipsters"], json!({ "seats": [3], "rightTips": 2 }));
    assert!(cup.game.facts().contains(&Fact::new(3, Feat::RightTips, 2)));
    assert_eq!(cup.places(), [1, 2, 3], "an onlooker has no place");
}
