use std::collections::BTreeSet;

use parlour_games::{
    Game,
    bluff::{Action, BallotSize, Options, Refusal, Source},
};

use super::table::{TRUTH, Table, deck};

const SIX: &[&str] = &["Rhine", "Volga", "Thames", "Elbe", "Seine", "Oder"];

fn with_decoys(decoys: &[&str], options: Options, seats: u8, seed: u64) -> Table {
    let mut deck = deck(1);
    deck.questions[0].decoys = decoys.iter().copied().map(String::from).collect();
    Table::start(Options { lie_for_me: true, ..options }, deck, seats, seed).unwrap()
}

#[test]
fn a_lie_that_was_taken_scores_like_any_other_and_needs_no_vetter() {
    let mut table = with_decoys(SIX, Options { vetting: true, house_lies: true, ..Options::default() }, 2, 0);
    assert_eq!(table.act(0, Action::TakeLie { index: 0 }), Err(Refusal::NoLieOnOffer));
    table.act(0, Action::LieForMe).unwrap();
    let offered = table.view_of(0).suggestions;
    table.act(0, Action::LieForMe).unwrap();
    assert_eq!((offered.len(), &table.view_of(0).suggestions), (2, &offered));
    assert!(table.view_of(1).suggestions.is_empty());
    assert_eq!(table.act(0, Action::TakeLie { index: 2 }), Err(Refusal::NoLieOnOffer));
    table.act(0, Action::TakeLie { index: 1 }).unwrap();
    assert_eq!((table.act(0, Action::LieForMe), table.game.unvetted()), (Err(Refusal::AlreadyAnswered), vec![]));
    table.hand_in(1, "").unwrap();
    table.choose(&[TRUTH, &offered[1].to_uppercase()]);
    assert_eq!(table.scores(), [4, -1]);
}

#[test]
fn two_decoys_are_never_offered_and_no_house_lie_has_been() {
    for (seats, ballot) in [(2, BallotSize::All), (250, BallotSize::Short)] {
        for seed in 0..8 {
            let mut table = with_decoys(SIX, Options { ballot, house_lies: true, ..Options::default() }, seats, seed);
            let mut offered = BTreeSet::new();
            for seat in 0..seats {
                table.act(seat, Action::LieForMe).unwrap();
                offered.extend(table.view_of(seat).suggestions.iter().map(|lie| lie.to_uppercase()));
                table.hand_in(seat, ["Amazon", "Amazon", "Congo"][usize::from(seat) % 3]).unwrap();
            }
            table.time_runs_out();
            let texts = table.texts().into_iter().filter(|text| table.verdict(text).source == Source::House);
            let house: BTreeSet<_> = texts.collect();
            assert!(offered.len() <= 4 && house.len() == 2 && house.is_disjoint(&offered), "{offered:?} {house:?}");
        }
    }
}

#[test]
fn nothing_is_offered_without_the_option_or_without_four_decoys_that_pass_as_lies() {
    let few =
        with_decoys(&["Rhine", "Volga", "Thames", "the rhine", "Nile", "blue Nile", "?"], Options::default(), 2, 0);
    let mut off = deck(1);
    off.questions[0].decoys = SIX.iter().copied().map(String::from).collect();
    for mut table in [few, Table::start(Options::default(), off, 2, 0).unwrap()] {
        assert_eq!((table.view().lie_for_me, table.act(0, Action::LieForMe)), (false, Err(Refusal::NoLieOnOffer)));
    }
    assert!(with_decoys(&SIX[..4], Options::default(), 2, 0).view().lie_for_me);
}
