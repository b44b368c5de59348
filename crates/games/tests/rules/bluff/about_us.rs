use std::collections::BTreeSet;

use parlour_games::{
    Contest, Deck, Game, Lang, Needs, Seat,
    bluff::{Action, Bluff, Options, Phase, Refusal},
    party::{Answer, Party, Scope},
};
use serde_json::{Value, json};

use super::table::Table;

fn options(rounds: u32) -> Options {
    Options { rounds, about_us: true, ..Options::default() }
}

fn start(options: Options, seats: u8) -> Table {
    Table::start(options, Deck::default(), seats, 0).unwrap()
}

fn tell(table: &mut Table, seat: Seat, text: &str) -> Result<(), Refusal> {
    table.act(seat, Action::Tell { text: text.into() })
}

fn truth(seat: Seat) -> String {
    format!("SECRET {seat}")
}

/// Everybody has answered all their prompts.
fn told(options: Options, seats: u8) -> Table {
    let mut table = start(options, seats);
    let turns = table.view().about.unwrap().answering;
    for seat in (0..turns).flat_map(|_| 0..seats) {
        tell(&mut table, seat, &truth(seat)).unwrap();
    }
    table
}

fn subject(table: &Table) -> Seat {
    table.view().about.unwrap().subject.unwrap()
}

fn all_lie(table: &mut Table) {
    table.view().players.into_iter().for_each(|seat| table.hand_in(seat, &format!("Lie {seat}")).unwrap());
}

fn all_find_the_truth(table: &mut Table) {
    all_lie(table);
    let truth = truth(subject(table));
    table.view().players.into_iter().for_each(|seat| table.pick(seat, &truth).unwrap());
}

fn subjects_until_the_end(table: &mut Table) -> Vec<Seat> {
    let mut subjects = Vec::new();
    while table.phase() != Phase::Finished {
        subjects.push(subject(table));
        all_find_the_truth(table);
        table.close_round();
    }
    subjects
}

fn stores(table: &Table, text: &str) -> bool {
    json!(table.game).to_string().contains(text)
}

#[test]
fn about_us_needs_three_players_and_no_pack() {
    assert_eq!((Bluff::needs(&options(3)), Bluff::seating(&options(3)).unwrap().min), (Needs::Nothing, 3));
    assert_eq!(Table::start(options(3), Deck::default(), 2, 0).err(), Some(Refusal::WrongNumberOfPlayers));
    assert_eq!(start(Options { pack: "nl".into(), ..options(3) }, 3).view().lang, Lang::Nl);
}

#[test]
fn each_answers_a_prompt_of_their_own_and_may_swap_it_until_then() {
    let mut table = start(options(3), 3);
    let mut seen: BTreeSet<_> = (0..3).map(|seat| table.view_of(seat).prompts.remove(0).prompt).collect();
    for _ in 0..70 {
        table.act(0, Action::SwapPrompt).unwrap();
        seen.insert(table.view_of(0).prompts.remove(0).prompt);
    }
    assert_eq!((seen.len(), table.phase(), table.view().prompts), (73, Phase::Writing, vec![]));
    assert_eq!(tell(&mut table, 0, " ?! "), Err(Refusal::AnswerEmpty));
    assert_eq!(tell(&mut table, 0, &"x".repeat(121)), Err(Refusal::AnswerTooLong));
    assert_eq!(table.hand_in(0, "Lie"), Err(Refusal::NotWriting));
    tell(&mut table, 0, "Pizza").unwrap();
    assert_eq!((table.act(0, Action::SwapPrompt), table.view().done), (Err(Refusal::AlreadyAnswered), vec![0]));
    assert_eq!(Bluff::words(&Action::Tell { text: "Pizza".into() }), Some("Pizza"));
}

