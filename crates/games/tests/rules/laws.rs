//! The laws that every game obeys. A game implements [`Subject`] and calls [`obeys_the_laws!`].

use std::{fs, ops::Range, path::Path};

use parlour_games::{Context, Game, Millis, Rng, Seat, Viewer};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rand::{RngExt, SeedableRng};
use serde::Serialize;
use serde_json::Value;

/// The format in which this release stores games.
const FORMAT: u32 = 1;

/// What the laws must be told about a game.
pub trait Subject: Game {
    /// The number of random events within which a game must end.
    const PATIENCE: usize;
    /// How many games each law plays.
    const GAMES: u32;
    /// Names in the stored state, each of which must occur in a frozen game that is under way.
    const STAGES: &[&str];
    /// The same for frozen games that are over.
    const ENDINGS: &[&str];

    /// A random mix of valid options, with content and a number of seats to match.
    fn any_setup(rng: &mut Rng) -> (Self::Options, Self::Content, u8);

    /// A random action for a seat that sees this view: often legal, sometimes not.
    fn any_action(view: &Self::View, seat: Seat, rng: &mut Rng) -> Self::Action;

    /// The id of something that the host might hide.
    fn any_item(_view: &Self::View, _rng: &mut Rng) -> Option<String> {
        None
    }

    /// Changes, in the serialised state, what the viewer must not know.
    fn disguise(state: &mut Value, viewer: Viewer, rng: &mut Rng);
}

pub fn json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}

/// A game, with the time and the chance that drive it.
#[derive(Clone)]
struct Play<G> {
    game: G,
    now: Millis,
    seats: u8,
    rng: Rng,
    /// Players leave in half of the games, so that the other half reach their natural end.
    fickle: bool,
}

impl<G: Subject> Play<G> {
    fn start(seed: u64) -> Self {
        let mut rng = Rng::seed_from_u64(seed);
        let (options, content, seats) = G::any_setup(&mut rng);
        let game = G::start(options, content, seats, &mut Context::new(0, &mut rng)).unwrap();
        Self { game, now: 0, seats, fickle: rng.random(), rng }
    }

    fn seats(&self) -> Range<Seat> {
        0..self.seats
    }

    fn viewers(&self) -> impl Iterator<Item = Viewer> + use<G> {
        self.seats().map(Viewer::Seat).chain([Viewer::Spectator])
    }

    /// Lets one random thing happen. False if it was turned down.
    fn happen(&mut self) -> bool {
        let seat = self.rng.random_range(self.seats());
        let action = G::any_action(&self.game.view(Viewer::Seat(seat)), seat, &mut self.rng);
        let (roll, away) = (self.rng.random_range(0..400), self.rng.random_ratio(1, 4));
        let deadline = self.game.deadline().map(|deadline| deadline.at());
        self.now += self.rng.random_range(0..500);
        let game = &mut self.game;
        let cx = &mut Context { now: self.now, rng: &mut self.rng, host: Some(0) };
        match (roll, deadline) {
            (roll, Some(at)) if roll < 20 || at <= cx.now => {
                self.now = self.now.max(at);
                cx.now = self.now;
                game.on_deadline(cx);
                assert!(game.deadline().is_none_or(|next| next.at() > cx.now), "a deadline fires once");
            }
            (20, _) if self.fickle => game.leave(seat, cx),
            (21, _) if self.fickle => {
                game.leave(seat, cx);
                game.forget(seat);
            }
            (22..32, _) => game.set_away(seat, away, cx),
            (32..36, _) => return game.skip(cx),
            (36..38, _) => {
                let Some(admitted) = game.admit(cx) else { return false };
                assert_eq!(admitted, self.seats, "a latecomer gets the next seat");
                self.seats += 1;
            }
            (38, _) => self.now = self.now.saturating_sub(30_000),
            (39, _) => game.put_away(),
            (40..44, _) => {
                let item = G::any_item(&game.view(Viewer::Spectator), cx.rng).unwrap_or_else(|| "unknown".into());
                return game.hide(&item, cx);
            }
            _ => return game.act(seat, action, cx).is_ok(),
        }
        true
    }

    /// Calls `turn`, which must let something happen, until the game ends.
    fn until_the_end(&mut self, mut turn: impl FnMut(&mut Self)) {
        for _ in 0..G::PATIENCE {
            if self.game.outcome().is_some() {
                return;
            }
            turn(self);
        }
        panic!("the game does not end: {}", json(&self.game));
    }

