use parlour_games::{
    Feat,
    photos::{Award, Awards, Guess, Mover},
};

use super::*;

fn story() -> Table {
    let mut table = Table::of_three(Options { story: true, ..Options::default() });
    table.pick(&[1, 1, 1]);
    table
}

#[test]
fn the_facts_leave_out_an_owners_own_pick_and_a_void_round() {
    let mut table = Table::of_three(Options::default());
    table.pick(&[1, 1, 0]);
    let facts = |table: &Table| [0, 1, 2].map(|seat| crate::facts::of(&table.game, seat));
    assert_eq!(facts(&table), [vec![(Feat::PhotosRecognised, 1)], vec![(Feat::GuessesMisled, 1)], vec![]]);
    table.hide(&table.photo());
    assert_eq!(facts(&table), [[]; 3]);
}

#[test]
fn the_reveal_shows_all_picks_and_each_right_one_earns_a_point() {
    let mut table = Table::of_three(Options::default());
    table.pick(&[1, 1, 0]);
    let guesses =
        [(0, 1, 1), (1, 1, 1), (2, 0, 0)].map(|(seat, pick, points)| Guess { seat, pick: Some(pick), points });
    assert_eq!(
        table.view().scene,
        Scene::Reveal {
            photo: table.photo(),
            owner: 1,
            guesses: guesses.into(),
            mover: Mover::Anyone,
            shown_again: false
        }
    );
    assert_eq!(table.scores(), [1, 1, 0]);
}

#[test]
fn points_add_up_over_the_rounds() {
    let mut table = Table::of_three(Options::default());
    while table.game.outcome().is_none() {
        let owner = table.owner();
        table.pick(&[owner, (owner + 1) % 3, owner]);
        table.act(1, Action::Next).unwrap();
    }
    assert_eq!(table.scores(), [20, 0, 20]);
}

#[test]
fn titles_go_to_those_who_alone_were_recognised_most_and_least() {
    let awards = |pick: fn(Seat) -> [Seat; 3]| {
        let mut table = Table::new(Options::default(), &[2; 3]);
        while table.game.outcome().is_none() {
            table.pick(&pick(table.owner()));
            table.act(0, Action::Next).unwrap();
        }
        let Scene::Finished { awards } = table.view().scene else { panic!("not finished") };
        awards
    };
    let (open_book, dark_horse) = (Some(Award { seat: 1, percent: 100 }), Some(Award { seat: 2, percent: 0 }));
    assert_eq!(awards(|_| [1, 0, 1]), Awards { open_book, dark_horse });
    assert_eq!(awards(|_| [1, 1, 1]), Awards { open_book, dark_horse: None });
    assert_eq!(awards(|owner| [owner; 3]), Awards { open_book: None, dark_horse: None });
}

#[test]
fn owners_may_be_set_to_score_nothing() {
    let mut table = Table::of_three(Options { owners_score: false, ..Options::default() });
    table.pick(&[1, 1, 1]);
    assert_eq!(table.scores(), [1, 0, 1]);
}

#[test]
fn two_who_press_next_together_advance_one_round_with_the_picks_cleared() {
    let mut table = Table::of_three(Options::default());
    table.pick(&[1, 1, 1]);
    assert_eq!([2, 0].map(|seat| table.act(seat, Action::Next)), [Ok(()), Ok(())]);
    let view = table.game.view(Viewer::Seat(0));
    assert_eq!((view.round, view.scene), (2, Scene::Guessing { photo: table.photo(), picked: vec![], pick: None }));
}

#[test]
fn an_owner_who_tells_the_story_alone_moves_on() {
    let mut table = story();
    assert_eq!([HOST, 2].map(|seat| table.act(seat, Action::Next)), [Err(Refusal::OwnerMovesOn); 2]);
    assert_eq!(table.act(1, Action::Next), Ok(()));
}

#[test]
fn the_host_moves_on_for_an_owner_who_is_away() {
    let mut table = story();
    table.set_away(1, true);
    assert!(matches!(table.view().scene, Scene::Reveal { mover: Mover::Host, .. }));
    assert_eq!([2, HOST].map(|seat| table.act(seat, Action::Next)), [Err(Refusal::HostMovesOn), Ok(())]);
}

#[test]
fn only_an_owner_who_tells_the_story_shows_the_photo_again() {
    let again = Action::ShowAgain { shown: true };
    let mut table = story();
    assert_eq!([HOST, 1].map(|seat| table.act(seat, again)), [Err(Refusal::NotTellingStory), Ok(())]);
    assert!(matches!(table.view().scene, Scene::Reveal { shown_again: true, .. }));
    table.act(1, Action::ShowAgain { shown: false }).unwrap();
    assert!(matches!(table.view().scene, Scene::Reveal { shown_again: false, .. }));

    let mut plain = Table::of_three(Options::default());
    plain.pick(&[1, 1, 1]);
    assert_eq!(plain.act(1, again), Err(Refusal::NotTellingStory));
}

#[test]
fn a_game_that_ends_before_its_first_reveal_counts_for_nobody() {
    for (picks, contest) in [(&[][..], parlour_games::Contest::Void), (&[1, 1, 1], parlour_games::Contest::People)] {
        let mut table = Table::of_three(Options::default());
        table.pick(picks);
        table.leave(0);
        table.leave(2);
        assert_eq!(table.game.outcome().unwrap().contest, contest);
    }
}
