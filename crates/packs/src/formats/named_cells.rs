//! Tables in which every cell says what it is: `Q: Who grunts?` beside `A: Yak`.

use crate::{
    header::Role,
    limits::{SAMPLE_COLUMNS, SAMPLE_ROWS},
    sheet::{Cell, Row, Sheet},
    vocabulary,
};

/// Takes such names off the cells, and makes a header of them. Like the keys of JSON objects, it stands in row 0.
pub(super) fn into_header(sheet: &mut Sheet) {
    let Some(top) = sheet.rows.iter().position(|row| row.cells.len() > 1).filter(|_| !sheet.keyed) else { return };
    let sample = &sheet.rows[top..sheet.rows.len().min(top + SAMPLE_ROWS)];
    let name = |cell: &Cell| {
        let name = cell
            .text
            .split_inclusive(':')
            .next()
            .filter(|name| name.len() < cell.text.len().min(30) && name.starts_with(char::is_alphabetic))?;
        let named = sample.iter().filter(|row| row.text(cell.column).starts_with(name)).count();
        (5 * named >= 4 * sample.len()).then(|| Cell::new(cell.column, name))
    };
    let names: Vec<_> = sample[0].cells.iter().take(SAMPLE_COLUMNS).filter_map(name).collect();
    if !names.iter().any(|name| vocabulary::any_role(&name.text) == Some(Role::Question)) {
        return;
    }
    let width = sample[0].width;
    for cell in sheet.rows[top..].iter_mut().flat_map(|row| &mut row.cells) {
        let name = names.iter().find(|name| name.column == cell.column);
        if let Some(rest) = name.and_then(|name| cell.lines().strip_prefix(&name.text)).filter(|rest| !rest.is_empty())
        {
            *cell = Cell::new(cell.column, rest);
        }
    }
    if names.len() > 1 {
        sheet.rows.insert(top, Row { number: 0, cells: names, width });
    }
}
