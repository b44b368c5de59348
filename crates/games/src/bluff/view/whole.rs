use std::ops::Not;

use serde::Serialize;
use ts_rs::TS;

use super::{
    about::{About, OwnPrompt},
    digest::Digest,
    reveal::{Reveal, Verdict},
};
use crate::{
    Game, Lang, Picture, Seat, Standing, Viewer,
    bluff::{
        Bluff,
        ballot::{Ballot, Entry},
        categories::Picking,
        round::{Held, Slip, Stage},
        scoring::{Favourite, Gain},
    },
    text::MAX_ANSWER_CHARS,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "bluff.ts")]
#[non_exhaustive]
pub struct View {
    pub phase: Phase,
    /// From 1.
    pub round: u32,
    pub rounds: u32,
    /// Empty while prompts are answered or a category is picked.
    pub question: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub picture: Option<Picture>,
    pub category: String,
    /// The language of the question and its answers.
    pub lang: Lang,
    pub max_answer_chars: usize,
    /// Empty before choosing, and once the game is over. While short ballots are chosen from, it is the viewer's own.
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
    /// How many likes each of the best liars has.
    pub most_likes: u32,
    /// The viewer's answer is too near the truth for the ballot, and costs nothing.
    pub near: bool,
    /// The viewer may write another answer in place of a near one.
    pub may_rewrite: bool,
    /// The vetter has not allowed the viewer's lie, which costs nothing.
    pub withheld: bool,
    /// Writing is over, and the round waits for the vetter. The phase is still `writing`.
    pub vetting: bool,
    pub short_ballots: bool,
    /// How many questions the host has dropped in this round.
    pub dropped: u32,
    /// The round is the big final.
    #[serde(skip_serializing_if = "Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub double: bool,
    /// A player who writes may ask for two lies.
    #[serde(skip_serializing_if = "Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub lie_for_me: bool,
    /// The two that the viewer was offered, while writing lasts.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<String>>", optional)]
    pub suggestions: Vec<String>,
    /// The phase is `writing` meanwhile.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub picking: Option<Picking>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub about: Option<About>,
    /// The viewer's own in About us. If the round is about the viewer, its prompt is the first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<OwnPrompt>>", optional)]
    pub prompts: Vec<OwnPrompt>,
    /// Only in a brief view of a large room, where `players` and `done` name nobody but the viewer.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub counts: Option<Counts>,
    /// Only in a seat's brief view of a large room, from the reveal on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub own: Option<Own>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "bluff.ts")]
#[non_exhaustive]
pub struct Counts {
    pub players: usize,
    pub done: usize,
}

/// What concerns one seat, out of the lists that a brief view leaves out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "bluff.ts")]
#[non_exhaustive]
pub struct Own {
    pub gain: Option<Gain>,
    /// The id of the seat's lie.
    pub lie: Option<String>,
    /// The seat's lie and its pick, unless the view has them already.
    pub options: Vec<Choice>,
    pub verdicts: Vec<Verdict>,
    /// The ids of the lies in view that the seat likes.
    pub liked: Vec<String>,
    /// The seat's line in the ranking, with the one above and the one below.
    pub neighbours: Vec<Rank>,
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

/// The fields of a [`View`] that differ from seat to seat.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Personal {
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<Vec<Choice>>,
    answer: Option<Slip>,
    pick: Option<String>,
    near: bool,
    may_rewrite: bool,
    withheld: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    suggestions: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    prompts: Vec<OwnPrompt>,
}

impl Personal {
    pub fn of(game: &Bluff, seat: Seat) -> Self {
        let round = &game.round;
        let pick = Digest::of(game).picks.get(usize::from(seat)).copied().flatten();
        Self {
            options: match (&round.stage, &round.deal) {
                (Stage::Choosing { ballot }, Some(deal)) if !round.sits_out(seat) => {
                    Some(choices(ballot, deal.ballot_of(seat)))
                }
                _ => None,
            },
            answer: round.slip(seat).cloned(),
            pick: pick.zip(round.stage.ballot()).map(|(at, ballot)| ballot.0[at].id.clone()),
            near: round.is_known_near(seat),
            may_rewrite: round.may_rewrite(seat),
            withheld: round.held.get(&seat) == Some(&Held::Withheld),
            suggestions: match (&round.stage, &round.suggestions) {
                (Stage::Writing, Some(suggestions)) => suggestions.of(seat).map(String::from).collect(),
                _ => Vec::new(),
            },
            prompts: OwnPrompt::all_of(game, seat),
        }
    }
}

impl View {
    pub(in crate::bluff) fn of(game: &Bluff, viewer: Viewer) -> Self {
        let (round, digest) = (&game.round, Digest::of(game));
        let revealed = round.stage.revealed();
        let open = revealed.or(round.stage.ballot().filter(|_| round.deal.is_none()));
        let reveal = |ballot| {
            let verdicts = digest.show.iter().map(|&exposure| Verdict::whole(ballot, exposure)).collect();
            Reveal::new(round, ballot, verdicts, digest.gains.clone())
        };
        let shared = Self {
            options: open.iter().flat_map(|ballot| &ballot.0).map(Choice::of).collect(),
            players: game.roster.seats().filter(|&seat| game.plays(seat)).collect(),
            done: game.roster.remaining().filter(|&seat| digest.done[usize::from(seat)]).collect(),
            reveal: revealed.map(reveal),
            ranking: digest.ranking.iter().flat_map(|ranking| ranking.all()).map(|line| Rank::of(game, line)).collect(),
            best_liars: best_liars(game).collect(),
            ..Self::without_lists(game)
        };
        let Some(seat) = viewer.seat() else { return shared };
        let Personal { options, answer, pick, near, may_rewrite, withheld, suggestions, prompts } =
            Personal::of(game, seat);
        let options = options.unwrap_or(shared.options);
        Self { options, answer, pick, near, may_rewrite, withheld, suggestions, prompts, ..shared }
    }

