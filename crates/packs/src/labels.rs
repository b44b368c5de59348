//! The letters and numbers before choices. They go, since a game shuffles the choices.

use std::{collections::HashSet, sync::LazyLock};

use regex::Regex;

use crate::{entry::Entry, header};

/// Takes `b. text`, `(B) text` or `2) text` apart.
pub(crate) fn label(text: &str) -> Option<(usize, &str)> {
    static LABEL: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^\(?([A-Ha-h1-8])(?: ?\)|[.:]\s| ?[-–]\s| ?->| :\s|[、．])\s*").expect("valid"));
    let found = LABEL.captures(text)?;
    let place = header::letter(&found[1]).or_else(|| Some(found[1].parse::<usize>().ok()? - 1))?;
    Some((place, &text[found[0].len()..])).filter(|(_, rest)| !rest.is_empty())
}

/// `A.Elk`, `A-Elk` and `A Elk`, or a letter of another script: `б) text`, `ค. text`, `① text`.
fn loose_label(text: &str) -> Option<(char, &str)> {
    static LABEL: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(?:([A-Ha-h])[-.| ]|([\w&&[^\x00-\x{24f}]])[.)]|([①-⑧]))\s*(.+)$").expect("valid")
    });
    let [letter, rest] = LABEL.captures(text)?.extract().1;
    Some((letter.chars().next()?, rest))
}

/// A key may be a choice's label, or its text with or without it.
pub(crate) fn take(entry: &mut Entry) {
    let Entry { choices, question, marked, .. } = entry;
    let labelled: Option<Vec<_>> = choices.iter().map(|(_, text)| label(text)).collect();
    let loose: Option<Vec<_>> = choices.iter().map(|(_, text)| loose_label(text)).collect();
    let is_bare = choices.iter().any(|(_, text)| text.get(1..2) == Some(" "));
    let rests: Vec<String> = if let Some(labelled) = labelled {
        let mut places: Vec<_> = labelled.iter().map(|&(place, _)| place).collect();
        if !marked.is_empty() {
            places.sort_unstable();
        }
        // `1. Mai` and `2. Mai` are dates.
        let fits = |((place, text), at): (&(usize, String), usize)| {
            at == *place && !text.starts_with(&format!("{}.", place + 1))
        };
        if choices.len() < 2 || !choices.iter().zip(places).all(fits) {
            return;
        }
        labelled.iter().map(|&(_, rest)| rest.into()).collect()
    } else if let Some(loose) = loose.filter(|loose| are_labels(loose, &question.answer, is_bare)) {
        let key = question.answer.to_lowercase();
        let named = loose.iter().zip(&*choices).find(|((letter, _), (_, text))| {
            *text == question.answer || !letter.is_ascii() && letter.to_lowercase().eq(key.chars())
        });
        if let Some(((_, rest), _)) = named {
            question.answer = (*rest).into();
        }
        loose.iter().map(|&(_, rest)| rest.into()).collect()
    } else {
        return;
    };
    choices.iter_mut().zip(rests).for_each(|((_, text), rest)| *text = rest);
}

/// `a Elk` or `1 Elk`, where only a space follows the label. That shows only if nearly all questions have such choices.
pub(crate) fn take_bare(entries: &mut [Entry]) {
    let is_labelled = |entry: &Entry| {
        let labels = ["abcdefgh", "ABCDEFGH", "12345678"];
        let rests = |labels: &str| -> Option<HashSet<_>> {
            let rest = |(place, text): &(usize, String)| {
                Some(
                    text.strip_prefix(labels.chars().nth(*place)?)?.strip_prefix(' ')?.trim_end_matches('s').to_owned(),
                )
            };
            entry.choices.iter().map(rest).collect()
        };
        // `1 day`, `2 days` and `3 days` say the same after their numbers.
        entry.choices.len() > 2 && labels.into_iter().filter_map(rests).any(|rests| rests.len() == entry.choices.len())
    };
    let asked = entries.iter().filter(|entry| entry.choices.len() > 2).count();
    let labelled: Vec<_> = entries.iter_mut().filter(|entry| is_labelled(entry)).collect();
    if labelled.len() < 3 || 5 * labelled.len() < 4 * asked {
        return;
    }
    for Entry { choices, question, .. } in labelled {
        if choices.iter().any(|(_, text)| *text == question.answer) {
            question.answer.drain(..2);
        }
        choices.iter_mut().for_each(|(_, text)| _ = text.drain(..2));
    }
}

/// Initials are none. Letters that are `bare` of a full stop, as in `A major`, count only if the answer lacks its own.
fn are_labels(choices: &[(char, &str)], answer: &str, is_bare: bool) -> bool {
    let follows = |pair: &[(char, &str)]| {
        let step = u32::from(pair[1].0).wrapping_sub(u32::from(pair[0].0));
        step == 1 || pair[0].0 > '\u{4ff}' && pair[0].0 < pair[1].0
    };
    let is_first = |letter: char| "AaАаΑα".contains(letter) || letter > '\u{4ff}';
    let rests: HashSet<_> = choices.iter().map(|&(_, rest)| rest).collect();
    let is_shown = choices.len() > 2 && !is_bare || choices.len() > 1 && rests.contains(answer);
    is_shown && is_first(choices[0].0) && choices.windows(2).all(follows) && rests.len() == choices.len()
}
