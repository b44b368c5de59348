use serde::{Deserialize, Serialize};

use super::{
    Action, Choice, Ending, Mode, Options, Phase, Refusal, View, facts,
    fleet::Fleet,
    race::Race,
    table::{Stage, Table},
};
use crate::{Contest, Context, Deadline, Fact, Game, Outcome, Seat, Seating, Viewer};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Battleship {
    options: Options,
    /// One for each seat in a race, and otherwise one.
    tables: Vec<Table>,
}

impl Battleship {
    /// A seat's table, and its side of it.
    fn place_of(&self, seat: Seat) -> Option<(usize, usize)> {
        let seat = usize::from(seat);
        match self.options.mode {
            Mode::Duel => (seat < 2).then_some((0, seat)),
            Mode::Computer | Mode::Race => (seat < self.tables.len()).then_some((seat, 0)),
        }
    }

    fn race(&self) -> Option<Race<'_>> {
        (self.options.mode == Mode::Race).then(|| Race::new(&self.tables))
    }

    fn is_over(&self) -> bool {
        self.race().map_or_else(|| self.tables[0].winner().is_some() || self.has_lapsed(), |race| race.is_decided())
    }

    /// Both sides of a game over days have let their time run out, so nobody wins.
    fn has_lapsed(&self) -> bool {
        self.options.days_per_move.is_some() && (0..2).all(|side| self.tables[0].is_overdue(side))
    }

    /// A host can start a duel against somebody who never learns of it.
    fn was_never_taken_up(&self) -> bool {
        let table = &self.tables[0];
        matches!(table.stage, Stage::Finished { winner, ending: Ending::Forfeited }
                if !table.sides[1 - winner].fleet.is_complete())
    }

    /// The tables and sides that would forfeit if this one made a claim.
    fn overdue_rivals(&self, (table, side): (usize, usize)) -> Vec<(usize, usize)> {
        let own = &self.tables[table];
        match self.race() {
            Some(race) if race.keeps_waiting(own) => {
                let is_overdue = |table: &Table| race.awaits(table) && table.is_overdue(0);
                (0..self.tables.len())
                    .filter(|&other| is_overdue(&self.tables[other]))
                    .map(|other| (other, 0))
                    .collect()
            }
            None if !own.awaits(side) && own.is_overdue(1 - side) => vec![(table, 1 - side)],
            _ => Vec::new(),
        }
    }

    fn claim(&mut self, place: (usize, usize)) -> Result<(), Refusal> {
        let overdue_rivals = self.overdue_rivals(place);
        for &(table, side) in &overdue_rivals {
            self.tables[table].lose(side, Ending::Forfeited);
        }
        if overdue_rivals.is_empty() { Err(Refusal::MoveNotOverdue) } else { Ok(()) }
    }
}

impl Game for Battleship {
    type Options = Options;
    type Content = ();
    type Action = Action;
    type View = View;
    type Refusal = Refusal;

    fn seating(options: &Options) -> Result<Seating, Refusal> {
        options.seating()
    }

    fn by_correspondence(options: &Options) -> bool {
        options.days_per_move.is_some()
    }

    fn start(options: Options, (): (), seats: u8, cx: &mut Context) -> Result<Self, Refusal> {
        if seats != options.seating()?.max {
            return Err(Refusal::WrongNumberOfPlayers);
        }
        let tables = if options.mode == Mode::Race { seats } else { 1 };
        Ok(Self { options, tables: (0..tables).map(|_| Table::new(&options, cx)).collect() })
    }

    fn allowed_in_pause(action: &Action) -> bool {
        matches!(action, Action::Resign | Action::ClaimForfeit)
    }

    fn act(&mut self, seat: Seat, action: Action, cx: &mut Context) -> Result<(), Refusal> {
        let (index, side) = self.place_of(seat).ok_or(Refusal::NotSeated)?;
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let (table, options) = (&mut self.tables[index], &self.options);
        let (placing, moving) = (table.is_placing(side), table.is_moving(side));
        match action {
            Action::ClaimForfeit => self.claim((index, side))?,
            _ if table.winner().is_some() => return Err(Refusal::GameOver),
            Action::Resign => table.lose(side, Ending::Resigned),
            Action::Shoot { cell } => table.shoot(side, cell, options, cx)?,
            Action::Place { ship, cells } if placing || moving => {
                if !table.sides[side].undamaged().any(|kind| kind == ship) {
                    return Err(Refusal::ShipDamaged);
                }
                table.sides[side].fleet.place(ship, cells, options)?;
                if moving {
                    table.log_ship(side, ship, options);
                    table.settle(side, options, cx);
                } else {
                    table.extend_placing(side, options, cx.now);
                }
            }
            Action::PlaceRandomly if placing => {
                table.sides[side].fleet = Fleet::random(options, cx.rng);
                table.extend_placing(side, options, cx.now);
            }
            Action::Keep if moving => table.settle(side, options, cx),
            Action::Place { .. } | Action::PlaceRandomly | Action::Keep => return Err(Refusal::FleetLocked),
            Action::Ready if !placing => return Err(Refusal::AlreadyReady),
            Action::Ready if !table.sides[side].fleet.is_complete() => return Err(Refusal::ShipsMissing),
            Action::Ready => table.settle(side, options, cx),
        }
        Ok(())
    }

