use std::sync::{Arc, OnceLock};

use crate::{
    bluff::{
        Bluff,
        ballot::{Ballot, Source},
        round::Round,
        scoring::{Gain, fooled},
    },
    party::Ranking,
};

/// So many lies are staged when ballots are short.
pub const MOST_STAGED: usize = 5;

/// What all views of one state look up. It is worked out once, so that a seat's view costs the same in any room.
#[derive(Debug)]
pub struct Digest {
    /// By seat, as are the next three.
    pub done: Vec<bool>,
    /// Positions in the ballot.
    pub picks: Vec<Option<usize>>,
    pub lies: Vec<Option<usize>>,
    /// Empty before the reveal, as is `show`.
    pub gains: Vec<Gain>,
    /// From the lie that fewest believed to the truth.
    pub show: Vec<Exposure>,
    pub ranking: Option<Ranking>,
}

/// An option's part in the reveal.
#[derive(Clone, Copy, Debug)]
pub struct Exposure {
    pub at: usize,
    pub fooled: u32,
    pub staged: bool,
}

/// Must be cleared by whatever changes the game.
#[derive(Clone, Debug, Default)]
pub struct Cache(OnceLock<Arc<Digest>>);

impl Cache {
    pub fn clear(&mut self) {
        self.0.take();
    }
}

impl Digest {
    pub fn of(game: &Bluff) -> &Self {
        game.cache.0.get_or_init(|| {
            let (round, seats) = (&game.round, game.roster.seats().end);
            let (ballot, revealed) = (round.stage.ballot(), round.stage.revealed());
            Arc::new(Self {
                done: game.done(),
                picks: ballot.map_or_else(Vec::new, |ballot| ballot.by_seat(seats.into(), |entry| &entry.pickers)),
                lies: revealed.map_or_else(Vec::new, |ballot| ballot.by_seat(seats.into(), |entry| &entry.authors)),
                gains: revealed.map_or_else(Vec::new, |ballot| Gain::all(round, ballot)),
                show: revealed.map_or_else(Vec::new, |ballot| show(round, ballot)),
                ranking: (revealed.is_some() || game.is_over()).then(|| game.ranking()),
            })
        })
    }
}

pub fn show(round: &Round, ballot: &Ballot) -> Vec<Exposure> {
    let exposure = |at| Exposure { at, fooled: fooled(round, ballot, at), staged: false };
    let mut show: Vec<_> = (0..ballot.0.len()).map(exposure).collect();
    show.sort_by_key(|&Exposure { at, fooled, .. }| {
        (ballot.0[at].source == Source::Truth, fooled, ballot.0[at].pickers.len())
    });
    let mut places = MOST_STAGED;
    for exposure in show.iter_mut().rev() {
        let entry = &ballot.0[exposure.at];
        exposure.staged = match (entry.source, &round.deal) {
            (Source::Truth, _) => true,
            (_, None) => !entry.pickers.is_empty() || (ballot.excess() == 0 && !ballot.is_void()),
            (source, Some(_)) => source == Source::Player && exposure.fooled > 0 && places > 0,
        };
        places = places.saturating_sub(usize::from(exposure.staged && entry.source == Source::Player));
    }
    show
}
