//! Battleship's replays, and whether a review measures what it says.

use std::time::Instant;

use parlour_games::{Context, Game, Rng, Seat, Viewer, battleship::*};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

struct Battle {
    game: Battleship,
    rng: Rng,
    seats: Seat,
    /// For each shot of a person: who fired, where, and the other side as its owner saw it before.
    seen: Vec<(Seat, Cell, SideView)>,
}

fn duel() -> Options {
    Options { mode: Mode::Duel, ..Options::default() }
}

impl Battle {
    fn start(options: Options, seed: u64) -> Self {
        let (mut rng, seats) = (Rng::seed_from_u64(seed), Battleship::seating(&options).unwrap().max);
        let game = Battleship::start(options, (), seats, &mut Context::new(0, &mut rng)).unwrap();
        let mut battle = Self { game, rng, seats, seen: Vec::new() };
        for seat in 0..seats {
            battle.act(seat, Action::PlaceRandomly).unwrap();
            battle.act(seat, Action::Ready).unwrap();
        }
        battle
    }

    fn act(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.game.act(seat, action, &mut Context::new(0, &mut self.rng))
    }

    /// Each seat moves a ship whenever it may, and shoots where `aim` says.
    fn step(&mut self, mut aim: impl FnMut(Seat, View, &mut Rng) -> Cell) {
        for seat in 0..self.seats {
            let view = self.game.view(Viewer::Seat(seat));
            if view.may.contains(&Choice::Keep) {
                let Placeable { kind, size } = view.placeable[self.rng.random_range(0..view.placeable.len())];
                while {
                    let [along, across] = [(); 2].map(|()| self.rng.random_range(0..view.options.size));
                    let upright: bool = self.rng.random();
                    let cell = |along| if upright { Cell(along, across) } else { Cell(across, along) };
                    let cells = (along..).take(size).map(cell).collect();
                    self.act(seat, Action::Place { ship: kind, cells }).is_err()
                } {}
            } else if view.may.contains(&Choice::Shoot) {
                let other = 1 - view.you.unwrap();
                let owner = Viewer::Seat(if view.options.mode == Mode::Duel { 1 - seat } else { seat });
                let target = self.game.view(owner).sides.swap_remove(other);
                let cell = aim(seat, view, &mut self.rng);
                self.seen.push((seat, cell, target));
                self.act(seat, Action::Shoot { cell }).unwrap();
            }
        }
    }

    fn finish(mut self, levels: [Level; 2]) -> Self {
        while self.game.outcome().is_none() {
            self.step(|seat, mut view, rng| {
                view.options.level = levels[usize::from(seat)];
                computer::aim(&view, rng)
            });
        }
        self
    }

    fn review(&self) -> Review {
        Review::of(&self.game.replays()[0].record).unwrap()
    }

    fn state(&self) -> Value {
        json!(self.game)
    }
}

#[test]
fn a_replay_shows_each_shot_with_the_waters_and_the_ships_as_they_were_in_every_variant() {
    for bits in 0..8 {
        let options = Options {
            silent_sinking: bits & 1 != 0,
            moving_ships: bits & 2 != 0,
            deformed_ships: bits & 4 != 0,
            salvo: [Salvo::Single, Salvo::Afloat, Salvo::LargestUnhit, Salvo::Fixed][bits / 2],
            size: if bits == 3 { 15 } else { 10 },
            move_every: 2,
            ..duel()
        };
        let mut battle = Battle::start(options, bits as u64);
        while battle.game.outcome().is_none() && battle.seen.len() < if options.deformed_ships { 40 } else { 400 } {
            assert_eq!(battle.game.replays(), [], "the log tells where the ships are");
            battle.step(|_, view, rng| computer::aim(&with_level(view, Level::Medium), rng));
            battle.game = serde_json::from_str(&battle.state().to_string()).unwrap();
        }
        _ = battle.act(0, Action::Resign);
        let (review, end) = (battle.review(), battle.game.view(Viewer::Spectator));
        assert_eq!((review.winner, review.ending, review.cut), (end.winner, end.ending, false));
        assert_eq!(review.shots.len(), battle.seen.len());
        assert_eq!(review.shots.last().map(|last| &last.shot), end.events.last());
        for (shown, (seat, cell, target)) in review.shots.iter().zip(&battle.seen) {
            assert_eq!((shown.shot.by, shown.shot.cell), (usize::from(*seat), *cell), "{options:?}");
            assert_eq!((&shown.grid, &shown.ships), (&target.grid, &target.ships), "{options:?}");
            let percent = |Cell(row, column)| shown.odds[usize::from(row * options.size + column)];
            assert!(shown.odds.iter().all(|&odds| odds <= percent(shown.best) + 1));
            assert!(shown.chance <= shown.best_chance);
            assert!(Cell::all(options.size).all(|cell| !shown.grid.mark(cell).is_hit() || percent(cell) == 0));
        }
    }
}

