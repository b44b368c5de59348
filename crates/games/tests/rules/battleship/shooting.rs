use parlour_games::{Contest, Game, battleship::*};
use serde_json::json;

use super::{Sea, WATER, berth, duel};
use crate::laws::json;

#[test]
fn the_facts_give_the_share_of_hits_from_ten_shots_on_and_the_ships_sunk() {
    use parlour_games::Feat;
    let mut sea = Sea::battle(Options { level: Level::Easy, ..Options::default() });
    let mut early = sea.clone();
    early.shoot(0, sea.computer_fleet(0)[0]);
    assert_eq!(crate::facts::of(&early.game, 0), []);
    sea.win(0, 3);
    assert_eq!(crate::facts::of(&sea.game, 0), [(Feat::Aim, 85), (Feat::ShipsSunk, 5)]);
}

#[test]
fn turns_alternate_and_a_hit_earns_no_extra_shot() {
    let mut sea = Sea::battle(duel());
    assert_eq!(sea.act(1, Action::Shoot { cell: WATER }), Err(Refusal::NotYourTurn));
    assert!(sea.shoot(0, Cell(0, 0)).hit);
    assert_eq!(sea.act(0, Action::Shoot { cell: WATER }), Err(Refusal::NotYourTurn));
    assert!(!sea.shoot(1, WATER).hit);
    assert_eq!(sea.view(0).turn, Some(0));
}

#[test]
fn both_sides_and_spectators_see_the_shots_the_counts_and_what_has_sunk() {
    let mut sea = Sea::battle(duel());
    assert_eq!(sea.bombard(0, &[Cell(0, 9), Cell(0, 0), Cell(4, 0)]).sunk, None);
    assert_eq!(sea.bombard(0, &[Cell(4, 1)]).sunk, Some(ShipKind::PatrolBoat));
    for view in [sea.view(0), sea.view(1), sea.tv()] {
        assert_eq!((view.sides[0].shots, view.sides[1].shots), (4, 3));
        let grid = json(&view.sides[1].grid);
        assert!(grid.as_str().unwrap().starts_with("x........o/........../........../........../##......../"));
        let sunk: Vec<_> = view.sides[1].ships.iter().filter(|ship| ship.sunk).collect();
        assert_eq!(sunk, [&Ship { kind: ShipKind::PatrolBoat, cells: berth(ShipKind::PatrolBoat), sunk: true }]);
    }
    assert_eq!((sea.game.score(0), sea.game.score(1)), (3, 0));
}

#[test]
fn only_its_owner_sees_a_ship_afloat() {
    let mut sea = Sea::battle(duel());
    sea.shoot(0, Cell(0, 0));
    let seen = |view: View| view.sides.iter().map(|side| side.ships.len()).collect::<Vec<_>>();
    assert_eq!([sea.view(0), sea.view(1), sea.tv(), sea.view(7)].map(seen), [[5, 0], [0, 5], [0, 0], [0, 0]]);
}

#[test]
fn a_shot_at_a_cell_already_shot_is_legal_and_wasted() {
    let mut sea = Sea::battle(duel());
    let again = sea.bombard(0, &[Cell(4, 0), Cell(4, 1), Cell(4, 1), Cell(4, 1)]);
    assert_eq!((again.hit, again.sunk), (true, None));
    let view = sea.view(0);
    assert_eq!((view.turn, view.sides[0].shots, sea.game.score(0)), (Some(1), 4, 2));
    assert_eq!(view.sides[1].repeats, [(Cell(4, 1), 3)]);
}

#[test]
fn a_shot_off_the_grid_or_from_no_seat_costs_nothing() {
    let mut sea = Sea::battle(Options::default());
    for cell in [Cell(10, 0), Cell(0, 10), Cell(15, 15), Cell(255, 255)] {
        assert_eq!(sea.act(0, Action::Shoot { cell }), Err(Refusal::OffTheGrid));
    }
    assert_eq!(sea.act(1, Action::Shoot { cell: WATER }), Err(Refusal::NotSeated));
    assert_eq!(sea.view(0).sides[0].shots, 0);
}

#[test]
fn the_computer_answers_inside_the_players_action() {
    let mut sea = Sea::battle(Options::default());
    assert!(sea.game.thinks() && !Sea::new(duel()).game.thinks());
    for round in 1..=3 {
        sea.shoot(0, WATER);
        let view = sea.view(0);
        let events: Vec<_> = view.events.iter().map(|shot| (shot.number, shot.by)).collect();
        assert_eq!(events, [(2 * round - 1, 0), (2 * round, 1)]);
        assert_eq!((view.turn, view.sides[1].seat, view.sides[1].shots), (Some(0), None, round));
    }
    assert_eq!(sea.game.deadline(), None);
}

#[test]
fn sinking_the_last_ship_wins_at_once_and_reveals_both_fleets() {
    let mut sea = Sea::battle(Options::default());
    sea.win(0, 0);
    let view = sea.view(0);
    assert_eq!((view.phase, view.winner, view.ending), (Phase::Finished, Some(0), Some(Ending::Sunk)));
    assert_eq!((view.sides[0].shots, view.sides[1].shots, view.may), (17, 16, vec![]));
    assert!(sea.tv().sides.iter().all(|side| side.ships.len() == 5));
    assert_eq!((sea.winners(), sea.game.outcome().unwrap().contest), (Some(vec![0]), Contest::Computer));
    assert_eq!(sea.act(0, Action::Shoot { cell: WATER }), Err(Refusal::GameOver));
}

#[test]
fn losing_the_last_ship_loses() {
    let mut sea = Sea::battle(Options::default());
    sea.lose(0);
    let view = sea.view(0);
    assert_eq!((view.winner, view.ending, sea.winners()), (Some(1), Some(Ending::Sunk), Some(vec![])));
    assert!(view.sides[0].ships.iter().all(|ship| ship.sunk));
    assert_eq!(view.sides[1].ships.len(), 5);
}

#[test]
fn a_player_may_resign() {
    let mut sea = Sea::battle(Options::default());
    sea.act(0, Action::Resign).unwrap();
    assert_eq!((sea.view(0).ending, sea.winners()), (Some(Ending::Resigned), Some(vec![])));
}

#[test]
fn a_shot_reads_and_writes_as_documented() {
    let mut sea = Sea::battle(duel());
    sea.act(0, serde_json::from_value(json!({"type": "shoot", "cell": [0, 4]})).unwrap()).unwrap();
    let view = json(&sea.view(1));
    assert_eq!(view["events"], json!([{"number": 1, "by": 0, "cell": [0, 4], "hit": true}]));
    assert_eq!((&view["may"], &view["shotsLeft"]), (&json!(["shoot", "resign"]), &json!(1)));
}
