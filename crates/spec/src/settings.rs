//! Reads a run's settings from text. Each reading is noted as a [`Setting`], so a scenario gets a
//! control by naming a key, and a key that no run read is known to be a mistake.

use std::{collections::BTreeMap, ops::RangeInclusive};

use crate::error::Error;

/// A setting that a run has read.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub key: String,
    /// The value in force.
    pub value: String,
    pub kind: SettingKind,
}

/// Decides which control a setting gets.
#[derive(Clone, Debug, PartialEq)]
pub enum SettingKind {
    Switch,
    Number,
    Choice(Vec<String>),
    /// Names in order of preference. Those that the value leaves out are switched off.
    Order,
    Text,
}

/// The settings that were given as text, for a run to read as types.
#[derive(Debug, Default)]
pub struct Settings {
    given: BTreeMap<String, String>,
    /// Those that have been read so far, whether they were given or not.
    pub in_force: Vec<Setting>,
}

/// Makes a map of pairs, in which later ones override earlier ones. It avoids `collect`, which
/// sorts the pairs and so would add a copy of the standard sort to the wasm for each caller.
pub fn by_name(pairs: impl IntoIterator<Item = (String, String)>) -> BTreeMap<String, String> {
    let mut table = BTreeMap::new();
    table.extend(pairs);
    table
}

/// Gives a key that names a fact its standard spacing: `state.dist(a,b)` becomes
/// `state.dist(a, b)`.
pub(crate) fn tidy_key(key: &str) -> String {
    let parts = key.trim_end().strip_suffix(')').and_then(|key| key.split_once('('));
    match parts.filter(|_| key.starts_with("state.")) {
        Some((name, args)) => {
            let args: Vec<&str> = args.split(',').map(str::trim).collect();
            format!("{}({})", name.trim_end(), args.join(", "))
        }
        None => key.into(),
    }
}

impl Settings {
    /// Later layers override earlier ones.
    pub fn new(layers: &[&BTreeMap<String, String>]) -> Self {
        let pairs = layers.iter().flat_map(|layer| layer.iter());
        Self {
            given: by_name(pairs.map(|(key, value)| (tidy_key(key), value.trim().into()))),
            in_force: Vec::new(),
        }
    }

    /// A fresh copy with only the settings that have been read, and so checked.
    pub fn only_read(&self) -> Self {
        let mut given = self.given.clone();
        given.retain(|key, _| self.in_force.iter().any(|setting| setting.key == *key));
        Self { given, in_force: Vec::new() }
    }

    /// Fails on the first setting that was given but has not been read.
    pub fn refuse_unread(&self) -> Result<(), Error> {
        let unread =
            self.given.keys().find(|key| self.in_force.iter().all(|setting| setting.key != **key));
        unread.map_or(Ok(()), |key| {
            Err(Error::UnknownSetting { key: key.clone(), known: offered(&self.in_force) })
        })
    }

    /// A fresh copy with one setting changed.
    pub fn with(&self, key: &str, value: &str) -> Self {
        self.with_all([(key.into(), value.into())])
    }

    /// A fresh copy with several settings changed. Later changes override earlier ones.
    pub fn with_all(&self, changes: impl IntoIterator<Item = (String, String)>) -> Self {
        Self::new(&[&self.given, &by_name(changes)])
    }

    /// The text of a setting. Unlike the readers below, this does not note it as read.
    pub fn given(&self, key: &str) -> Option<&str> {
        self.given.get(key).map(String::as_str)
    }

    /// The given keys that start with `prefix`, with the prefix removed.
    pub fn under(&self, prefix: &str) -> Vec<String> {
        self.given.keys().filter_map(|key| key.strip_prefix(prefix)).map(Into::into).collect()
    }

    /// Notes a setting as read, for a caller that has worked out its value by itself.
    pub fn note(&mut self, key: &str, value: &dyn ToString, kind: SettingKind) {
        self.in_force.retain(|setting| setting.key != key);
        self.in_force.push(Setting { key: key.into(), value: value.to_string(), kind });
    }

    /// Reads any text.
    pub fn text(&mut self, key: &str, default: &str) -> String {
        let text = self.given(key).unwrap_or(default).to_owned();
        self.note(key, &text, SettingKind::Text);
        text
    }

