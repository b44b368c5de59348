//! Numeric and date cells as a player would type them: no grouping, no trailing zeros, dates as year-month-day.

use std::sync::LazyLock;

use calamine::ExcelDateTime;
use regex::Regex;

/// The part of a number format for positive numbers, without its colours, literal text and padding.
fn pattern(format: &str) -> String {
    static LITERAL: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#""[^"]*"|\[[^\]]*\]|[\\_*].|;.*"#).expect("valid"));
    // 255 characters is Excel's own limit.
    LITERAL.replace_all(&format[..format.floor_char_boundary(255)], "").to_lowercase()
}

pub(super) fn shown(value: f64, format: &str) -> String {
    let pattern = pattern(format);
    let (value, unit) = if pattern.contains('%') { (value * 100.0, "%") } else { (value, "") };
    // Spreadsheets show 15 digits, which hides that 0.1 + 0.2 is 0.30000000000000004.
    let mut value = format!("{value:.14e}").parse().unwrap_or(value);
    let (whole, fraction) = pattern.split_once('.').unwrap_or((&pattern, ""));
    if pattern.contains('0') && !pattern.contains(['e', '/']) {
        let scale = 10f64.powi(fraction.matches(['0', '#']).take(15).count() as i32);
        value = (value * scale).round() / scale;
    }
    let digits = if whole.bytes().all(|digit| digit == b'0') { whole.len() } else { 0 };
    format!("{:0digits$}{unit}", value + 0.0)
}

pub(super) fn moment(moment: &ExcelDateTime, format: &str) -> String {
    let days = moment.as_f64();
    if !(0.0..3e6).contains(&days) {
        return shown(days, "");
    }
    if moment.is_duration() || days < 1.0 {
        return time(days * 86_400.0);
    }
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let pattern = pattern(format);
    match ['y', 'm', 'd'].map(|part| pattern.contains(part)) {
        [true, false, false] => year.to_string(),
        [true, true, false] => format!("{year}-{month:02}"),
        _ => iso(&format!("{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}")),
    }
}

pub(super) fn time(seconds: f64) -> String {
    let seconds = seconds.round() as u64;
    let time = format!("{}:{:02}", seconds / 3600, seconds / 60 % 60);
    if seconds.is_multiple_of(60) { time } else { format!("{time}:{:02}", seconds % 60) }
}

/// An ISO 8601 moment without the parts that are zero.
pub(super) fn iso(text: &str) -> String {
    let (date, time) = text.split_once('T').unwrap_or((text, ""));
    match time.get(..8).unwrap_or(time) {
        "" | "00:00:00" => date.to_owned(),
        time => format!("{date} {}", time.strip_suffix(":00").unwrap_or(time)),
    }
}
