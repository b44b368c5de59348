//! A brief view as text in two layers, so that what many viewers share is encoded and compared once for all of them.

use std::{
    fmt::Write,
    ops::Range,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
};

use parlour_games::Millis;
use serde::Serialize;
use uuid::Uuid;

use super::{
    diff::Patch,
    parts::{Parts, name_and_value},
};
use crate::room::state::{Reaction, Timer};

/// From how many earlier layers the changes are kept. Viewers differ by the versions that showed their own moves.
const KEPT_CHANGES: usize = 32;
/// Room for a duel's layer, so that it is allocated once.
const USUAL_LENGTH: usize = 1536;
const USUAL_FIELDS: usize = 20;

/// The object in a view that a field belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    Room,
    Table,
    Game,
}

type Key<'a> = (Group, &'a str);

/// Fields of a view, each as JSON.
#[derive(Default)]
pub struct Layer {
    text: String,
    /// Where each field's name and value stand in the text.
    fields: Vec<(Group, Range<usize>, Range<usize>)>,
}

pub struct SharedLayer {
    id: u64,
    layer: Layer,
    /// By the id of an earlier layer: what has changed since.
    changes: Mutex<Vec<(u64, Arc<[Change]>)>>,
}

struct Change {
    group: Group,
    name: String,
    patch: Patch,
}

/// No patch leads from one shape to another.
#[derive(PartialEq)]
pub struct Shape {
    pub viewer: u8,
    pub table: Option<Uuid>,
    pub has_game: bool,
    /// The shared layer's game is not for this viewer.
    pub is_own_game: bool,
}

/// One viewer's brief view. A personal field covers the shared one of the same name.
pub struct Frame {
    pub(super) shape: Shape,
    pub(super) shared: Arc<SharedLayer>,
    pub(super) personal: Layer,
    /// The viewer is to be shown the next change at once, and not at the room's pace.
    pub is_urgent: bool,
    pub(super) version: i64,
    pub(super) timer: Option<Timer>,
    /// When a running timer ends.
    pub(super) due: Option<Millis>,
    pub(super) reactions: Vec<Reaction>,
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a view serialises")
}

fn path((group, name): Key) -> String {
    let parent = match group {
        Group::Room => "/",
        Group::Table => "/table/",
        Group::Game => "/game/",
    };
    [parent, name].concat()
}

impl Layer {
    pub fn add(&mut self, group: Group, name: &str, value: &impl Serialize) {
        let start = self.write(name, value);
        self.fields.push((group, start..start + name.len(), start + name.len()..self.text.len()));
    }

    /// Adds every field of an object, but those named.
    pub fn add_object(&mut self, group: Group, object: &impl Serialize, but: &[&str]) {
        let mut start = self.write("", object);
        assert!(self.text[start..].starts_with('{'), "a view is an object");
        for member in Parts::of(&self.text[start..]) {
            let ((name, value), end) = (name_and_value(member), start + 1 + member.len());
            if !but.contains(&name) {
                self.fields.push((group, start + 2..start + 2 + name.len(), end - value.len()..end));
            }
            start = end;
        }
    }

    /// Returns where it begins in the text.
    fn write(&mut self, name: &str, value: &impl Serialize) -> usize {
        let (start, mut bytes) = (self.text.len(), std::mem::take(&mut self.text).into_bytes());
        if start == 0 {
            bytes.reserve(USUAL_LENGTH);
            self.fields.reserve(USUAL_FIELDS);
        }
        bytes.extend(name.as_bytes());
        serde_json::to_writer(&mut bytes, value).expect("a view serialises");
        self.text = String::from_utf8(bytes).expect("JSON is UTF-8");
        start
    }

    fn field(&self, index: usize) -> Option<(Key<'_>, &str)> {
        let (group, name, value) = self.fields.get(index)?;
        Some(((*group, &self.text[name.clone()]), &self.text[value.clone()]))
    }

    fn all(&self) -> impl Iterator<Item = (Key<'_>, &str)> {
        (0..).map_while(|index| self.field(index))
    }

    fn get(&self, (group, name): Key) -> Option<&str> {
        let is_it = |other: Group, range: &Range<usize>| {
            other == group && range.len() == name.len() && self.text[range.clone()] == *name
        };
        self.fields.iter().find(|field| is_it(field.0, &field.1)).map(|field| &self.text[field.2.clone()])
    }

