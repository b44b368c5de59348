use parlour_games::{
    Rng, Seat, Viewer,
    battleship::{self, Battleship},
    tournament::*,
    war::{self, War},
};
use rand::{RngExt, seq::IndexedRandom};
use serde_json::Value;

use crate::laws::Subject;

impl Subject for Tournament {
    const MOST_EVENTS: usize = 50_000;
    const GAMES: u32 = 8;
    const STAGES: &[&str] = &["playing", "between", "war", "battleship", "knockout", "round_robin"];
    const ENDINGS: &[&str] = &["knockout", "round_robin"];

    fn any_setup(rng: &mut Rng) -> (Options, (), u8) {
        let duel = if rng.random() {
            DuelOptions::War(war::Options { rounds: Some(rng.random_range(1..6)), ..Default::default() })
        } else {
            DuelOptions::Battleship(battleship::Options {
                mode: battleship::Mode::Duel,
                days_per_move: None,
                ..Battleship::any_setup(rng).0
            })
        };
        let (format, most) = *[(Format::Knockout, 6), (Format::RoundRobin, 4)].choose(rng).unwrap();
        (Options { duel, format }, (), rng.random_range(3..=most))
    }

    fn any_action(view: &View, seat: Seat, rng: &mut Rng) -> Action {
        match (rng.random_range(0..100), &view.personal.own_match) {
            (0..5, _) => Action::Tip { seat: rng.random_range(0..=view.entrants) },
            (5..10, _) => Action::Watch { index: Some(rng.random_range(0..=view.matches.len() as u16)) },
            (10..20, _) => Action::Next,
            // Or every match would take hundreds of shots.
            (20, _) => Action::Battleship(battleship::Action::Resign),
            (_, Some(DuelView::War(own))) => Action::War(War::any_action(own, seat, rng)),
            (_, Some(DuelView::Battleship(own))) => Action::Battleship(Battleship::any_action(own, seat, rng)),
            _ => Action::Next,
        }
    }

    /// Each running match keeps the secrets of its own game, and others' tips and choices of a match are secret too.
    fn disguise(state: &mut Value, viewer: Viewer, rng: &mut Rng) {
        for game in state["round"]["matches"].as_array_mut().unwrap() {
            let side = (0..2).find(|&side| viewer.seat().is_some_and(|seat| game["seats"][side] == seat));
            let viewer = side.map_or(Viewer::Spectator, |side| Viewer::Seat(side as Seat));
            if game["duel"]["over"] == false {
                match game["duel"]["game"].as_object_mut().unwrap().iter_mut().next().unwrap() {
                    (name, inner) if name == "war" => War::disguise(inner, viewer, rng),
                    (_, inner) => Battleship::disguise(inner, viewer, rng),
                }
            }
        }
        let people = (0..).zip(state["people"].as_array_mut().unwrap());
        for (_, person) in people.filter(|&(seat, _)| viewer != Viewer::Seat(seat)) {
            person["tips"] = [rng.random_range(0..3)].into();
            person["watching"] = rng.random_range(0..3).into();
        }
    }
}