#[test]
fn the_player_whom_a_round_is_about_sits_it_out_and_gains_1_for_each_finder() {
    let mut table = told(options(4), 4);
    let about = subject(&table);
    assert!(table.view().question.contains("{name}") && !table.view().players.contains(&about));
    assert_eq!(table.view_of(about).prompts[0].answer, Some(truth(about)));
    assert_eq!(tell(&mut table, about, "More"), Err(Refusal::NotAnswering));
    assert_eq!(table.hand_in(about, "Lie"), Err(Refusal::AboutYou));
    all_lie(&mut table);
    assert_eq!(table.pick(about, &truth(about)), Err(Refusal::AboutYou));
    let others = table.view().players;
    others[..2].iter().for_each(|&seat| table.pick(seat, &truth(about)).unwrap());
    table.time_runs_out();
    assert_eq!((table.game.score(about), table.game.score(others[0]), table.game.cannot_score()), (2, 3, None));
    assert!(table.view().players.contains(&about));
    table.close_round();
    let about = subject(&table);
    table.time_runs_out();
    assert_eq!(
        table.reveal().gains.iter().filter(|gain| gain.fault.is_none()).map(|gain| gain.seat).collect::<Vec<_>>(),
        [about]
    );
}

#[test]
fn nobody_gains_from_their_own_round_unless_all_get_the_same_number_of_turns() {
    for (rounds, played, total) in [(2, 2, 12), (3, 3, 24), (4, 4, 24), (6, 6, 48), (200, 15, 120)] {
        let mut table = told(options(rounds), 3);
        assert_eq!((table.view().rounds, table.game.cannot_score().is_none()), (played, played % 3 == 0));
        let subjects = subjects_until_the_end(&mut table);
        assert!(subjects.chunks(3).all(|turns| BTreeSet::from_iter(turns).len() == turns.len()), "{subjects:?}");
        assert_eq!((subjects.len(), table.scores::<3>().iter().sum::<i32>()), (played as usize, total));
    }
}

#[test]
fn the_big_final_doubles_the_gain_of_the_player_whom_it_is_about() {
    let mut table = told(Options { big_final: true, ..options(3) }, 3);
    let last = subjects_until_the_end(&mut table)[2];
    assert_eq!(table.game.score(last), 3 + 3 + 4);
}

#[test]
fn whoever_never_answers_holds_nobody_up_loses_nothing_and_gets_no_turn() {
    let endings: [fn(&mut Table); 4] =
        [Table::time_runs_out, |it| _ = it.run(Bluff::skip), |it| it.set_away(3, true), |it| it.leave(3)];
    for (end, gains) in endings.into_iter().zip([false, false, false, true]) {
        let mut table = start(options(4), 4);
        (0..3).for_each(|seat| tell(&mut table, seat, &truth(seat)).unwrap());
        end(&mut table);
        let view = table.view();
        assert_eq!((view.rounds, view.about.unwrap().subject_gains, table.scores()), (3, gains, [0; 4]));
    }
    let mut table = start(options(4), 4);
    table.time_runs_out();
    assert_eq!(table.game.outcome().unwrap().contest, Contest::Void);
}

#[test]
fn a_latecomer_gets_a_prompt_while_others_still_answer() {
    let mut table = start(options(4), 3);
    assert_eq!((table.run(Bluff::admit), table.time_limit()), (Some(3), Some(120_000)));
    (0..8).for_each(|turn| tell(&mut table, turn % 4, &truth(turn % 4)).unwrap());
    assert_eq!(BTreeSet::from_iter(subjects_until_the_end(&mut table)).len(), 4);
}

#[test]
fn nothing_is_asked_about_a_player_who_has_left() {
    let mut table = told(options(5), 5);
    let first = subject(&table);
    all_lie(&mut table);
    table.leave(first);
    let later = (0..5).find(|&seat| seat != first && seat != subject(&table)).unwrap();
    table.leave(later);
    assert_eq!((table.view().round, table.view().rounds, table.scores()), (1, 3, [0; 5]));
    assert!(!stores(&table, &truth(first)) && !stores(&table, &truth(later)));
    assert_eq!(subjects_until_the_end(&mut table).len(), 3);
}

