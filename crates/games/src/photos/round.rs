use serde::{Deserialize, Serialize};

use super::{Options, reel::Photo};
use crate::{Millis, Seat};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    Guessing { round: Round, clock: Clock },
    Reveal { round: Round, shown_again: bool },
    Void { until: Millis },
    Finished,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Round {
    pub photo: Photo,
    /// By seat.
    pub picks: Vec<Option<Seat>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Clock {
    Off,
    /// The time limit waits while the photo loads.
    Loading {
        until: Millis,
    },
    Running {
        ends: Millis,
    },
}

impl Phase {
    /// The round that is on.
    pub fn round(&self) -> Option<&Round> {
        match self {
            Self::Guessing { round, .. } | Self::Reveal { round, .. } => Some(round),
            Self::Void { .. } | Self::Finished => None,
        }
    }
}

impl Round {
    pub fn pick_of(&self, seat: Seat) -> Option<Seat> {
        self.picks.get(usize::from(seat)).copied().flatten()
    }

    pub fn points(&self, seat: Seat, options: &Options) -> i32 {
        let owner = self.photo.owner;
        i32::from(self.pick_of(seat) == Some(owner) && (options.owners_score || seat != owner))
    }
}

impl Clock {
    pub fn start(options: &Options, players: usize, now: Millis) -> Self {
        // All phones share one Wi-Fi, on which a photo of 300 KB takes about 100 ms.
        let until = now + 3000 + 100 * players as Millis;
        options.time_limit().map_or(Self::Off, |_| Self::Loading { until })
    }
}
