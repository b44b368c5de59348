//! OpenTriviaQA's files: `#Q` before a question, `^` before its truth, and a letter before each choice.

use crate::{
    Cause, Notice,
    entry::{Entry, Key, List},
    header::Role,
    labels::bare_label,
    limits, tidy,
};

/// The format is told from so many lines.
const SAMPLE_LINES: usize = 300;

/// None if the text is in another format.
pub(super) fn read(text: &str) -> Option<Result<List, Notice>> {
    let lines = || text.lines().map(tidy).zip(1..).filter(|(line, _)| !line.is_empty());
    let has = |mark: &&str| lines().take(SAMPLE_LINES).any(|(line, _)| line.starts_with(mark));
    ["#Q ", "^ "].iter().all(has).then(|| parse(lines()))
}

fn parse(lines: impl Iterator<Item = (String, u32)>) -> Result<List, Notice> {
    let (mut entries, mut notices) = (Vec::<Entry>::new(), Vec::new());
    for (line, row) in lines {
        if entries.is_empty() && !line.starts_with("#Q ") {
            notices.extend(notices.is_empty().then(|| Notice::new(Cause::TitleRow, &line).at(row)));
        } else if line.starts_with("#Q ") || !entries.last_mut().is_some_and(|entry| extend(entry, &line)) {
            let mut entry = Entry { row, key: Some(Key::Text), ..Entry::default() };
            entry.put(Role::Question, line.strip_prefix("#Q ").unwrap_or(&line));
            entries.push(entry);
        }
        if entries.len() > limits::ROWS {
            return Err(Cause::TooManyRows.into());
        }
    }
    Ok((entries, notices))
}

/// False if the line is no part of this question.
fn extend(entry: &mut Entry, line: &str) -> bool {
    let is_open = entry.question.answer.is_empty();
    let is_due = |&(place, _): &(usize, &str)| match entry.choices.last() {
        _ if is_open => place == entry.choices.len(),
        last => last.is_none_or(|&(last, _)| last < place),
    };
    if let Some((place, text)) = bare_label(line).filter(is_due) {
        entry.put(Role::Choice(place), text);
    } else if is_open {
        // Without a "B ", a line that starts with "A " went on with the question.
        if let [(_, rest)] = &entry.choices[..] {
            entry.question.question.extend([" A ", rest]);
            entry.choices.clear();
        }
        match line.strip_prefix("^ ") {
            Some(truth) => entry.put(Role::Answer, truth),
            None => entry.question.question.extend([" ", line]),
        }
    } else {
        return false;
    }
    true
}
