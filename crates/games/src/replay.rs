use crate::Seat;

/// What is kept of a finished game, or of one part of it, so that its players can look back.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// Whose it is: one seat or two, in the order of the record's sides.
    pub seats: Vec<Seat>,
    /// JSON for [`Game::review`](crate::Game::review). It names nobody, and later releases must read it.
    pub record: String,
}

impl Replay {
    pub fn new(seats: Vec<Seat>, record: String) -> Self {
        Self { seats, record }
    }
}