#[test]
fn a_dropped_question_gives_way_to_an_answer_that_had_no_round() {
    let mut table = told(options(2), 3);
    let dropped = subject(&table);
    assert!(table.run(|game, cx| game.drop_question(None, cx)));
    let subjects = subjects_until_the_end(&mut table);
    assert!(subjects.len() == 2 && !subjects.contains(&dropped));
}

#[test]
fn an_answer_is_asked_about_only_if_the_vetter_has_allowed_it() {
    let mut table = told(Options { vetting: true, ..options(3) }, 3);
    assert!(table.view().vetting && !table.run(|game, cx| game.drop_question(None, cx)));
    for (seat, allow) in [(0, false), (1, true)] {
        let shown = format!("{} {}", table.view_of(seat).prompts[0].prompt, truth(seat));
        let item = table.game.unvetted().into_iter().find(|item| item.text == shown).unwrap();
        assert!(table.run(|game, cx| game.vet(&item.id, allow, cx)));
    }
    table.time_runs_out();
    assert_eq!((subject(&table), table.view().rounds), (1, 1));
    assert!(!stores(&table, &truth(0)) && !stores(&table, &truth(2)));
}

#[test]
fn a_truth_that_is_hidden_or_whose_player_is_forgotten_is_stored_nowhere() {
    let erasures: [fn(&mut Table, Seat); 2] = [
        |table, seat| assert!(table.hide(&truth(seat))),
        |table, seat| {
            table.leave(seat);
            table.game.forget(seat);
        },
    ];
    for erase in erasures {
        let mut table = told(options(4), 4);
        let about = subject(&table);
        all_find_the_truth(&mut table);
        let (scores, progress) = (table.scores::<4>(), table.game.progress());
        erase(&mut table, about);
        assert_eq!((table.reveal().truth, table.scores()), (String::new(), scores));
        assert!(!stores(&table, &truth(about)) && table.game.progress() != progress);
    }
    let mut table = start(Options { vetting: true, ..options(4) }, 4);
    tell(&mut table, 0, &truth(0)).unwrap();
    table.leave(0);
    table.game.forget(0);
    assert!(!stores(&table, &truth(0)));
}

#[test]
fn a_rounds_result_has_the_truth_in_the_line_of_its_player_alone() {
    let mut table = told(options(3), 3);
    let about = subject(&table);
    all_find_the_truth(&mut table);
    let result = table.game.result().unwrap();
    assert_eq!((result.question, result.truth), (table.view_of(about).prompts.remove(0).prompt, Answer::Seat(about)));
    for line in result.lines {
        let expected = if line.seat == about { (Answer::Text(truth(about)), 2) } else { (Answer::Seat(about), 3) };
        assert_eq!((line.answer.unwrap(), line.points), expected);
    }
}

#[test]
fn a_hall_of_250_gets_small_views_that_name_the_rounds_player() {
    let is_small = |table: &Table| {
        let shared = table.game.shared_view(Scope::Hall).fields;
        let size = |seat| Value::from(table.game.seat_view(seat, Scope::Hall).fields).to_string().len();
        Value::from(shared).to_string().len() + (0..250).map(size).max().unwrap() < 5000
    };
    assert!(is_small(&start(options(5), 250)));
    let mut table = told(options(5), 250);
    let about = subject(&table);
    assert!([Scope::Hall, Scope::Audience].iter().all(|&scope| table.game.shared_view(scope).seats == [about]));
    all_lie(&mut table);
    assert!(is_small(&table) && table.view_of(about).options.is_empty());
    for seat in table.view().players {
        let options = table.view_of(seat).options;
        assert!(options.len() == 7 && options.iter().any(|option| option.text == truth(about)));
        table.act(seat, Action::Choose { option: options[usize::from(seat) % 7].id.clone() }).unwrap();
    }
    assert!(table.phase() == Phase::Reveal && is_small(&table));
}
