use parlour_games::{Contest, Kind, war};

use super::*;

#[test]
fn a_move_changes_nothing_for_those_who_do_not_see_its_match() {
    let mut cup = Cup::knockout(7);
    let (pairs, bye) = (cup.running(), cup.view().draw[0][0].unwrap());
    let others = |cup: &Cup| [pairs[1][0], pairs[2][1], bye].map(|seat| (cup.seen_by(seat), cup.game.step_for(seat)));
    let (before, step) = (others(&cup), cup.game.step_for(pairs[0][0]));
    let [due, other] = cup.due_first(pairs[0]);
    assert_eq!(cup.act(other, json!({ "type": "lay" })), Err(war::Refusal::NotYourTurn.into()));
    [due, other].into_iter().for_each(|seat| cup.send(seat, "lay"));
    assert_eq!((others(&cup), cup.game.step_for(due)), (before, step + 1));
}

#[test]
fn whoever_has_no_match_watches_any_as_a_spectator() {
    let mut cup = Cup::new(json!({ "game": "battleship" }), 7);
    let (pairs, bye) = (cup.running(), cup.view().draw[0][0].unwrap());
    let watch = |index: u16| json!({ "type": "watch", "index": index });
    cup.send(pairs[1][0], "place_randomly");
    assert_eq!(cup.act(pairs[0][0], watch(1)), Err(Refusal::OwnMatch));
    assert_eq!(cup.act(bye, watch(3)), Err(Refusal::NoSuchMatch));
    assert_eq!(cup.act(bye, json!({ "type": "ready" })), Err(Refusal::NoMatch));
    cup.act(bye, watch(1)).unwrap();
    assert_eq!(cup.seen_by(pairs[1][0])["match"]["sides"][0]["ships"].as_array().unwrap().len(), 5);
    let watching = cup.seen_by(bye)["watching"].take();
    assert_eq!(json!([watching["index"], watching["view"]["sides"][0]["ships"]]), json!([1, []]));
}

#[test]
fn a_match_is_played_out() {
    let mut cup = Cup::knockout(4);
    assert_eq!(cup.act(0, json!({ "type": "offer_end" })), Err(Refusal::PlayedOut));
    assert_eq!(cup.act(0, json!({ "type": "share_screen", "shared": true })), Err(war::Refusal::NotOnOneScreen.into()));
    assert_eq!(cup.act(0, json!({ "type": "ready" })), Err(Refusal::WrongGame));
}

#[test]
fn a_move_that_is_due_for_a_minute_brings_a_warning_and_after_another_the_loss() {
    let mut cup = Cup::knockout(3);
    let [due, other] = cup.due_first(cup.running()[0]);
    cup.wait(59_999);
    assert_eq!(cup.seen_by(due)["warned"], false);
    // An action that is no move gains no time.
    cup.act(due, json!({ "type": "auto", "pace": null })).unwrap();
    cup.wait(1);
    assert_eq!([due, other].map(|seat| cup.seen_by(seat)["warned"].clone()), [true, false]);
    cup.send(due, "lay");
    cup.wait(119_999);
    assert_eq!((cup.running().len(), &cup.seen_by(due)["warned"]), (1, &json!(false)));
    cup.wait(1);
    assert_eq!(cup.view().matches[0].winner, Some(due));
    assert_eq!(cup.seen_by(other)["match"]["ending"]["reason"], "forfeit");
}

#[test]
fn two_who_idle_are_both_out() {
    let mut cup = Cup::new(json!({ "game": "battleship" }), 4);
    let [winner, _] = cup.running()[1];
    ["place_randomly", "ready"].into_iter().for_each(|action| cup.send(winner, action));
    cup.wait(120_000);
    assert_eq!((cup.view().matches[0].winner, cup.winners(), cup.places()), (None, vec![winner], vec![1, 2, 2, 2]));
    assert_eq!(Vec::from_iter(cup.game.take_ended().iter().map(|ended| ended.number)), [1]);
}

#[test]
fn placing_ships_for_ever_holds_up_no_round() {
    let mut cup = Cup::new(json!({ "game": "battleship" }), 3);
    let [slow, ready] = cup.running()[0];
    ["place_randomly", "ready"].into_iter().for_each(|action| cup.send(ready, action));
    for _ in 0..10 {
        cup.send(slow, "place_randomly");
        cup.wait(60_000);
    }
    assert_eq!(cup.view().matches[0].winner, Some(ready));
}

#[test]
fn auto_play_ends_every_match_and_each_is_handed_over_once() {
    let mut cup = Cup::new(json!({ "options": { "rounds": 3 } }), 4);
    cup.wait(30_000);
    (0..4).for_each(|seat| cup.act(seat, json!({ "type": "auto", "pace": "fast" })).unwrap());
    assert!(cup.game.deadline().unwrap().at() > cup.now, "a card that was due long ago is laid at once");
    cup.wait(15_000);
    let (ended, view) = (cup.game.take_ended(), cup.view());
    assert_eq!((ended.len(), cup.game.take_ended().len(), view.phase), (2, 0, Phase::Between));
    for ended in ended {
        let (outcome, pairing) = (ended.game.outcome().unwrap(), view.matches[usize::from(ended.number)]);
        assert_eq!((ended.game.kind(), outcome.contest), (Kind::War, Contest::People));
        assert_eq!(Some(ended.seats[usize::from(outcome.standings[0].seat)]), pairing.winner);
    }
}

#[test]
fn spectators_are_shown_the_closest_match_but_not_a_new_one_with_every_move() {
    let mut cup = Cup::knockout(4);
    let pairs = cup.running();
    let lay_until = |cup: &mut Cup, index: usize, lead: u32| {
        while cup.view().personal.scores[index][0].abs_diff(26) < lead {
            cup.send(cup.due_first(pairs[index])[0], "lay");
        }
    };
    let shown = |cup: &Cup| cup.view().personal.watching.unwrap().index;
    lay_until(&mut cup, 0, 2);
    assert_eq!(shown(&cup), 0);
    cup.wait(15_000);
    cup.send(cup.due_first(pairs[1])[0], "lay");
    assert_eq!(shown(&cup), 1);
}
