//! About us begins with every player answering prompts about themselves. The answers become the game's questions.

use std::collections::BTreeSet;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{
    action::Refusal,
    limits::MAX_TURNS,
    prompts::{Prompt, prompts},
    queue::{Queue, Queued, Subject},
};
use crate::{
    Lang, Question, Rng, Seat,
    party::Roster,
    text::{MAX_ANSWER_CHARS, clean, is_blank},
};

/// So many answers beyond the rounds are kept, for questions that are dropped and players who leave.
const RESERVE: usize = 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Interview {
    lang: Lang,
    /// How many prompts each player answers.
    pub turns: usize,
    /// By seat. Only the last of a seat can be open.
    sheets: Vec<Vec<Asked>>,
    /// The prompts that nobody has been given since the last shuffle.
    pile: Vec<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Asked {
    prompt: usize,
    answer: Option<String>,
}

/// What the vetter is shown. An answer cannot be judged without its prompt.
pub fn for_the_vetter(prompt: &Prompt, answer: &str) -> String {
    format!("{} {answer}", prompt.own)
}

impl Interview {
    pub fn new(lang: Lang, rounds: u32, seats: u8, rng: &mut Rng) -> Self {
        let turns = rounds.div_ceil(seats.into()).min(MAX_TURNS) as usize;
        let mut interview = Self { lang, turns, sheets: Vec::new(), pile: Vec::new() };
        (0..seats).for_each(|_| interview.add_seat(rng));
        interview
    }

    pub fn add_seat(&mut self, rng: &mut Rng) {
        self.sheets.push(Vec::new());
        self.ask(self.sheets.len() - 1, rng);
    }

    /// A seat's prompts with their answers, in the order in which they were put.
    pub fn of(&self, seat: Seat) -> impl Iterator<Item = (&'static Prompt, Option<&str>)> {
        let (all, sheet) = (prompts(self.lang), self.sheets.get(usize::from(seat)));
        sheet.into_iter().flatten().map(|asked| (&all[asked.prompt % all.len()], asked.answer.as_deref()))
    }

    pub fn answers_of(&self, seat: Seat) -> impl Iterator<Item = (&'static Prompt, &str)> {
        self.of(seat).filter_map(|(prompt, answer)| Some((prompt, answer?)))
    }

    pub fn is_done(&self, seat: Seat) -> bool {
        self.of(seat).all(|(_, answer)| answer.is_some())
    }

    pub fn tell(&mut self, seat: Seat, text: &str, rng: &mut Rng) -> Result<(), Refusal> {
        let (open, text) = (self.open(seat)?, clean(text));
        if is_blank(&text) {
            return Err(Refusal::AnswerEmpty);
        }
        if text.chars().count() > MAX_ANSWER_CHARS {
            return Err(Refusal::AnswerTooLong);
        }
        open.answer = Some(text);
        if self.sheets[usize::from(seat)].len() < self.turns {
            self.ask(seat.into(), rng);
        }
        Ok(())
    }

    pub fn swap(&mut self, seat: Seat, rng: &mut Rng) -> Result<(), Refusal> {
        self.open(seat)?;
        self.open(seat)?.prompt = self.draw(seat.into(), rng);
        Ok(())
    }

    /// Deletes a seat's answers, which leaves its first prompt open.
    pub fn forget(&mut self, seat: Seat) {
        if let Some(sheet) = self.sheets.get_mut(usize::from(seat)) {
            sheet.truncate(1);
            sheet[0].answer = None;
        }
    }

    /// Up to `rounds` questions, in which nobody has a second turn before all have had their first.
    pub fn into_queue(self, rounds: u32, roster: &Roster, withheld: &BTreeSet<String>, rng: &mut Rng) -> Queue {
        let mut seats: Vec<_> = roster.remaining().collect();
        seats.shuffle(rng);
        let question = |(turn, seat): (usize, Seat)| {
            let is_allowed = |(prompt, answer): &(&Prompt, &str)| !withheld.contains(&for_the_vetter(prompt, answer));
            let (prompt, answer) = self.answers_of(seat).filter(is_allowed).nth(turn)?;
            let question = Question {
                question: prompt.about.into(),
                answer: answer.into(),
                decoys: prompt.decoys.iter().copied().map(String::from).collect(),
                ..Question::default()
            };
            Some(Queued {
                card: question.into(),
                repeats: 0,
                subject: Some(Subject { seat, prompt: prompt.own.into() }),
            })
        };
        let turns = (0..self.turns).flat_map(|turn| seats.iter().map(move |&seat| (turn, seat)));
        Queue::new(turns.filter_map(question), rounds as usize, RESERVE)
    }

    fn open(&mut self, seat: Seat) -> Result<&mut Asked, Refusal> {
        let last = self.sheets.get_mut(usize::from(seat)).and_then(|sheet| sheet.last_mut());
        last.filter(|asked| asked.answer.is_none()).ok_or(Refusal::AlreadyAnswered)
    }

    fn ask(&mut self, sheet: usize, rng: &mut Rng) {
        let prompt = self.draw(sheet, rng);
        self.sheets[sheet].push(Asked { prompt, answer: None });
    }

    /// A prompt that is not on this sheet.
    fn draw(&mut self, sheet: usize, rng: &mut Rng) -> usize {
        loop {
            match self.pile.pop() {
                Some(prompt) if self.sheets[sheet].iter().all(|asked| asked.prompt != prompt) => return prompt,
                Some(_) => {}
                None => {
                    self.pile.extend(0..prompts(self.lang).len());
                    self.pile.shuffle(rng);
                }
            }
        }
    }
}
