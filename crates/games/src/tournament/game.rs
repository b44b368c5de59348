mod watching;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{
    action::{Action, Refusal},
    bracket::Bracket,
    cached::Cached,
    duel::Duel,
    options::{Format, Options},
    person::Person,
    round::{Match, Pairing, Round},
    view::{Phase, View},
};
use crate::{
    Contest, Context, Deadline, Ended, Fact, Feat, Feats, Game, Millis, Outcome, Seat, Seating, Split, Viewer,
    battleship::Battleship, party::MAX_SEATS, war::War,
};

/// The longest time between two rounds. The first round has none before it, and takes tips for as long once it runs.
const BREAK: Millis = 20_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tournament {
    options: Options,
    entrants: u8,
    /// By seat: the entrants, and then the onlookers.
    people: Vec<Person>,
    bracket: Cached<Bracket>,
    pairings: Cached<Vec<Pairing>>,
    /// What each entrant did in their matches that are over.
    feats: Cached<Vec<Feats>>,
    /// The running or last round. Of earlier ones only the pairings are kept.
    round: Round,
    stage: Stage,
    /// A seat adds the step of its match to this, so at the end of a round it rises past them all.
    step: u32,
    /// The matches that have been won since `take_ended`.
    #[serde(skip)]
    ended: Vec<Match>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Playing { tips_close: Option<Millis> },
    Between { ends: Millis },
    Finished,
}

impl Tournament {
    fn person(&mut self, seat: Seat) -> &mut Person {
        &mut self.people[usize::from(seat)]
    }

    fn entrants(&self) -> &[Person] {
        &self.people[..self.entrants.into()]
    }

    fn awaited(&self) -> usize {
        self.entrants().iter().filter(|person| !(person.ready || person.left || person.away)).count()
    }

    fn draw_round(&mut self) {
        self.bracket.edit().extend(self.options.format, |seat| self.people[usize::from(seat)].out_in.is_none());
    }

    fn begin_round(&mut self, tips_close: Option<Millis>, cx: &mut Context) {
        let (pairings, mut matches) = (self.pairings.edit(), Vec::new());
        for seats in self.bracket.pairs() {
            let duel = Cached::new(Duel::start(self.options.duel, cx));
            matches.push(Match { index: pairings.len() as u16, seats, duel });
            pairings.push(Pairing { seats, winner: None });
        }
        self.round = Round::new(self.bracket.rounds.len() as u8, matches);
        (self.stage, self.step) = (Stage::Playing { tips_close }, self.step + 1);
        self.people.iter_mut().for_each(|person| (person.ready, person.watching) = (false, None));
        for position in 0..self.round.matches.len() {
            let left = self.round.matches[position].seats.map(|seat| self.person(seat).left);
            self.play(position, cx, |duel, cx| duel.go_without(left, cx));
        }
    }

    /// Changes a running match of this round, and books it if that ends it.
    fn play<T>(&mut self, position: usize, cx: &mut Context, change: impl FnOnce(&mut Duel, &mut Context) -> T) -> T {
        let result = change(self.round.matches[position].duel.edit(), cx);
        if self.round.matches[position].duel.is_over() {
            self.book(self.round.matches[position].clone());
        }
        result
    }

    fn book(&mut self, game: Match) {
        let winner = game.duel.winner().map(|side| game.seats[usize::from(side)]);
        self.pairings.edit()[usize::from(game.index)].winner = winner;
        for seat in game.seats.into_iter().filter(|&seat| Some(seat) != winner) {
            // In a round robin, those who have left go on to lose their remaining matches.
            if self.options.format == Format::Knockout || winner.is_none() && !self.person(seat).left {
                self.person(seat).out_in = Some(self.round.number);
            }
        }
        let Some(winner) = winner else { return };
        self.person(winner).wins += 1;
        self.people.iter_mut().for_each(|person| person.right_tips += u8::from(person.tips.contains(&winner)));
        for Fact { seat: side, feat, value } in game.duel.facts() {
            self.feats.edit()[usize::from(game.seats[usize::from(side)])].add(feat, value);
        }
        self.ended.push(game);
    }

    /// Goes on for as long as nobody is waited for.
    fn advance(&mut self, cx: &mut Context) {
        loop {
            match self.stage {
                Stage::Playing { .. } if self.round.running().next().is_none() => self.end_round(cx.now),
                Stage::Between { .. } if self.all_are_ready() => self.begin_round(None, cx),
                _ => return,
            }
        }
    }

    /// If all are merely away, the break runs its time.
    fn all_are_ready(&self) -> bool {
        let entrants = || self.entrants().iter();
        self.awaited() == 0 && (entrants().any(|person| person.ready) || entrants().all(|person| person.left))
    }

