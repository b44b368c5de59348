//! A room is copied and stored for every move, and most matches have not changed since the last.

use std::{
    ops::Deref,
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

/// A value that its copies share, with its JSON, until one of them changes it.
#[derive(Clone, Debug)]
pub struct Cached<T>(Arc<(T, OnceLock<Box<RawValue>>)>);

impl<T: Clone> Cached<T> {
    pub fn new(value: T) -> Self {
        Self(Arc::new((value, OnceLock::new())))
    }

    pub fn edit(&mut self) -> &mut T {
        let (value, json) = Arc::make_mut(&mut self.0);
        json.take();
        value
    }
}

impl<T> Deref for Cached<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0.0
    }
}

impl<T: Serialize> Serialize for Cached<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (value, json) = &*self.0;
        json.get_or_init(|| to_raw_value(value).expect("a game serialises")).serialize(serializer)
    }
}

impl<'de, T: Clone + Deserialize<'de>> Deserialize<'de> for Cached<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(deserializer).map(Self::new)
    }
}