    /// Reads `true` or `on`, or `false` or `off`, in either case.
    pub fn switch(&mut self, key: &str, default: bool) -> Result<bool, Error> {
        let on = match self.given(key).map(str::to_ascii_lowercase).as_deref() {
            None => default,
            Some("true" | "on") => true,
            Some("false" | "off") => false,
            Some(other) => return Err(Error::not_among(key, other, &["true", "false"])),
        };
        self.note(key, &on, SettingKind::Switch);
        Ok(on)
    }

    /// Reads a number, which must be in the range.
    pub fn decimal(
        &mut self,
        key: &str,
        default: f64,
        range: RangeInclusive<f64>,
    ) -> Result<f64, Error> {
        self.number(key, default, range, false)
    }

    /// Reads a whole number, which must be in the range.
    pub fn whole(
        &mut self,
        key: &str,
        default: u32,
        range: RangeInclusive<u32>,
    ) -> Result<u32, Error> {
        let range = f64::from(*range.start())..=f64::from(*range.end());
        self.number(key, default.into(), range, true).map(|number| number as u32)
    }

    /// A limit, where 0 means none.
    pub fn limit(&mut self, key: &str) -> Result<Option<u32>, Error> {
        Ok(Some(self.whole(key, 0, 0..=u32::MAX)?).filter(|&limit| limit > 0))
    }

    fn number(
        &mut self,
        key: &str,
        default: f64,
        range: RangeInclusive<f64>,
        whole: bool,
    ) -> Result<f64, Error> {
        let fits = |number: &f64| range.contains(number) && (!whole || number.fract() == 0.0);
        let number = self.given(key).map_or(Ok(default), |text| {
            text.parse().ok().filter(fits).ok_or_else(|| Error::OutOfRange {
                key: key.into(),
                value: text.into(),
                range: range.clone(),
                whole,
            })
        })?;
        self.note(key, &number, SettingKind::Number);
        Ok(number)
    }

    /// Reads the name of one of the options, and returns its value. The first is the default.
    pub fn choice<T: Copy>(&mut self, key: &str, options: &[(&str, T)]) -> Result<T, Error> {
        let names: Vec<&str> = options.iter().map(|option| option.0).collect();
        Ok(options[self.pick(key, &names, 0)?].1)
    }

    /// As [`Self::choice`], but with this default.
    pub fn choice_or<T: Copy + PartialEq>(
        &mut self,
        key: &str,
        options: &[(&str, T)],
        default: T,
    ) -> Result<T, Error> {
        let names: Vec<&str> = options.iter().map(|option| option.0).collect();
        let default = options.iter().position(|option| option.1 == default).unwrap_or(0);
        Ok(options[self.pick(key, &names, default)?].1)
    }

    /// Reads one of `names`, in upper or lower case, and returns its index.
    pub fn pick(&mut self, key: &str, names: &[&str], default: usize) -> Result<usize, Error> {
        let index = self.given(key).map_or(Ok(default), |text| {
            let exact = names.iter().position(|name| *name == text);
            exact
                .or_else(|| names.iter().position(|name| name.eq_ignore_ascii_case(text)))
                .ok_or_else(|| Error::not_among(key, text, names))
        })?;
        self.note(
            key,
            &names[index],
            SettingKind::Choice(names.iter().map(|&name| name.into()).collect()),
        );
        Ok(index)
    }
}

/// The keys to suggest in place of an unknown one. The `stopped.` keys are left out, as the Stop
/// button writes those and nobody types them.
pub fn offered(in_force: &[Setting]) -> Vec<String> {
    in_force
        .iter()
        .map(|setting| setting.key.clone())
        .filter(|key| !key.starts_with("stopped."))
        .collect()
}

/// The items of a setting such as `flee, fight`. Commas inside brackets belong to an item.
pub fn list(text: &str) -> Vec<&str> {
    let mut depth = 0_i32;
    let separates = |letter: char| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == ',' && depth == 0
    };
    text.split(separates).map(str::trim).filter(|item| !item.is_empty()).collect()
}

/// How much memory one search may use in a browser, in bytes.
pub const PAGE_MEMORY: u64 = 512 << 20;
