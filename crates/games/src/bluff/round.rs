use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
    ops::Not,
};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    action::Refusal,
    ballot::{Ballot, Source},
    categories::Picking,
    deal::Deal,
    queue::{Queued, Subject},
    suggestions::Suggestions,
    vetting::Reviews,
};
use crate::{
    Lang, Picture, Question, Seat,
    party::Roster,
    text::{Closeness, MAX_ANSWER_CHARS, Truth, clean, is_blank},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    /// From 1.
    pub number: u32,
    pub question: Question,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
    /// One for each seat that there was when the round began.
    pub slips: Vec<Option<Slip>>,
    pub stage: Stage,
    /// How many questions the host has dropped in this round.
    #[serde(default)]
    pub dropped: u32,
    /// The answers without a fault that stay off the ballot.
    #[serde(default)]
    pub held: BTreeMap<Seat, Held>,
    /// Those who have used their second try.
    #[serde(default)]
    pub rewrote: BTreeSet<Seat>,
    /// Those who had left when the round began. If they return, they are never too late in it.
    #[serde(default)]
    pub excused: BTreeSet<Seat>,
    /// From the reveal on: those who neither wrote nor picked, and were not there.
    #[serde(default)]
    pub absent: BTreeSet<Seat>,
    #[serde(default, skip_serializing_if = "Reviews::is_empty")]
    pub reviews: Reviews,
    /// Who got which options, if ballots are short.
    #[serde(default)]
    pub deal: Option<Deal>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub suggestions: Option<Suggestions>,
    /// The big final.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub double: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub subject: Option<Subject>,
    /// Everybody got the same number of turns, so the subject gains from those who find the truth.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub subject_gains: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Players answer their prompts of About us. The round has no question yet, nor while its category is picked.
    Answering,
    Picking(Picking),
    Writing,
    /// Writing or answering is over, and texts still wait for the vetter.
    Vetting,
    Choosing {
        ballot: Ballot,
    },
    Reveal {
        ballot: Ballot,
        ready: BTreeSet<Seat>,
    },
    Ranking {
        ballot: Ballot,
        ready: BTreeSet<Seat>,
    },
    Finished,
}

/// What a player handed in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "bluff.ts")]
pub struct Slip {
    pub text: String,
    pub fault: Option<Fault>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "bluff.ts")]
pub enum Fault {
    Empty,
    Late,
    Truth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Held {
    Reworded,
    /// Its writer is not told before the reveal, or they could test two guesses for free.
    Extended,
    /// The vetter did not allow it.
    Withheld,
}

impl Round {
    pub fn new(number: u32, Queued { card, subject, .. }: Queued, roster: &Roster) -> Self {
        Self {
            number,
            question: card.question,
            picture: card.picture,
            slips: vec![None; roster.seats().len()],
            stage: Stage::Writing,
            dropped: 0,
            held: BTreeMap::new(),
            rewrote: BTreeSet::new(),
            excused: roster.seats().filter(|&seat| !roster.remains(seat)).collect(),
            absent: BTreeSet::new(),
            reviews: Reviews::default(),
            deal: None,
            suggestions: None,
            double: false,
            subject,
            subject_gains: false,
        }
    }

    pub fn subject_seat(&self) -> Option<Seat> {
        self.subject.as_ref().map(|subject| subject.seat)
    }

    /// The player whom the round is about neither writes nor chooses.
    pub fn sits_out(&self, seat: Seat) -> bool {
        self.subject_seat() == Some(seat) && self.stage.is_open()
    }

    /// What each gain is multiplied by.
    pub fn stakes(&self) -> i32 {
        if self.double { 2 } else { 1 }
    }

    /// Blanks an option. The truth about a player is their own text, and goes from the reveal too.
    pub fn hide(&mut self, option: &str) -> bool {
        let Some(entry) = self.stage.ballot_mut().and_then(|ballot| ballot.find(option).ok()) else { return false };
        entry.hide();
        if entry.source == Source::Truth && self.subject.is_some() {
            self.question.answer.clear();
        }
        true
    }

    /// False for a latecomer.
    pub fn includes(&self, seat: Seat) -> bool {
        usize::from(seat) < self.slips.len()
    }

    pub fn slip(&self, seat: Seat) -> Option<&Slip> {
        self.slips.get(usize::from(seat))?.as_ref()
    }

    pub fn may_rewrite(&self, seat: Seat) -> bool {
        matches!(self.stage, Stage::Writing)
            && self.held.get(&seat) == Some(&Held::Reworded)
            && !self.rewrote.contains(&seat)
    }

    /// Whether a seat's answer is near the truth, as far as its writer may know.
    pub fn is_known_near(&self, seat: Seat) -> bool {
        match self.held.get(&seat) {
            Some(Held::Reworded) => true,
            Some(Held::Extended) => self.stage.revealed().is_some(),
            Some(Held::Withheld) | None => false,
        }
    }

    pub fn check_may_write(&self, seat: Seat) -> Result<(), Refusal> {
        let Stage::Writing = self.stage else { return Err(Refusal::NotWriting) };
        match self.slips.get(usize::from(seat)) {
            None => Err(Refusal::NotInRound),
            Some(_) if self.sits_out(seat) => Err(Refusal::AboutYou),
            Some(Some(_)) if !self.may_rewrite(seat) => Err(Refusal::AlreadyAnswered),
            Some(_) => Ok(()),
        }
    }

