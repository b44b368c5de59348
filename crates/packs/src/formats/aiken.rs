//! Questions with their choices on the lines below: Moodle's Aiken, OpenTriviaQA's `#Q` files, and what people type.

use std::sync::LazyLock;

use regex::Regex;

use super::answer_key;
use crate::{
    Cause, Notice,
    choices::{label, marked, places},
    entry::{Entry, Key, List},
    header::{self, Role},
    inline, limits, listed,
    text::{asks, is_counter},
    tidy, vocabulary,
};

/// The format is told from so many lines.
const SAMPLE_LINES: usize = 300;

enum Line<'a> {
    Blank,
    /// It says that it is a question: `#Q`, `Q:` or a number.
    Question(&'a str),
    Choice(usize, String),
    Named(Role, &'a str),
    Text(&'a str),
}

fn classify(line: &str, hashed: bool) -> Line<'_> {
    static START: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(?:#Q\s|(?i:q|question|frage|vraag|pregunta) ?\d*\s?[:.)]\s*|\d+[.)]\s)").expect("valid")
    });
    let (star, unstarred) =
        line.strip_prefix('*').map_or(("", line), |rest| line.split_at(line.len() - rest.trim_start().len()));
    let named =
        line.split_once([':', '：']).filter(|(name, _)| name.len() > 1 && name.len() < 40).and_then(|(name, text)| {
            let role = header::role(name).or_else(|| Some(vocabulary::hinted_role(name)?.0))?;
            match role {
                Role::Choice(place) => Some(Line::Choice(place, text.into())),
                Role::Answer | Role::Explanation | Role::Category => Some(Line::Named(role, text)),
                _ => None,
            }
        });
    if line.is_empty() {
        Line::Blank
    } else if hashed {
        match line.split_once(' ') {
            Some(("#Q", text)) => Line::Question(text),
            Some(("^", text)) => Line::Named(Role::Answer, text),
            Some((letter, text)) if letter.as_bytes()[0].is_ascii_uppercase() => {
                header::letter(letter).map_or(Line::Text(line), |place| Line::Choice(place, text.into()))
            }
            _ => Line::Text(line),
        }
    } else if let Some((place, text)) = label(unstarred).filter(|_| !unstarred.starts_with(char::is_numeric)) {
        Line::Choice(place, format!("{star}{text}"))
    } else if let Some(start) = START.find(line) {
        Line::Question(&line[start.end()..])
    } else {
        named.unwrap_or(Line::Text(line))
    }
}

/// `A.text` or `б) text`. A name may start so too, so it counts only where the choice at `place` is due.
fn loose_choice(line: &str, place: usize) -> Option<&str> {
    let letters = ["abcdefgh", "ABCDEFGH", "абвгде", "АБВГДЕ"];
    let rest = letters.iter().find_map(|letters| line.strip_prefix(letters.chars().nth(place)?))?;
    let text = rest.strip_prefix(['.', ')'])?;
    let is_initials = text.starts_with(char::is_alphabetic) && text.chars().nth(1) == Some('.');
    (!text.is_empty() && !is_initials).then_some(text)
}

/// Right below the choices, `b`, `2` or a letter after a word of any language is their key.
fn loose_key(line: &str) -> Option<&str> {
    let (name, key) =
        line.rsplit_once([':', '：', '=']).or_else(|| line.strip_prefix('#')?.split_once(' ')).unwrap_or(("", line));
    let is_name = name.len() < 40 && !name.contains(char::is_numeric) && !vocabulary::is_bookkeeping(name);
    let is_key = header::letter(key.trim()).is_some() || name.is_empty() && matches!(key.as_bytes(), [b'0'..=b'8']);
    (is_name && is_key).then_some(key)
}

/// Whether `2. text` is the next choice of the question, and no question itself.
fn is_numbered_choice(entry: &Entry, line: &str) -> bool {
    let last = entry.lines.rsplit_once('\n').map_or(&*entry.lines, |(_, last)| last);
    let due = match label(last).filter(|_| last.starts_with(char::is_numeric)) {
        Some((place, _)) => Some(place + 1),
        None => (asks(last) || last.ends_with([':', '…']) || last.ends_with("...")).then_some(0),
    };
    !asks(line) && line.starts_with(char::is_numeric) && label(line).is_some_and(|(place, _)| Some(place) == due)
}

