use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Seat;

/// The guesses that others have made on one player's photos, and the player's own.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Recognition {
    pub right: i32,
    pub all: i32,
    /// How many photos of others this player has recognised.
    #[serde(default)]
    pub spotted: i32,
}

/// Titles for the end of a game. They carry no points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "photos.ts")]
pub struct Awards {
    /// Whose photos were recognised most often.
    pub open_book: Option<Award>,
    /// Whose photos were recognised least often.
    pub dark_horse: Option<Award>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "photos.ts")]
pub struct Award {
    pub seat: Seat,
    /// The share of the others' guesses that were right.
    pub percent: i32,
}

impl Awards {
    /// A title goes only to one who stands out alone.
    pub(super) fn among(players: &[Seat], recognition: &[Recognition]) -> Self {
        let rated = |&seat: &Seat| {
            let Recognition { right, all, .. } = recognition[usize::from(seat)];
            (all > 0).then(|| Award { seat, percent: (100 * right + all / 2) / all })
        };
        let mut rates: Vec<_> = players.iter().filter_map(rated).collect();
        rates.sort_by_key(|award| award.percent);
        Self {
            open_book: rates.last_chunk().and_then(|[next, most]| (most.percent > next.percent).then_some(*most)),
            dark_horse: rates.first_chunk().and_then(|[least, next]| (least.percent < next.percent).then_some(*least)),
        }
    }
}
