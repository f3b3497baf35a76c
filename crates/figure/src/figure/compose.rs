//! Composes a figure's runs into one frame.

use planscope_draw::{Button, Size};
use planscope_spec::Settings;
use planscope_words::say;

use crate::{
    abilities::{Pace, USUAL_PAUSE},
    controls::Controls,
    figure::Figure,
    frame::{Control, Frame, Inside, Lane, Panel, Transport},
    layers::{Layers, STRIDES},
    panels::{PanelOffer, PanelRole, Panels},
    scenario::ControlEntry,
    stage::Stage,
};

/// Below this width, runs are stacked and panels become tabs. `figure.css` has a matching
/// breakpoint.
const NARROW: f64 = 640.0;
/// Below this width, three panels or more become tabs too, which stand at the side and take
/// `SIDE_TABS_WIDTH`. `figure.css` has to match both.
const NARROW_FOR_THREE_PANELS: f64 = 840.0;
const SIDE_TABS_WIDTH: f64 = 160.0;
/// Sizes that must match `figure.css`: the height of a run's label, the width that a panel loses to
/// padding, and the height that it has left under its title.
const LABEL_HEIGHT: f64 = 26.0;
const PANEL_PADDING: f64 = 34.0;
const PANEL_HEIGHT: f64 = 156.0;

/// The space that a figure has for its drawings, all together.
pub type Room = Size;

impl Figure {
    /// What it shows at its cursor. The same spec and room always give the same frame.
    pub fn frame(&mut self, room: Room) -> Frame {
        self.seek();
        let settings = Settings::new(&[&self.scenario.settings, &self.spec.settings]);
        let stage = Stage { size: room, settings: &settings };
        let mut lanes = self.lanes(stage);
        let layers = Layers::read(&settings);
        let mut transport = self.transport(&layers);
        if let Some((step, transport)) = self.parting().zip(transport.as_mut()) {
            transport.landmarks.push((step, "parting"));
            if step == transport.cursor {
                for lane in &mut lanes {
                    lane.caption = say!(self.words, "runs-part", caption = &lane.caption);
                }
            }
        }
        // When the runs are stacked, their captions are far from their drawings, so each caption
        // names its run.
        let are_stacked = room.width < NARROW && lanes.len() > 1;
        for lane in lanes.iter_mut().filter(|lane| are_stacked && lane.label.is_some()) {
            lane.caption = say!(
                self.words,
                "caption-of-run",
                run = lane.label.clone().unwrap_or_default(),
                caption = &lane.caption
            );
        }
        let (mut main, mut more) = (self.scenario.controls.clone(), self.scenario.more.clone());
        if layers.is_layered() {
            main.extend_from_slice(&more);
            (main, more) = (layers.controls(&main, true), layers.controls(&more, false));
        }
        // If the bar of controls would be empty, it shows the figure's title in place of a hint.
        let is_bare = layers.is_layered() && main.is_empty() && self.scenario.hint.is_empty();
        let hint = if is_bare { &self.scenario.title } else { &self.scenario.hint };
        let mut frame = Frame {
            question: None,
            is_predicting: false,
            title: self.words.name(&self.scenario.title),
            hint: self.words.name(hint),
            controls: self.controls(&main, stage),
            more: self.controls(&more, stage),
            inside: self.inside(&layers, stage),
            panels: self.panels(stage, &lanes, &layers),
            lanes,
            transport,
            naming: self.naming,
            transport_style: self.scenario.transport,
            plays_by_itself: (self.runs.iter())
                .any(|run| run.abilities().pace.is_some_and(Pace::plays_by_itself)),
            has_scene: matches!(&self.scenario.runs[..], [run] if run.scene.is_some()),
            busy: self.busy.clone(),
            line: self.runs.iter().find_map(|run| run.abilities().source?.line()),
        };
        if let [run] = &self.runs[..]
            && let Some(prediction) = run.abilities().prediction
        {
            let decision = stage.is_predicting().then(|| prediction.decision()).flatten();
            crate::predict::add(&mut frame, decision, stage, &self.words);
        }
        if layers.is_layered() && !layers.is_open {
            frame.more.clear();
        }
        frame
    }

