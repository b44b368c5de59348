//! Writes a pack as a table that reads back unchanged.

use std::iter;

use parlour_games::{Lang, Question};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::formula;

/// The header and a row for each question. Alternatives and decoys get a column each, so they may hold any character.
fn rows(questions: &[Question], lang: Lang) -> impl Iterator<Item = Vec<String>> {
    let [fixed @ .., alternative, decoy] = match lang {
        Lang::De => ["Frage", "Antwort", "Erklärung", "Kategorie", "Alternative", "Lüge"],
        Lang::Nl => ["Vraag", "Antwoord", "Uitleg", "Categorie", "Alternatief", "Leugen"],
        _ => ["Question", "Answer", "Explanation", "Category", "Alternative", "Decoy"],
    };
    let alternatives = questions.iter().map(|question| question.alternatives.len()).max().unwrap_or(0);
    let decoys = questions.iter().map(|question| question.decoys.len()).max().unwrap_or(0);
    let numbered = |name: &'static str, count: usize| (1..=count).map(move |number| format!("{name} {number}"));
    let header =
        fixed.map(String::from).into_iter().chain(numbered(alternative, alternatives)).chain(numbered(decoy, decoys));
    iter::once(header.collect()).chain(questions.iter().map(move |entry| {
        let mut row = [&entry.question, &entry.answer, &entry.explanation, &entry.category].map(String::clone).to_vec();
        for (list, width) in [(&entry.alternatives, alternatives), (&entry.decoys, decoys)] {
            row.extend(list.iter().cloned().chain(iter::repeat(String::new())).take(width));
        }
        row
    }))
}

/// UTF-8 with the mark that Excel needs, and with the separator that it expects where the language is spoken.
pub fn to_csv(questions: &[Question], lang: Lang) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(if matches!(lang, Lang::De | Lang::Nl) { b';' } else { b',' })
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows(questions, lang) {
        writer.write_record(row.iter().map(|text| formula::guard(text))).expect("rows are of one length");
    }
    writer.into_inner().expect("memory takes every write")
}

/// The questions do not fit into a workbook.
#[derive(Debug, thiserror::Error)]
#[error("The workbook cannot be written: {0}")]
pub struct Unwritable(XlsxError);

/// Fails only on questions that [`check`](crate::check) would refuse.
pub fn to_xlsx(questions: &[Question], lang: Lang) -> Result<Vec<u8>, Unwritable> {
    workbook(questions, lang).map_err(Unwritable)
}

fn workbook(questions: &[Question], lang: Lang) -> Result<Vec<u8>, XlsxError> {
    // Formatted as text, a cell stays `007` or `=1+1` even after someone has edited it.
    let text = Format::new().set_num_format("@");
    let bold = text.clone().set_bold();
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.set_column_width(0, 70)?.set_column_range_width(1, 12, 24)?.set_column_range_format(0, 12, &text)?;
    sheet.set_freeze_panes(1, 0)?;
    for (row, cells) in (0..).zip(rows(questions, lang)) {
        for (column, cell) in (0..).zip(cells).filter(|(_, cell)| !cell.is_empty()) {
            let format = if row == 0 { &bold } else { &text };
            sheet.write_string_with_format(row, column, cell, format)?;
        }
    }
    workbook.save_to_buffer()
}
