//! Bluff: invent a false answer that fools your friends, then find the true one.
//!
//! Each round asks a question that few can answer. Everybody **writes** a lie; one that is empty, late or in fact
//! true costs a point. The distinct lies and the truth are shuffled into one list, in one style, and everybody
//! **chooses**. The **reveal** pays 3 points for finding the truth and 1 for each player who fell for your lie, and
//! takes 1 for picking your own. With fewer than two lies there is nothing to choose, and nobody gains. A **ranking**
//! closes the round. Likes earn no points: they decide who is named the best liar at the end.
//!
//! An answer that is merely [near](crate::text::Closeness) the truth stays off the list and costs nothing. In a large
//! room each player is dealt a short ballot in place of the whole list.

mod action;
mod ballot;
mod deal;
mod facts;
mod flow;
mod forget;
mod limits;
mod options;
mod party;
mod round;
mod scoring;
mod vetting;
mod view;

use std::collections::VecDeque;

pub use action::{Action, Refusal};
pub use ballot::Source;
use flow::Timer;
use limits::{MAX_PLAYERS, MIN_PLAYERS};
pub use options::{BallotSize, Options};
pub use round::{Fault, Slip};
use round::{Round, Stage};
use scoring::Tally;
pub use scoring::{Favourite, Gain};
use serde::{Deserialize, Serialize};
use view::Cache;
pub use view::{Choice, Counts, Own, Phase, Rank, Reveal, Totals, Verdict, View};

