//! One match: a game between two sides, and how long each has kept the other waiting.

use serde::{Deserialize, Serialize};

use super::{
    action::{Action, Refusal},
    options::DuelOptions,
};
use crate::{
    AnyGame, Context, Deadline, FORFEIT_AFTER, Fact, Game, Millis, Seat, Viewer,
    battleship::{self, Battleship, Choice},
    war::{self, War},
};

const WARN_AFTER: Millis = 60_000;
/// Placing a ship starts a side's wait again, but no later than this after the match began.
const PLACING_RESTARTS_FOR: Millis = 480_000;

/// A seat in the match's own game: 0 or 1.
pub type Side = Seat;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Duel {
    game: Inner,
    began: Millis,
    /// For each side whose move is due.
    waits: [Option<Wait>; 2],
    over: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Inner {
    War(Box<War>),
    Battleship(Box<Battleship>),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Wait {
    since: Millis,
    warned: bool,
}

/// Serialises as the view of the match's own game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum DuelView {
    War(Box<war::View>),
    Battleship(Box<battleship::View>),
}

macro_rules! either {
    ($inner:expr, $game:ident => $call:expr) => {
        match $inner {
            Inner::War($game) => $call,
            Inner::Battleship($game) => $call,
        }
    };
}

impl Wait {
    fn since(since: Millis, now: Millis) -> Self {
        Self { since, warned: now >= since + WARN_AFTER }
    }

    fn next_change(self) -> Millis {
        self.since + if self.warned { FORFEIT_AFTER } else { WARN_AFTER }
    }
}

impl Duel {
    pub fn start(options: DuelOptions, cx: &mut Context) -> Self {
        let checked = "the options were checked when the tournament began";
        let game = match options {
            DuelOptions::War(options) => Inner::War(War::start(options, (), 2, cx).expect(checked).into()),
            DuelOptions::Battleship(options) => {
                Inner::Battleship(Battleship::start(options, (), 2, cx).expect(checked).into())
            }
        };
        let mut duel = Self { game, began: cx.now, waits: [None; 2], over: false };
        duel.follow(0, cx.now);
        duel
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    /// None too for a match that counts for nobody.
    pub fn winner(&self) -> Option<Side> {
        let standings = either!(&self.game, game => game.outcome())?.standings;
        standings.iter().find(|standing| standing.won).map(|standing| standing.seat)
    }

    pub fn step(&self) -> u32 {
        either!(&self.game, game => game.step())
    }

    pub fn scores(&self) -> [i32; 2] {
        [0, 1].map(|side| either!(&self.game, game => game.score(side)))
    }

    pub fn facts(&self) -> Vec<Fact> {
        either!(&self.game, game => game.facts())
    }

    pub fn is_warned(&self, side: Side) -> bool {
        self.waits[usize::from(side)].is_some_and(|wait| wait.warned)
    }

    pub fn view(&self, viewer: Viewer) -> DuelView {
        match &self.game {
            Inner::War(game) => DuelView::War(game.view(viewer).into()),
            Inner::Battleship(game) => DuelView::Battleship(game.view(viewer).into()),
        }
    }

    pub fn to_game(&self) -> AnyGame {
        match self.game.clone() {
            Inner::War(game) => AnyGame::War(game),
            Inner::Battleship(game) => AnyGame::Battleship(game),
        }
    }

    pub fn act(&mut self, side: Side, action: Action, cx: &mut Context) -> Result<(), Refusal> {
        use {battleship::Action as Sea, war::Action as Cards};
        let step = self.step();
        // The tournament's host is not the host of a match.
        let cx = &mut Context::new(cx.now, cx.rng);
        match (&mut self.game, action) {
            (_, Action::War(Cards::ClaimForfeit) | Action::Battleship(Sea::ClaimForfeit)) => {
                return Err(Refusal::NothingToClaim);
            }
            (_, Action::War(Cards::OfferEnd | Cards::WithdrawOffer)) => return Err(Refusal::PlayedOut),
            (Inner::War(game), Action::War(action)) => game.act(side, action, cx)?,
            (Inner::Battleship(game), Action::Battleship(action)) => {
                let is_placing = matches!(action, Sea::Place { .. } | Sea::PlaceRandomly);
                game.act(side, action, cx)?;
                let since = if is_placing { cx.now.min(self.began + PLACING_RESTARTS_FOR) } else { cx.now };
                self.waits[usize::from(side)] = Some(Wait::since(since, cx.now));
            }
            _ => return Err(Refusal::WrongGame),
        }
        self.follow(step, cx.now);
        self.play_beats(cx);
        Ok(())
    }

    /// Ends the match for want of these sides. Without both, it counts for nobody.
    pub fn go_without(&mut self, gone: [bool; 2], cx: &mut Context) {
        match gone {
            [false, false] => return,
            [true, true] => {}
            [_, second] => either!(&mut self.game, game => game.leave(second.into(), cx)),
        }
        (self.over, self.waits) = (true, [None; 2]);
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.waits.iter().flatten().map(|wait| wait.next_change()).chain(self.beat()).min()
    }

    pub fn pass_time(&mut self, cx: &mut Context) {
        self.play_beats(cx);
        self.waits = self.waits.map(|wait| wait.map(|wait| Wait::since(wait.since, cx.now)));
        let idle = self.waits.map(|wait| wait.is_some_and(|wait| cx.now >= wait.since + FORFEIT_AFTER));
        if idle[0] != idle[1] {
            self.claim_forfeit(idle[0].into(), cx);
        }
        self.go_without(idle, cx);
    }

    /// So that the game tells of a forfeit. Where its own rules refuse the claim, the idle side leaves instead.
    fn claim_forfeit(&mut self, side: Side, cx: &mut Context) {
        either!(&mut self.game, game => game.on_deadline(cx));
        match &mut self.game {
            Inner::War(game) => _ = game.act(side, war::Action::ClaimForfeit, cx),
            Inner::Battleship(game) => _ = game.act(side, battleship::Action::ClaimForfeit, cx),
        }
    }

    /// When the game next moves by itself. Its own waits for a forfeit are never run.
    fn beat(&self) -> Option<Millis> {
        match either!(&self.game, game => game.deadline()) {
            Some(Deadline::Beat(at)) if !self.over => Some(at),
            _ => None,
        }
    }

    fn play_beats(&mut self, cx: &mut Context) {
        while self.beat().is_some_and(|at| at <= cx.now) {
            let step = self.step();
            either!(&mut self.game, game => game.on_deadline(cx));
            self.follow(step, cx.now);
        }
    }

    fn is_due(&self, side: Side) -> bool {
        match &self.game {
            Inner::War(game) => game.turn() == Some(side),
            Inner::Battleship(game) => {
                game.view(Viewer::Seat(side)).may.iter().any(|choice| matches!(choice, Choice::Place | Choice::Shoot))
            }
        }
    }

    /// Starts and ends the waits after a change to the game, whose step was `before`.
    fn follow(&mut self, before: u32, now: Millis) {
        let is_same_step = self.step() == before;
        self.over = either!(&self.game, game => game.outcome()).is_some();
        self.waits = [0, 1].map(|side| {
            let running = self.waits[usize::from(side)].filter(|_| is_same_step);
            self.is_due(side).then(|| running.unwrap_or(Wait::since(now, now)))
        });
    }
}
