//! A second look at a layout that was only assumed. A wrong guess shows in what it would make of the rows.

use std::sync::LazyLock;

use regex::Regex;

use super::Inference;
use crate::{Notice, header::Role, labels::label, layout::profile::Profile, listed, notice::Doubt, sheet::commonest};

impl Inference<'_> {
    pub(super) fn check_guess(&self) -> Result<(), Notice> {
        let Some(question) = self.holding(Role::Question) else { return Ok(()) };
        let body = &self.sheet.rows[self.layout.top + usize::from(self.layout.headed)..];
        let width = self.layout.width(self.sheet);
        let split: Vec<_> =
            body.iter().filter(|row| row.cells.len() == 1 && width > 2 || self.sheet.is_split(row, width)).collect();
        // "Which bird is this?" is another question with each picture, and "Which is true?" with other choices.
        let may_repeat =
            self.columns.len() < 3 || self.layout.has_choices() || self.columns.iter().any(Profile::is_pictures);
        let is_repeated = question.filled > 5 && 2 * question.distinct <= question.filled;
        let is_bullet = question.is_steady() && question.length < 3;
        if split.len() > 1 && 3 * split.len() > body.len() {
            return Err(Notice::unclear(Doubt::UnevenRows, &split[0].cells[0].text));
        } else if is_repeated && !may_repeat || is_bullet || question.share(is_cut) >= 80 {
            return Err(Notice::unclear(Doubt::WhichQuestion, &question.title()));
        }
        let choices = self.series();
        if let [first, _, ..] = choices[..]
            && choices.iter().all(|choice| choice.is_constant() && choice.could_be_key() && !choice.is_numeric())
        {
            // They are the labels of the choices.
            return Err(Notice::unclear(Doubt::WhichChoices, &self.holding(Role::Answer).unwrap_or(first).title()));
        }
        let Some(answer) = self.holding(Role::Answer).filter(|_| !self.layout.has_choices() && !self.sheet.cards)
        else {
            return Ok(());
        };
        if answer.column < question.column && answer.counts_rows() && question.share(goes_on) >= 80 {
            // It numbers lines that hold both a question and its answer.
            return Err(Notice::unclear(Doubt::WhichAnswer, &answer.title()));
        }
        let has_label =
            |column: &Profile, place| column.share(|text| label(text).is_some_and(|(at, _)| at == place)) >= 80;
        let is_choice = has_label(answer, 0) && self.columns.iter().any(|other| has_label(other, 1));
        let is_verdict = answer.is_yes_or_no() && answer.column == question.column + 1;
        let others = || {
            self.having(|role| matches!(role, None | Some(Role::Decoy))).into_iter().filter(|other| !other.is_aside())
        };
        // Where questions come twice, so do their choices, which then pass for categories.
        let hides_key = question.repeats()
            && others().count() > 3
            && others().any(|other| other.could_be_key() && other.distinct > 1);
        if answer.is_constant() && !is_verdict && self.free().iter().any(|other| !other.is_aside())
            || hides_key
            || is_choice
            || is_labelled(answer)
        {
            Err(Notice::unclear(Doubt::WhichAnswer, &answer.title()))
        } else if answer.filled > 1 && (holds_lists(answer) || question.asks() && lists_evenly(answer)) {
            Err(Notice::unclear(Doubt::ListedAnswers, &answer.title()))
        } else {
            Ok(())
        }
    }
}

/// Nearly every cell starts with a label, such as `[a]` or `topic>`, or ends in a key. The cells are then cut in the wrong
/// places, or are the first of several choices.
fn is_labelled(column: &Profile) -> bool {
    static LABEL: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^(?:[(\[]?[Aa][)\]]|[Aa]\. |[^\W\d]+>|(?:\S+ ){4,}[A-D]$)").expect("valid"));
    column.filled > 2 && column.share(|text| LABEL.is_match(text)) >= 80
}

/// Nearly every cell has three or more items. Dates and times have no letters.
fn holds_lists(column: &Profile) -> bool {
    let is_parted =
        |sign: char| column.share(|text| text.matches(sign).count() > 1 && text.contains(char::is_alphabetic)) >= 90;
    !column.is_aside() && (column.is_plain_lists() && column.lists(3) >= 90 || "/:~#\\".chars().any(is_parted))
}

/// Every cell lists the same number of three or more items, as answers do not.
fn lists_evenly(column: &Profile) -> bool {
    let (items, even) = commonest(column.lines.iter().map(|text| listed::choices(text).len()));
    items > 2
        && even > 2
        && 5 * even >= 4 * column.filled
        && column.share(|text| text.contains(char::is_alphabetic)) > 50
}

fn goes_on(question: &str) -> bool {
    question.rsplit_once('?').is_some_and(|(_, rest)| !rest.is_empty())
}

/// The separator was part of a list in brackets.
fn is_cut(text: &str) -> bool {
    text.matches(['(', '[']).count() > text.matches([')', ']']).count()
}
