use serde::Serialize;
use ts_rs::TS;

use crate::{Seat, bluff::Bluff};

/// Where a game of About us is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "bluff.ts")]
#[non_exhaustive]
pub struct About {
    /// Before the first round, how many prompts each player answers, and else 0. The phase is `writing` meanwhile.
    pub answering: usize,
    /// The player whom the round is about. Their name goes in the place of `{name}` in the question.
    pub subject: Option<Seat>,
    /// Whether that player gains a point for each who finds the truth.
    pub subject_gains: bool,
}

/// A question to the viewer about themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "bluff.ts")]
#[non_exhaustive]
pub struct OwnPrompt {
    pub prompt: String,
    pub answer: Option<String>,
}

impl About {
    pub(super) fn of(game: &Bluff) -> Option<Self> {
        game.options.about_us.then(|| Self {
            answering: game.interview.as_ref().map_or(0, |interview| interview.turns),
            subject: game.round.subject_seat(),
            subject_gains: game.round.subject_gains,
        })
    }
}

impl OwnPrompt {
    /// All that the game keeps of what a seat has told. If the round is about that seat, its answer comes first.
    pub(super) fn all_of(game: &Bluff, seat: Seat) -> Vec<Self> {
        let own = |prompt: &str, answer: Option<&str>| Self { prompt: prompt.into(), answer: answer.map(String::from) };
        if let Some(interview) = &game.interview {
            return interview.of(seat).map(|(prompt, answer)| own(prompt.own, answer)).collect();
        }
        let queued = game.queue.all().map(|queued| (&queued.subject, &queued.card.question));
        let all = [(&game.round.subject, &game.round.question)].into_iter().chain(queued);
        all.filter_map(|(subject, question)| {
            let subject = subject.as_ref().filter(|subject| subject.seat == seat)?;
            Some(own(&subject.prompt, Some(&question.answer)))
        })
        .collect()
    }
}