    fn inside(&self, layers: &Layers, stage: Stage) -> Option<Inside> {
        if !layers.is_layered() {
            return None;
        }
        let controls = layers.controls(&self.scenario.controls, false);
        let mut contents: Vec<String> = Vec::new();
        for (run, indices) in self.runs.iter().zip(&self.panels) {
            let offers = run.abilities().panels.map(Panels::panels).unwrap_or_default();
            for offer in indices.iter().map(|&index| &offers[index]) {
                let name = self
                    .words
                    .optional(&format!("inside-{}", offer.name))
                    .unwrap_or_else(|| say!(self.words, offer.title).to_lowercase());
                contents.extend(
                    (!layers.is_outside(offer.name) && !contents.contains(&name)).then_some(name),
                );
            }
        }
        if !controls.is_empty() || !layers.controls(&self.scenario.more, false).is_empty() {
            contents.push(say!(self.words, "inside-settings"));
        }
        let label = match contents.join(&say!(self.words, "list-comma")) {
            contents if contents.is_empty() => return None,
            _ if layers.is_open => say!(self.words, "look-inside"),
            contents => say!(self.words, "look-inside-at", contents = contents),
        };
        let command = if layers.is_open { "view.inside=" } else { "view.inside=true" };
        Some(Inside {
            button: Button::new(label, command).pressed(layers.is_open),
            controls: if layers.is_open { self.controls(&controls, stage) } else { Vec::new() },
        })
    }

    /// The first step at which two runs do different things.
    fn parting(&self) -> Option<u64> {
        let [first, second] = &self.runs[..] else { return None };
        let (first, second) = (first.abilities().story, second.abilities().story);
        (1..).zip(first.iter().zip(second)).find(|(_, (a, b))| a != b).map(|(step, _)| step)
    }

    fn lanes(&self, stage: Stage) -> Vec<Lane> {
        let drawn =
            || self.runs.iter().zip(&self.scenario.runs).filter(|(_, entry)| !entry.panels_only);
        let (count, Size { width, height }) = (drawn().count() as f64, stage.size);
        let (width, height) =
            if width < NARROW { (width, height / count) } else { (width / count, height) };
        let lanes = drawn().map(|(run, entry)| {
            let height = height - if entry.label.is_some() { LABEL_HEIGHT } else { 0.0 };
            let size = Size { width: width.floor().max(200.0), height: height.floor().max(100.0) };
            Lane {
                label: entry.label.as_ref().map(|label| self.words.name(label)),
                ..run.lane(Stage { size, ..stage })
            }
        });
        lanes.collect()
    }

    fn panels(&self, stage: Stage, lanes: &[Lane], layers: &Layers) -> Vec<Panel> {
        let abilities: Vec<_> = self.runs.iter().map(|run| run.abilities().panels).collect();
        let offers: Vec<_> =
            abilities.iter().map(|panels| panels.map(Panels::panels).unwrap_or_default()).collect();
        let chosen: Vec<Vec<&PanelOffer>> = (offers.iter().zip(&self.panels))
            .map(|(offers, indices)| {
                let all = indices.iter().map(|&index| &offers[index]);
                all.filter(|offer| layers.shows(offer.name)).collect()
            })
            .collect();
        let count = chosen.iter().flatten().count().max(1);
        let has_side_tabs = count >= 3 && stage.size.width < NARROW_FOR_THREE_PANELS;
        let has_tabs = has_side_tabs || stage.size.width < NARROW;
        let width = if stage.size.width < NARROW {
            stage.size.width
        } else if has_side_tabs {
            stage.size.width - SIDE_TABS_WIDTH
        } else {
            stage.size.width / count as f64
        };
        let size = Size { width: (width - PANEL_PADDING).floor().max(120.0), height: PANEL_HEIGHT };
        let mut panels = Vec::new();
        for (index, own) in chosen.iter().enumerate() {
            let Some(lane) = lanes.get(index).or(lanes.last()) else { break };
            for offer in own {
                let mut blocks = (offer.blocks)(Stage { size, ..stage });
                if home_of_remedies(own, has_tabs) == Some(offer.name) {
                    let place = if offer.role == PanelRole::Result { blocks.len() } else { 0 };
                    blocks.splice(
                        place..place,
                        abilities[index].map(Panels::remedies).unwrap_or_default(),
                    );
                }
                let title = say!(self.words, offer.title);
                let is_shared =
                    chosen.iter().flatten().filter(|other| other.name == offer.name).count() > 1;
                let title = match &lane.label {
                    Some(label) if is_shared => {
                        say!(self.words, "panel-of-run", title = title, run = label)
                    }
                    _ => title,
                };
                panels.push(Panel { title, accent: lane.accent, blocks });
            }
        }
        panels
    }