fn with_level(mut view: View, level: Level) -> View {
    view.options.level = level;
    view
}

#[test]
fn each_racer_has_the_replay_of_their_own_battle_with_the_moves_of_its_computer() {
    let options = Options { mode: Mode::Race, level: Level::Easy, moving_ships: true, ..Options::default() };
    let battle = Battle::start(options, 1).finish([Level::Hard; 2]);
    let replays = battle.game.replays();
    assert_eq!(Vec::from_iter(replays.iter().map(|replay| &replay.seats[..])), [[0], [1]]);
    for (seat, replay) in (0..).zip(replays) {
        let (review, end) = (Review::of(&replay.record).unwrap(), battle.game.view(Viewer::Seat(seat)));
        assert_eq!(review.sides.map(|side| side.shots), [end.sides[0].shots, end.sides[1].shots]);
        let own = review.shots.iter().filter(|shown| shown.shot.by == 0).map(|shown| &shown.grid);
        assert!(own.eq(battle.seen.iter().filter(|seen| seen.0 == seat).map(|seen| &seen.2.grid)));
    }
    assert!(!battle.game.is_rated());
}

#[test]
fn the_odds_depend_only_on_what_the_shooter_was_told() {
    let odds_after_a_ship = |silent_sinking, [first, second]: [&str; 2]| {
        let row = |row: u8, length: u8| Vec::from_iter((0..length).map(|column| Cell(row, column)));
        let ships = [("carrier", 9, 5), ("battleship", 8, 4), ("destroyer", 7, 3)];
        let length = |ship| if ship == "submarine" { 3 } else { 2 };
        let ships = ships.into_iter().chain([(first, 0, length(first)), (second, 6, length(second))]);
        let events: Vec<_> = (ships.map(|(ship, at, length)| json!({ "place": [1, ship, row(at, length)] })))
            .chain([[0, 0], [0, 1], [4, 4]].map(|cell| json!({ "shot": [0, cell] })))
            .collect();
        let record = json!({ "options": Options { silent_sinking, ..duel() }, "events": events, "cut": false });
        Review::of(&record.to_string()).unwrap().shots.pop().unwrap().odds
    };
    let [sunk, afloat] = [["patrol_boat", "submarine"], ["submarine", "patrol_boat"]];
    assert_eq!(odds_after_a_ship(true, sunk), odds_after_a_ship(true, afloat));
    assert!(odds_after_a_ship(false, sunk)[2] < 30 && odds_after_a_ship(false, afloat)[2] > 80);
}

#[test]
fn a_game_that_was_stored_without_a_log_or_ends_before_a_shot_has_no_replay() {
    let mut battle = Battle::start(duel(), 1);
    let mut unshot = battle.game.clone();
    unshot.leave(0, &mut Context::new(0, &mut battle.rng));
    assert_eq!(unshot.replays(), []);
    let mut state = battle.state();
    state["tables"][0].as_object_mut().unwrap().remove("log").unwrap();
    battle.game = serde_json::from_value(state).unwrap();
    assert_eq!(battle.finish([Level::Medium; 2]).game.replays(), []);
}

