//! What comes into the playground and what goes out: examples, files, links and exports.

use std::rc::Rc;

use leptos::{prelude::*, task::spawn_local};
use planscope_figures::{
    Error, Spec, describe_mistake, say,
    trace::RunTrace,
    workshop::{self, Drafts},
};
use planscope_formats::{MAX_SOURCE, Mistake};
use wasm_bindgen_futures::JsFuture;

use super::bench::{Bench, forget_link};
use crate::saved;

/// Files in `scenarios/`. The first is where a newcomer starts.
pub const EXAMPLES: [&str; 7] =
    ["guard", "dinner", "attack", "soldier", "taxi", "heist", "approach"];

impl Bench {
    /// The link in the address, or else the latest draft, or else an example.
    pub fn start(self: &Rc<Self>) {
        let (fragment, words) =
            (window().location().hash().unwrap_or_default(), &self.driver.words);
        let link = fragment.strip_prefix('#').map(Spec::read);
        match (&link, saved::read::<Drafts>().drafts.first()) {
            (Some(Ok(spec)), _) if spec.source.is_some() => {
                self.open_spec(&say!(words, "draft-shared"), spec.clone());
            }
            (_, Some(draft)) => self.open(draft, None),
            (_, None) => self.open_example(EXAMPLES[0]),
        }
        if let Some(Err(error)) = link {
            self.tell(error.describe(words));
        }
    }

    /// An option of the list of drafts and examples.
    pub fn choose(self: &Rc<Self>, id: &str) {
        forget_link();
        match saved::read::<Drafts>().drafts.iter().find(|draft| draft.id == id) {
            Some(draft) => self.open(draft, None),
            None => self.open_example(id),
        }
    }

    pub fn open_example(self: &Rc<Self>, name: &str) {
        let (bench, name) = (Rc::clone(self), name.to_owned());
        spawn_local(async move {
            let (path, notice) = (
                format!("scenarios/{name}.htn"),
                bench.driver.host.text(&format!("scenarios/{name}.htn")).await,
            );
            match notice {
                Some(source) => {
                    let notice = bench.shown.notice.get_untracked();
                    bench.open_new(&name, &source, None);
                    bench.tell(notice);
                }
                None => bench.tell(Error::Missing(path).describe(&bench.driver.words)),
            }
        });
    }

    pub fn open_file(self: &Rc<Self>, file: web_sys::File) {
        let (bench, name) = (Rc::clone(self), file.name());
        spawn_local(async move {
            let words = &bench.driver.words;
            let refuse =
                |mistake| bench.tell(format!("{name}: {}", describe_mistake(&mistake, words)));
            let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
            let is_trace = extension.eq_ignore_ascii_case("json");
            if file.size() > (MAX_SOURCE * if is_trace { 4 } else { 1 }) as f64 {
                return refuse(Mistake::TooLong);
            }
            match JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string()) {
                None => bench.tell(Error::Missing(name.clone()).describe(words)),
                Some(text) if text.contains('\0') => refuse(Mistake::Undecodable),
                Some(text) if is_trace => bench.open_trace(&name, &text),
                Some(text) => {
                    bench.open_new(stem, &text, None);
                    bench.save();
                }
            }
        });
    }

    /// Downloads what the export menu calls `kind`.
    pub fn export(&self, kind: &str) {
        let (words, name) = (&self.driver.words, self.shown.draft.get_untracked().1);
        let trace = || {
            self.driver
                .with_figure(|figure| figure.trace().map_err(|error| error.describe(words)))
                .unwrap_or(Err(say!(words, "export-nothing")))
        };
        let file = match kind {
            "csharp" => {
                let search = self
                    .driver
                    .with_figure(|figure| figure.spec().settings.get("search").cloned())
                    .flatten();
                workshop::export(&self.editor.text(), search.as_deref(), &name, words)
            }
            "trace" => trace().and_then(|trace| {
                if trace.runs.is_empty() {
                    Err(say!(words, "export-nothing"))
                } else {
                    Ok((format!("{name}.json"), trace.to_json()))
                }
            }),
            "plan" => self
                .driver
                .with_figure(planscope_figures::Figure::traces)
                .into_iter()
                .flatten()
                .find_map(|run| match run {
                    RunTrace::Htn { result: Some(result), .. } if result.actions.is_empty() => {
                        Some(Err(result.summary))
                    }
                    RunTrace::Htn { result: Some(result), .. } => {
                        Some(Ok((format!("{name}.txt"), result.actions.join("\n") + "\n")))
                    }
                    _ => None,
                })
                .unwrap_or(Err(say!(words, "export-nothing"))),
            _ => Ok((format!("{name}.htn"), self.editor.text())),
        };
        self.tell(
            file.map(|(name, text)| self.driver.host.download(&name, "text/plain", &text))
                .err()
                .unwrap_or_default(),
        );
    }
}
