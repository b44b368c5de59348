//! From a sheet to its layout. Names count first, then content; what neither settles is left to the user.

mod named;

use super::{
    answers,
    assignment::Layout,
    keys::{Found, Search},
    names,
    profile::{Profile, profiles},
};
use crate::{
    Cause, Notice, export,
    header::{self, Role},
    listed,
    notice::Doubt,
    sheet::{Row, Sheet},
    text::unasked,
};

/// Fails if there is no table at all. `header` is the user's word on the first row.
pub(crate) fn infer(sheet: &Sheet, header: Option<bool>) -> Result<Layout, Notice> {
    let named = names::header_row(sheet);
    let top = named.or_else(|| names::first_row(sheet)).ok_or(Cause::OneColumn)?;
    let row = &sheet.rows[top];
    let is_known = named.is_some() || sheet.keyed;
    let headed = header.unwrap_or_else(|| {
        is_known || !sheet.cards && !sheet.stacked && names::looks_like_header(row, &sheet.rows[top + 1..])
    });
    // In plain prose, a comma here and there makes no second column.
    let split = sheet.rows.iter().filter(|row| row.width > 1).count();
    if !headed && sheet.splits_text && 3 * split < sheet.rows.len() {
        return Err(Cause::OneColumn.into());
    }
    let columns = profiles(headed.then_some(row), &sheet.rows[top + usize::from(headed)..]);
    let mut layout = Layout { top, headed, ..Layout::default() };
    if headed {
        layout.roles = names::roles(row);
        layout.exported = export::is_header(row.cells.iter().map(|cell| cell.text.as_str()));
    }
    let mut inference = Inference { layout, sheet, row, columns: &columns };
    if !inference.layout.exported {
        inference.layout.refusal = inference.run().err().map(|refusal| refusal.at(row.number));
        inference.finish(is_known || header.is_some());
    }
    Ok(inference.layout)
}

struct Inference<'a> {
    layout: Layout,
    sheet: &'a Sheet,
    /// The header, or the first question.
    row: &'a Row,
    columns: &'a [Profile<'a>],
}

impl<'a> Inference<'a> {
    fn having(&self, wanted: impl Fn(Option<Role>) -> bool) -> Vec<&'a Profile<'a>> {
        self.columns.iter().filter(|profile| wanted(self.layout.roles.get(&profile.column).copied())).collect()
    }

    fn free(&self) -> Vec<&'a Profile<'a>> {
        self.having(|role| role.is_none())
    }

    fn holding(&self, role: Role) -> Option<&'a Profile<'a>> {
        self.having(|known| known == Some(role)).first().copied()
    }

    fn note(&mut self, cause: Cause, value: &str) {
        self.layout.notices.push(Notice::new(cause, value).at(self.row.number));
    }

    fn run(&mut self) -> Result<(), Notice> {
        self.part_twins()?;
        let lacks = |role: Role| self.layout.column(role).is_none();
        let (lacks_question, lacks_answer) = (lacks(Role::Question), lacks(Role::Answer));
        // One known name of the two makes the row a header, which then should name the other as well.
        let half = self.layout.headed && self.row.cells.iter().any(|cell| header::is_plain(&cell.text));
        if lacks_question {
            self.find_question(half)?;
        }
        if !lacks_answer {
            return self.check_named_answer();
        } else if !self.sheet.cards && self.find_key()? {
            return Ok(());
        }
        self.find_answer(half && !lacks_question)
    }

