//! Tables in which every cell says what it is: `Q: Who grunts?` beside `A: Yak`.

use crate::{
    header::{self, Role},
    limits::{SAMPLE_COLUMNS, SAMPLE_ROWS},
    sheet::{Cell, Row, Sheet},
    vocabulary,
};

/// Takes such names off the cells. Where there is no header, they make one, which stands in row 0 as the keys of JSON
/// objects do.
pub(super) fn into_header(sheet: &mut Sheet) {
    let Some(first) = sheet.rows.iter().position(|row| row.cells.len() > 1).filter(|_| !sheet.keyed) else { return };
    let is_headed =
        sheet.rows[first].cells.iter().any(|cell| header::is_plain(&cell.text) && name(&cell.text).is_none());
    let top = first + usize::from(is_headed);
    let sample = &sheet.rows[top..sheet.rows.len().min(top + SAMPLE_ROWS)];
    let Some(Row { cells, width, .. }) = sample.first() else { return };
    let shared = |cell: &Cell| {
        let own = name(&cell.text)?;
        let is_named = |row: &&Row| name(row.text(cell.column)) == Some(own);
        (5 * sample.iter().filter(is_named).count() >= 4 * sample.len()).then(|| Cell::new(cell.column, own))
    };
    let (names, width) = (cells.iter().take(SAMPLE_COLUMNS).filter_map(shared).collect::<Vec<_>>(), *width);
    if !names.iter().any(|name| vocabulary::any_role(&name.text) == Some(Role::Question)) {
        return;
    }
    for cell in sheet.rows[top..].iter_mut().flat_map(|row| &mut row.cells) {
        if names.iter().any(|shared| shared.column == cell.column && name(&cell.text) == Some(&shared.text))
            && let Some((_, rest)) = cell.lines().split_once(':')
        {
            *cell = Cell::new(cell.column, rest);
        }
    }
    if names.len() > 1 && !is_headed {
        sheet.rows.insert(top, Row { number: 0, cells: names, width });
    }
}

fn name(text: &str) -> Option<&str> {
    let (name, rest) = text.split_once(':')?;
    (name.len() < 30 && name.starts_with(char::is_alphabetic) && !rest.is_empty()).then_some(name.trim_end())
}
