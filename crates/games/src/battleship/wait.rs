//! How long each side of a battle has until its move is overdue.

use serde::{Deserialize, Serialize};

use super::Options;
use crate::{FORFEIT_AFTER, FORFEIT_WARNING, ForfeitWarning, Millis};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wait {
    Running(Millis),
    Warned(Millis),
    Overdue,
}

/// One for each side. They differ only while the fleets are placed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct Waits(pub [Wait; 2]);

#[derive(Deserialize)]
#[serde(untagged)]
enum Stored {
    BySide([Wait; 2]),
    /// Format 1: when both are overdue, or nothing once they are.
    Shared(Option<Millis>),
}

impl Wait {
    /// A wait that ends at `due`, as it stands `now`.
    pub fn until(due: Millis, now: Millis) -> Self {
        match due.saturating_sub(now) {
            0 => Self::Overdue,
            1..=FORFEIT_WARNING => Self::Warned(due),
            _ => Self::Running(due),
        }
    }

    pub fn due(self) -> Option<Millis> {
        match self {
            Self::Running(due) | Self::Warned(due) => Some(due),
            Self::Overdue => None,
        }
    }

    pub fn next_change(self) -> Option<Millis> {
        match self {
            Self::Running(due) => Some(due.saturating_sub(FORFEIT_WARNING)),
            Self::Warned(due) => Some(due),
            Self::Overdue => None,
        }
    }

    pub fn advance(&mut self, now: Millis) {
        if let Some(due) = self.due() {
            *self = Self::until(due, now);
        }
    }

    pub fn warning(self) -> Option<ForfeitWarning> {
        match self {
            Self::Running(_) => None,
            Self::Warned(_) => Some(ForfeitWarning::Soon),
            Self::Overdue => Some(ForfeitWarning::Overdue),
        }
    }
}

impl Waits {
    pub fn starting(options: &Options, now: Millis) -> Self {
        Self([Wait::Running(now + options.time_per_move().unwrap_or(FORFEIT_AFTER)); 2])
    }
}

impl From<Stored> for Waits {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::BySide(waits) => Self(waits),
            Stored::Shared(due) => Self([due.map_or(Wait::Overdue, Wait::Running); 2]),
        }
    }
}
