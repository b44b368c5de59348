use serde::Serialize;
use ts_rs::TS;

use super::{
    Bluff, Favourite, Gain, MAX_ANSWER_CHARS, Slip,
    ballot::{Ballot, Entry},
    reveal::Reveal,
    round::Stage,
};
use crate::{Lang, Outcome, Seat, Viewer};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "bluff.ts")]
#[non_exhaustive]
pub struct View {
    pub phase: Phase,
    /// From 1.
    pub round: u32,
    pub rounds: u32,
    pub question: String,
    pub category: String,
    /// The language of the question and its answers.
    pub lang: Lang,
    pub max_answer_chars: usize,
    /// Empty before choosing, and once the game is over.
    pub options: Vec<Choice>,
    /// Those who play this round and have not left.
    pub players: Vec<Seat>,
    /// Those who have handed in, picked or pressed Next, as the phase asks.
    pub done: Vec<Seat>,
    /// What the viewer handed in.
    pub answer: Option<Slip>,
    /// The id of the option that the viewer picked.
    pub pick: Option<String>,
    pub reveal: Option<Reveal>,
    /// Best first. Empty while writing and choosing.
    pub ranking: Vec<Rank>,
    /// Those with the most likes, once the game is over.
    pub best_liars: Vec<Seat>,
    pub favourite: Option<Favourite>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "bluff.ts")]
pub enum Phase {
    Writing,
    Choosing,
    Reveal,
    Ranking,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "bluff.ts")]
pub struct Choice {
    pub id: String,
    /// Empty if the host has hidden it.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "bluff.ts")]
#[non_exhaustive]
pub struct Rank {
    pub seat: Seat,
    pub place: u8,
    pub score: i32,
    /// The part of the score that this round brought.
    pub gain: i32,
    /// Likes from the rounds that are over.
    pub likes: u32,
}

impl View {
    pub(super) fn of(game: &Bluff, viewer: Viewer) -> Self {
        let round = &game.round;
        let phase = match round.stage {
            Stage::Writing => Phase::Writing,
            Stage::Choosing { .. } => Phase::Choosing,
            Stage::Reveal { .. } => Phase::Reveal,
            Stage::Ranking { .. } => Phase::Ranking,
            Stage::Finished => Phase::Finished,
        };
        let (seat, ballot, revealed) = (viewer.seat(), round.stage.ballot(), round.stage.revealed());
        let players: Vec<_> = game.roster.remaining().filter(|&seat| round.includes(seat)).collect();
        let choice = |entry: &Entry| Choice { id: entry.id.clone(), text: entry.text.clone() };
        let is_ranked = revealed.is_some() || game.is_over();
        Self {
            phase,
            round: round.number,
            rounds: game.options.rounds,
            question: round.question.question.clone(),
            category: round.question.category.clone(),
            lang: game.lang,
            max_answer_chars: MAX_ANSWER_CHARS,
            options: ballot.iter().flat_map(|ballot| &ballot.0).map(choice).collect(),
            done: game.roster.remaining().filter(|&seat| round.is_done(seat)).collect(),
            players,
            answer: seat.and_then(|seat| round.slip(seat)).cloned(),
            pick: seat.and_then(|seat| Some(ballot?.pick_of(seat)?.id.clone())),
            reveal: revealed.map(|ballot| Reveal::of(round, ballot)),
            ranking: if is_ranked { ranking(game, revealed) } else { Vec::new() },
            best_liars: if game.is_over() { best_liars(game) } else { Vec::new() },
            favourite: game.favourite.clone().filter(|_| game.is_over()),
        }
    }
}

fn ranking(game: &Bluff, revealed: Option<&Ballot>) -> Vec<Rank> {
    let Outcome { standings, .. } = game.standings();
    let ranks = standings.into_iter().map(|standing| Rank {
        seat: standing.seat,
        place: standing.place,
        score: standing.score,
        gain: revealed.map_or(0, |ballot| Gain::of(standing.seat, &game.round, ballot).total),
        likes: game.tallies[usize::from(standing.seat)].likes,
    });
    ranks.collect()
}

fn best_liars(game: &Bluff) -> Vec<Seat> {
    let likes = |seat: Seat| game.tallies[usize::from(seat)].likes;
    let most = game.roster.remaining().map(likes).max().filter(|&most| most > 0);
    game.roster.remaining().filter(|&seat| Some(likes(seat)) == most).collect()
}
