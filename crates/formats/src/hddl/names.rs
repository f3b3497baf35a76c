//! Declared names. Letter case does not tell them apart, but each keeps its declared spelling.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::{Read, forms::Form};
use crate::{Mistake, NameKind};

pub(super) fn lowercase(name: &str) -> Cow<'_, str> {
    if name.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        name.into()
    } else {
        name.to_lowercase().into()
    }
}

/// A table of declared names. For an unknown name it suggests the best match among all of them, so
/// no message depends on the hash map's order.
#[derive(Clone)]
pub(super) struct Names<T>(FxHashMap<String, T>);

impl<T> Default for Names<T> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<T: Copy> Names<T> {
    pub fn get(&self, name: &str) -> Option<T> {
        self.0.get(&*lowercase(name)).copied()
    }

    pub fn find(&self, name: &Form, kind: NameKind) -> Read<T> {
        let unknown = || {
            Mistake::unknown(kind, &name.shown(), self.0.keys().map(String::as_str)).at(name.span)
        };
        self.get(name.text()).ok_or_else(unknown)
    }

    /// Gives a name a meaning, and returns the one that it had before.
    pub fn insert(&mut self, name: &str, meaning: T) -> Option<T> {
        self.0.insert(lowercase(name).into(), meaning)
    }

    /// Declares a new name. Declaring it again is a mistake, and the name keeps its first meaning,
    /// as the second declaration never enters the domain.
    pub fn declare(&mut self, name: &Form, meaning: T) -> Read<()> {
        if self.get(name.text()).is_some() {
            return Err(Mistake::Duplicate(name.shown()).at(name.span));
        }
        self.insert(name.text(), meaning);
        Ok(())
    }

    /// Takes back an [`Names::insert`], given what it returned.
    pub fn restore(&mut self, name: &str, meaning: Option<T>) {
        match meaning {
            Some(meaning) => self.insert(name, meaning),
            None => self.0.remove(&*lowercase(name)),
        };
    }
}