/// Takes apart choices that share a line. Only missing letters tell them from a name such as `Robert E. Lee`.
fn part_choices(entry: &mut Entry) {
    let lines = entry.choices.len();
    if lines == 1 || entry.choices.last().is_some_and(|&(place, _)| place >= lines) {
        let line = |(place, text): &(usize, String)| format!("{}) {text} ", char::from(b'A' + *place as u8));
        let joined: String = entry.choices.iter().map(line).collect();
        if let Some((_, choices)) = listed::labelled(&joined, true) {
            entry.choices = choices.into_iter().enumerate().collect();
        }
    }
}

/// None if the text is in another format.
pub(super) fn read(text: &str) -> Option<Result<List, Notice>> {
    if let Some(list) = with_key_below(text) {
        return Some(Ok(list));
    }
    let lines = || text.lines().zip(1..);
    let sample = || lines().skip_while(|(line, _)| line.trim().is_empty()).take(SAMPLE_LINES);
    let hashed = ["#Q ", "^ "].iter().all(|mark| sample().any(|(line, _)| tidy(line).starts_with(mark)));
    let (entries, _) = parse(sample(), hashed).ok()?;
    let is_whole = |entry: &&Entry| {
        let has_truth = !entry.question.answer.is_empty()
            || entry.choices.iter().any(|(_, text)| marked(text).is_some())
            || inline::is_marked(entry);
        has_truth && !entry.question.question.is_empty()
    };
    (2 * entries.iter().filter(is_whole).count() >= entries.len().max(1)).then(|| parse(lines(), hashed))
}

/// The list counts only if it has a letter for each question.
fn with_key_below(text: &str) -> Option<List> {
    let (test, letters) = answer_key::take(text)?;
    let (mut entries, notices) = parse(test.lines().zip(1..), false).ok()?;
    let mut open: Vec<_> =
        entries.iter_mut().filter(|entry| !entry.choices.is_empty() || inline::has_list(entry)).collect();
    if open.len() != letters.len() || open.iter().any(|entry| !entry.question.answer.is_empty()) {
        return None;
    }
    for (entry, letter) in open.iter_mut().zip(letters) {
        entry.put(Role::Answer, letter);
        part_choices(entry);
    }
    Some((entries, notices))
}

/// What looked like the next question was the rest of a choice, if that list of choices or its key follows.
fn rejoin_choice(entries: &mut Vec<Entry>, next: &Line) {
    let [.., before, rest] = &mut entries[..] else { return };
    let Some((last, choice)) = before.choices.last_mut() else { return };
    let goes_on = match next {
        Line::Choice(place, _) => *place == *last + 1,
        Line::Named(Role::Answer, key) => *last > 0 && !asks(&rest.lines) && places(key.trim(), 1).is_some(),
        _ => false,
    };
    if goes_on && before.question.answer.is_empty() && rest.choices.is_empty() && rest.question.answer.is_empty() {
        choice.extend([" ", &rest.question.question]);
        entries.pop();
    }
}

