//! RFC 6902 patches between JSON texts. Parts that have not changed are compared as bytes and never parsed into a tree,
//! and an item that enters or leaves a list costs one operation.

use std::borrow::Cow;

use super::parts::{Parts, name_and_value};

/// A value this short is replaced whole, as one operation takes about as many bytes.
const SHORT: usize = 60;
/// Room for the patch of a move, so that it is allocated once.
const USUAL_LENGTH: usize = 1024;

/// Operations, each after a comma.
#[derive(Default)]
pub struct Patch(String);

impl Patch {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// As they stand between the brackets of a JSON array.
    pub fn operations(&self) -> &str {
        self.0.get(1..).unwrap_or_default()
    }

    pub fn append(&mut self, other: &Self) {
        self.push(&[&other.0]);
    }

    pub fn replace(&mut self, path: &str, value: &str) {
        self.push(&[r#",{"op":"replace","path":""#, path, r#"","value":"#, value, "}"]);
    }

    fn push(&mut self, pieces: &[&str]) {
        self.0.reserve(USUAL_LENGTH.saturating_sub(self.0.len()));
        pieces.iter().for_each(|piece| self.0 += piece);
    }

    /// None is a value that is not there.
    pub fn change(&mut self, path: &str, old: Option<&str>, new: Option<&str>) {
        match (old, new) {
            _ if old == new => {}
            (_, None) => self.push(&[r#",{"op":"remove","path":""#, path, r#""}"#]),
            (None, Some(new)) => self.push(&[r#",{"op":"add","path":""#, path, r#"","value":"#, new, "}"]),
            (Some(old), Some(new)) => {
                let start = self.0.len();
                let is_split = new.len() > SHORT && self.change_parts(path, old, new).is_some();
                if !is_split || self.0.len() - start > new.len() + SHORT {
                    self.0.truncate(start);
                    self.replace(path, new);
                }
            }
        }
    }

    /// None unless both are objects, or both arrays.
    fn change_parts(&mut self, path: &str, old: &str, new: &str) -> Option<()> {
        match (old.as_bytes()[0], new.as_bytes()[0]) {
            (b'{', b'{') => self.change_object(path, Parts::of(old), Parts::of(new)),
            (b'[', b'[') => self.change_array(path, Parts::of(old), Parts::of(new)),
            _ => return None,
        }
        Some(())
    }

    fn change_object(&mut self, path: &str, mut old: Parts, new: Parts) {
        let mut change = |name, old, new| self.change(&[path, "/", &escape(name)].concat(), old, new);
        // Members mostly keep their order, so this holds only those that have moved or gone.
        let mut passed_over = Vec::new();
        for member in new {
            if old.pass(member) {
                continue;
            }
            let (name, value) = name_and_value(member);
            let earlier = match passed_over.iter().position(|&(other, _)| other == name) {
                Some(index) => Some(passed_over.swap_remove(index).1),
                None => old.by_ref().map(name_and_value).find_map(|(other, earlier)| {
                    passed_over.extend((other != name).then_some((other, earlier)));
                    (other == name).then_some(earlier)
                }),
            };
            change(name, earlier, Some(value));
        }
        for (name, earlier) in passed_over.into_iter().chain(old.map(name_and_value)) {
            change(name, Some(earlier), None);
        }
    }

    fn change_array(&mut self, path: &str, mut old: Parts, new: Parts) {
        let mut new = new.peekable();
        let head = std::iter::from_fn(|| new.next_if(|item| old.pass(item))).count();
        let (old, new) = (Vec::from_iter(old), Vec::from_iter(new));
        let tail = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
        let (mut old, mut new) = (&old[..old.len() - tail], &new[..new.len() - tail]);
        let mut index = head;
        while !(old.is_empty() && new.is_empty()) {
            // While the lengths differ, an item that the other list lacks has been removed or added.
            let is_removed =
                old.len() > new.len() && old.first() != new.first() && (new.is_empty() || old.contains(&new[0]));
            let is_added =
                new.len() > old.len() && old.first() != new.first() && (old.is_empty() || new.contains(&old[0]));
            let from = if is_added { None } else { old.split_off_first().copied() };
            let to = if is_removed { None } else { new.split_off_first().copied() };
            if from != to {
                self.change(&format!("{path}/{index}"), from, to);
            }
            index += usize::from(to.is_some());
        }
    }
}

fn escape(name: &str) -> Cow<'_, str> {
    if name.contains(['~', '/']) { name.replace('~', "~0").replace('/', "~1").into() } else { name.into() }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::{Value, json};

    use super::*;

    fn diff(old: &Value, new: &Value) -> json_patch::Patch {
        let mut patch = Patch::default();
        patch.change("", Some(&old.to_string()), Some(&new.to_string()));
        serde_json::from_str(&format!("[{}]", patch.operations())).unwrap()
    }

    /// Few different leaves, and long ones, so that two values share parts and are worth splitting.
    fn values() -> impl Strategy<Value = Value> {
        let text = prop::sample::select(vec!["0", "\",]", "é{\\"]).prop_map(|text| json!(text.repeat(150)));
        let leaf = prop_oneof![Just(Value::Null), Just(json!(1)), Just(json!(12)), text];
        leaf.prop_recursive(3, 40, 8, |inner| {
            let name = prop::sample::select(vec!["a", "b", "c/d", "~", "\"", "é"]).prop_map(String::from);
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..8).prop_map(Value::from),
                prop::collection::vec((name, inner), 0..5).prop_map(Value::from_iter),
            ]
        })
    }

    proptest! {
        #[test]
        fn a_patch_turns_the_old_value_into_the_new(mut old in values(), new in values()) {
            let patch = diff(&old, &new);
            json_patch::patch(&mut old, &patch).unwrap();
            prop_assert_eq!(old, new);
        }
    }

    #[test]
    fn items_that_enter_or_leave_a_long_list_cost_one_operation_each() {
        let all: Vec<_> = (0..100).collect();
        let some: Vec<_> = all.iter().filter(|&&n| n != 20 && n != 70).collect();
        let added = json!([{ "op": "add", "path": "/20", "value": 20 }, { "op": "add", "path": "/70", "value": 70 }]);
        assert_eq!(json!(diff(&json!(some), &json!(all))), added);
        let removed = json!([{ "op": "remove", "path": "/20" }, { "op": "remove", "path": "/69" }]);
        assert_eq!(json!(diff(&json!(all), &json!(some))), removed);
    }
}
