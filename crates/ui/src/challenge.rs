//! A challenge: a brief, an answer to edit or choose, hints, and a verdict for each world.

use std::{cell::RefCell, rc::Rc};

use leptos::{mount::mount_to, prelude::*, task::spawn_local};
use planscope_figures::{
    Challenge, Choice, Files, Progress, Verdict, Words, say,
    workshop::{Draft, Drafts},
};
use wasm_bindgen::prelude::*;

use crate::{
    Host, Mounted, saved,
    text::{shown_as, with_code},
};

#[derive(Clone, Copy)]
struct Trying {
    fixed: StoredValue<(Challenge, String, Rc<Words>, Host), LocalStorage>,
    answer: RwSignal<String>,
    /// Or why the answer could not be run.
    verdicts: RwSignal<Result<Vec<Verdict>, String>>,
    /// The spec of the run on show.
    opened: RwSignal<Option<String>>,
}

pub fn mount_challenge(host: &Host, name: &str, text: &str) -> Result<Mounted, JsError> {
    let (words, mut files, own, id) =
        (host.words()?, Files::default(), host.clone(), format!("challenge {name}"));
    files.insert(name, text);
    let challenge =
        Challenge::read(name, &files).map_err(|error| JsError::new(&error.describe(&words)))?;
    let draft = saved::read::<Drafts>().drafts.into_iter().find(|draft| draft.id == id);
    let view = mount_to(host.container(), move || {
        let answer = RwSignal::new(draft.map_or_else(|| challenge.start(), |draft| draft.source));
        Trying {
            fixed: StoredValue::new_local((challenge, id, words, own)),
            answer,
            verdicts: RwSignal::new(Ok(Vec::new())),
            opened: RwSignal::default(),
        }
        .view()
    });
    host.reveal();
    Ok(Mounted::new(view))
}

impl Trying {
    /// A domain is kept as a draft, so it is in the playground too.
    fn write(self, source: String) {
        let (challenge, id, ..) = self.fixed.get_value();
        self.answer.set(source.clone());
        if challenge.choices.is_empty() {
            saved::update(|drafts: &mut Drafts| drafts.put(Draft { name: id.clone(), id, source }));
        }
    }

    fn check(self) {
        let ((challenge, id, words, host), answer) = (self.fixed.get_value(), self.answer.get());
        spawn_local(async move {
            let graded = host
                .supply(&RefCell::default(), |files| challenge.grade(&answer, files, &words))
                .await;
            if graded.as_ref().is_ok_and(|verdicts| verdicts.iter().all(|verdict| verdict.passed)) {
                saved::update(|progress: &mut Progress| progress.visited.extend([id]));
            }
            self.opened.try_set(None);
            self.verdicts.try_set(graded.map_err(|error| error.describe(&words)));
        });
    }

    fn view(self) -> impl IntoView {
        let (challenge, _, words, _) = self.fixed.get_value();
        let (hints, start, asked) = (challenge.hints.clone(), challenge.start(), RwSignal::new(0));
        let (count, rows) = (hints.len(), start.lines().count() + 2);
        let editor = challenge.choices.is_empty().then(|| {
            view! {
                <textarea rows=rows spellcheck="false" autocapitalize="off" wrap="off" aria-label=say!(words, "panel-source") prop:value=move || self.answer.get() on:input=move |event| self.write(event_target_value(&event)) />
            }
        });
        view! {
            <div class="quiz challenge">
                <p class="brief">{with_code(&challenge.brief)}</p>
                {editor}
                {challenge.choices.iter().cloned().enumerate().map(|(index, choice)| self.choice(index, choice)).collect_view()}
                <div class="actions">
                    <button type="button" class="quiet" on:click=move |_| self.write(start.clone())>{say!(words, "quiz-reset")}</button>
                    <button type="button" aria-disabled=move || (asked.get() == count).then_some("true") on:click=move |_| asked.set((asked.get() + 1).min(count))>{say!(words, "challenge-hint")}</button>
                    <button type="button" class="primary" on:click=move |_| self.check()>{say!(words, "challenge-check")}</button>
                </div>
                <div role="status">
                    {move || hints.iter().take(asked.get()).map(|hint| view! { <p class="hint">{with_code(hint)}</p> }).collect_view()}
                    {move || self.results()}
                </div>
                {move || self.opened.get().map(|spec| view! { <planscope-figure spec=spec /> })}
            </div>
        }
    }

    fn choice(self, index: usize, Choice { label, options }: Choice) -> impl IntoView {
        let option = move |(text, patch): (String, String)| {
            let own = patch.clone();
            view! { <option value=patch prop:selected=move || self.answer.read().split('\n').nth(index) == Some(&own)>{text}</option> }
        };
        let choose = move |event| {
            let mut patches: Vec<String> = self.answer.read().split('\n').map(Into::into).collect();
            patches[index] = event_target_value(&event);
            self.write(patches.join("\n"));
        };
        view! { <label>{label}<select on:change=choose>{options.into_iter().map(option).collect_view()}</select></label> }
    }

    fn results(self) -> AnyView {
        let words = Rc::clone(&self.fixed.read_value().2);
        let verdicts = match self.verdicts.get() {
            Ok(verdicts) => verdicts,
            Err(message) => {
                return view! { <p class="refused" prop:textContent=shown_as(message) /> }
                    .into_any();
            }
        };
        let (passed, total) =
            (verdicts.iter().filter(|verdict| verdict.passed).count(), verdicts.len());
        let row = |Verdict { label, passed, caption, spec }: Verdict| {
            view! {
                <p class=if passed { "right" } else { "wrong" }>
                    <strong>{if passed { "✓ " } else { "✕ " }}</strong>
                    {with_code(&label)}
                    <span class="notice" prop:textContent=shown_as(caption) />
                    <button type="button" on:click=move |_| self.opened.set(Some(spec.clone()))>{say!(words, "quiz-see-run")}</button>
                </p>
            }
        };
        let summary = say!(
            words,
            "challenge-result",
            solved = passed == total,
            passed = passed,
            total = total
        );
        view! { <p class="ask" hidden=total == 0 prop:textContent=shown_as(summary) /> {verdicts.into_iter().map(row).collect_view()} }.into_any()
    }
}