    /// What is the same for every viewer, and as small in any room.
    pub(super) fn without_lists(game: &Bluff) -> Self {
        let round = &game.round;
        Self {
            phase: match round.stage {
                Stage::Answering | Stage::Picking(_) | Stage::Writing | Stage::Vetting => Phase::Writing,
                Stage::Choosing { .. } => Phase::Choosing,
                Stage::Reveal { .. } => Phase::Reveal,
                Stage::Ranking { .. } => Phase::Ranking,
                Stage::Finished => Phase::Finished,
            },
            round: round.number,
            rounds: game.options.rounds,
            question: round.question.question.clone(),
            picture: round.picture.clone(),
            category: round.question.category.clone(),
            lang: game.lang,
            max_answer_chars: MAX_ANSWER_CHARS,
            options: Vec::new(),
            players: Vec::new(),
            done: Vec::new(),
            answer: None,
            pick: None,
            reveal: None,
            ranking: Vec::new(),
            best_liars: Vec::new(),
            favourite: game.favourite.as_ref().filter(|_| game.is_over()).cloned(),
            most_likes: most_likes(game),
            near: false,
            may_rewrite: false,
            withheld: false,
            vetting: matches!(round.stage, Stage::Vetting),
            short_ballots: round.deal.is_some(),
            dropped: round.dropped,
            double: round.double,
            lie_for_me: matches!(round.stage, Stage::Writing) && round.suggestions.is_some(),
            suggestions: Vec::new(),
            picking: if let Stage::Picking(picking) = &round.stage { Some(picking.clone()) } else { None },
            about: About::of(game),
            prompts: Vec::new(),
            counts: None,
            own: None,
        }
    }
}

impl Choice {
    pub(super) fn of(entry: &Entry) -> Self {
        Self { id: entry.id.clone(), text: entry.text.clone() }
    }
}

impl Rank {
    pub(super) fn of(game: &Bluff, &Standing { seat, place, score, .. }: &Standing) -> Self {
        let gain = Digest::of(game).gains.get(usize::from(seat)).map_or(0, |gain| gain.total);
        Self { seat, place, score, gain, likes: game.tallies[usize::from(seat)].likes }
    }
}

pub fn choices(ballot: &Ballot, positions: Vec<usize>) -> Vec<Choice> {
    positions.into_iter().map(|at| Choice::of(&ballot.0[at])).collect()
}

/// 0 until the game is over.
fn most_likes(game: &Bluff) -> u32 {
    let likes = game.roster.remaining().map(|seat| game.tallies[usize::from(seat)].likes);
    if game.is_over() { likes.max().unwrap_or(0) } else { 0 }
}

pub fn best_liars(game: &Bluff) -> impl Iterator<Item = Seat> {
    let most = most_likes(game);
    game.roster.remaining().filter(move |&seat| most > 0 && game.tallies[usize::from(seat)].likes == most)
}
