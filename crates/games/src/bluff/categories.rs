//! Players take turns to pick the category of the next question.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::queue::{Queue, Queued};
use crate::{Rng, Seat, party::Roster, text::is_blank};

const OFFERED: usize = 3;
/// So many more questions are drawn than there are rounds, so that the last pick still has three categories.
pub const RESERVE: usize = 24;

/// A player is picking the round's category.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "bluff.ts")]
#[non_exhaustive]
pub struct Picking {
    pub seat: Seat,
    /// Two or three. The first is taken if the player picks none.
    pub categories: Vec<String>,
}

impl Picking {
    /// The turn of the next who is here after `last`. None if there is no choice to make, or nobody to make it.
    pub(super) fn offer(queue: &Queue, roster: &Roster, last: Option<Seat>, rng: &mut Rng) -> Option<Self> {
        let later = roster.seats().filter(|&seat| Some(seat) > last);
        let seat = later.chain(roster.seats()).find(|&seat| roster.is_here(seat))?;
        let mut categories: Vec<&str> = Vec::new();
        for (_, queued) in candidates(queue) {
            let category = &queued.card.question.category;
            if !is_blank(category) && !categories.iter().any(|known| is_same(known, category)) {
                categories.push(category);
            }
        }
        categories.shuffle(rng);
        let categories: Vec<_> = categories.into_iter().take(OFFERED).map(String::from).collect();
        (categories.len() > 1).then_some(Self { seat, categories })
    }
}

/// Makes a question of this category the next. The number of rounds stays.
pub fn put_first(queue: &mut Queue, category: &str) {
    let found = candidates(queue).find(|(_, queued)| is_same(&queued.card.question.category, category));
    let Some((at, _)) = found else { return };
    match at.checked_sub(queue.upcoming.len()) {
        Some(at) => std::mem::swap(&mut queue.upcoming[0], &mut queue.reserve[at]),
        None => queue.upcoming.swap(0, at),
    }
}

/// With their positions in [`Queue::all`]. No question repeats while another has been asked less often.
fn candidates(queue: &Queue) -> impl Iterator<Item = (usize, &Queued)> {
    let repeats = queue.upcoming.front().map(|next| next.repeats);
    queue.all().enumerate().filter(move |(_, queued)| Some(queued.repeats) == repeats)
}

fn is_same(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}
