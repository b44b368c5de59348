//! A typed cell of an ods file. Its format is told from the text shown beside the value, since the styles that define
//! it are spread over the cell, its column and another file.

use super::number;

pub(super) enum Value {
    /// With `%` or nothing as its unit.
    Number(f64, &'static str),
    Date(String),
    Time(String),
    Flag(String),
}

impl Value {
    /// What the same cell gives in xlsx. None where the text shown serves better.
    pub(super) fn read(self, shown: &str) -> Option<String> {
        let is_padded = shown.starts_with('0') && shown.bytes().all(|digit| digit.is_ascii_digit());
        match self {
            Self::Number(..) if is_padded => None,
            Self::Number(value, unit) => Some(rounded(value, unit, shown)),
            Self::Date(date) => Some(shortened(&date, shown).map_or_else(|| number::iso(&date), String::from)),
            Self::Time(duration) => seconds(&duration).map(number::time),
            Self::Flag(flag) => Some(flag.to_uppercase()),
        }
    }
}

/// To as many decimals as are shown, whichever separators the file's language has.
fn rounded(value: f64, unit: &str, shown: &str) -> String {
    let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "").trim_matches('0').to_owned();
    let (exact, wanted) = (number::shown(value, unit), digits(shown));
    if digits(&exact) == wanted || !shown.contains(|c: char| c.is_ascii_digit()) {
        return exact;
    }
    let places = exact.split_once('.').map_or(0, |(_, fraction)| fraction.len().min(15));
    let mut roundings = (0..places).map(|places| number::shown(value, &format!("0.{}{unit}", "0".repeat(places))));
    roundings.find(|rounding| digits(rounding) == wanted).unwrap_or(exact)
}

/// The year, or year and month, of a date that shows no more.
fn shortened<'a>(date: &'a str, shown: &str) -> Option<&'a str> {
    let (year, month) = (date.get(..4)?, date.get(5..7)?.trim_start_matches('0'));
    let mut numbers: Vec<_> = shown.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty()).collect();
    numbers.remove(numbers.iter().position(|&number| number == year)?);
    match (&numbers[..], shown.contains(char::is_alphabetic)) {
        ([], false) => Some(year),
        ([], true) => date.get(..7),
        ([number], false) if number.trim_start_matches('0') == month => date.get(..7),
        _ => None,
    }
}

/// Reads `PT36H00M00S`.
fn seconds(duration: &str) -> Option<f64> {
    let parts = duration.strip_prefix("PT")?.split_terminator(['H', 'M', 'S']).map(|part| part.parse().ok());
    let [hours, minutes, seconds]: [f64; 3] = parts.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    Some(3600.0 * hours + 60.0 * minutes + seconds)
}
