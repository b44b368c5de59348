//! Tells the question and a plain answer from ids, points, categories and notes, where no name does.

use super::profile::Profile;

/// The column that asks, or else the first that is no id, link or category.
pub(super) fn question<'a>(free: &[&'a Profile<'a>]) -> Option<&'a Profile<'a>> {
    let asking = free.iter().find(|column| column.asks());
    let is_text = |(index, column): &(usize, &&Profile)| {
        let spare = free.len() - index > 2;
        !(spare && (column.counts_rows() || column.is_aside() || column.repeats() || column.is_sparse()))
    };
    asking.or(free.iter().enumerate().find(is_text).map(|(_, column)| column)).copied()
}

/// Without question marks, a short first column before a long one may be a category, if it ever repeats.
pub(super) fn may_follow(question: &Profile, rest: &[&Profile]) -> bool {
    let mut after = rest.iter().filter(|column| column.column > question.column && is_candidate(column));
    let is_longer = after.next().is_some_and(|next| next.length > 2 * question.length + 5 && next.length > 15);
    !question.asks()
        && question.distinct < question.filled
        && is_longer
        && after.any(|column| !column.repeats() && column.length < 25)
}

fn is_candidate(column: &Profile) -> bool {
    !column.is_aside() && !column.is_sparse()
}

/// The likeliest column, and whether it is the only likely one.
pub(super) fn answer<'a>(question: usize, free: &[&'a Profile<'a>]) -> Option<(&'a Profile<'a>, bool)> {
    let (before, after): (Vec<_>, Vec<_>) = free.iter().copied().partition(|column| column.column < question);
    let mut candidates = after;
    candidates.extend(before.iter().rev().filter(|column| !column.counts_rows() || free.len() == 1));
    let fallback = *candidates.first().or(free.first())?;
    candidates.retain(|column| is_candidate(column));
    let is_varied =
        |column: &Profile| !(column.repeats() || is_note(column) || column.column < question && column.is_id());
    // An answer of yes or no repeats more than any category.
    if candidates.iter().any(|column| is_varied(column) || column.is_yes_or_no()) {
        candidates.retain(|column| column.is_yes_or_no() || !column.is_constant() && !column.is_grouped());
    }
    let Some((first, others)) = candidates.split_first() else { return Some((fallback, free.len() == 1)) };
    let is_rival = |other: &&Profile| {
        if other.is_letters() && !other.is_yes_or_no() {
            true
        } else if first.is_yes_or_no() {
            other.is_yes_or_no()
        } else if first.is_points() || first.repeats() {
            is_varied(other) || other.is_yes_or_no()
        } else if other.column < question {
            is_varied(other)
        } else {
            !other.is_points() && !other.repeats() && (first.is_like(other) || is_note(first))
        }
    };
    Some((first, !others.iter().any(is_rival)))
}

/// Without a header, the truth is expected right after the question, unless the columns hint at something else.
pub(super) fn follows(question: &Profile, answer: &Profile, free: &[&Profile]) -> bool {
    let is_next = answer.column > question.column
        && !free.iter().any(|other| (question.column..answer.column).contains(&other.column));
    let others = || free.iter().filter(|other| other.column != answer.column && is_candidate(other));
    let may_hold_choices = answer.share(|text| text.contains([' ', ',', '/'])) >= 80 && answer.length > 8
        || answer.is_lists()
        || others().any(|other| other.column > answer.column && !other.could_be_key() && other.is_like(answer));
    let is_key = |other: &&Profile| {
        let names_first = other.distinct == 1 && other.share(|text| text == "0" || text == "1") == 100;
        other.could_be_key() && !other.is_serial() && !names_first
    };
    // A key of an unknown kind repeats a choice in some rows.
    let echoes = |one: &Profile, other: &Profile| {
        let same = one.cells.iter().zip(&other.cells).filter(|(one, other)| !one.is_empty() && one == other);
        2 * same.count() >= one.filled
    };
    let has_echo = others().any(|one| others().any(|other| one.column < other.column && echoes(one, other)));
    let is_label = answer.is_points() || answer.repeats() && others().any(|other| other.distinct > answer.distinct);
    let is_cut = question.share(|text| text.matches('(').count() > text.matches(')').count()) >= 80;
    is_next
        && !is_cut
        && !is_label
        && !has_echo
        && !answer.is_letters()
        && !answer.is_plain_lists()
        && !(may_hold_choices && others().any(is_key))
}

fn is_note(column: &Profile) -> bool {
    column.length > 40
}
