use parlour_games::{Contest, Deadline, Game, Millis, battleship::*};

use super::{Sea, WATER, duel};

const DAY: Millis = 86_400_000;

fn days(days: u8) -> Options {
    Options { days_per_move: Some(days), ..duel() }
}

fn contest(sea: &Sea) -> Option<Contest> {
    sea.game.outcome().map(|outcome| outcome.contest)
}

#[test]
fn only_a_duel_takes_days_and_only_one_three_or_seven() {
    assert_eq!(Vec::from_iter((0..=255).filter(|&count| Battleship::seating(&days(count)).is_ok())), [1, 3, 7]);
    assert_eq!(Battleship::seating(&days(2)), Err(Refusal::DaysOutOfRange));
    for mode in [Mode::Computer, Mode::Race] {
        assert_eq!(Battleship::seating(&Options { mode, ..days(3) }), Err(Refusal::DaysNeedADuel));
    }
}

#[test]
fn each_turn_has_its_days_and_then_the_game_ends_by_itself() {
    let mut sea = Sea::battle(days(3));
    sea.wait(3 * DAY - 1);
    assert_eq!(sea.act(1, Action::ClaimForfeit), Err(Refusal::MoveNotOverdue));
    assert_eq!([0, 1].map(|seat| sea.game.awaits(seat)), [true, false]);
    sea.shoot(0, WATER);
    assert_eq!([0, 1].map(|seat| sea.game.awaits(seat)), [false, true]);
    assert_eq!(sea.game.deadline(), Some(Deadline::Countdown { ends: 6 * DAY - 1, length: 3 * DAY }));
    sea.wait(3 * DAY);
    assert_eq!((sea.winners(), contest(&sea)), (Some(vec![0]), Some(Contest::People)));
    assert_eq!((sea.view(1).ending, sea.game.awaits(1)), (Some(Ending::Forfeited), false));
}

#[test]
fn the_days_are_for_a_whole_salvo() {
    let mut sea = Sea::battle(Options { salvo: Salvo::Fixed, ..days(1) });
    sea.wait(DAY - 1);
    sea.shoot(0, WATER);
    sea.wait(1);
    assert_eq!(sea.winners(), Some(vec![1]));
}

#[test]
fn placing_a_ship_neither_shortens_nor_extends_the_days() {
    let mut sea = Sea::new(days(7));
    sea.deploy(0);
    sea.wait(DAY);
    sea.act(1, Action::PlaceRandomly).unwrap();
    assert_eq!(sea.game.deadline().map(Deadline::at), Some(7 * DAY));
    sea.wait(6 * DAY);
    assert_eq!((sea.winners(), contest(&sea)), (Some(vec![0]), Some(Contest::People)));
}

#[test]
fn a_win_against_somebody_who_never_placed_a_fleet_is_unranked() {
    let mut sea = Sea::new(days(1));
    sea.deploy(1);
    sea.wait(DAY);
    assert_eq!((sea.winners(), contest(&sea)), (Some(vec![1]), Some(Contest::Unranked)));
}

#[test]
fn a_game_in_which_both_are_overdue_counts_for_nobody() {
    let mut moving = Sea::battle(Options { moving_ships: true, move_every: 1, ..days(1) });
    (0..2).for_each(|seat| moving.waste_turn(seat));
    for mut sea in [Sea::new(days(1)), moving] {
        let step = sea.game.step();
        sea.wait(DAY);
        assert_eq!((sea.winners(), contest(&sea), sea.game.deadline()), (Some(vec![]), Some(Contest::Void), None));
        assert_eq!((sea.view(0).phase, sea.view(0).warning, sea.game.step()), (Phase::Finished, None, step + 1));
        assert_eq!(sea.act(0, Action::Resign), Err(Refusal::GameOver));
    }
}
