use parlour_games::{
    Game,
    bluff::{Bluff, Options},
    party::Party,
};
use serde_json::json;

use super::table::{TRUTH, Table};

fn big_final(rounds: u32) -> Table {
    Table::with(Options { rounds, big_final: true, ..Options::default() }, 4)
}

#[test]
fn the_last_rounds_gains_count_double_and_its_losses_do_not() {
    let mut table = big_final(2);
    for (double, scores, audience) in [(false, [4, 0, -1, 2], 3), (true, [12, 0, -2, 7], 6)] {
        assert_eq!(table.view().double, double);
        table.write(&["Amazon", "Congo", "Danube", ""]);
        let vote = table.game.vote(&json!({"type": "choose", "option": table.id(TRUTH)}), None, 0).unwrap();
        table.choose(&[TRUTH, "AMAZON", "DANUBE", TRUTH]);
        assert_eq!((table.scores(), vote.points), (scores, audience));
        assert_eq!(table.game.result().unwrap().lines[0].points, if double { 8 } else { 4 });
        table.close_round();
    }
}

#[test]
fn a_round_that_a_drop_makes_the_last_is_the_big_final() {
    let mut table = big_final(2);
    table.run(|game: &mut Bluff, cx| game.drop_question(None, cx));
    assert_eq!((table.view().rounds, table.view().double), (1, true));
}
