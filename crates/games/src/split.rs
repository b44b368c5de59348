//! What a room needs of a game that holds several games at once.

use serde_json::value::RawValue;

use crate::{AnyGame, Seat};

/// A game whose seats each see the spectator's view with a few fields of their own, so that a room builds the rest once.
pub trait Split {
    /// A JSON object. Laid over the spectator's view, its fields make the seat's.
    fn seat_fields(&self, seat: Seat) -> Box<RawValue>;

    /// Whether the seat waits for another's moves, and so is shown them at once, however large the room.
    fn is_in_play(&self, seat: Seat) -> bool;
}

/// A game within another, which has ended with a result of its own.
#[derive(Clone)]
#[non_exhaustive]
pub struct Ended {
    /// No other within the same game has it.
    pub number: u16,
    /// For each of its seats, the seat in the game around it.
    pub seats: Vec<Seat>,
    pub game: AnyGame,
}
