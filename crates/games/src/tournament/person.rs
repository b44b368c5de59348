//! What a tournament knows of one seat.

use serde::{Deserialize, Serialize};

use crate::Seat;

/// Defaults are left out, as all 64 are stored with every move.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    #[serde(skip_serializing_if = "is_default")]
    pub wins: u8,
    /// The round after which they have no more matches.
    #[serde(skip_serializing_if = "is_default")]
    pub out_in: Option<u8>,
    /// For good: whoever comes back only watches and tips.
    #[serde(skip_serializing_if = "is_default")]
    pub left: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub away: bool,
    /// Has pressed Next.
    #[serde(skip_serializing_if = "is_default")]
    pub ready: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub watching: Option<u16>,
    /// Whom they expect to win in the round that was drawn last.
    #[serde(skip_serializing_if = "is_default")]
    pub tips: Vec<Seat>,
    #[serde(skip_serializing_if = "is_default")]
    pub right_tips: u8,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
