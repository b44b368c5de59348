//! What each viewer may know: the whole [`View`], and its parts for a room too large to list.

mod about;
mod brief;
mod digest;
mod reveal;
mod whole;

pub use about::{About, OwnPrompt};
pub(super) use brief::{audience_options, audience_part, seat_part, shared_part};
pub(super) use digest::{Cache, show};
pub use reveal::{Reveal, Totals, Verdict};
pub use whole::{Choice, Counts, Own, Phase, Rank, View};