    fn end_round(&mut self, now: Millis) {
        self.people.iter_mut().for_each(|person| person.tips.clear());
        // A round that has only byes is passed over.
        loop {
            let number = self.bracket.rounds.len() as u8;
            if self.options.format == Format::Knockout {
                for seat in self.bracket.byes() {
                    let person = &mut self.people[usize::from(seat)];
                    person.out_in = person.left.then_some(number);
                }
            }
            if number == self.bracket.length(self.options.format) {
                return self.enter(Stage::Finished);
            }
            self.draw_round();
            if self.bracket.pairs().next().is_some() {
                return self.enter(Stage::Between { ends: now + BREAK });
            }
        }
    }

    fn enter(&mut self, stage: Stage) {
        self.step += 1 + self.round.matches.iter().map(|game| game.duel.step()).max().unwrap_or_default();
        self.stage = stage;
    }

    fn resign(&mut self, seat: Seat, cx: &mut Context) {
        if let Some((position, side)) = self.round.running_place_of(seat) {
            self.play(position, cx, |duel, cx| duel.go_without([side == 0, side == 1], cx));
            self.round.feature(position, cx.now);
        }
    }
}

impl Split for Tournament {
    fn seat_fields(&self, seat: Seat) -> Box<RawValue> {
        to_raw_value(&self.personal(Viewer::Seat(seat))).expect("a view serialises")
    }

    fn is_in_play(&self, seat: Seat) -> bool {
        self.round.running_place_of(seat).is_some()
    }
}

impl Game for Tournament {
    type Options = Options;
    type Content = ();
    type Action = Action;
    type View = View;
    type Refusal = Refusal;

    fn seating(options: &Options) -> Result<Seating, Refusal> {
        options.seating()
    }

    fn start(options: Options, (): (), seats: u8, cx: &mut Context) -> Result<Self, Refusal> {
        let seating = options.seating()?;
        if !(seating.min..=seating.max).contains(&seats) {
            return Err(Refusal::WrongNumberOfPlayers);
        }
        let mut tournament = Self {
            options,
            entrants: seats,
            people: vec![Person::default(); seats.into()],
            bracket: Cached::new(Bracket::draw(options.format, seats, cx.rng)),
            pairings: Cached::new(Vec::new()),
            feats: Cached::new(vec![Feats::default(); seats.into()]),
            round: Round::default(),
            stage: Stage::Between { ends: cx.now },
            step: 0,
            ended: Vec::new(),
        };
        tournament.draw_round();
        tournament.begin_round(Some(cx.now + BREAK), cx);
        Ok(tournament)
    }

    fn allowed_in_pause(action: &Action) -> bool {
        match action {
            Action::Next => false,
            Action::Tip { .. } | Action::Watch { .. } => true,
            Action::War(action) => War::allowed_in_pause(action),
            Action::Battleship(action) => Battleship::allowed_in_pause(action),
        }
    }

    fn act(&mut self, seat: Seat, action: Action, cx: &mut Context) -> Result<(), Refusal> {
        if usize::from(seat) >= self.people.len() {
            return Err(Refusal::NotSeated);
        }
        match (self.stage, action) {
            (Stage::Finished, _) => return Err(Refusal::GameOver),
            (Stage::Playing { .. }, Action::Next) => return Err(Refusal::RoundRunning),
            (_, Action::Next) => self.person(seat).ready = true,
            (_, Action::Tip { seat: winner }) => self.tip(seat, winner)?,
            (_, Action::Watch { index }) => self.watch(seat, index)?,
            (_, action) => {
                let (position, side) = self.round.running_place_of(seat).ok_or(Refusal::NoMatch)?;
                self.play(position, cx, |duel, cx| duel.act(side, action, cx))?;
                self.round.feature(position, cx.now);
            }
        }
        self.advance(cx);
        Ok(())
    }

    fn act_as_onlooker(&mut self, action: Action, cx: &mut Context) -> Option<Result<(), Refusal>> {
        let seat = self.people.len() as Seat;
        if seat == MAX_SEATS || !matches!(action, Action::Tip { .. } | Action::Watch { .. }) {
            return None;
        }
        self.people.push(Person::default());
        Some(self.act(seat, action, cx).inspect_err(|_| self.people.truncate(seat.into())))
    }

    fn leave(&mut self, seat: Seat, cx: &mut Context) {
        if self.stage != Stage::Finished && seat < self.entrants {
            self.person(seat).left = true;
            self.resign(seat, cx);
            self.advance(cx);
        }
    }

    /// The host may lose their match by it, but the tournament goes on.
    fn concede(&mut self, host: Seat, kicked: Seat, away: bool, cx: &mut Context) -> bool {
        if let Some((position, side)) = self.round.running_place_of(host)
            && self.round.matches[position].seats.contains(&kicked)
            && self.round.matches[position].duel.to_game().concede(side, 1 - side, away, cx)
        {
            self.resign(host, cx);
        }
        false
    }

    fn rejoin(&mut self, seat: Seat, _: &mut Context) -> bool {
        self.stage != Stage::Finished && usize::from(seat) < self.people.len()
    }

    fn plays(&self, seat: Seat) -> bool {
        seat < self.entrants
    }

