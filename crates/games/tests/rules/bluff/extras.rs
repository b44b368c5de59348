//! House lies, likes and hiding.

use parlour_games::{
    Game,
    bluff::{Action, Options, Phase, Refusal, Source},
};

use super::table::{TRUTH, Table, deck};

fn with_house_lies(answers: &[&str]) -> Table {
    let mut table = Table::with(Options { house_lies: true, ..Options::default() }, answers.len() as u8);
    table.write(answers);
    table
}

#[test]
fn automatic_house_lies_are_for_fewer_than_4_players() {
    for (seats, options) in [(2, 4), (3, 4), (4, 2)] {
        let mut table = Table::with(Options { auto_house_lies: true, ..Options::default() }, seats);
        table.write(&vec!["Amazon"; seats.into()]);
        assert_eq!(table.texts().len(), options, "{seats} players");
    }
}

#[test]
fn house_lies_top_the_list_up_to_4_options_and_no_further() {
    assert_eq!(with_house_lies(&["", ""]).texts(), [TRUTH, "RHINE", "THAMES", "VOLGA"]);
    assert_eq!(with_house_lies(&["Amazon", "Congo"]).texts().len(), 4);
    assert_eq!(with_house_lies(&["Amazon", "Congo", "Danube"]).texts(), ["AMAZON", "CONGO", "DANUBE", TRUTH]);
}

#[test]
fn a_house_lie_earns_nobody_points_and_a_player_who_wrote_it_keeps_it() {
    let mut table = with_house_lies(&["the rhine", "Rhine"]);
    assert_eq!(table.texts(), [TRUTH, "RHINE", "THAMES", "VOLGA"]);
    table.choose(&["VOLGA", "THAMES"]);
    assert_eq!(table.scores(), [0, 0]);
    assert_eq!((table.verdict("VOLGA").source, table.verdict("RHINE").source), (Source::House, Source::Player));
}

#[test]
fn a_decoy_that_is_true_blank_or_repeated_is_not_used() {
    let mut deck = deck(1);
    deck.questions[0].decoys = ["white nile", " ", "Volga", "volga"].map(String::from).into();
    let mut table = Table::start(Options { house_lies: true, ..Options::default() }, deck, 2, 0).unwrap();
    table.write(&["Amazon", ""]);
    assert_eq!(table.texts(), ["AMAZON", TRUTH, "VOLGA"]);
}

fn revealed(rounds: u32) -> Table {
    let mut table = Table::with(Options { rounds, ..Options::default() }, 3);
    table.write(&["Amazon", "Congo", "Danube"]);
    table.choose(&[TRUTH; 3]);
    table
}

#[test]
fn likes_count_once_can_be_taken_back_and_earn_no_points() {
    let mut table = revealed(1);
    for seat in [1, 1, 2] {
        table.like(seat, "AMAZON").unwrap();
    }
    table.act(2, Action::Unlike { option: table.id("AMAZON") }).unwrap();
    assert_eq!(table.verdict("AMAZON").likers, [1]);
    table.close_round();
    assert_eq!((table.scores(), table.view().best_liars), ([3; 3], vec![0]));
}

#[test]
fn only_another_players_lie_can_be_liked() {
    let mut table = with_house_lies(&["Amazon", ""]);
    table.time_runs_out();
    let house = table.reveal().verdicts.into_iter().find(|verdict| verdict.source == Source::House).unwrap();
    for option in [table.id("AMAZON"), table.id(TRUTH), house.option] {
        assert_eq!(table.act(0, Action::Like { option }), Err(Refusal::NotLikeable));
    }
}

#[test]
fn the_best_liars_have_the_most_likes_of_the_whole_game() {
    let mut table = revealed(2);
    table.like(1, "AMAZON").unwrap();
    table.like(2, "AMAZON").unwrap();
    table.like(0, "CONGO").unwrap();
    table.close_round();
    table.write(&["Elbe", "Ganges", "Indus"]);
    table.choose(&[TRUTH; 3]);
    table.like(0, "GANGES").unwrap();
    table.close_round();
    assert_eq!(table.view().best_liars, [0, 1]);
    let favourite = table.view().favourite.unwrap();
    assert_eq!((favourite.text.as_str(), favourite.authors, favourite.likes), ("AMAZON", vec![0], 2));
    assert!(table.run(|game, cx| game.hide(&favourite.id, cx)));
    assert_eq!(table.view().favourite, None);
}

#[test]
fn without_likes_there_is_no_award() {
    let mut table = revealed(1);
    table.close_round();
    assert_eq!((table.view().best_liars, table.view().favourite), (vec![], None));
}

#[test]
fn hiding_blanks_an_option_and_does_the_same_to_the_truth_as_to_a_lie() {
    for text in ["AMAZON", TRUTH] {
        let mut table = Table::after(&["Amazon", "Congo", "Danube"]);
        let id = table.id(text);
        table.pick(1, text).unwrap();
        let (mut expected, step, deadline) = (table.view_of(1), table.game.step(), table.game.deadline());
        expected.options.iter_mut().find(|option| option.id == id).unwrap().text.clear();
        assert!(table.hide(text));
        assert_eq!((table.view_of(1), table.game.step(), table.game.deadline()), (expected, step, deadline));
        assert_eq!(table.act(2, Action::Choose { option: id }), Ok(()));
    }
}

#[test]
fn a_hidden_lie_wins_no_award() {
    let mut table = revealed(1);
    let option = table.id("AMAZON");
    table.like(1, "AMAZON").unwrap();
    assert!(table.hide("AMAZON"));
    assert!(!table.run(|game, cx| game.hide("unknown", cx)));
    assert_eq!(table.act(2, Action::Like { option }), Err(Refusal::NotLikeable));
    table.close_round();
    assert_eq!((table.phase(), table.view().best_liars, table.view().favourite), (Phase::Finished, vec![], None));
}
