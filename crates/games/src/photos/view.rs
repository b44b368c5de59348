use serde::Serialize;
use ts_rs::TS;

use super::{
    Awards, Photos,
    round::{Phase, Round},
};
use crate::{Seat, Viewer};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "photos.ts")]
#[non_exhaustive]
pub struct View {
    /// From 1.
    pub round: u16,
    pub rounds: u16,
    /// The seats that may be picked.
    pub players: Vec<Seat>,
    #[serde(flatten)]
    pub scene: Scene,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "phase", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[ts(export_to = "photos.ts")]
pub enum Scene {
    Guessing {
        photo: String,
        /// Who has picked, in seat order: the owner, who need not think, must not stand out as the first.
        picked: Vec<Seat>,
        /// The viewer's own pick.
        pick: Option<Seat>,
    },
    Reveal {
        photo: String,
        owner: Seat,
        guesses: Vec<Guess>,
        mover: Mover,
        shown_again: bool,
    },
    /// The photo has gone. Whose it was, and why it went, stays unsaid.
    Void,
    Finished {
        awards: Awards,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "photos.ts")]
pub struct Guess {
    pub seat: Seat,
    /// None for a player who was too late.
    pub pick: Option<Seat>,
    pub points: i32,
}

/// Who may press Next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "photos.ts")]
pub enum Mover {
    Anyone,
    Owner,
    Host,
}

impl View {
    pub(super) fn of(game: &Photos, viewer: Viewer) -> Self {
        let players: Vec<_> = game.roster.remaining().collect();
        let guess =
            |round: &Round, seat| Guess { seat, pick: round.pick_of(seat), points: round.points(seat, &game.options) };
        let scene = match &game.phase {
            Phase::Guessing { round, .. } => Scene::Guessing {
                photo: round.photo.id.clone(),
                picked: players.iter().copied().filter(|&seat| round.pick_of(seat).is_some()).collect(),
                pick: viewer.seat().and_then(|seat| round.pick_of(seat)),
            },
            Phase::Reveal { round, shown_again } => Scene::Reveal {
                photo: round.photo.id.clone(),
                owner: round.photo.owner,
                guesses: players.iter().map(|&seat| guess(round, seat)).collect(),
                mover: game.mover(round.photo.owner),
                shown_again: *shown_again,
            },
            Phase::Void { .. } => Scene::Void,
            Phase::Finished => Scene::Finished { awards: Awards::among(&players, &game.fame) },
        };
        Self { round: game.round, rounds: game.round + game.reel.rounds_left(), players, scene }
    }
}
