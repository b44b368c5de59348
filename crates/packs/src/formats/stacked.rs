//! Text in which every question takes the same number of lines: a table with a line for each cell.

use crate::{
    Notice,
    choices::label,
    limits,
    sheet::{Budget, Cell, Sheet},
    text::asks,
};

const HEIGHTS: std::ops::RangeInclusive<usize> = 2..=10;

/// None unless the questions, or their keys, come at even steps.
pub(super) fn read(text: &str) -> Option<Result<Sheet, Notice>> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let mut lines: Vec<(u32, &str)> = lines.take(limits::CELLS + 1).collect();
    let is_key = |line: &str| matches!(line.as_bytes(), [b'a'..=b'h' | b'A'..=b'H' | b'0'..=b'8']);
    // A program may want the number of questions first.
    let count = lines.first()?.1.parse::<usize>().ok();
    if count.is_some_and(|count| {
        count > 1 && HEIGHTS.into_iter().any(|height| count.checked_mul(height) == Some(lines.len() - 1))
    }) {
        lines.remove(0);
    }
    let fits = |&height: &usize| {
        let rows = lines.len() / height;
        let share = |at: usize, test: &dyn Fn(&str) -> bool| {
            100 * lines.iter().skip(at).step_by(height).filter(|(_, line)| test(line)).count() / rows
        };
        let shares = |test: &dyn Fn(&str) -> bool| (0..height).map(|at| share(at, test)).collect::<Vec<_>>();
        rows > 1 && lines.len().is_multiple_of(height) && {
            let asking = shares(&asks);
            let is_even = asking.iter().filter(|&&share| share > 20).count() <= 1;
            let is_shown = asking.iter().any(|&share| share >= 80) || height > 3 && shares(&is_key).contains(&100);
            is_even && is_shown && (height > 2 || share(1, &|line| label(line).is_some()) < 50)
        }
    };
    let height = HEIGHTS.into_iter().find(fits)?;
    let (mut sheet, mut budget) = (Sheet { stacked: true, ..Sheet::default() }, Budget::default());
    let mut cells =
        lines.chunks(height).flat_map(|row| row.iter().enumerate().map(|(at, (_, line))| (row[0].0, at, line)));
    let filled = cells.try_for_each(|(number, column, line)| sheet.put(number, Cell::new(column, line), &mut budget));
    Some(filled.map(|()| sheet))
}
