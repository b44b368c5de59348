use parlour_games::{Rng, Seat, Viewer, battleship::*};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom, SliceRandom},
};
use serde_json::{Value, json};

use super::{Sea, WATER, is_open, row};
use crate::laws::Subject;

pub fn any_options(rng: &mut Rng) -> Options {
    Options {
        mode: *[Mode::Computer, Mode::Duel, Mode::Race].choose(rng).unwrap(),
        racers: rng.random_range(2..=3),
        level: *[Level::Easy, Level::Medium, Level::Medium, Level::Hard].choose(rng).unwrap(),
        size: if rng.random_ratio(3, 4) { 10 } else { rng.random_range(11..=15) },
        salvo: *[Salvo::Single, Salvo::Afloat, Salvo::LargestUnhit, Salvo::Fixed].choose(rng).unwrap(),
        salvo_size: rng.random_range(1..=10),
        silent_sinking: rng.random(),
        moving_ships: rng.random(),
        move_every: rng.random_range(1..=10),
        deformed_ships: rng.random(),
        days_per_move: None,
    }
}

impl Subject for Battleship {
    const MOST_EVENTS: usize = 50_000;
    const GAMES: u32 = 32;
    const STAGES: &[&str] = &["placing", "shooting", "moving", "finished"];
    const ENDINGS: &[&str] = &["sunk", "resigned", "forfeited"];

    fn any_setup(rng: &mut Rng) -> (Options, (), u8) {
        let mut options = any_options(rng);
        options.days_per_move = (options.mode == Mode::Duel && options.move_every.is_multiple_of(3)).then_some(3);
        (options, (), <Self as parlour_games::Game>::seating(&options).unwrap().max)
    }

    fn any_action(view: &View, _: Seat, rng: &mut Rng) -> Action {
        let size = view.options.size;
        let wild = Cell(rng.random_range(0..size + 2), rng.random_range(0..size + 2));
        let ship = *ShipKind::ALL.choose(rng).unwrap();
        let grid = &view.sides[1 - view.you.unwrap()].grid;
        match rng.random_range(0..2000) {
            0 => Action::Resign,
            1..10 => Action::ClaimForfeit,
            10..100 => Action::PlaceRandomly,
            100..200 => Action::Ready,
            200..350 => Action::Keep,
            350..600 => Action::Place { ship, cells: row(wild.0, wild.1, ship) },
            600..650 => Action::Place { ship, cells: vec![wild, WATER] },
            650..750 => Action::Shoot { cell: wild },
            _ => Action::Shoot { cell: Cell::all(size).filter(|&c| is_open(grid.mark(c))).choose(rng).unwrap_or(wild) },
        }
    }

    fn disguise(state: &mut Value, viewer: Viewer, rng: &mut Rng) {
        let (duel, silent) = (state["options"]["mode"] == "duel", state["options"]["silentSinking"] == true);
        let own = viewer.seat().map(usize::from).map(|seat| if duel { (0, seat) } else { (seat, 0) });
        for (index, table) in state["tables"].as_array_mut().unwrap().iter_mut().enumerate() {
            let own = own.filter(|own| own.0 == index).map(|own| own.1);
            if own.is_some() && table["stage"].get("finished").is_some() {
                continue;
            }
            for side in (0..2).filter(|&side| own != Some(side)) {
                rearrange(&mut table["sides"][side], silent, rng);
                for turn in ["/stage/shooting", "/stage/moving/next"] {
                    if let Some(turn) = table.pointer_mut(turn).filter(|turn| turn["side"] == side) {
                        turn["left"] = json!(rng.random_range(1..=5));
                    }
                }
                // Being done at once would tell that a side has no undamaged ship.
                if let Some(awaited) =
                    table.pointer_mut("/stage/moving/awaited").filter(|a| duel && a[1 - side] == true)
                {
                    awaited[side] = json!(rng.random::<bool>());
                }
            }
        }
    }
}

pub fn read_fleet(fleet: &Value) -> Vec<Cell> {
    let digits: Vec<_> = fleet.as_str().unwrap().chars().map(|digit| digit.to_digit(16).unwrap() as u8).collect();
    digits.chunks(2).map(|pair| Cell(pair[0], pair[1])).collect()
}

/// Deals a side's ships anew over its hits and any open cells. Ships reported sunk stay; with silent sinking, which ships
/// are sunk changes too.
pub fn rearrange(side: &mut Value, silent: bool, rng: &mut Rng) {
    let grid: Grid = serde_json::from_value(side["grid"].clone()).unwrap();
    let size = side["grid"].as_str().unwrap().split('/').count() as u8;
    let before = read_fleet(&side["fleet"]);
    let stays = |cell: Cell| cell.is_within(size) && grid.mark(cell) == Mark::Sunk;
    let mut loose: Vec<_> = Cell::all(size).filter(|&cell| grid.mark(cell) == Mark::Hit).collect();
    let unhit = before.iter().filter(|&&cell| !stays(cell)).count() - loose.len();
    loose.extend(Cell::all(size).filter(|&cell| is_open(grid.mark(cell))).sample(rng, unhit));
    loop {
        loose.shuffle(rng);
        let mut dealt = loose.iter().copied();
        let fleet: Vec<_> = before.iter().map(|&cell| if stays(cell) { cell } else { dealt.next().unwrap() }).collect();
        let unreported_wreck =
            |span| fleet.get::<std::ops::Range<_>>(span).unwrap().iter().all(|&c| grid.mark(c) == Mark::Hit);
        if silent || ![0..5, 5..9, 9..12, 12..15, 15..17].into_iter().any(unreported_wreck) {
            side["fleet"] = json!(fleet.iter().map(|cell| format!("{:x}{:x}", cell.0, cell.1)).collect::<String>());
            return;
        }
    }
}

#[test]
fn a_stored_game_of_the_first_release_loads_and_finishes() {
    let grid = |rows: &str| format!("{rows}{}", "/..........".repeat(5));
    let stored = json!({
        "options": {"mode": "computer", "racers": 2, "level": "hard", "size": 10, "salvo": "afloat", "salvoSize": 5,
            "silentSinking": false, "movingShips": true, "moveEvery": 10, "deformedShips": false},
        "tables": [{
            "sides": [
                {"fleet": "0001020304101112132021223031324041", "shots": 5, "ages": [[[0, 7], 1], [[0, 0], 0]],
                    "grid": grid("x......1../........../........../........../..........")},
                {"fleet": "0001020304101112132021223031324041", "shots": 5, "repeats": [[[4, 0], 2]],
                    "grid": grid(".........o/........../........../........../##........")},
            ],
            "stage": {"moving": {"awaited": [true, false], "next": {"side": 0, "left": 5}}},
            "step": 2, "turns": 20, "due": 120_000,
            "events": [{"number": 10, "by": 1, "cell": [0, 0], "hit": true}],
        }],
    });
    let mut sea = Sea { game: serde_json::from_value(stored).unwrap(), ..Sea::new(Options::default()) };
    sea.act(0, Action::Keep).unwrap();
    for cell in sea.computer_fleet(0).into_iter().take(15) {
        sea.shoot(0, cell);
    }
    assert_eq!(sea.winners(), Some(vec![0]));
}
