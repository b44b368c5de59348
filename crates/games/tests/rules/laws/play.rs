//! Random play: any event at any moment.

use std::{cell::RefCell, ops::Range};

use parlour_games::{Card, Context, Millis, Question, Rng, Seat, Viewer};
use proptest::test_runner::{Config, TestRunner};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::subject::{Subject, json, seeded};

/// A game, with the time and the chance that drive it.
#[derive(Clone)]
pub struct Play<G> {
    pub game: G,
    pub now: Millis,
    pub seats: u8,
    pub rng: Rng,
    /// Players leave and the host steps in during half of the games, so that the other half reach their natural end.
    pub disrupted: bool,
}

/// How the game took an event.
#[derive(Clone, Copy, PartialEq)]
pub enum Response {
    Accepted,
    RefusedAction,
    /// The host or the room asked for something that the game had no use for.
    Declined,
}

impl<G: Subject> Play<G> {
    pub fn start(seed: u64) -> Self {
        let mut rng = Rng::seed_from_u64(seed);
        let (options, content, seats) = G::any_setup(&mut rng);
        let game = G::start(options, content, seats, &mut Context::new(0, &mut rng)).unwrap();
        Self { game, now: 0, seats, disrupted: rng.random(), rng }
    }

    pub fn seats(&self) -> Range<Seat> {
        0..self.seats
    }

    pub fn viewers(&self) -> impl Iterator<Item = Viewer> + use<G> {
        self.seats().map(Viewer::Seat).chain([Viewer::Spectator])
    }

    pub fn scores(&self, game: &G) -> Vec<i32> {
        self.seats().map(|seat| game.score(seat)).collect()
    }

    /// Lets one random thing happen.
    pub fn happen(&mut self) -> Response {
        let seat = self.rng.random_range(self.seats());
        let action = G::any_action(&self.game.view(Viewer::Seat(seat)), seat, &mut self.rng);
        let (roll, seldom) = (self.rng.random_range(0..400), self.rng.random_ratio(1, 4));
        let deadline = self.game.deadline().map(|deadline| deadline.at());
        self.now += self.rng.random_range(0..500);
        let game = &mut self.game;
        let cx = &mut Context { now: self.now, rng: &mut self.rng, host: Some(0) };
        let response = |done: bool| if done { Response::Accepted } else { Response::Declined };
        match (roll, deadline) {
            (roll, Some(at)) if roll < 20 || at <= cx.now => {
                self.now = self.now.max(at);
                cx.now = self.now;
                game.on_deadline(cx);
                assert!(game.deadline().is_none_or(|next| next.at() > cx.now), "a deadline fires once");
            }
            (20, _) if self.disrupted => game.leave(seat, cx),
            (21, _) if self.disrupted => {
                game.leave(seat, cx);
                game.forget(seat);
            }
            (22..32, _) => game.set_away(seat, seldom, cx),
            (32..36, _) => return response(game.skip(cx)),
            (36..38, _) => {
                let Some(admitted) = game.admit(cx) else { return Response::Declined };
                assert_eq!(admitted, self.seats, "a latecomer gets the next seat");
                self.seats += 1;
            }
            (38, _) => self.now = self.now.saturating_sub(30_000),
            (39, _) => game.put_away(),
            (40..44, _) => {
                let item = G::any_item(&game.view(Viewer::Spectator), cx.rng).unwrap_or_else(|| "unknown".into());
                return response(game.hide(&item, cx));
            }
            (44..48, _) if self.disrupted => return response(game.rejoin(seat, cx)),
            (48, _) if self.disrupted => return response(game.drop_question(any_spare(cx.rng), cx)),
            (49, _) if self.disrupted && seldom => game.stop(cx),
            (50..58, _) => {
                let item = game.unvetted().choose(cx.rng).map_or("unknown".into(), |item| item.id.clone());
                return response(game.vet(&item, !seldom, cx));
            }
            _ => return game.act(seat, action, cx).map_or(Response::RefusedAction, |()| Response::Accepted),
        }
        Response::Accepted
    }

    /// Calls `turn`, which must let something happen, until the game ends.
    pub fn until_the_end(&mut self, mut turn: impl FnMut(&mut Self)) {
        for _ in 0..G::MOST_EVENTS {
            if self.game.outcome().is_some() {
                return;
            }
            turn(self);
        }
        panic!("the game does not end: {}", json(&self.game));
    }

    pub fn finish(&mut self) {
        self.until_the_end(|play| {
            let (step, own) = (play.game.step(), play.game.step_for(0));
            play.happen();
            assert!(play.game.step() >= step && play.game.step_for(0) >= own, "the step never goes back");
        });
    }
}

/// A question to take the place of a dropped one, or none.
pub fn any_spare(rng: &mut Rng) -> Option<Card> {
    let question = Question {
        question: format!("Which river is in spare question {}?", rng.random_range(0..3)),
        answer: "The Nile.".into(),
        decoys: vec!["Rhine".into(), "Volga".into(), "Thames".into()],
        ..Question::default()
    };
    rng.random::<bool>().then(|| question.into())
}

/// Checks a law on `G::GAMES` games. The law gets a generator of its own, so that it need not disturb the game's.
pub fn for_many_games<G: Subject>(law: impl FnMut(Play<G>, &mut Rng)) {
    let law = RefCell::new(law);
    let config = Config { cases: G::GAMES, max_shrink_iters: 0, ..seeded() };
    let checked = TestRunner::new(config).run(&proptest::num::u64::ANY, |seed| {
        law.borrow_mut()(Play::start(seed), &mut Rng::seed_from_u64(!seed));
        Ok(())
    });
    checked.unwrap();
}