    /// Calls `each` with the old and the new value of every field that differs.
    fn compare<'a>(&'a self, earlier: &'a Self, mut each: impl FnMut(Key<'a>, Option<&'a str>, Option<&'a str>)) {
        let mut kept = 0;
        for (index, (key, new)) in self.all().enumerate() {
            let in_its_place = earlier.field(index).filter(|&(other, _)| other == key);
            let old = in_its_place.map(|(_, value)| value).or_else(|| earlier.get(key));
            kept += usize::from(old.is_some());
            if old != Some(new) {
                each(key, old, Some(new));
            }
        }
        let gone = earlier.all().filter(|&(key, _)| self.get(key).is_none());
        gone.take(earlier.fields.len() - kept).for_each(|(key, old)| each(key, Some(old), None));
    }
}

impl SharedLayer {
    pub fn new(layer: Layer) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), layer, changes: Mutex::default() }
    }

    fn changes_since(&self, earlier: &Self) -> Arc<[Change]> {
        let mut known = self.changes.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, changes)) = known.iter().find(|(id, _)| *id == earlier.id) {
            return changes.clone();
        }
        let mut changes = Vec::new();
        self.layer.compare(&earlier.layer, |key, old, new| {
            let mut patch = Patch::default();
            patch.change(&path(key), old, new);
            changes.push(Change { group: key.0, name: key.1.into(), patch });
        });
        let changes: Arc<[Change]> = changes.into();
        if known.len() < KEPT_CHANGES {
            known.push((earlier.id, changes.clone()));
        }
        changes
    }
}

impl Frame {
    pub fn to_json(&self) -> String {
        let mut text = format!(r#"{{"version":{},"reactions":{}"#, self.version, json(&self.reactions));
        self.fields(Group::Room).for_each(|(name, value)| _ = write!(text, r#","{name}":{value}"#));
        let timer = json(&self.timer);
        let object = |fields: &mut dyn Iterator<Item = (&str, &str)>| {
            format!("{{{}}}", fields.map(|(name, value)| format!(r#""{name}":{value}"#)).collect::<Vec<_>>().join(","))
        };
        let table = self.shape.table.map(|_| object(&mut self.fields(Group::Table).chain([("timer", &*timer)])));
        let game = self.shape.has_game.then(|| object(&mut self.fields(Group::Game)));
        let [table, game] = [&table, &game].map(|object| object.as_deref().unwrap_or("null"));
        text + &format!(r#","table":{table},"game":{game}}}"#)
    }

    /// The patch from the frame that was sent last, or None if a whole view is needed. It leaves out the version, and
    /// a timer that merely runs, so that a change which this viewer cannot see makes an empty patch.
    pub fn patch_from(&self, sent: &Self) -> Option<Patch> {
        if self.shape != sent.shape {
            return None;
        }
        let mut patch = Patch::default();
        if self.shared.id != sent.shared.id {
            for change in self.shared.changes_since(&sent.shared).iter() {
                let key = (change.group, &*change.name);
                if self.is_shared(key) && sent.is_shared(key) {
                    patch.append(&change.patch);
                }
            }
        }
        self.personal.compare(&sent.personal, |key, old, new| {
            patch.change(&path(key), old.or_else(|| sent.get(key)), new.or_else(|| self.get(key)));
        });
        if self.timer_state() != sent.timer_state() {
            patch.replace("/table/timer", &json(&self.timer));
        }
        let seen = sent.reactions.last().map_or(0, |last| last.number);
        let fresh = &self.reactions[self.reactions.partition_point(|reaction| reaction.number <= seen)..];
        if !fresh.is_empty() {
            patch.replace("/reactions", &json(&fresh));
        }
        Some(patch)
    }

    /// Changes when the timer is set, stopped or extended, and not while it runs.
    fn timer_state(&self) -> Option<(Option<Millis>, Millis)> {
        self.timer.map(|timer| (self.due, if self.due.is_some() { 0 } else { timer.remaining }))
    }

    fn is_shared(&self, key: Key) -> bool {
        self.personal.get(key).is_none() && !(self.shape.is_own_game && key.0 == Group::Game)
    }

    fn get(&self, key: Key) -> Option<&str> {
        if self.is_shared(key) { self.shared.layer.get(key) } else { self.personal.get(key) }
    }

    fn fields(&self, group: Group) -> impl Iterator<Item = (&str, &str)> {
        let shared = self.shared.layer.all().filter(|&(key, _)| self.is_shared(key));
        shared.chain(self.personal.all()).filter(move |(key, _)| key.0 == group).map(|(key, value)| (key.1, value))
    }
}
