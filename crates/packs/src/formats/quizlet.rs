//! Quizlet's export puts any text that the user likes between term and definition, and between cards. Those
//! who type their cards have ways of their own.

use std::{collections::HashSet, sync::LazyLock};

use regex::Regex;

use super::own_separator::{self, SIGNS, is_separator};
use crate::{
    header::{self, Role},
    tidy, vocabulary,
};

const SAMPLE_CARDS: usize = 200;

/// The cards with a tab between their sides, if something else than a table's separator stands there.
pub(super) fn with_tabs(text: &str) -> Option<String> {
    one_card_a_line(text)
        .or_else(|| on_one_line(text))
        .or_else(|| across_lines(text))
        .or_else(|| after_name(text))
        .or_else(|| own_separator::with_tabs(text))
        .or_else(|| in_brackets(text))
        .or_else(|| after_question_marks(text))
}

/// A semicolon may end each card instead of a line break.
fn one_card_a_line(text: &str) -> Option<String> {
    let line = text.trim().trim_end_matches(';');
    let pairs = |separator: char| line.split(';').all(|card| card.matches(separator).count() == 1);
    let fits = !line.contains('\n') && (pairs('\t') || pairs(',') && line.matches(';').count() > 1);
    fits.then(|| line.replace(';', "\n"))
}

/// So may any other signs: then two runs of them take turns.
fn on_one_line(text: &str) -> Option<String> {
    let line = Some(text.trim()).filter(|line| !line.contains('\n'))?;
    let start = &line[..line.floor_char_boundary(2000)];
    let mut runs: Vec<_> =
        SIGNS.find_iter(start).map(|run| run.as_str()).filter(|run| is_separator(run) || *run == ";").collect();
    runs.dedup();
    let separators =
        runs.iter().take(4).flat_map(|&card| runs.iter().take(4).chain(&["\t"]).map(move |&side| (card, side)));
    let (card, side) =
        separators.filter(|(card, side)| card != side && line.matches(card).count() > 1).find(|(card, side)| {
            line.trim_end_matches(card.trim_end()).split(card).all(|both| both.matches(side).count() == 1)
        })?;
    Some(line.trim_end_matches(card.trim_end()).replace(card, "\n").replace(side, "\t"))
}

/// Where both separators are too odd for a sentence, such as `@@` and `#END#`, a side may have line breaks of its own.
fn across_lines(text: &str) -> Option<String> {
    static ODD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[#@%$]+[A-Z_]+[#@%$]+|[#@%$;|~^]{2,}").expect("valid"));
    let mut runs = ODD.find_iter(text).map(|run| run.as_str());
    let (side, card) = (runs.next()?, runs.next()?);
    let cards = text.trim_end().trim_end_matches(card).split(card);
    let line = |both: &str| {
        let (front, back) = both.split_once(side).filter(|(_, back)| !back.contains(side))?;
        let [front, back] = [front, back].map(tidy);
        (!front.is_empty() && !back.is_empty()).then(|| format!("{front}\t{back}\n"))
    };
    (text.matches(side).count() > 2 && !text.contains('\t')).then(|| cards.map(line).collect())?
}

fn cards(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty()).take(SAMPLE_CARDS)
}

/// The text with a tab between the two sides of each line, if nearly all have them and the backs differ.
fn parted(text: &str, sides: impl Fn(&str) -> Option<(&str, &str)>) -> Option<String> {
    let backs: Vec<_> = cards(text).filter_map(|card| Some(sides(card)?.1)).collect();
    let is_varied = backs.iter().collect::<HashSet<_>>().len() > 1;
    let tabbed =
        |card: &str| sides(card.trim()).map_or(format!("{card}\n"), |(front, back)| format!("{front}\t{back}\n"));
    (is_varied && 5 * backs.len() >= 4 * cards(text).count()).then(|| text.lines().map(tabbed).collect())
}

/// `Who grunts? Answer: Yak`.
fn after_name(text: &str) -> Option<String> {
    parted(text, |card| {
        let (start, back) = card.rsplit_once(": ").filter(|_| !card.contains('\t'))?;
        let (front, name) = start.rsplit_once(' ')?;
        let is_ended = front.ends_with(['?', '.', '_', '-', '–']) || header::letter(back).is_some();
        (is_ended && vocabulary::any_role(name) == Some(Role::Answer))
            .then(|| (front.trim_end_matches(['-', '–']), back))
    })
}

/// `Who grunts? (Yak)`. Points and lists of choices stand in brackets too.
fn in_brackets(text: &str) -> Option<String> {
    parted(text, |card| {
        let (front, back) = card.strip_suffix(')')?.rsplit_once(" (").filter(|_| !card.contains(['\t', ';', '|']))?;
        let is_points = back.split_once(' ').is_some_and(|(_, unit)| vocabulary::is_bookkeeping(unit));
        (front.ends_with(['?', '.']) && !front.contains("?,") && !back.contains(',') && !is_points)
            .then_some((front, back))
    })
}

/// People also type the answer right after the question.
fn after_question_marks(text: &str) -> Option<String> {
    let has_commas = 2 * cards(text).filter(|card| card.contains(',')).count() > cards(text).count();
    parted(text, |card| {
        let (front, back) =
            card.split_at(card.rfind('?').filter(|_| !has_commas && !card.contains(['\t', ';', '|']))? + 1);
        back.starts_with(|c: char| c == ' ' || c.is_alphanumeric()).then_some((front, back))
    })
}