    pub fn write(&mut self, seat: Seat, text: &str, lang: Lang) -> Result<(), Refusal> {
        self.check_may_write(seat)?;
        let (is_second, text) = (self.slip(seat).is_some(), clean(text));
        if text.chars().count() > MAX_ANSWER_CHARS {
            return Err(Refusal::AnswerTooLong);
        }
        let (fault, held) = match (!is_blank(&text)).then(|| Truth::of(&self.question, lang).compare(&text)) {
            None => (Some(Fault::Empty), None),
            Some(Closeness::Same) => (Some(Fault::Truth), None),
            Some(Closeness::Reworded) => (None, Some(Held::Reworded)),
            Some(Closeness::Extended) => (None, Some(Held::Extended)),
            Some(Closeness::Different) => (None, None),
        };
        self.held.remove(&seat);
        self.held.extend(held.map(|held| (seat, held)));
        self.rewrote.extend(is_second.then_some(seat));
        self.slips[usize::from(seat)] = Some(Slip { text, fault });
        Ok(())
    }

    pub fn mark_late(&mut self, roster: &Roster) {
        let subject = self.subject_seat();
        for seat in roster.remaining().filter(|&seat| !self.excused.contains(&seat) && Some(seat) != subject) {
            if let Some(slip @ None) = self.slips.get_mut(usize::from(seat)) {
                *slip = Some(Slip { text: String::new(), fault: Some(Fault::Late) });
            }
        }
    }

    /// Holds back every lie that the vetter has not allowed by now.
    pub fn close_reviews(&mut self) {
        let texts: BTreeSet<_> = mem::take(&mut self.reviews).into_withheld().collect();
        let seats: Vec<_> = self.lies().filter(|(_, text)| texts.contains(*text)).map(|(seat, _)| seat).collect();
        self.held.extend(seats.into_iter().map(|seat| (seat, Held::Withheld)));
    }

    pub fn choose(&mut self, seat: Seat, option: &str) -> Result<(), Refusal> {
        let (included, sits_out) = (self.includes(seat), self.sits_out(seat));
        let Stage::Choosing { ballot } = &mut self.stage else { return Err(Refusal::NotChoosing) };
        if !included {
            return Err(Refusal::NotInRound);
        }
        if sits_out {
            return Err(Refusal::AboutYou);
        }
        let at = ballot.position(option)?;
        if self.deal.as_ref().is_some_and(|deal| !deal.ballot_of(seat).contains(&at)) {
            return Err(Refusal::UnknownOption);
        }
        ballot.pick(seat, at);
        Ok(())
    }

    /// The revealed list, and who has pressed Next.
    pub fn results_mut(&mut self) -> Result<(&mut Ballot, &mut BTreeSet<Seat>), Refusal> {
        match &mut self.stage {
            Stage::Reveal { ballot, ready } | Stage::Ranking { ballot, ready } => Ok((ballot, ready)),
            _ => Err(Refusal::NoResultsShown),
        }
    }

    pub fn lie_of(&self, seat: Seat) -> Option<&str> {
        let slip = self.slip(seat).filter(|slip| slip.fault.is_none() && !self.held.contains_key(&seat))?;
        Some(&slip.text)
    }

    pub fn lies(&self) -> impl Iterator<Item = (Seat, &str)> {
        (0..self.slips.len() as Seat).filter_map(|seat| Some((seat, self.lie_of(seat)?)))
    }

    /// For each of `seats` seats, whether it has done what this stage asks of it. Prompts are not the round's.
    pub fn done(&self, seats: u8) -> Vec<bool> {
        match &self.stage {
            Stage::Writing | Stage::Vetting => (0..seats).map(|seat| self.slip(seat).is_some()).collect(),
            Stage::Choosing { ballot } => {
                ballot.by_seat(seats.into(), |entry| &entry.pickers).iter().map(Option::is_some).collect()
            }
            Stage::Reveal { ready, .. } | Stage::Ranking { ready, .. } => {
                (0..seats).map(|seat| ready.contains(&seat)).collect()
            }
            Stage::Picking(picking) => (0..seats).map(|seat| seat != picking.seat).collect(),
            Stage::Answering | Stage::Finished => vec![false; seats.into()],
        }
    }

    /// How many options a player has to read beyond a short list.
    pub fn excess(&self) -> usize {
        self.stage.ballot().filter(|_| self.deal.is_none()).map_or(0, Ballot::excess)
    }
}

impl Stage {
    /// Whether a question has been put, and not yet revealed.
    pub fn is_open(&self) -> bool {
        matches!(self, Self::Writing | Self::Vetting | Self::Choosing { .. })
    }

    pub fn ballot(&self) -> Option<&Ballot> {
        match self {
            Self::Choosing { ballot } | Self::Reveal { ballot, .. } | Self::Ranking { ballot, .. } => Some(ballot),
            Self::Answering | Self::Picking(_) | Self::Writing | Self::Vetting | Self::Finished => None,
        }
    }

    pub fn ballot_mut(&mut self) -> Option<&mut Ballot> {
        match self {
            Self::Choosing { ballot } | Self::Reveal { ballot, .. } | Self::Ranking { ballot, .. } => Some(ballot),
            Self::Answering | Self::Picking(_) | Self::Writing | Self::Vetting | Self::Finished => None,
        }
    }

    /// The list, once everybody may know all about it.
    pub fn revealed(&self) -> Option<&Ballot> {
        self.ballot().filter(|_| !matches!(self, Self::Choosing { .. }))
    }
}