    /// The running matches count for nobody, but for the host's own, or a host who is losing could be rid of it.
    fn stop(&mut self, cx: &mut Context) {
        if self.stage == Stage::Finished {
            return;
        }
        cx.host.into_iter().for_each(|host| self.resign(host, cx));
        for game in self.round.matches.iter_mut().filter(|game| !game.duel.is_over()) {
            game.duel.edit().go_without([true; 2], cx);
        }
        let reached = self.bracket.rounds.len() as u8;
        for person in self.people.iter_mut().filter(|person| person.left) {
            person.out_in.get_or_insert(reached);
        }
        self.enter(Stage::Finished);
    }

    fn set_away(&mut self, seat: Seat, away: bool, cx: &mut Context) {
        if self.stage != Stage::Finished && seat < self.entrants {
            self.person(seat).away = away;
            self.advance(cx);
        }
    }

    fn skip(&mut self, cx: &mut Context) -> bool {
        let is_between = matches!(self.stage, Stage::Between { .. });
        if is_between {
            self.begin_round(None, cx);
            self.advance(cx);
        }
        is_between
    }

    fn split(&self) -> Option<&dyn Split> {
        Some(self)
    }

    fn take_ended(&mut self) -> Vec<Ended> {
        let ended = |game: Match| Ended { number: game.index, seats: game.seats.into(), game: game.duel.to_game() };
        self.ended.drain(..).map(ended).collect()
    }

    /// Never a beat: behind one match's auto play, another's wait must get back the time of an outage.
    fn deadline(&self) -> Option<Deadline> {
        match self.stage {
            Stage::Playing { tips_close } => self
                .round
                .running()
                .filter_map(|game| game.duel.deadline())
                .chain(tips_close)
                .min()
                .map(Deadline::Patience),
            Stage::Between { ends } => Some(Deadline::Countdown { ends, length: BREAK }),
            Stage::Finished => None,
        }
    }

    fn on_deadline(&mut self, cx: &mut Context) {
        match &mut self.stage {
            Stage::Playing { tips_close } => {
                tips_close.take_if(|closes| *closes <= cx.now);
                for position in 0..self.round.matches.len() {
                    if self.round.matches[position].duel.deadline().is_some_and(|at| at <= cx.now) {
                        self.play(position, cx, Duel::pass_time);
                        self.round.feature(position, cx.now);
                    }
                }
            }
            Stage::Between { .. } => self.begin_round(None, cx),
            Stage::Finished => {}
        }
        self.advance(cx);
    }

    fn step(&self) -> u32 {
        self.step
    }

    fn step_for(&self, seat: Seat) -> u32 {
        let own = self.round.place_of(seat).filter(|_| matches!(self.stage, Stage::Playing { .. }));
        self.step + own.map_or(0, |(position, _)| self.round.matches[position].duel.step())
    }

    /// The matches won. A score within a match would send its every move to the whole room.
    fn score(&self, seat: Seat) -> i32 {
        self.people.get(usize::from(seat)).map_or(0, |person| person.wins.into())
    }

    fn view(&self, viewer: Viewer) -> View {
        let phase = match self.stage {
            Stage::Playing { .. } => Phase::Playing,
            Stage::Between { .. } => Phase::Between,
            Stage::Finished => Phase::Finished,
        };
        View {
            phase,
            options: self.options,
            round: self.round.number,
            rounds: self.bracket.length(self.options.format),
            entrants: self.entrants,
            matches: self.pairings.to_vec(),
            running: self.round.running().map(|game| game.index).collect(),
            draw: self.bracket.rounds.clone(),
            awaited: if phase == Phase::Between { self.awaited() as u8 } else { 0 },
            best_tipsters: if phase == Phase::Finished { self.best_tipsters() } else { None },
            personal: self.personal(viewer),
        }
    }

    fn facts(&self) -> Vec<Fact> {
        let tips =
            (0..).zip(&self.people).map(|(seat, person)| Fact::new(seat, Feat::RightTips, person.right_tips.into()));
        (0..).zip(self.feats.iter()).flat_map(|(seat, feats)| feats.facts(seat)).chain(tips).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.stage != Stage::Finished {
            return None;
        }
        let is_knockout = self.options.format == Format::Knockout;
        let merit = |person: &Person| if is_knockout { person.out_in.unwrap_or(u8::MAX) } else { person.wins }.into();
        let mut outcome = Outcome::by_score(&Vec::from_iter(self.entrants().iter().map(merit)), |_| true);
        let is_played = self.pairings.iter().any(|pairing| pairing.winner.is_some());
        let has_champion = self.entrants().iter().filter(|person| person.out_in.is_none()).count() == 1;
        for standing in &mut outcome.standings {
            standing.score = self.score(standing.seat);
            standing.won &= is_played && (has_champion || !is_knockout);
        }
        outcome.contest = if is_played { Contest::People } else { Contest::Void };
        Some(outcome)
    }
}
