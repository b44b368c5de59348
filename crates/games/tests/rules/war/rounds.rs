use std::collections::BTreeMap;

use parlour_games::{Feat, war::Phase};

use super::*;

#[test]
fn the_leader_and_then_the_other_lay_their_top_card() {
    let mut duel = Duel::stacked(FRIEND, &[7, 14], &[9, 2]);
    assert_eq!(duel.act(1, Action::Lay), Err(Refusal::NotYourTurn));
    assert_eq!(shown(&duel.lay(1).table[0]), [7]);
    assert_eq!(duel.act(0, Action::Lay), Err(Refusal::NotYourTurn));
    assert_eq!(shown(&duel.lay(1).last.unwrap().table[1]), [9]);
}

#[test]
fn the_higher_card_takes_the_table() {
    let view = Duel::stacked(FRIEND, &[7, 14], &[9, 2]).lay(2);
    assert_eq!((piles(&view), view.rounds, view.table), ([1, 3], 1, [vec![], vec![]]));
}

#[test]
fn equal_cards_mean_war() {
    let view = Duel::stacked(FRIEND, &[7; 5], &[7; 5]).lay(2);
    assert_eq!((view.phase, view.wars, view.rounds, view.turn), (Phase::War, 1, 0, Some(0)));
}

#[test]
fn a_war_takes_three_cards_face_down_and_one_face_up() {
    let view = Duel::stacked(FRIEND, &[7, 2, 3, 4, 10, 5], &[7; 6]).lay(3);
    assert_eq!((shown(&view.table[0]), piles(&view)), (vec![7, 0, 0, 0, 10], [1, 5]));
}

#[test]
fn the_fourth_card_decides_and_the_others_stay_hidden() {
    let view = Duel::stacked(FRIEND, &[7, 2, 2, 2, 10, 5], &[7, 14, 14, 14, 9, 5]).lay(4);
    assert_eq!(piles(&view), [11, 1]);
    assert_eq!(shown(&view.last.unwrap().table[1]), [7, 0, 0, 0, 9]);
}

#[test]
fn a_war_that_is_won_is_a_fact_unless_a_cheater_won_it() {
    for (cheater, facts) in [(None, vec![(Feat::WarsWon, 1)]), (Some(0), vec![])] {
        let mut duel = Duel::stacked(Options { cheater, ..FRIEND }, &[7, 2, 2, 2, 10, 5], &[7, 14, 14, 14, 9, 4]);
        duel.lay(6);
        assert_eq!([0, 1].map(|seat| crate::facts::of(&duel.game, seat)), [facts, vec![]]);
    }
}

#[test]
fn another_tie_repeats_the_war_within_the_same_round() {
    let view = Duel::stacked(FRIEND, &[7, 2, 2, 2, 8, 3, 3, 3, 4, 5], &[7, 2, 2, 2, 8, 3, 3, 3, 6, 5]).lay(6);
    assert_eq!((piles(&view), view.wars, view.rounds), ([1, 19], 2, 1));
}

#[test]
fn won_cards_go_under_the_pile_in_random_order() {
    let mut places = BTreeMap::new();
    for seed in 0..2_000 {
        let mut duel = Duel::stacked(FRIEND, &[7, 2, 2, 2, 14, 5, 6], &[7, 3, 3, 3, 9, 5]);
        duel.rng = Rng::seed_from_u64(seed);
        duel.lay(4);
        let pile = duel.ranks(0);
        assert_eq!(pile[..2], [5, 6]);
        *places.entry(pile.iter().position(|&rank| rank == 14).unwrap()).or_insert(0) += 1;
    }
    assert_eq!(places.keys().copied().collect::<Vec<_>>(), (2..12).collect::<Vec<_>>());
    assert!(places.values().all(|count| (150..250).contains(count)), "{places:?}");
}

#[test]
fn a_game_stored_in_mid_war_goes_on_from_exactly_there() {
    let mut duel = Duel::stacked(FRIEND, &[7, 2, 2, 2, 10, 5], &[7, 14, 14, 14, 9, 5]);
    duel.lay(3);
    let mut loaded = duel.clone();
    loaded.game = serde_json::from_str(&serde_json::to_string(&duel.game).unwrap()).unwrap();
    assert_eq!(loaded.view().phase, Phase::War);
    assert_eq!(loaded.lay(1), duel.lay(1));
    assert_eq!(loaded.cards(0), duel.cards(0));
}

#[test]
fn the_history_is_bounded_and_true() {
    let mut longest = 0;
    for seed in 0..40 {
        let mut duel = Duel::dealt(FRIEND, seed);
        let mut truth = BTreeMap::from([(0, [26, 26])]);
        while duel.view().ending.is_none() {
            assert_eq!(duel.view().history, []);
            let view = duel.lay(2);
            truth.entry(view.rounds).or_insert(piles(&view));
        }
        let View { history, rounds, .. } = duel.view();
        assert!(history.iter().all(|sample| truth[&sample.round] == sample.piles));
        assert_eq!((history[0].round, history.last().unwrap().round), (0, rounds));
        assert!((80.min(rounds as usize)..=161).contains(&history.len()));
        longest = longest.max(rounds);
    }
    assert!(longest > 320, "no game was long enough to be thinned twice");
}

#[test]
fn an_honest_game_lasts_235_rounds_on_average() {
    let mut rounds: Vec<_> = (0..20_000).map(|seed| Duel::dealt(FRIEND, seed).play_out().rounds).collect();
    rounds.sort();
    let mean = f64::from(rounds.iter().sum::<u32>()) / 20_000.0;
    // Three standard errors of 1.3 rounds.
    assert!((mean - 235.5).abs() < 4.0, "{mean}");
    assert!((175..=185).contains(&rounds[10_000]), "{}", rounds[10_000]);
}
