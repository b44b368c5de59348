use std::collections::BTreeSet;

use parlour_games::{
    Deck, Game,
    bluff::{Action, Bluff, Options, Phase, Picking, Refusal},
    party::{Party, Scope},
};

use super::table::{Table, deck};

fn sorted(questions: usize, categories: &[&str]) -> Deck {
    let mut deck = deck(questions);
    deck.questions.iter_mut().zip(categories.iter().cycle()).for_each(|(it, &name)| it.category = name.into());
    deck
}

fn with(deck: Deck, rounds: u32) -> Table {
    Table::start(Options { rounds, categories: true, ..Options::default() }, deck, 3, 0).unwrap()
}

fn picking(table: &Table) -> Picking {
    table.view().picking.unwrap()
}

fn play_out_the_round(table: &mut Table) {
    let round = table.view().round;
    while table.view().round == round && table.phase() != Phase::Finished {
        table.run(Bluff::skip);
    }
}

#[test]
fn players_take_turns_to_pick_from_three_and_only_what_they_picked_was_asked() {
    let mut table = with(sorted(20, &["A", "B", "C", "D", "E"]), 4);
    let mut asked = BTreeSet::new();
    for seat in [0, 1, 2, 0] {
        let Picking { seat: picker, categories, .. } = picking(&table);
        assert_eq!((picker, BTreeSet::from_iter(&categories).len(), table.view().question), (seat, 3, String::new()));
        assert_eq!(table.game.shared_view(Scope::Hall).seats, [seat]);
        assert_eq!(table.hand_in(seat, "Amazon"), Err(Refusal::NotWriting));
        assert_eq!(table.act((seat + 1) % 3, Action::PickCategory { index: 0 }), Err(Refusal::NotPicking));
        assert_eq!(table.act(seat, Action::PickCategory { index: 3 }), Err(Refusal::UnknownCategory));
        table.act(seat, Action::PickCategory { index: 2 }).unwrap();
        assert_eq!((&table.view().category, table.view().rounds), (&categories[2], 4));
        asked.insert(table.view().question);
        play_out_the_round(&mut table);
    }
    let unasked: BTreeSet<_> = table.game.unasked().into_iter().map(|card| card.question.question).collect();
    assert_eq!((table.phase(), asked.len(), unasked.len()), (Phase::Finished, 4, 16));
    assert!(asked.is_disjoint(&unasked));
}

#[test]
fn nobody_waits_for_a_picker_who_is_slow_away_or_gone() {
    let endings: [fn(&mut Table); 3] = [Table::time_runs_out, |table| table.set_away(0, true), |table| table.leave(0)];
    for end in endings {
        let mut table = with(sorted(9, &["A", "B", "C"]), 2);
        let first = picking(&table).categories.remove(0);
        assert_eq!(table.time_limit(), Some(15_000));
        end(&mut table);
        assert_eq!((table.view().category, table.time_limit(), table.scores()), (first, Some(60_000), [0; 3]));
        table.set_away(1, true);
        play_out_the_round(&mut table);
        assert_eq!(picking(&table).seat, 2);
    }
}

#[test]
fn a_pack_with_two_categories_offers_two_and_one_with_fewer_is_played_without_picking() {
    assert_eq!(picking(&with(sorted(9, &["A", "a ", "B", ""]), 2)).categories.len(), 2);
    for categories in [&["A"][..], &[""], &["A", ""]] {
        let view = with(sorted(9, categories), 2).view();
        assert_eq!((view.picking, &*view.question), (None, "Which river is in question 1?"));
    }
}

#[test]
fn picking_repeats_no_question_before_a_small_pack_is_used_up() {
    let mut pack = sorted(3, &["A", "B", "C"]);
    pack.questions = pack.questions.iter().cycle().take(6).cloned().collect();
    let mut table = with(pack, 6);
    for _ in 0..2 {
        let mut asked = BTreeSet::new();
        for _ in 0..3 {
            if let Some(Picking { seat, categories, .. }) = table.view().picking {
                let index = categories.iter().position(|name| name == "A").unwrap_or(0) as u8;
                table.act(seat, Action::PickCategory { index }).unwrap();
            }
            asked.insert(table.view().question);
            play_out_the_round(&mut table);
        }
        assert_eq!((asked.len(), table.game.unasked()), (3, vec![]));
    }
}

#[test]
fn whoever_comes_while_a_category_is_picked_plays_that_round() {
    let mut table = with(sorted(9, &["A", "B", "C"]), 1);
    assert_eq!(table.run(Bluff::admit), Some(3));
    table.time_runs_out();
    assert_eq!(table.hand_in(3, "Amazon"), Ok(()));
}