    /// `answers` beside `correct` lists the choices, and `Correct option` beside `Correct answer` says the same again.
    fn part_twins(&mut self) -> Result<(), Notice> {
        let answers = self.having(|role| role == Some(Role::Answer));
        let (keys, texts): (Vec<&Profile>, Vec<_>) = answers.iter().partition(|column| column.could_be_key());
        match (&keys[..], &texts[..]) {
            ([key], [_]) if self.layout.has_choices() => _ = self.layout.roles.remove(&key.column),
            ([_], [list]) if list.lists(2) >= 80 => {
                self.layout.roles.insert(list.column, Role::Choices);
            }
            ([], [list, truth]) if list.is_lists() && !truth.is_lists() && !self.layout.has_choices() => {
                self.layout.roles.insert(list.column, Role::Choices);
            }
            ([_], [_, _, ..]) => self.layout.set_choices(texts.iter().map(|choice| choice.column)),
            _ => {}
        }
        for role in [Role::Question, Role::Answer] {
            let mut named = self.row.cells.iter().filter(|cell| self.layout.roles.get(&cell.column) == Some(&role));
            if let Some(second) = named.nth(1) {
                return Err(Notice::new(Cause::ColumnTwice, &second.text));
            }
        }
        Ok(())
    }

    fn find_question(&mut self, half: bool) -> Result<(), Notice> {
        let mut free = self.free();
        if half {
            free.retain(|column| !column.counts_rows() && !column.is_aside());
        }
        let is_sure = |column: &&Profile| column.asks() || !(half || self.sheet.keyed) || half && free.len() == 1;
        let titled = || free.iter().copied().find(|column| header::lists("title text", &header::compact(column.name)));
        let question = answers::question(&free).filter(is_sure).or_else(titled).ok_or(Cause::NoQuestionColumn)?;
        self.layout.roles.insert(question.column, Role::Question);
        if half {
            self.note(Cause::ColumnGuessed, question.name);
        }
        Ok(())
    }

    /// Choices that the header names or numbers.
    fn series(&self) -> Vec<&'a Profile<'a>> {
        let named = self.having(|role| matches!(role, Some(Role::Choice(_))));
        if !self.layout.headed || !named.is_empty() {
            return named;
        }
        let numbered = names::series(self.row);
        let mut series = self.having(|role| matches!(role, None | Some(Role::Alternative)));
        series.retain(|profile| numbered.contains(&profile.column));
        series
    }

    fn search(&self, keys: &[&'a Profile<'a>], named: bool) -> Option<Found> {
        let question = self.layout.column(Role::Question)?;
        Search { free: &self.free(), series: &self.series(), question }.run(keys, named)
    }

    fn adopt(&mut self, found: Found) -> Result<(), Notice> {
        if found.listed && !self.layout.has_choices() {
            self.layout.roles.insert(found.choices[0], Role::Choices);
        } else if !self.layout.has_choices() {
            self.layout.set_choices(found.choices);
        }
        self.layout.roles.extend(found.key.map(|key| (key, Role::Answer)));
        let title = self.holding(Role::Answer).map(Profile::title).unwrap_or_default();
        if let Some(doubt) = found.doubt {
            return Err(Notice::unclear(doubt, &title));
        }
        Ok(())
    }

    fn asks_with_choices(&self) -> bool {
        let has_choices = |text: &&&str| listed::after_question(text).is_some_and(|(_, items, _)| items.len() > 1);
        self.holding(Role::Question)
            .is_some_and(|column| 2 * column.lines.iter().filter(has_choices).count() > column.filled)
    }

    fn find_key(&mut self) -> Result<bool, Notice> {
        let mut keys = self.free();
        keys.retain(|column| !column.is_aside() && !column.is_serial());
        let question = self.layout.column(Role::Question);
        // In a few rows, their numbers would pass for keys.
        let numbers_rows = |column: &Profile| column.cells.iter().zip(1..).all(|(text, row)| text.parse() == Ok(row));
        keys.retain(|column| !(Some(column.column) < question && numbers_rows(column)));
        let Some(found) = self.search(&keys, false) else { return Ok(false) };
        self.adopt(found)?;
        match self.holding(Role::Answer) {
            Some(key) => self.note(Cause::KeyAssumed, &key.title()),
            None => self.note(Cause::MarksAssumed, ""),
        }
        Ok(true)
    }