pub use crate::text::{MAX_ANSWER_CHARS, counts_as_truth, in_one_style, is_blank, same_answer};
use crate::{
    Card, Context, Deadline, Deck, Fact, Game, Lang, Needs, Outcome, Seat, Seating, Unvetted, Viewer,
    party::{Party, Ranking, Roster},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bluff {
    options: Options,
    lang: Lang,
    roster: Roster,
    tallies: Vec<Tally>,
    round: Round,
    upcoming: VecDeque<Card>,
    favourite: Option<Favourite>,
    /// Whether any round has reached its reveal. A game that ends before that counts for nobody.
    scored: bool,
    timer: Option<Timer>,
    step: u32,
    /// How many questions the host has dropped in this game.
    #[serde(default)]
    dropped: u32,
    #[serde(skip)]
    cache: Cache,
}

impl Bluff {
    fn ranking(&self) -> Ranking {
        Ranking::new(&self.tallies.iter().map(|tally| tally.score).collect::<Vec<_>>(), &self.roster)
    }

    fn write(&mut self, seat: Seat, text: &str, cx: &mut Context) -> Result<(), Refusal> {
        self.round.write(seat, text, self.lang)?;
        if let Some(lie) = self.round.lie_of(seat).filter(|_| self.options.vetting).map(String::from) {
            self.round.reviews.submit(&lie, cx.rng);
        }
        Ok(())
    }
}

impl Game for Bluff {
    type Options = Options;
    type Content = Deck;
    type Action = Action;
    type View = View;
    type Refusal = Refusal;

    fn seating(options: &Options) -> Result<Seating, Refusal> {
        options.check().map(|()| Seating::between(MIN_PLAYERS, MAX_PLAYERS))
    }

    fn needs(options: &Options) -> Needs {
        Needs::Questions { pack: options.pack.clone(), count: options.rounds as usize }
    }

    /// A question whose choices refer to each other has no truth that stands alone.
    fn can_ask(card: &Card) -> bool {
        !crate::text::has_fixed_choices(&card.question)
    }

    fn start(options: Options, deck: Deck, seats: u8, cx: &mut Context) -> Result<Self, Refusal> {
        Self::start_with_cards(options, deck.lang, deck.questions.into_iter().map(Card::from).collect(), seats, cx)
    }

    fn start_with_cards(
        options: Options,
        lang: Lang,
        cards: Vec<Card>,
        seats: u8,
        cx: &mut Context,
    ) -> Result<Self, Refusal> {
        options.check()?;
        if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&seats) {
            return Err(Refusal::WrongNumberOfPlayers);
        }
        let mut upcoming: VecDeque<_> = cards.into_iter().take(options.rounds as usize).collect();
        let roster = Roster::new(seats);
        let mut game = Self {
            options: Options { rounds: upcoming.len() as u32, ..options },
            lang,
            tallies: vec![Tally::default(); seats.into()],
            round: Round::new(1, upcoming.pop_front().ok_or(Refusal::PackEmpty)?, &roster),
            roster,
            upcoming,
            favourite: None,
            scored: false,
            timer: None,
            step: 0,
            dropped: 0,
            cache: Cache::default(),
        };
        game.begin_phase(cx.now);
        Ok(game)
    }

    fn act(&mut self, seat: Seat, action: Action, cx: &mut Context) -> Result<(), Refusal> {
        self.cache.clear();
        if !self.roster.remains(seat) {
            return Err(Refusal::NotInRound);
        }
        match action {
            Action::Write { text } => self.write(seat, &text, cx)?,
            Action::Choose { option } => self.round.choose(seat, &option)?,
            Action::Like { option } => self.round.results_mut()?.0.like(seat, &option, true)?,
            Action::Unlike { option } => self.round.results_mut()?.0.like(seat, &option, false)?,
            Action::Next => _ = self.round.results_mut()?.1.insert(seat),
        }
        self.go_on_if_all_done(cx);
        Ok(())
    }

    fn leave(&mut self, seat: Seat, cx: &mut Context) {
        self.cache.clear();
        if self.is_over() {
            return;
        }
        self.roster.leave(seat);
        if self.roster.remaining().count() < MIN_PLAYERS.into() {
            self.abandon(cx.now);
        }
        self.go_on_if_all_done(cx);
    }

    fn forget(&mut self, seat: Seat) {
        self.cache.clear();
        self.erase_lies(seat);
    }

    fn set_away(&mut self, seat: Seat, away: bool, cx: &mut Context) {
        self.cache.clear();
        self.roster.set_away(seat, away);
        self.go_on_if_all_done(cx);
    }

    /// Nobody is admitted in the last round: they would be ranked without having played.
    fn admit(&mut self, _cx: &mut Context) -> Option<Seat> {
        self.cache.clear();
        self.upcoming.front()?;
        let seat = self.roster.add(MAX_PLAYERS)?;
        self.tallies.push(Tally::default());
        Some(seat)
    }

    fn rejoin(&mut self, seat: Seat, cx: &mut Context) -> bool {
        self.cache.clear();
        let is_back = !self.is_over() && self.roster.rejoin(seat, MAX_PLAYERS);
        if is_back {
            self.go_on_if_all_done(cx);
        }
        is_back
    }

    fn plays(&self, seat: Seat) -> bool {
        self.roster.remains(seat) && self.round.includes(seat)
    }

    fn stop(&mut self, cx: &mut Context) {
        self.cache.clear();
        if !self.is_over() {
            self.abandon(cx.now);
        }
    }

    fn drop_question(&mut self, spare: Option<Card>, cx: &mut Context) -> bool {
        self.cache.clear();
        let is_open = matches!(self.round.stage, Stage::Writing | Stage::Vetting | Stage::Choosing { .. });
        if is_open {
            self.replace_question(spare, cx.now);
        }
        is_open
    }

    fn picture_on_show(&self) -> Option<&str> {
        self.round.picture.as_ref().filter(|_| !self.is_over()).map(|picture| &*picture.id)
    }

    fn unvetted(&self) -> Vec<Unvetted> {
        self.round.reviews.waiting().collect()
    }

    fn vet(&mut self, item: &str, allow: bool, cx: &mut Context) -> bool {
        self.cache.clear();
        let waited = self.round.reviews.decide(item, allow);
        if waited {
            self.go_on_if_all_done(cx);
        }
        waited
    }

    fn party(&self) -> Option<&dyn Party> {
        Some(self)
    }

    fn skip(&mut self, cx: &mut Context) -> bool {
        self.cache.clear();
        let running = !self.is_over();
        self.end_phase(cx);
        self.go_on_if_all_done(cx);
        running
    }

    fn hide(&mut self, item: &str, _cx: &mut Context) -> bool {
        self.cache.clear();
        match self.round.stage.ballot_mut().and_then(|ballot| ballot.find(item).ok()) {
            Some(entry) => entry.hide(),
            None => return self.favourite.take_if(|favourite| favourite.id == item).is_some(),
        }
        true
    }

    fn words(action: &Action) -> Option<&str> {
        if let Action::Write { text } = action { Some(text) } else { None }
    }

    fn deadline(&self) -> Option<Deadline> {
        self.timer.map(|Timer { ends, length }| Deadline::Countdown { ends, length })
    }

    fn on_deadline(&mut self, cx: &mut Context) {
        if let Stage::Writing = self.round.stage {
            self.round.mark_late(&self.roster);
        }
        self.skip(cx);
    }

    fn facts(&self) -> Vec<Fact> {
        self.noted_facts()
    }

    fn step(&self) -> u32 {
        self.step
    }

    fn score(&self, seat: Seat) -> i32 {
        self.tallies.get(usize::from(seat)).map_or(0, |tally| tally.score)
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| self.ranking().into_outcome(self.scored))
    }
}