#[test]
fn the_log_takes_little_more_than_a_byte_a_shot_and_ends_after_a_thousand() {
    let log = |battle: &Battle| battle.state()["tables"][0]["log"].to_string().len();
    let battle = Battle::start(duel(), 1).finish([Level::Medium; 2]);
    assert!(log(&battle) < battle.seen.len() * 5 / 4, "{} bytes for {} shots", log(&battle), battle.seen.len());

    let mut battle = Battle::start(duel(), 1);
    while battle.seen.len() < 1100 {
        battle.step(|_, _, _| Cell(0, 0));
    }
    battle.act(0, Action::Resign).unwrap();
    let review = battle.review();
    assert!(log(&battle) < 1010 && review.cut && review.shots.len() == 1000);
    assert!(review.sides.iter().all(|side| side.aim < Some(0.01)), "a wasted shot has no chance");
}

#[test]
fn a_text_that_is_no_record_has_no_review() {
    let record = |events: Value| json!({ "options": duel(), "events": events, "cut": false }).to_string();
    let shots = [json!([0, [0, 0]]), json!([2, [0, 0]]), json!([0, [99, 0]])];
    for text in shots.map(|shot| record(json!([{ "shot": shot }]))).into_iter().chain(["{}".into()]) {
        assert_eq!(Review::of(&text), None);
    }
}

#[derive(Debug)]
struct Measure {
    aim: f64,
    luck: f64,
    /// The standard error of that mean.
    luck_error: f64,
    /// Between luck and the shots that the winners did not need.
    correlation: f64,
    longest_review_ms: u128,
}

/// Of side 0, which plays at this level against an easy computer.
fn measure(options: Options, level: Level, games: u64) -> Measure {
    let (mut sides, mut longest_review_ms) = (Vec::new(), 0);
    for seed in 0..games {
        let battle = Battle::start(options, seed).finish([level, Level::Easy]);
        let began = Instant::now();
        let review = battle.review();
        longest_review_ms = longest_review_ms.max(began.elapsed().as_millis());
        sides.push(review.sides[0]);
    }
    let mean = |of: &dyn Fn(&Marksmanship) -> f64| sides.iter().map(of).sum::<f64>() / games as f64;
    let (luck, shots) = (mean(&|side| side.luck), mean(&|side| side.shots.into()));
    let saved = |side: &Marksmanship| shots - f64::from(side.shots);
    let spread = mean(&|side| (side.luck - luck).powi(2)).sqrt();
    let correlation =
        mean(&|side| (side.luck - luck) * saved(side)) / spread / mean(&|side| saved(side).powi(2)).sqrt();
    let luck_error = spread / (games as f64).sqrt();
    Measure { aim: mean(&|side| side.aim.unwrap()), luck, luck_error, correlation, longest_review_ms }
}

#[test]
fn the_hard_computer_aims_near_the_best_the_easy_one_far_below_and_luck_evens_out() {
    let (hard, easy) = (measure(duel(), Level::Hard, 100), measure(duel(), Level::Easy, 40));
    assert!(hard.aim > 0.95 && easy.aim < 0.35, "{hard:?}, {easy:?}");
    for measure in [&hard, &easy] {
        assert!(measure.luck.abs() < 3.0 * measure.luck_error && measure.luck_error < 1.2, "{measure:?}");
    }
    assert!(hard.correlation > 0.7, "among equal players, the lucky need fewer shots: {hard:?}");
}

#[test]
#[ignore = "prints the figures of docs/games/battleship-review.md"]
fn figures() {
    let moving = Options { moving_ships: true, ..duel() };
    let all = Options { size: 15, silent_sinking: true, deformed_ships: true, move_every: 1, ..moving };
    for (name, options, games) in [
        ("classic", duel(), 4000),
        ("silent", Options { silent_sinking: true, ..duel() }, 1000),
        ("moving", moving, 1000),
        ("deformed", Options { deformed_ships: true, ..duel() }, 200),
        ("15×15, silent, deformed, moving every turn", all, 10),
    ] {
        for level in [Level::Hard, Level::Medium, Level::Easy] {
            let Measure { aim, luck, luck_error, correlation, longest_review_ms } = measure(options, level, games);
            println!(
                "{name}, {level:?}, {games} games: aim {aim:.3}, luck {luck:+.2} ± {luck_error:.2}, \
                 correlation {correlation:.2}, longest review {longest_review_ms} ms"
            );
        }
    }
}
