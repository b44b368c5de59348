//! The answers to a whole test, listed below it: `Answers: 1b, 2a`.

use std::sync::LazyLock;

use regex::Regex;

use crate::{limits, text::asks};

/// The text above the list, and the letters in the order of their questions.
pub(super) fn take(text: &str) -> Option<(&str, Vec<&str>)> {
    static PAIR: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"([0-9]+) ?[.):=–-]? ?\(?([A-Ha-h])\b[.)]?[,;]?").expect("valid"));
    let (mut rest, mut lines) = (text.trim_end(), Vec::new());
    while let Some((above, line)) = rest.rsplit_once('\n').filter(|_| lines.len() < limits::ROWS) {
        let heading = &line[..PAIR.find(line).map_or(line.len(), |pair| pair.start())];
        let has_pairs = heading.len() < line.len();
        let is_heading = heading.len() < 40 && !asks(heading) && !heading.contains(')');
        if !is_heading || !PAIR.split(&line[heading.len()..]).all(|gap| gap.trim().is_empty()) {
            break;
        } else if has_pairs {
            lines.push(line);
        } else if lines.is_empty() || !above.ends_with('\n') && !line.trim_end().ends_with(':') {
            break;
        }
        rest = above.trim_end();
        if !heading.trim().is_empty() {
            break;
        }
    }
    let pairs = lines.into_iter().rev().flat_map(|line| PAIR.captures_iter(line)).take(limits::ROWS);
    let letters: Option<Vec<_>> = pairs
        .zip(1usize..)
        .map(|(pair, due)| Some(pair.get(2).filter(|_| pair[1].parse() == Ok(due))?.as_str()))
        .collect();
    Some((rest, letters.filter(|letters| letters.len() > 1)?))
}
