//! War, the two-player card game of pure luck.
//!
//! The 52 cards are shuffled and dealt, 26 to each side. In a round the leader and then the other side lay their top
//! card, and the higher rank takes the table; aces are high and suits do not count. Equal ranks mean *war*: each side
//! lays three cards face down and a fourth face up, which decides, or ties and starts another war. The cards won go
//! under the winner's pile in random order, without which many deals would never end. Chance picks the first leader,
//! and the lead then changes every round.
//!
//! A side loses when it has no cards after a round, or fewer than four for a war. If both are short, the one with
//! fewer cards loses, and with equal piles the leader. In a *quick game* the larger pile wins after a set number of
//! rounds, or as soon after that as the piles differ.
//!
//! One side may *cheat*, openly and off the leaderboard: when it lays a deciding card second, it takes the lowest
//! winning card from anywhere in its pile.
//!
//! Ending early or leaving is a loss, unless the opponent is the computer, has offered to end too, or has said that
//! they sit at the same screen. Then the game counts for nobody. Whoever has waited two minutes for a card may claim
//! a forfeit, and the other side is warned 30 seconds before.

mod action;
mod card;
mod ending;
mod history;
mod options;
mod pile;
mod play;
mod table;
mod view;

use serde::{Deserialize, Serialize};

pub use action::{Action, Refusal};
pub use card::{Face, Suit};
pub use ending::{Ending, Reason};
pub use history::Sample;
pub use options::{Opponent, Options, Pace};
pub use view::{Phase, Player, Trick, View};

use crate::{
    Context, Deadline, FORFEIT_AFTER, FORFEIT_WARNING, Fact, Feat, ForfeitWarning, Game, Millis, Outcome, Seat,
    Seating, Viewer,
};
use history::History;
use pile::Pile;
use table::Table;

/// 0 or 1. A person's side is their seat, and the computer is side 1.
pub type Side = u8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct War {
    options: Options,
    piles: [Pile; 2],
    table: Table,
    /// The table of the round before, for showing who took it.
    last: Table,
    last_winner: Option<Side>,
    leader: Side,
    rounds: u32,
    wars: u32,
    /// By side. Several wars in one round are won as one.
    #[serde(default)]
    wars_won: [u32; 2],
    history: History,
    #[serde(rename = "wishes")]
    requests: [Requests; 2],
    due_since: Millis,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    warned: bool,
    overdue: bool,
    ending: Option<Ending>,
}

/// What a person has asked for. Nobody sets these for another seat.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Requests {
    pace: Option<Pace>,
    offers_end: bool,
    shares_screen: bool,
    /// Has done nothing since the game was saved, and may not know that it was loaded.
    #[serde(rename = "resting")]
    idle: bool,
    /// Is idle and away, so no move of theirs is overdue.
    excused: bool,
}

const fn other(side: Side) -> Side {
    side ^ 1
}

impl War {
    /// The number of tables won so far.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    fn is_person(&self, side: Side) -> bool {
        side < self.options.opponent.seats()
    }

    fn requests(&self, side: Side) -> Requests {
        self.requests[usize::from(side)]
    }

    fn restart_wait(&mut self, now: Millis) {
        (self.due_since, self.warned, self.overdue) = (now, false, false);
    }

    /// Whether somebody at another screen waits for this side's card.
    fn is_awaited(&self, side: Side) -> bool {
        self.turn() == Some(side) && self.is_person(other(side)) && !self.requests(other(side)).shares_screen
    }

    fn warning(&self, side: Side) -> Option<ForfeitWarning> {
        let warning = if self.overdue { ForfeitWarning::Overdue } else { ForfeitWarning::Soon };
        ((self.warned || self.overdue) && self.is_awaited(side)).then_some(warning)
    }

    /// A side's pile, and what it has on the table.
    fn cards(&self, side: Side) -> u8 {
        self.piles[usize::from(side)].len() + self.table.row(side).len() as u8
    }
}

impl Game for War {
    type Options = Options;
    type Content = ();
    type Action = Action;
    type View = View;
    type Refusal = Refusal;

    const SAVABLE: bool = true;

    fn seating(options: &Options) -> Result<Seating, Refusal> {
        options.check().map(|()| Seating::exactly(options.opponent.seats()))
    }

    fn start(options: Options, (): (), seats: u8, cx: &mut Context) -> Result<Self, Refusal> {
        if seats != Self::seating(&options)?.max {
            return Err(Refusal::WrongNumberOfPlayers);
        }
        Ok(Self::deal(options, cx))
    }

    fn allowed_in_pause(action: &Action) -> bool {
        matches!(action, Action::End | Action::OfferEnd | Action::WithdrawOffer | Action::ClaimForfeit)
    }

    fn act(&mut self, seat: Seat, action: Action, cx: &mut Context) -> Result<(), Refusal> {
        self.apply(seat, action, cx)
    }

    fn leave(&mut self, seat: Seat, _cx: &mut Context) {
        if self.ending.is_none() && self.is_person(seat) {
            self.give_up(seat, Reason::Left);
        }
    }

    fn set_away(&mut self, seat: Seat, away: bool, cx: &mut Context) {
        let Some(requests) = self.requests.get_mut(usize::from(seat)).filter(|requests| requests.idle) else { return };
        if std::mem::replace(&mut requests.excused, away) && self.turn() == Some(seat) {
            self.restart_wait(cx.now);
        }
    }

    fn put_away(&mut self) {
        (self.warned, self.overdue) = (false, false);
        self.requests = self.requests.map(|Requests { shares_screen, .. }| Requests {
            shares_screen,
            idle: true,
            excused: true,
            ..Requests::default()
        });
    }

    fn deadline(&self) -> Option<Deadline> {
        let turn = self.turn()?;
        if let Some(wait) = self.wait(turn) {
            return Some(Deadline::Beat(self.due_since + wait));
        }
        let wait = if self.warned { FORFEIT_AFTER } else { FORFEIT_AFTER - FORFEIT_WARNING };
        (self.is_awaited(turn) && !self.overdue && !self.requests(turn).excused)
            .then_some(Deadline::Patience(self.due_since + wait))
    }

    fn on_deadline(&mut self, cx: &mut Context) {
        match self.deadline() {
            Some(Deadline::Beat(_)) => {
                self.lay(cx);
                self.lay_instantly(cx);
            }
            Some(_) => (self.warned, self.overdue) = (true, cx.now >= self.due_since + FORFEIT_AFTER),
            None => {}
        }
    }

    fn facts(&self) -> Vec<Fact> {
        let is_fair = |&(side, _): &(Side, u32)| self.is_person(side) && self.options.cheater != Some(side);
        (0..).zip(self.wars_won).filter(is_fair).map(|(side, won)| Fact::new(side, Feat::WarsWon, won)).collect()
    }

    fn step(&self) -> u32 {
        self.rounds + self.wars + u32::from(self.ending.is_some())
    }

    fn score(&self, seat: Seat) -> i32 {
        if self.is_person(seat) { self.cards(seat).into() } else { 0 }
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ending.map(|ending| self.outcome_of(ending))
    }
}