    fn find_answer(&mut self, half: bool) -> Result<(), Notice> {
        let question = self.holding(Role::Question).ok_or(Cause::NoQuestions)?;
        let mut free = self.free();
        if half || self.layout.has_choices() {
            let spare = self.having(|role| matches!(role, None | Some(Role::Choice(_))));
            let spare: Vec<_> =
                spare.into_iter().filter(|column| !(column.counts_rows() && column.column < question.column)).collect();
            let others: Vec<_> = spare.iter().filter(|column| !column.is_aside() || spare.len() == 1).collect();
            let [only] = others[..] else { return Err(Cause::NoAnswerColumn.into()) };
            self.layout.roles.insert(only.column, Role::Answer);
            self.note(Cause::ColumnGuessed, only.name);
            return Ok(());
        } else if self.sheet.cards {
            free.truncate(1);
        }
        let (answer, is_sure) = answers::answer(question.column, &free).ok_or(Cause::NoAnswerColumn)?;
        if self.sheet.keyed && answer.is_aside() {
            return Err(Cause::NoAnswerColumn.into());
        }
        self.layout.roles.insert(answer.column, Role::Answer);
        let is_usual = !self.layout.headed && !self.sheet.stacked && answers::follows(question, answer, &free);
        let is_sure_key = answer.is_letters() && self.asks_with_choices();
        // Choices that are the same in every row look like categories.
        let between = free.iter().filter(|other| (question.column..answer.column).contains(&other.column)).count();
        let numbers_them = between > 2 && answer.could_be_key() && !answer.is_constant();
        if (between > 1 && answer.is_letters() || numbers_them) && !answer.is_yes_or_no() && !is_sure_key {
            return Err(Notice::unclear(Doubt::WhichChoices, &answer.title()));
        } else if answers::may_follow(question, &free) {
            return Err(Notice::unclear(Doubt::WhichQuestion, &question.title()));
        } else if !(is_sure || is_usual || is_sure_key) || !self.series().is_empty() {
            let alike: Vec<_> =
                free.iter().filter(|other| other.column > answer.column && other.is_like(answer)).collect();
            self.layout.roles.extend(alike.iter().filter(|_| alike.len() > 1).map(|other| (other.column, Role::Decoy)));
            return Err(Notice::unclear(Doubt::WhichAnswer, &answer.title()));
        } else if self.layout.headed || !is_sure || between > 0 {
            self.note(Cause::AnswerAssumed, &answer.title());
        }
        Ok(())
    }

    /// Gives roles to the columns that are left, and says what was only assumed.
    fn finish(&mut self, is_header_known: bool) {
        for column in self.free() {
            let is_label = column.is_grouped() && !column.is_numeric() && !column.is_aside() && column.length <= 40;
            let role = if column.is_pictures() { Role::Picture } else { Role::Category };
            if (column.is_pictures() || is_label && !is_header_known && !self.sheet.cards)
                && self.layout.column(role).is_none()
            {
                self.layout.roles.insert(column.column, role);
            }
        }
        let (Some(question), answer) = (self.holding(Role::Question), self.holding(Role::Answer)) else { return };
        if !self.layout.headed {
            let notice = Notice::new(Cause::ReadByPosition, self.row.text(question.column)).at(self.row.number);
            self.layout.notices.insert(0, notice);
        } else if !is_header_known && !self.layout.notices.iter().any(|notice| notice.code == Cause::ColumnGuessed) {
            self.note(Cause::HeaderAssumed, question.name);
        }
        if let Some(answer) = answer.filter(|answer| !self.layout.has_choices() && !answer.is_sparse()) {
            if answer.is_letters() && answer.filled > 2 && !answer.is_yes_or_no() {
                self.note(Cause::KeyWithoutChoices, answer.cells[0]);
            }
            let is_jeopardy = question.share(|text| unasked(text).is_some()) >= 80 && question.length < answer.length;
            let is_known_pair = question.name.is_empty() || is_header_known;
            if is_known_pair && (is_jeopardy && answer.column < question.column || answer.asks() && !question.asks()) {
                self.note(Cause::MaybeSwapped, question.cells[0]);
            }
        }
    }
}
