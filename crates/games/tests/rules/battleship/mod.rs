mod computer;
mod days;
mod duel;
mod laws;
mod moving;
mod placing;
mod race;
mod salvo;
mod shooting;
mod silent;

use parlour_games::{Context, Game, Millis, Rng, Seat, Viewer, battleship::*};
use rand::SeedableRng;

use crate::laws::json;

/// Whether a shot here could find something new.
fn is_open(mark: Mark) -> bool {
    matches!(mark, Mark::Untouched | Mark::Stale(_))
}

/// A game, with its clock and its chance.
#[derive(Clone)]
struct Sea {
    game: Battleship,
    now: Millis,
    rng: Rng,
}

/// Where `deploy` puts a ship: each in a row of its own, from the left.
fn berth(kind: ShipKind) -> Vec<Cell> {
    row(kind as u8, 0, kind)
}

fn row(row: u8, from: u8, kind: ShipKind) -> Vec<Cell> {
    (from..).take(kind.size()).map(|column| Cell(row, column)).collect()
}

/// Open water in a deployed fleet.
const WATER: Cell = Cell(9, 9);

fn duel() -> Options {
    Options { mode: Mode::Duel, ..Options::default() }
}

impl Sea {
    fn new(options: Options) -> Self {
        Self::seeded(options, 1)
    }

    fn seeded(options: Options, seed: u64) -> Self {
        let mut rng = Rng::seed_from_u64(seed);
        let seats = Battleship::seating(&options).unwrap().max;
        Self { game: Battleship::start(options, (), seats, &mut Context::new(0, &mut rng)).unwrap(), now: 0, rng }
    }

    /// Everybody has deployed, and it is seat 0's turn.
    fn battle(options: Options) -> Self {
        let deployed = |seed| {
            let mut sea = Self::seeded(options, seed);
            (0..Battleship::seating(&options).unwrap().max).for_each(|seat| sea.deploy(seat));
            sea
        };
        (1..).map(deployed).find(|sea| sea.view(0).turn == Some(0)).unwrap()
    }

    fn act(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.game.act(seat, action, &mut Context::new(self.now, &mut self.rng))
    }

    fn place(&mut self, seat: Seat, ship: ShipKind, cells: &[Cell]) -> Result<(), Refusal> {
        self.act(seat, Action::Place { ship, cells: cells.to_vec() })
    }

    fn deploy(&mut self, seat: Seat) {
        ShipKind::ALL.into_iter().for_each(|kind| self.place(seat, kind, &berth(kind)).unwrap());
        self.act(seat, Action::Ready).unwrap();
    }

    fn shoot(&mut self, seat: Seat, cell: Cell) -> Shot {
        self.act(seat, Action::Shoot { cell }).unwrap();
        let view = self.view(seat);
        *view.events.iter().rfind(|shot| Some(shot.by) == view.you).unwrap()
    }

    /// In a duel, fires at these cells while the other seat wastes its turns. Returns the last shot.
    fn bombard(&mut self, seat: Seat, cells: &[Cell]) -> Shot {
        let fire = |&cell| {
            self.waste_turn(1 - seat);
            self.shoot(seat, cell)
        };
        Vec::from_iter(cells.iter().map(fire)).pop().unwrap()
    }

    fn waste_turn(&mut self, seat: Seat) {
        for _ in 0..self.view(seat).shots_left.unwrap_or(0) {
            self.shoot(seat, WATER);
        }
    }

    fn leave(&mut self, seat: Seat) {
        self.game.leave(seat, &mut Context::new(self.now, &mut self.rng));
    }

    fn wait(&mut self, millis: Millis) {
        self.now += millis;
        if self.game.deadline().is_some_and(|deadline| deadline.at() <= self.now) {
            self.game.on_deadline(&mut Context::new(self.now, &mut self.rng));
        }
    }

    fn view(&self, seat: Seat) -> View {
        self.game.view(Viewer::Seat(seat))
    }

    fn tv(&self) -> View {
        self.game.view(Viewer::Spectator)
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        let standings = self.game.outcome()?.standings;
        Some(standings.iter().filter(|standing| standing.won).map(|standing| standing.seat).collect())
    }

    /// The 17 cells of a seat's computer, carrier first, read from the stored state.
    fn computer_fleet(&self, seat: Seat) -> Vec<Cell> {
        laws::read_fleet(&json(&self.game)["tables"][usize::from(seat)]["sides"][1]["fleet"])
    }

    /// Beats the computer in 17 shots and some wasted ones.
    fn win(&mut self, seat: Seat, wasted: usize) {
        let fleet = self.computer_fleet(seat);
        for cell in std::iter::repeat_n(fleet[0], wasted).chain(fleet) {
            self.shoot(seat, cell);
        }
    }

    /// Shoots at one cell until the computer has won.
    fn lose(&mut self, seat: Seat) {
        while self.view(seat).winner.is_none() {
            self.shoot(seat, WATER);
        }
    }
}
