//! HTML in the fields of flashcards and JSON. It is a few tags in a line of text, never a document.

use std::sync::LazyLock;

use regex::Regex;

/// For text that is known to be HTML.
pub(super) fn without_html(field: &str) -> String {
    static BREAK: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?i)</?(br|div|p|li|tr|td|hr)\b[^>]*>").expect("valid"));
    static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?is)<style.*?</style>|<!--.*?-->|</?[a-z][^>]*>|\[sound:[^\]]*\]").expect("valid")
    });
    html_escape::decode_html_entities(&MARKUP.replace_all(&BREAK.replace_all(field, "\n"), "")).into_owned()
}

/// For text that may be about HTML: only emphasis that is opened and closed goes.
pub(super) fn without_emphasis(text: &str) -> String {
    static PAIR: LazyLock<Regex> = LazyLock::new(|| {
        let tag = "(?:i|b|u|em|strong|p)";
        Regex::new(&format!(r"<{tag}>([^<>]+)</{tag}>|\[{tag}\]([^\[\]]+)\[/{tag}\]")).expect("valid")
    });
    PAIR.replace_all(&PAIR.replace_all(text, "$1$2"), "$1$2").into_owned()
}

pub(super) fn is_about_html(question: &str) -> bool {
    let question = question.to_lowercase();
    ["html", "tag", "markup", "bbcode"]
        .iter()
        .any(|word| question.split(|c: char| !c.is_alphabetic()).any(|part| part.trim_end_matches('s') == *word))
}