fn parse<'a>(lines: impl Iterator<Item = (&'a str, u32)>, hashed: bool) -> Result<List, Notice> {
    let (mut entries, mut after_blank, mut in_paragraphs) = (Vec::<Entry>::new(), false, false);
    let mut lines = lines.skip_while(|(line, _)| line.trim().is_empty()).peekable();
    let is_comment = |(line, _): &(&str, u32)| (*line == "#" || line.starts_with("# ")) && !asks(line);
    let comment = std::iter::from_fn(|| lines.next_if(is_comment)).reduce(|first, _| first);
    // The entries whose key is only told by its place.
    let mut loose = Vec::new();
    let mut may_be_rest = false;
    for (line, row) in lines {
        let open = entries.last().is_some_and(|entry| entry.choices.is_empty() && entry.question.answer.is_empty());
        let line = &if !hashed && line.starts_with("**") { tidy(&line.replacen("**", "", 2)) } else { tidy(line) };
        let due = entries
            .last()
            .filter(|entry| !hashed && entry.question.answer.is_empty() && (open || !after_blank))
            .map(|entry| entry.choices.len());
        let is_key_due = due.is_some_and(|choices| choices > 1)
            && entries.last().is_some_and(|entry| entry.choices.iter().all(|(_, text)| marked(text).is_none()));
        let is_item = open
            && entries
                .last()
                .is_some_and(|entry| listed::unbulleted(line).is_some() || is_numbered_choice(entry, line));
        let kind = match classify(line, hashed) {
            Line::Question(_) if is_item && !hashed => Line::Text(line),
            Line::Text(text) if is_key_due && loose_key(text).is_some() => {
                loose.push(entries.len() - 1);
                Line::Named(Role::Answer, loose_key(text).unwrap_or(text))
            }
            Line::Named(Role::Answer, text) if loose.pop_if(|last| *last + 1 == entries.len()).is_some() => {
                entries.last_mut().expect("it has a key").question.answer.clear();
                Line::Named(Role::Answer, text)
            }
            // A question's second line may start with "A ".
            Line::Choice(..) if hashed && open => Line::Text(line),
            Line::Text(text) => due
                .and_then(|place| Some(Line::Choice(place, loose_choice(text, place)?.into())))
                .unwrap_or(Line::Text(text)),
            kind => kind,
        };
        let is_blank = matches!(kind, Line::Blank);
        if may_be_rest {
            rejoin_choice(&mut entries, &kind);
        }
        may_be_rest = !hashed && !after_blank && matches!(kind, Line::Text(_)) && (may_be_rest || !open);
        match (kind, entries.last_mut()) {
            (Line::Blank, _) => {}
            (Line::Text(text), Some(entry)) if open && (hashed || !after_blank || is_item) => {
                // A number on a line of its own counts the question.
                if entry.lines.len() < 4 && is_counter(&entry.lines) {
                    (entry.question.question, entry.lines) = (text.into(), text.into());
                } else {
                    entry.question.question.extend([" ", text]);
                    entry.lines.extend(["\n", text]);
                }
            }
            (Line::Choice(place, text), Some(entry)) if entry.choices.last().is_none_or(|&(last, _)| last < place) => {
                entry.put(Role::Choice(place), &tidy(&text));
            }
            (Line::Named(role, text), Some(entry)) if role != Role::Answer || entry.question.answer.is_empty() => {
                entry.put(role, &tidy(text));
            }
            (kind, last) => {
                in_paragraphs |= after_blank && last.is_some();
                let mut entry =
                    Entry { row, key: Some(if hashed { Key::Text } else { Key::FromOne }), ..Entry::default() };
                match kind {
                    Line::Question(text) | Line::Text(text) => entry.put(Role::Question, &tidy(text)),
                    Line::Choice(place, text) => entry.put(Role::Choice(place), &tidy(&text)),
                    Line::Named(role, text) => entry.put(role, &tidy(text)),
                    Line::Blank => {}
                }
                entry.lines = entry.question.question.clone();
                entries.push(entry);
            }
        }
        after_blank = is_blank;
        if entries.len() > limits::ROWS {
            return Err(Cause::TooManyRows.into());
        }
    }
    // `2`, `3`, `4` number the questions that follow.
    let numbers = loose.iter().map(|&index| entries[index].question.answer.parse::<usize>().ok());
    let counts = loose.len() < entries.len() && numbers.eq((2..).take(loose.len()).map(Some));
    for index in loose {
        entries[index].key = None;
        if counts {
            entries[index].question.answer.clear();
        }
    }
    // A star before every choice is a bullet.
    for entry in entries.iter_mut().filter(|entry| entry.choices.iter().all(|(_, text)| text.starts_with("* "))) {
        entry.choices.iter_mut().for_each(|(_, text)| text.replace_range(..2, ""));
    }
    // Between blank lines, `Q:` and a lone `A:` are a flashcard.
    for entry in entries.iter_mut().filter(|entry| in_paragraphs && entry.question.answer.is_empty()) {
        if let [(0, _)] = entry.choices[..] {
            entry.question.answer = entry.choices.remove(0).1;
        }
    }
    entries.iter_mut().filter(|entry| !hashed && !entry.question.answer.is_empty()).for_each(part_choices);
    let titles = entries
        .iter()
        .take_while(|entry| {
            entry.choices.is_empty()
                && entry.question.answer.is_empty()
                && !inline::is_marked(entry)
                && !inline::has_list(entry)
        })
        .count();
    let titles = entries
        .drain(..titles.min(1))
        .map(|title| Notice::new(Cause::TitleRow, &title.question.question).at(title.row));
    let mut notices: Vec<_> = titles.collect();
    notices.extend(comment.map(|(line, row)| Notice::new(Cause::TitleRow, line).at(row)));
    let is_bare_key = |entry: &Entry| {
        let answer = &entry.question.answer;
        entry.choices.is_empty() && !answer.contains(char::is_numeric) && places(answer, 1).is_some()
    };
    if let Some(first) = entries.first().filter(|_| entries.iter().all(is_bare_key)) {
        notices.push(Notice::new(Cause::KeyWithoutChoices, &first.question.answer).at(first.row));
    }
    Ok((entries, notices))
}
