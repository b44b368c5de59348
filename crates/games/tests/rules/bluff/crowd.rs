//! Brief views, the audience, and what a round tells the room.

use parlour_games::{
    Game, Refused, Seat,
    bluff::{Action, Bluff, Options},
    party::{Answer, Party, RoundState, Scope},
};
use serde_json::{Value, json};

use super::table::{TRUTH, Table};

fn brief(table: &Table, seat: Seat) -> Value {
    let mut fields = table.game.shared_view(Scope::Hall).fields;
    fields.extend(table.game.seat_view(seat, Scope::Hall).fields);
    fields.into()
}

fn of_audience(table: &Table) -> Value {
    table.game.shared_view(Scope::Audience).fields.into()
}

/// Everybody picks one option or another of their own ballot.
fn all_pick(table: &mut Table, seats: u8) {
    for seat in 0..seats {
        let option = table.view_of(seat).options.swap_remove(usize::from(seat) % 7).id;
        table.act(seat, Action::Choose { option }).unwrap();
    }
}

#[test]
fn a_brief_view_is_small_in_every_phase_of_the_largest_game() {
    let options = Options { rounds: 1, big_final: true, lie_for_me: true, fitted_timers: true, ..Options::default() };
    let mut table = Table::hall(options, 250);
    for phase in ["choosing", "reveal", "ranking", "finished"] {
        for view in (0..250).map(|seat| brief(&table, seat)).chain([of_audience(&table)]) {
            assert_eq!(view["phase"], phase);
            assert!(view.to_string().len() < 5000, "{view}");
        }
        assert!(table.game.shared_view(Scope::Hall).seats.len() < 60);
        if phase == "choosing" { all_pick(&mut table, 250) } else { _ = table.run(Bluff::skip) }
    }
}

#[test]
fn a_brief_view_has_counts_the_top_ten_and_all_that_concerns_its_seat() {
    let mut table = Table::hall(Options::default(), 100);
    assert_eq!(brief(&table, 7)["options"], json!(table.view_of(7).options));
    all_pick(&mut table, 100);
    table.act(7, Action::Next).unwrap();
    let whole = table.view();
    for seat in 0..100 {
        let view = brief(&table, seat);
        assert_eq!((&view["counts"], &view["players"]), (&json!({"players": 100, "done": 1}), &json!([seat])));
        assert_eq!(view["done"], if seat == 7 { json!([7]) } else { json!([]) });
        assert_eq!(view["ranking"], json!(whole.ranking[..10]));
        assert_eq!(view["own"]["gain"], json!(table.reveal().gains[usize::from(seat)]));
        let line = json!(whole.ranking.iter().find(|rank| rank.seat == seat));
        assert!(view["own"]["neighbours"].as_array().unwrap().contains(&line));
        let verdicts =
            [&view["reveal"], &view["own"]].map(|part| part["verdicts"].as_array().unwrap().clone()).concat();
        for id in [&view["own"]["lie"], &view["pick"]] {
            assert_eq!(verdicts.iter().filter(|verdict| verdict["option"] == *id).count(), 1, "{view}");
        }
    }
}

#[test]
fn nothing_that_merely_ticks_reaches_the_audience() {
    let mut table = Table::of(4);
    let unchanged = |table: &mut Table, event: &dyn Fn(&mut Table)| {
        let before = (of_audience(table), table.view());
        event(table);
        assert!(of_audience(table) == before.0 && table.view() != before.1);
    };
    unchanged(&mut table, &|table| table.write(&["Amazon", "Congo", "Danube"]));
    table.hand_in(3, "Po").unwrap();
    unchanged(&mut table, &|table| table.choose(&["PO"; 3]));
    table.pick(3, TRUTH).unwrap();
    unchanged(&mut table, &|table| table.like(0, "PO").unwrap());
    unchanged(&mut table, &|table| table.act(0, Action::Next).unwrap());
}

#[test]
fn the_audience_has_one_short_ballot_on_which_only_the_truth_earns_points() {
    let mut table = Table::hall(Options::default(), 60);
    let vote = |table: &Table, id: &Value| table.game.vote(&json!({"type": "choose", "option": id}), None, 0);
    let code = |refused| if let Refused::Rule { code, .. } = refused { code } else { panic!("{refused}") };
    let options = of_audience(&table)["options"].as_array().unwrap().clone();
    assert_eq!((options.len(), table.game.progress().state), (7, RoundState::Open));
    for option in &options {
        let vote = vote(&table, &option["id"]).unwrap();
        assert_eq!((&json!(vote.choice), vote.points), (&option["id"], if option["text"] == TRUTH { 3 } else { 0 }));
    }
    let other = table.view_of(0).options.into_iter().find(|option| !options.contains(&json!(option))).unwrap();
    assert_eq!(code(vote(&table, &json!(other.id)).unwrap_err()), "unknown_option");
    table.time_runs_out();
    assert_eq!(code(vote(&table, &options[0]["id"]).unwrap_err()), "not_choosing");
    assert!(options.iter().all(|option| of_audience(&table)["options"].as_array().unwrap().contains(option)));
}

#[test]
fn a_rounds_result_has_the_pick_and_points_of_all_who_were_there() {
    let mut table = Table::of(4);
    table.run(Bluff::admit);
    table.set_away(3, true);
    table.write(&["Amazon", "Congo", ""]);
    table.choose(&[TRUTH, "AMAZON"]);
    assert_eq!(table.game.result(), None);
    table.time_runs_out();
    let lines = table.game.result().unwrap().lines.into_iter();
    let text = |text: &str| Some(Answer::Text(text.into()));
    assert_eq!(
        lines.map(|line| (line.seat, line.answer, line.right, line.points)).collect::<Vec<_>>(),
        [(0, text(TRUTH), true, 4), (1, text("AMAZON"), false, 0), (2, None, false, -1)]
    );
}