    fn controls(&self, entries: &[ControlEntry], stage: Stage) -> Vec<Control> {
        let mut in_force = self.in_force.clone();
        for setting in in_force.iter_mut().filter(|setting| setting.key.starts_with("view.")) {
            setting.value = stage.settings.given(&setting.key).unwrap_or(&setting.value).into();
        }
        let controls =
            Controls { in_force: &in_force, words: &self.words, names: &self.domain_words };
        let build = |entry: &ControlEntry| {
            let own = self
                .runs
                .iter()
                .find_map(|run| run.abilities().controls?.control(&entry.key, stage));
            own.unwrap_or_else(|| controls.build(entry))
        };
        entries.iter().flat_map(build).collect()
    }

    fn transport(&self, layers: &Layers) -> Option<Transport> {
        let ((first, last), cursor) = (self.bounds(), self.cursor());
        let paces = || self.runs.iter().map(|run| (run.last_step(), run.abilities().pace));
        let stepping = || paces().filter(|(steps, _)| *steps > 0);
        let mut landmarks: Vec<_> =
            paces().filter_map(|(_, pace)| pace).flat_map(Pace::landmarks).collect();
        landmarks.retain(|(step, _)| (first..=last).contains(step));
        // The longest run supplies the position and the strides, but each is used only if every run
        // that steps has its own.
        let longest = stepping().map(|(steps, _)| steps).max()?;
        let leader = stepping().position(|(steps, _)| steps == longest)?;
        let positions: Option<Vec<String>> = stepping().map(|(_, pace)| pace?.position()).collect();
        let strides: Option<Vec<Vec<Button>>> = stepping()
            .map(|(_, pace)| pace.filter(|_| layers.shows(STRIDES)).map(Pace::strides))
            .map(|strides| strides.filter(|strides| !strides.is_empty()))
            .collect();
        let pauses = stepping()
            .filter(|(steps, _)| *steps >= cursor)
            .map(|(_, pace)| pace.map_or(USUAL_PAUSE, Pace::pause));
        Some(Transport {
            first,
            cursor,
            last,
            position: positions.map_or_else(
                || say!(self.words, "position", cursor = cursor, last = last),
                |mut positions| positions.swap_remove(leader),
            ),
            strides: strides.map(|mut strides| strides.swap_remove(leader)).unwrap_or_default(),
            landmarks,
            pause: pauses.max().unwrap_or(0),
        })
    }
}

/// The name of the panel that is to show a failed run's remedies, unless one has them already.
fn home_of_remedies(panels: &[&PanelOffer], has_tabs: bool) -> Option<&'static str> {
    let with_role = |role| panels.iter().find(|panel| panel.role == role);
    // Among tabs, only the first panel is in view.
    let home = with_role(PanelRole::Result).filter(|_| !has_tabs).or(panels.first())?;
    with_role(PanelRole::Explanation).is_none().then_some(home.name)
}
