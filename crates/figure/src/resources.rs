//! Everything besides its spec that a figure is made from. No I/O is done here: a file that is
//! lacking is an [`Error::Missing`], and the caller fetches it and asks again.

use std::{any::Any, cell::RefCell, collections::BTreeMap, rc::Rc};

use planscope_spec::{Error, address::is_address};
use serde::de::DeserializeOwned;

/// Code that a program carries only if it registers it. Most engines are a [`Kind`](crate::Kind) of run.
pub trait Engine: Any {
    /// What scenarios and other engines ask for it by.
    fn name(&self) -> &'static str;
}

/// A scenario's key for the name of an engine.
const KIND: &str = "kind";

/// A game that an author has written, in place of the scenario's. Only the runs that search games
/// know its type.
pub struct OwnGame(pub Box<dyn Any>);

/// While this is attached, a spec may name an author's files. It is never attached to a figure that
/// takes its spec from a link, as anyone could then have it fetch and show anything.
pub struct AuthorsFiles;

/// The files fetched so far, the registry of engines, and whatever else a page has attached.
#[derive(Clone, Default)]
pub struct Resources {
    /// The text of each file, by its path under `web/`, or by its address if it is an author's.
    texts: BTreeMap<String, Rc<str>>,
    engines: &'static [&'static dyn Engine],
    /// Values that are looked up by their type, so there is at most one of each type.
    attachments: RefCell<Vec<Rc<dyn Any>>>,
}

impl Resources {
    /// Resources with these engines, and no files yet.
    pub fn new(engines: &'static [&'static dyn Engine]) -> Self {
        Self { engines, ..Self::default() }
    }

    /// Adds a file, in place of any with the same path.
    pub fn insert(&mut self, path: &str, text: &str) {
        self.texts.insert(path.into(), text.into());
    }

    /// Fails with [`Error::Missing`] if the file has not been inserted.
    pub fn get(&self, path: &str) -> Result<&Rc<str>, Error> {
        self.texts.get(path).ok_or_else(|| Error::Missing(path.into()))
    }

    /// The address and the text of each of an author's files.
    pub(crate) fn authors_files(&self) -> impl Iterator<Item = (&str, &str)> {
        let all = self.texts.iter().map(|(path, text)| (path.as_str(), &**text));
        all.filter(|(path, _)| is_address(path))
    }

    /// As [`Resources::get`], and reads the file as JSON.
    pub fn json<T: DeserializeOwned>(&self, path: &str) -> Result<T, Error> {
        serde_json::from_str(self.get(path)?).map_err(|error| Error::bad_json(path, &error))
    }

    /// Fails if no engine of this type has the name.
    pub fn engine<T: Engine>(&self, name: &str) -> Result<&'static T, Error> {
        let of_this_type =
            || self.engines.iter().filter_map(|&engine| (engine as &dyn Any).downcast_ref::<T>());
        of_this_type().find(|engine| engine.name() == name).ok_or_else(|| {
            Error::not_among(KIND, name, &of_this_type().map(T::name).collect::<Vec<_>>())
        })
    }

    /// The name of the engine that was lacking, if that is what the error is about. A larger program
    /// may have it.
    pub fn lacking_engine(error: &Error) -> Option<&str> {
        match error {
            Error::NotAmong { key, value, .. } if key == KIND => Some(value),
            _ => None,
        }
    }

    /// Takes the place of any earlier value of the same type.
    pub fn attach<T: Any>(&self, value: T) {
        self.detach::<T>();
        self.attachments.borrow_mut().push(Rc::new(value));
    }

    /// Removes the value of this type, if there is one.
    pub fn detach<T: Any>(&self) {
        self.attachments.borrow_mut().retain(|attached| !attached.is::<T>());
    }

    /// The value of this type that was attached last.
    pub fn attached<T: Any>(&self) -> Option<Rc<T>> {
        self.attachments.borrow().iter().find_map(|attached| Rc::clone(attached).downcast().ok())
    }
}
