//! What comes into the playground and what goes out: examples, files, links and exports.

use std::rc::Rc;

use leptos::{prelude::*, task::spawn_local};
use planscope_figure::Figure;
use planscope_formats::{Format, Hddl, MAX_SOURCE, Mistake, complete, is_problem};
use planscope_spec::{Error, Spec, describe_mistake, tidy_link};
use planscope_words::{Key, key, say};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::bench::Bench;

/// Files in `scenarios/`, which are `.htn` unless they say otherwise, each with a line on what it
/// shows. The first is where a newcomer starts.
pub const EXAMPLES: [(&str, Key); 12] = [
    ("guard", key!("example-guard")),
    ("dinner", key!("example-dinner")),
    ("food", key!("example-food")),
    ("attack", key!("example-attack")),
    ("breach", key!("example-breach")),
    ("taxi", key!("example-taxi")),
    ("heist", key!("example-heist")),
    ("vault", key!("example-vault")),
    ("approach", key!("example-approach")),
    ("two-enemies", key!("example-two-enemies")),
    ("soldier", key!("example-soldier")),
    ("courier.hddl", key!("example-courier")),
];

/// What the export menu offers.
#[derive(Clone, Copy)]
pub enum Export {
    CSharp,
    Domain,
    Plan,
    Trace,
}

impl Bench {
    /// Opens the link in the address, or else the last draft.
    pub fn start(self: &Rc<Self>) {
        let (fragment, words) =
            (window().location().hash().unwrap_or_default(), &self.driver.words);
        let link = fragment
            .strip_prefix('#')
            .map(|link| Spec::read(link).or_else(|_| Spec::read(&tidy_link(link))));
        match &link {
            Some(Ok(spec)) if spec.source.is_some() => {
                self.open_spec(&say!(words, "draft-shared"), spec.clone());
            }
            _ => self.open_last(),
        }
        if let Some(Err(error)) = link {
            self.tell(error.describe(words));
        }
    }

    pub fn open_example(self: &Rc<Self>, name: &str) {
        let (bench, name, opening) =
            (Rc::clone(self), name.to_owned(), self.openings.get().wrapping_add(1));
        self.openings.set(opening);
        spawn_local(async move {
            let path = format!("scenarios/{name}{}", if name.contains('.') { "" } else { ".htn" });
            match bench.driver.host.text(&path).await {
                _ if bench.openings.get() != opening || bench.driver.host.ended() => {}
                Some(source) => {
                    let notice = bench.shown.notice.get_untracked();
                    bench.open_new(stem(&name), &source, None);
                    bench.tell(notice);
                }
                None => bench.tell(Error::Missing(path).describe(&bench.driver.words)),
            }
        });
    }

    /// Opens one file, or an HDDL domain and its problem.
    pub fn open_files(self: &Rc<Self>, list: &web_sys::FileList) {
        let (bench, files): (_, Vec<File>) =
            (Rc::clone(self), (0..list.length()).filter_map(|index| list.get(index)).collect());
        spawn_local(async move {
            if let Err(message) = bench.open_read(&files).await {
                bench.tell(message);
            }
        });
    }

    async fn open_read(&self, files: &[File]) -> Result<(), String> {
        let (words, mut opened) = (&self.driver.words, Vec::new());
        if files.len() > 2 {
            return Err(say!(words, "open-too-many"));
        }
        for file in files {
            let name = file.name();
            let refusal = |mistake| format!("{name}: {}", describe_mistake(&mistake, words));
            let limit = if is_trace(&name) { 4 * MAX_SOURCE } else { MAX_SOURCE };
            if file.size() > limit as f64 {
                return Err(refusal(Mistake::TooLong(limit)));
            }
            let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
            match text.ok_or_else(|| Error::Missing(name.clone()).describe(words))? {
                text if text.contains('\0') => return Err(refusal(Mistake::Undecodable)),
                text if files.len() > 1 && Format::of(&text) != Format::Hddl => {
                    return Err(refusal(Mistake::Hddl(Hddl::NotHddl)));
                }
                text => opened.push((name, text)),
            }
        }
        let (name, source) = match &opened[..] {
            [] => return Ok(()),
            [(name, text)] if is_trace(name) => {
                self.open_trace(name, text);
                return Ok(());
            }
            [(name, text)] => (name, complete(text, &self.editor.text())),
            // The domain goes first, and the problem names the draft.
            [first, second, ..] if is_problem(&first.1) => {
                (&first.0, [&*second.1, &first.1].join("\n"))
            }
            [first, second, ..] => (&second.0, [&*first.1, &second.1].join("\n")),
        };
        self.open_new(stem(name), &source, None);
        self.save();
        Ok(())
    }

    /// Downloads a file, or says why there is none.
    pub fn export(&self, kind: Export) {
        let (words, name) = (&self.driver.words, self.shown.draft.get_untracked().1);
        let (source, nothing): (Rc<str>, _) =
            (self.editor.text().into(), || say!(words, "export-nothing"));
        let file = match kind {
            Export::Trace | Export::Plan if self.driver.shown.is_outdated.get_untracked() => {
                Err(say!(words, "mend-first"))
            }
            Export::CSharp => {
                let search = self
                    .driver
                    .with_figure(|figure| figure.spec().settings.get("search").cloned())
                    .flatten();
                planscope_workshop::export_linking_to(
                    window()
                        .location()
                        .href()
                        .unwrap_or_default()
                        .split('#')
                        .next()
                        .unwrap_or_default(),
                    &source,
                    &self.driver.resources.borrow(),
                    search.as_deref(),
                    &name,
                    words,
                )
            }
            Export::Trace => match self.driver.with_figure(Figure::trace) {
                Some(Ok(trace)) if !trace.runs.is_empty() => {
                    Ok((format!("{name}.json"), trace.to_json()))
                }
                Some(Err(error)) => Err(error.describe(words)),
                _ => Err(nothing()),
            },
            Export::Plan => {
                let plan = self.driver.with_figure(Figure::plan_text).flatten();
                plan.unwrap_or_else(|| Err(nothing())).map(|text| (format!("{name}.txt"), text))
            }
            Export::Domain => {
                let extension = if Format::of(&source) == Format::Hddl { "hddl" } else { "htn" };
                Ok((format!("{name}.{extension}"), source.to_string()))
            }
        };
        self.tell(
            file.map(|(name, text)| self.driver.host.download(&name, "text/plain", &text))
                .err()
                .unwrap_or_default(),
        );
    }
}

fn stem(file: &str) -> &str {
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

fn is_trace(file: &str) -> bool {
    file[stem(file).len()..].eq_ignore_ascii_case(".json")
}