    fn leave(&mut self, seat: Seat, _: &mut Context) {
        if let Some((table, side)) = self.place_of(seat).filter(|_| !self.is_over()) {
            self.tables[table].lose(side, Ending::Resigned);
        }
    }

    fn concede(&mut self, host: Seat, _kicked: Seat, away: bool, cx: &mut Context) -> bool {
        let resigns = self.options.mode == Mode::Duel && !away && !self.is_over();
        if resigns {
            self.leave(host, cx);
        }
        resigns
    }

    fn is_rated(&self) -> bool {
        self.options.mode == Mode::Duel && !self.was_never_taken_up()
    }

    fn replays(&self) -> Vec<crate::Replay> {
        if self.is_over() { super::record::replays(&self.tables, &self.options) } else { Vec::new() }
    }

    fn review(record: &str) -> Option<serde_json::Value> {
        serde_json::to_value(super::Review::of(record)?).ok()
    }

    fn awaits(&self, seat: Seat) -> bool {
        !self.is_over() && self.place_of(seat).is_some_and(|(table, side)| self.tables[table].awaits(side))
    }

    fn thinks(&self) -> bool {
        self.options.mode != Mode::Duel
    }

    fn deadline(&self) -> Option<Deadline> {
        if self.options.mode == Mode::Computer || self.is_over() {
            return None;
        }
        if let Some(length) = self.options.time_per_move() {
            return self.tables[0].due().map(|ends| Deadline::Countdown { ends, length });
        }
        self.tables.iter().filter_map(Table::deadline).min().map(Deadline::Patience)
    }

    fn on_deadline(&mut self, cx: &mut Context) {
        for table in &mut self.tables {
            table.pass_time(cx.now);
        }
        if self.options.days_per_move.is_some()
            && !self.is_over()
            && let Some(late) = (0..2).find(|&side| self.tables[0].is_overdue(side))
        {
            self.tables[0].lose(late, Ending::Forfeited);
        }
    }

    fn facts(&self) -> Vec<Fact> {
        let places = (0..=Seat::MAX).map_while(|seat| Some((seat, self.place_of(seat)?)));
        let of_place = |(seat, (table, side)): (Seat, (usize, usize))| {
            let sides = &self.tables[table].sides;
            facts::of(seat, &sides[side], &sides[1 - side])
        };
        places.flat_map(of_place).collect()
    }

    fn step(&self) -> u32 {
        // Racers play at their own pace, so one's change of phase must not make another's action stale.
        if self.options.mode == Mode::Race {
            self.is_over().into()
        } else {
            self.tables[0].step + u32::from(self.has_lapsed())
        }
    }

    /// The seat's hits. Ships sunk would give silent sinking away.
    fn score(&self, seat: Seat) -> i32 {
        self.place_of(seat).map_or(0, |(table, side)| self.tables[table].sides[1 - side].hits_taken() as i32)
    }

    fn view(&self, viewer: Viewer) -> View {
        let (options, over) = (&self.options, self.is_over());
        let place = viewer.seat().and_then(|seat| self.place_of(seat));
        let mut view = match place {
            Some((table, side)) => self.tables[table].view(Some(side), options, over),
            None if options.mode != Mode::Race => self.tables[0].view(None, options, over),
            None => View::blank(options, if over { Phase::Finished } else { Phase::Shooting }),
        };
        if let Some(place @ (table, side)) = place {
            let table = &self.tables[table];
            let awaited = self.race().map_or(options.mode == Mode::Duel && !over, |race| race.awaits(table));
            view.warning = table.warning(side).filter(|_| awaited);
            view.sides[side].seat = viewer.seat();
            if !self.overdue_rivals(place).is_empty() {
                view.may.push(Choice::ClaimForfeit);
            }
        }
        if let Some(race) = self.race() {
            view.racers = race.racers(options);
        }
        view
    }

    fn outcome(&self) -> Option<Outcome> {
        if let Some(race) = self.race() {
            return race.is_decided().then(|| race.outcome());
        }
        if self.has_lapsed() {
            return Some(Outcome::duel(Contest::Void, &[self.score(0), self.score(1)], None));
        }
        let winner = Some(self.tables[0].winner()? as Seat);
        Some(match self.options.mode {
            Mode::Duel if self.options.days_per_move.is_some() && self.was_never_taken_up() => {
                Outcome::duel(Contest::Unranked, &[0, 0], winner)
            }
            Mode::Duel => Outcome::duel(Contest::People, &[self.score(0), self.score(1)], winner),
            _ => Outcome::duel(Contest::Computer, &[self.score(0)], winner),
        })
    }
}