    fn finish(&mut self) {
        self.until_the_end(|play| {
            let step = play.game.step();
            play.happen();
            assert!(play.game.step() >= step, "the step never goes back");
        });
    }
}

pub fn random_play_ends_with_a_lasting_outcome<G: Subject>(seed: u64) {
    let mut play = Play::<G>::start(seed);
    play.finish();
    let outcome = play.game.outcome().unwrap();
    let mut ranked: Vec<_> = outcome.standings.iter().map(|standing| standing.seat).collect();
    ranked.sort();
    assert_eq!(ranked, play.seats().collect::<Vec<_>>());
    assert!(outcome.standings.is_sorted_by_key(|standing| standing.place));
    assert!(outcome.standings.iter().all(|standing| standing.score == play.game.score(standing.seat)));
    play.fickle = true;
    for _ in 0..400 {
        assert_eq!(play.game.deadline(), None);
        play.happen();
        assert_eq!(play.game.outcome().as_ref(), Some(&outcome));
    }
}

pub fn a_refusal_changes_nothing<G: Subject>(seed: u64) {
    Play::<G>::start(seed).until_the_end(|play| {
        let before = play.game.clone();
        if !play.happen() {
            assert_eq!(json(&play.game), json(&before));
        }
    });
}

pub fn saving_and_loading_gives_the_same_game<G: Subject>(seed: u64) {
    let mut play = Play::<G>::start(seed);
    let mut reloaded = play.clone();
    play.until_the_end(|play| {
        play.happen();
        reloaded.happen();
        let saved = serde_json::to_string(&reloaded.game).unwrap();
        assert_eq!(saved, serde_json::to_string(&play.game).unwrap());
        reloaded.game = serde_json::from_str(&saved).unwrap();
    });
}

pub fn putting_away_and_forgetting_change_no_score<G: Subject>(seed: u64) {
    let mut rng = Rng::seed_from_u64(!seed);
    let mut probe = |play: &Play<G>| {
        let standing = |game: &G| (play.seats().map(|seat| game.score(seat)).collect::<Vec<_>>(), game.outcome());
        let (mut game, seat) = (play.game.clone(), rng.random_range(play.seats()));
        game.put_away();
        assert_eq!(standing(&game), standing(&play.game));
        game.leave(seat, &mut Context::new(play.now, &mut rng));
        let before = standing(&game);
        game.forget(seat);
        assert_eq!(standing(&game), before);
    };
    let mut play = Play::<G>::start(seed);
    play.until_the_end(|play| {
        play.happen();
        probe(play);
    });
}

/// Returns how often there was a secret to change.
pub fn secrets_leave_no_trace_in_a_view<G: Subject>(seed: u64) -> usize {
    let mut rng = Rng::seed_from_u64(!seed);
    let mut disguises = 0;
    Play::<G>::start(seed).until_the_end(|play| {
        let viewers: Vec<_> = play.viewers().collect();
        let viewer = viewers[rng.random_range(0..viewers.len())];
        let real = json(&play.game);
        let mut state = real.clone();
        G::disguise(&mut state, viewer, &mut rng);
        disguises += usize::from(state != real);
        let other: G = serde_json::from_value(state).unwrap();
        let public = |game: &G| (game.step(), play.seats().map(|seat| game.score(seat)).collect::<Vec<_>>());
        assert_eq!(json(&other.view(viewer)), json(&play.game.view(viewer)), "{viewer:?}");
        assert_eq!(public(&other), public(&play.game));
        play.happen();
    });
    disguises
}

/// Every state of one game, as lines of `[over, now, seats, state]`.
fn course<G: Subject>(seed: u64) -> Vec<String> {
    let line = |play: &Play<G>| json(&(play.game.outcome().is_some(), play.now, play.seats, &play.game)).to_string();
    let mut play = Play::<G>::start(seed);
    let mut lines = vec![line(&play)];
    play.until_the_end(|play| {
        play.happen();
        lines.push(line(play));
    });
    lines
}

fn shows(line: &str, (over, name): (bool, &str)) -> bool {
    line.starts_with("[true") == over && line.contains(&format!("\"{name}\""))
}

/// The stages and endings that none of these lines shows.
fn missing<G: Subject>(lines: &[String]) -> Vec<(bool, &'static str)> {
    let wanted = G::STAGES.iter().map(|&name| (false, name)).chain(G::ENDINGS.iter().map(|&name| (true, name)));
    wanted.filter(|&wanted| !lines.iter().any(|line| shows(line, wanted))).collect()
}

