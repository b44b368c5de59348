use parlour_games::{
    Feat, Game,
    bluff::{Action, Phase, Source},
};

use super::table::{TRUTH, Table};

#[test]
fn picking_the_truth_earns_3_and_each_player_fooled_1() {
    let mut table = Table::after(&["Amazon", "Congo", "Danube"]);
    table.choose(&[TRUTH, "AMAZON", "AMAZON"]);
    assert_eq!(table.scores(), [5, 0, 0]);
    let gain = &table.reveal().gains[0];
    assert_eq!((gain.for_truth, gain.for_fooling, gain.total), (3, 2, 5));
}

#[test]
fn the_facts_tell_who_fooled_whom_and_leave_out_a_round_without_a_reveal() {
    let mut table = Table::after(&["Amazon", "Congo", "Danube"]);
    for likers in [&[1, 2][..], &[1]] {
        table.choose(&[TRUTH, "AMAZON", "DANUBE"]);
        likers.iter().for_each(|&seat| table.like(seat, "AMAZON").unwrap());
        table.close_round();
        table.write(&["Amazon", "Congo", "Danube"]);
    }
    table.pick(2, TRUTH).unwrap();
    table.run(|game, cx| game.stop(cx));
    let facts = [0, 1, 2].map(|seat| crate::facts::of(&table.game, seat));
    let liar = vec![(Feat::Fooled, 2), (Feat::LikedLie, 2), (Feat::TruthsFound, 2)];
    assert_eq!(facts, [liar, vec![(Feat::LiesBelieved, 2)], vec![]]);
}

#[test]
fn choosing_your_own_lie_costs_a_point() {
    let mut table = Table::after(&["Amazon", "Congo"]);
    table.choose(&["AMAZON", TRUTH]);
    assert_eq!(table.scores(), [-1, 3]);
}

#[test]
fn every_author_of_a_shared_lie_gets_the_full_point() {
    let mut table = Table::after(&["Amazon", "amazon", "Congo", "Danube"]);
    table.choose(&[TRUTH, TRUTH, "AMAZON", "AMAZON"]);
    assert_eq!(table.scores(), [5, 5, 0, 0]);
}

#[test]
fn an_author_who_picks_a_shared_lie_loses_a_point_and_earns_the_others_none() {
    let mut table = Table::after(&["Amazon", "amazon", "Congo"]);
    table.choose(&["AMAZON", "CONGO", TRUTH]);
    assert_eq!(table.scores(), [-1, 0, 4]);
}

#[test]
fn the_reveal_tells_who_wrote_what_and_who_fell_for_it_with_the_truth_last() {
    let mut table = Table::after(&["Amazon", "Congo", "Danube", "danube"]);
    table.choose(&["DANUBE", "DANUBE", "AMAZON", TRUTH]);
    let reveal = table.reveal();
    assert_eq!((reveal.truth.as_str(), reveal.explanation.as_str()), ("The Nile.", "It flows through Egypt."));
    let told: Vec<_> = reveal.verdicts.into_iter().map(|it| (it.option, it.source, it.authors, it.pickers)).collect();
    let expected = [
        (table.id("CONGO"), Source::Player, vec![1], vec![]),
        (table.id("AMAZON"), Source::Player, vec![0], vec![2]),
        (table.id("DANUBE"), Source::Player, vec![2, 3], vec![0, 1]),
        (table.id(TRUTH), Source::Truth, vec![], vec![3]),
    ];
    assert_eq!(told, expected);
}

#[test]
fn totals_add_up_over_rounds_and_may_be_negative() {
    let mut table = Table::of(2);
    for total in [[-1, 3], [-2, 6]] {
        table.write(&["Amazon", "Congo"]);
        table.choose(&["AMAZON", TRUTH]);
        table.close_round();
        assert_eq!(table.scores(), total);
    }
}

#[test]
fn results_stay_until_all_have_pressed_next_or_time_runs_out() {
    let mut table = Table::after(&["", ""]);
    table.act(0, Action::Next).unwrap();
    table.act(0, Action::Next).unwrap();
    assert_eq!(table.phase(), Phase::Reveal);
    table.act(1, Action::Next).unwrap();
    assert_eq!((table.phase(), table.view().done), (Phase::Ranking, vec![]));
    table.time_runs_out();
    assert_eq!((table.phase(), table.view().reveal, table.view().options), (Phase::Writing, None, vec![]));
}

#[test]
fn equal_scores_share_a_place() {
    let mut table = Table::after(&["Amazon", "Congo", "Danube"]);
    table.choose(&["AMAZON", TRUTH, TRUTH]);
    table.all_press_next();
    let ranking: Vec<_> = table.view().ranking.iter().map(|rank| (rank.seat, rank.place, rank.gain)).collect();
    assert_eq!(ranking, [(1, 1, 3), (2, 1, 3), (0, 3, -1)]);
}
