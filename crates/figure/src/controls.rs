//! Turns the controls that a scenario asks for into widgets that show the values in force.

use planscope_draw::Button;
use planscope_spec::{Setting, SettingKind, list, patch};
use planscope_words::{Words, say};

use crate::{
    frame::{Control, Widget},
    scenario::ControlEntry,
};

/// More options than this, or longer ones, go in a menu.
const MAX_RADIOS: usize = 4;
const MAX_RADIO_LETTERS: usize = 40;
/// How many of an author's variables get a control.
const MAX_STATE_CONTROLS: usize = 40;

pub(crate) struct Controls<'a> {
    pub in_force: &'a [Setting],
    pub words: &'a Words,
    /// The words to use for the domain's own names, such as its facts and tasks.
    pub names: &'a Words,
}

impl Controls<'_> {
    /// The controls for one entry of a scenario. Empty if no run has the setting, as when an
    /// author's domain replaces the scenario's.
    pub fn build(&self, entry: &ControlEntry) -> Vec<Control> {
        let label = entry.label.as_ref().map(|label| self.words.name(label));
        if !entry.presets.is_empty() {
            let preset = |(label, patch): &(String, String)| {
                Button::new(self.words.name(label), patch).pressed(self.is_chosen(patch))
            };
            let widget = one_of(entry.presets.iter().map(preset).collect());
            return vec![Control { label: label.unwrap_or_default(), widget }];
        }
        let in_force = list(&entry.key).into_iter().flat_map(|key| {
            let named = self.in_force.iter().filter(move |setting| is_named_by(key, setting));
            named.take(MAX_STATE_CONTROLS)
        });
        let (switches, others): (Vec<_>, Vec<_>) =
            in_force.partition(|setting| setting.kind == SettingKind::Switch);
        let mut controls: Vec<Control> =
            others.into_iter().map(|setting| self.control(setting, entry)).collect();
        if !switches.is_empty() {
            let widget =
                Widget::Buttons(switches.into_iter().map(|setting| self.switch(setting)).collect());
            controls.insert(0, Control { label: label.unwrap_or_default(), widget });
        }
        controls
    }

    /// Whether the settings in force match a preset's patch. Keys that the patch merely clears,
    /// such as a game's moves, are ignored unless it sets nothing else.
    fn is_chosen(&self, patch: &str) -> bool {
        let pairs = || form_urlencoded::parse(patch.as_bytes());
        let sets_something = pairs().any(|(_, value)| !value.is_empty());
        pairs().filter(|(_, value)| !(sets_something && value.is_empty())).all(|(key, value)| {
            let setting = self.in_force.iter().find(|setting| setting.key == key);
            setting.is_none_or(|setting| list(&setting.value) == list(&value))
        })
    }

    fn name(&self, key: &str) -> String {
        match key.split_once('.') {
            Some(("state", fact)) => self.names.noun(fact),
            Some(("order", task)) => {
                say!(self.words, "setting-order", task = self.names.title(task))
            }
            _ => self.words.format(&format!("setting-{}", key.replace('.', "-")), &[]),
        }
    }

    fn switch(&self, setting: &Setting) -> Button {
        let on = setting.value == "true";
        Button::new(self.name(&setting.key), patch(&setting.key, &(!on).to_string())).pressed(on)
    }

    fn option(&self, setting: &Setting, value: &str) -> Button {
        let message = format!("option-{}-{value}", setting.key.replace('.', "-"));
        let label = self.words.optional(&message).unwrap_or_else(|| match setting.kind {
            _ if setting.key.starts_with("state.") => self.names.noun(value),
            SettingKind::Number => self.words.number(value),
            _ => value.into(),
        });
        Button::new(label, patch(&setting.key, value)).pressed(setting.value == value)
    }

    fn control(&self, setting: &Setting, entry: &ControlEntry) -> Control {
        let (key, value) = (setting.key.clone(), setting.value.clone());
        let label = entry
            .label
            .as_ref()
            .filter(|_| entry.key == key)
            .map_or_else(|| self.name(&key), |label| self.words.name(label));
        let options = |values: &[String]| {
            let mut buttons: Vec<Button> =
                values.iter().map(|value| self.option(setting, value)).collect();
            if !values.contains(&setting.value) {
                buttons.push(self.option(setting, &setting.value));
            }
            one_of(buttons)
        };
        let widget = match (&setting.kind, entry.range) {
            _ if !entry.options.is_empty() => {
                options(&entry.options.iter().map(|value| value.0.clone()).collect::<Vec<_>>())
            }
            (SettingKind::Number, Some(range)) => Widget::Slider { key, value, range },
            (SettingKind::Number, None) if key == "seed" => {
                let next = value.parse().map_or(1, |seed: u32| seed.wrapping_add(1));
                let reroll =
                    Button::new(say!(self.words, "reroll"), patch("seed", &next.to_string()));
                return Control {
                    label: format!("{label} {value}"),
                    widget: Widget::Buttons(vec![reroll]),
                };
            }
            (SettingKind::Choice(names), _) => options(names),
            (SettingKind::Order, _) => self.order(setting),
            _ => Widget::Field { key, value },
        };
        Control { label, widget }
    }

    /// Pressing a method moves it one place earlier.
    fn order(&self, setting: &Setting) -> Widget {
        let (names, task) = (list(&setting.value), setting.key.trim_start_matches("order."));
        let button = |(index, name): (usize, &&str)| {
            let name = self.names.title_of_method(task, name);
            let Some(earlier) = index.checked_sub(1) else {
                return Button::new(format!("1 · {name}"), "");
            };
            let mut moved = names.clone();
            moved.swap(earlier, index);
            Button::new(format!("← {} · {name}", index + 1), patch(&setting.key, &moved.join(",")))
                .named(say!(self.words, "try-earlier", method = &name))
        };
        Widget::Buttons(names.iter().enumerate().map(button).collect())
    }
}

/// Whether a control's key names this setting. The key may be a prefix, such as `state.*`.
pub(crate) fn is_named_by(key: &str, setting: &Setting) -> bool {
    key.strip_suffix('*').map_or(setting.key == key, |start| setting.key.starts_with(start))
}

fn one_of(buttons: Vec<Button>) -> Widget {
    let letters: usize = buttons.iter().map(|button| button.label.chars().count()).sum();
    if buttons.len() > MAX_RADIOS || letters > MAX_RADIO_LETTERS {
        Widget::Menu(buttons)
    } else {
        Widget::Radios(buttons)
    }
}