/// Games of several option mixes, each stopped at another point, and a small one for whatever those lack.
fn corpus<G: Subject>() -> Vec<String> {
    let stop = |seed: usize| {
        let mut lines = course::<G>(seed as u64);
        lines.swap_remove(lines.len() * seed / 10)
    };
    let mut corpus: Vec<_> = (0..10).map(stop).collect();
    for seed in 10..2000 {
        if missing::<G>(&corpus).is_empty() {
            return corpus;
        }
        for line in course::<G>(seed).into_iter().filter(|line| line.len() < 2000) {
            if missing::<G>(&corpus).into_iter().any(|wanted| shows(&line, wanted)) {
                corpus.push(line);
            }
        }
    }
    panic!("random play never comes to {:?}", missing::<G>(&corpus));
}

/// The files are never edited. `PARLOUR_FREEZE=1` writes that of [`FORMAT`] if there is none.
pub fn stored_games_of_every_release_load_and_finish<G: Subject>(name: &str) {
    let file = |format: u32| {
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/formats/{format}/{}.jsonl", name.to_lowercase()))
    };
    if std::env::var_os("PARLOUR_FREEZE").is_some() && !file(FORMAT).exists() {
        fs::create_dir_all(file(FORMAT).parent().unwrap()).unwrap();
        fs::write(file(FORMAT), corpus::<G>().join("\n") + "\n").unwrap();
    }
    assert!(file(FORMAT).exists(), "write {} with PARLOUR_FREEZE=1", file(FORMAT).display());
    let lines = |file| fs::read_to_string(file).unwrap().lines().map(String::from).collect::<Vec<_>>();
    assert_eq!(missing::<G>(&lines(file(FORMAT))), []);
    // A game that came with a later release has no files of the earlier formats.
    for file in (1..=FORMAT).map(file).filter(|file| file.exists()) {
        for (seed, line) in (0..).zip(lines(file)) {
            let (over, now, seats, game): (bool, Millis, u8, G) = serde_json::from_str(&line).unwrap();
            assert_eq!(game.outcome().is_some(), over);
            let mut play = Play { game, now, seats, rng: Rng::seed_from_u64(seed), fickle: false };
            assert!(play.viewers().all(|viewer| json(&play.game.view(viewer)).is_object()));
            play.finish();
        }
    }
}

/// Gives the same cases in every run, unless `PROPTEST_RNG_SEED` is set.
pub fn seeded() -> Config {
    let config = Config { failure_persistence: None, ..Config::default() };
    let rng_seed = if config.rng_seed == RngSeed::Random { RngSeed::Fixed(1) } else { config.rng_seed };
    Config { rng_seed, ..config }
}

/// Checks a law on `G::GAMES` seeds.
pub fn check<G: Subject>(law: impl Fn(u64)) {
    let config = Config { cases: G::GAMES, max_shrink_iters: 0, ..seeded() };
    let checked = TestRunner::new(config).run(&proptest::num::u64::ANY, |seed| {
        law(seed);
        Ok(())
    });
    checked.unwrap();
}

macro_rules! obeys_the_laws {
    ($game:ty) => {
        #[test]
        fn random_play_ends_with_a_lasting_outcome() {
            $crate::laws::check::<$game>($crate::laws::random_play_ends_with_a_lasting_outcome::<$game>);
        }

        #[test]
        fn a_refusal_changes_nothing() {
            $crate::laws::check::<$game>($crate::laws::a_refusal_changes_nothing::<$game>);
        }

        #[test]
        fn saving_and_loading_gives_the_same_game() {
            $crate::laws::check::<$game>($crate::laws::saving_and_loading_gives_the_same_game::<$game>);
        }

        #[test]
        fn putting_away_and_forgetting_change_no_score() {
            $crate::laws::check::<$game>($crate::laws::putting_away_and_forgetting_change_no_score::<$game>);
        }

        #[test]
        fn stored_games_of_every_release_load_and_finish() {
            $crate::laws::stored_games_of_every_release_load_and_finish::<$game>(stringify!($game));
        }

        #[test]
        fn secrets_leave_no_trace_in_a_view() {
            let disguises = std::cell::Cell::new(0);
            $crate::laws::check::<$game>(|seed| {
                disguises.set(disguises.get() + $crate::laws::secrets_leave_no_trace_in_a_view::<$game>(seed));
            });
            assert!(disguises.get() > 0, "no secret was ever changed");
        }
    };
}

pub(crate) use obeys_the_laws;
