//! A list or an object that a program has written into a cell, in JSON or as Python prints it.

use std::sync::LazyLock;

use regex::Regex;

use crate::{choices::places, tidy};

/// The items of `['Elk', "Yak", 3]`. None if anything else stands between them, as in `['a'] | ['b']`.
pub(crate) fn list(text: &str, most: usize) -> Option<Vec<String>> {
    values(text.strip_prefix('[')?.strip_suffix(']').filter(|inner| inner.contains(['\'', '"']))?, most)
}

/// The choices of `{"A": "Elk", "B": "Yak"}`, in the order of their labels.
pub(crate) fn choices(text: &str, most: usize) -> Option<Vec<String>> {
    let values = values(text.strip_prefix('{')?.strip_suffix('}')?, 2 * most)?;
    let labelled = |pair: &[String]| Some((places(&pair[0], 0)?, pair.get(1)?.clone()));
    let mut pairs: Vec<_> = values.chunks(2).map(labelled).collect::<Option<_>>()?;
    pairs.sort();
    Some(pairs.into_iter().map(|(_, choice)| choice).collect())
}

fn values(text: &str, most: usize) -> Option<Vec<String>> {
    static VALUE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"|([-+]?[\w.]+)"#).expect("valid"));
    let is_gap = |gap: &str| gap.chars().all(|c| c.is_whitespace() || ",;:".contains(c));
    let values = VALUE.captures_iter(text).take(most).map(|value| unescaped(value.extract::<1>().1[0]));
    VALUE.split(text).take(most).all(is_gap).then(|| values.collect())
}

/// Other backslashes stay, as in `\frac`.
fn unescaped(text: &str) -> String {
    let decoded = text.contains("\\u").then(|| serde_json::from_str::<String>(&format!("\"{text}\"")).ok());
    tidy(&decoded.flatten().unwrap_or_else(|| text.replace("\\'", "'").replace("\\\"", "\"")))
}
