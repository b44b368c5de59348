mod laws;
mod matches;
mod rounds;

use parlour_games::{Context, Game, Millis, Rng, Seat, Viewer, tournament::*};
use rand::SeedableRng;
use serde_json::{Value, json};

use crate::laws::json;

struct Cup {
    game: Tournament,
    now: Millis,
    rng: Rng,
}

impl Cup {
    fn new(options: Value, players: u8) -> Self {
        let (options, mut rng) = (serde_json::from_value(options).unwrap(), Rng::seed_from_u64(players.into()));
        Self { game: Tournament::start(options, (), players, &mut Context::new(0, &mut rng)).unwrap(), now: 0, rng }
    }

    fn knockout(players: u8) -> Self {
        Self::new(json!({}), players)
    }

    fn with<T>(&mut self, call: impl FnOnce(&mut Tournament, &mut Context) -> T) -> T {
        call(&mut self.game, &mut Context::new(self.now, &mut self.rng))
    }

    fn act(&mut self, seat: Seat, action: Value) -> Result<(), Refusal> {
        self.with(|game, cx| game.act(seat, serde_json::from_value(action).unwrap(), cx))
    }

    fn send(&mut self, seat: Seat, action: &str) {
        self.act(seat, json!({ "type": action })).unwrap();
    }

    fn leave(&mut self, seat: Seat) {
        self.with(|game, cx| game.leave(seat, cx));
    }

    fn wait(&mut self, time: Millis) {
        let until = self.now + time;
        while let Some(at) = self.game.deadline().map(|deadline| deadline.at()).filter(|&at| at <= until) {
            self.now = at;
            self.with(Tournament::on_deadline);
        }
        self.now = until;
    }

    fn view(&self) -> View {
        self.game.view(Viewer::Spectator)
    }

    fn seen_by(&self, seat: Seat) -> Value {
        json(&self.game.view(Viewer::Seat(seat)))
    }

    fn running(&self) -> Vec<[Seat; 2]> {
        let view = self.view();
        view.running.iter().map(|&index| view.matches[usize::from(index)].seats).collect()
    }

    /// In War: the seat whose card is due in this match, and the other.
    fn due_first(&self, [first, second]: [Seat; 2]) -> [Seat; 2] {
        if self.seen_by(first)["match"]["turn"] == 0 { [first, second] } else { [second, first] }
    }

    /// In War, the higher seat of each match resigns.
    fn play_round(&mut self) {
        self.running().into_iter().for_each(|[first, second]| self.send(first.max(second), "end"));
    }

    fn play_out(&mut self) {
        while self.game.outcome().is_none() {
            self.play_round();
            self.wait(20_000);
        }
    }

    fn places(&self) -> Vec<u8> {
        self.game.outcome().unwrap().standings.iter().map(|standing| standing.place).collect()
    }

    fn winners(&self) -> Vec<Seat> {
        self.game.outcome().unwrap().standings.iter().filter(|line| line.won).map(|line| line.seat).collect()
    }
}
