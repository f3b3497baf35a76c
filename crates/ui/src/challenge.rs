//! A challenge: a brief, an answer to edit or choose, hints, and a verdict for each world.

mod kept;

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use leptos::{mount::mount_to, prelude::*, task::spawn_local};
use planscope_course::{CHALLENGE_PREFIX, Challenge, Choice, Verdict};
use planscope_figure::{AuthorsFiles, Resources};
use planscope_spec::address::is_address;
use planscope_words::{Words, key, say};
use wasm_bindgen::prelude::*;

use self::kept::{Keeper, Kept};
use crate::{
    dom,
    engines::empty_resources,
    handing_in::{Finished, download_button},
    host::Host,
    mounted::Mounted,
    saved,
    text::{shown_as, with_code},
};

struct Fixed {
    challenge: Challenge,
    is_authors: bool,
    keeper: Keeper,
    resources: RefCell<Resources>,
    words: Rc<Words>,
    host: Host,
}

/// A verdict for each world, or why the answer could not be run.
type Graded = Result<Vec<Verdict>, String>;

#[derive(Clone, Copy)]
struct Trying {
    fixed: StoredValue<Rc<Fixed>, LocalStorage>,
    kept: RwSignal<Kept>,
    /// The answer that was checked last, and how it did.
    checked: RwSignal<Option<(String, Graded)>>,
    /// The spec of the run on show.
    opened: RwSignal<Option<String>>,
}

/// `path` is that of a shipped challenge, or the address of an author's.
pub fn mount_challenge(host: &Host, path: String) -> Result<Mounted, JsError> {
    let (host, words, view) = (host.clone(), host.words()?, Rc::new(OnceCell::new()));
    let mounted = Mounted::new(Rc::clone(&view));
    // This is not Leptos's `spawn_local`, which cannot run a task until something has been mounted.
    wasm_bindgen_futures::spawn_local(async move {
        let resources = RefCell::new(empty_resources());
        resources.borrow().attach(AuthorsFiles);
        match host.supply(&resources, |files| Challenge::read(&path, files)).await {
            _ if host.ended() => {}
            Err(error) => host.fail(&error.describe(&words)),
            Ok(challenge) => {
                let id = format!("{CHALLENGE_PREFIX}{}", challenge.id());
                let keeper = Keeper { id, is_domain: challenge.choices.is_empty() };
                let is_authors = is_address(&path);
                _ = view.set(mount(Fixed {
                    challenge,
                    is_authors,
                    keeper,
                    resources,
                    words,
                    host,
                }));
            }
        }
    });
    Ok(mounted)
}

fn mount(fixed: Fixed) -> Mounted {
    let (host, owner) = (&fixed.host.clone(), Owner::new());
    let trying = owner.with(|| Trying {
        kept: RwSignal::new(fixed.keeper.read()),
        fixed: StoredValue::new_local(Rc::new(fixed)),
        checked: RwSignal::default(),
        opened: RwSignal::default(),
    });
    let view = mount_to(host.container(), move || trying.view());
    let follow = move || {
        let kept = trying.fixed().keeper.read();
        if trying.kept.read_untracked().was_solved && !kept.was_solved {
            // The reader has cleared their progress, so the old verdicts go too.
            trying.checked.set(None);
        }
        if kept != trying.kept.get_untracked() {
            trying.kept.set(kept);
        }
    };
    let listeners = (saved::watch(host, follow), saved::drafts::warn_before_leaving(host));
    host.reveal();
    Mounted::new((view, listeners, owner))
}

impl Trying {
    fn fixed(self) -> Rc<Fixed> {
        self.fixed.get_value()
    }

    fn answer(self) -> String {
        self.kept.get().answer.unwrap_or_else(|| self.fixed().challenge.start())
    }

    fn write(self, answer: String) {
        self.fixed().keeper.keep_answer(answer, self.answer());
    }

    /// Puts another answer in the place of the reader's, in a way that they can undo.
    fn replace_with(self, other: String) {
        let (fixed, own) = (self.fixed(), self.answer());
        if own != other && own != fixed.challenge.start() {
            fixed.keeper.keep_replaced(Some(&own));
        }
        self.write(other);
        self.checked.set(None);
        self.opened.set(None);
    }

    fn check(self) {
        let (fixed, answer) = (self.fixed(), self.answer());
        spawn_local(async move {
            let Fixed { challenge, keeper, resources, words, host, .. } = &*fixed;
            let graded =
                host.supply(resources, |files| challenge.grade(&answer, files, words)).await;
            match &graded {
                Ok(verdicts) if verdicts.iter().all(|verdict| verdict.passed) => {
                    keeper.keep_solution(&answer);
                    let total = verdicts.len();
                    Finished { kind: "challenge", id: challenge.id(), right: total, total }
                        .announce(host);
                }
                _ => keeper.keep_attempt(&answer),
            }
            self.opened.try_set(None);
            self.checked.try_set(Some((answer, graded.map_err(|error| error.describe(words)))));
        });
    }

    fn view(self) -> impl IntoView {
        let Fixed { challenge, is_authors, words, host, .. } = &*self.fixed();
        let (hints, start, asked) = (challenge.hints.clone(), challenge.start(), RwSignal::new(0));
        let (count, rows, language) = (hints.len(), start.lines().count() + 2, host.language());
        let editor = challenge.choices.is_empty().then(|| {
            view! {
                <textarea rows=rows spellcheck="false" autocapitalize="off" wrap="off" aria-label=say!(words, "panel-source") prop:value=move || self.answer() on:input=move |event| self.write(event_target_value(&event)) />
            }
        });
        // A button that brings back one of the reader's earlier answers, while that is not on show.
        let way_back = |message, earlier: fn(Kept) -> Option<String>| {
            let earlier = move || earlier(self.kept.get()).filter(|other| *other != self.answer());
            let bring_back =
                move |_| earlier().into_iter().for_each(|other| self.replace_with(other));
            view! { <button type="button" class="quiet" hidden=move || earlier().is_none() on:click=bring_back>{say!(words, message)}</button> }
        };
        view! {
            <div class="quiz challenge">
                <p class="brief">{with_code(&challenge.brief)}</p>
                {editor}
                {challenge.choices.iter().cloned().enumerate().map(|(index, choice)| self.choice(index, choice)).collect_view()}
                <div class="actions">
                    <div class="earlier" data-once>
                        <button type="button" class="quiet" on:click=move |_| self.replace_with(start.clone())>{say!(words, "quiz-reset")}</button>
                        {way_back(key!("undo"), |kept| kept.replaced)}
                        {way_back(key!("challenge-show-solution"), |kept| kept.solution.filter(|own| Some(own) != kept.replaced.as_ref()))}
                    </div>
                    <button type="button" hidden=count == 0 aria-disabled=move || (asked.get() == count).then_some("true") on:click=move |_| asked.set((asked.get() + 1).min(count))>{say!(words, "challenge-hint")}</button>
                    <button type="button" class="primary" on:click=move |_| self.check()>{say!(words, "challenge-check")}</button>
                </div>
                <div role="status">
                    {move || hints.iter().take(asked.get()).map(|hint| view! { <p class="hint">{with_code(hint)}</p> }).collect_view()}
                    <p class="ask" hidden=move || self.standing().is_none() prop:textContent=move || shown_as(self.standing().unwrap_or_default()) />
                    {move || self.results()}
                </div>
                {is_authors.then(|| view! { <div class="actions" hidden=move || !self.kept.read().was_checked>{download_button(host, words)}</div> })}
                <p class="notice" hidden=move || self.kept.read().is_saving>{say!(words, "cannot-save")}</p>
                {move || self.opened.get().map(|spec| view! { <planscope-figure lang=language.clone() spec=spec + "&naming=code" /> })}
            </div>
        }
    }

    /// A sentence on how the answer on show stands. The result of a check is given only while the
    /// answer is still the one that was checked.
    fn standing(self) -> Option<String> {
        let (words, kept, answer) = (&self.fixed().words, self.kept.get(), self.answer());
        match self.checked.get() {
            Some((checked, Ok(verdicts))) if checked == answer => {
                let (passed, total) =
                    (verdicts.iter().filter(|verdict| verdict.passed).count(), verdicts.len());
                Some(say!(
                    words,
                    "challenge-result",
                    solved = passed == total,
                    passed = passed,
                    total = total
                ))
            }
            Some((checked, _)) if checked != answer => Some(say!(words, "challenge-changed")),
            _ if kept.solution == Some(answer) => Some(say!(words, "challenge-solved")),
            _ => kept.was_solved.then(|| say!(words, "challenge-passed-before")),
        }
    }

    fn choice(self, index: usize, Choice { label, options }: Choice) -> impl IntoView {
        let option = move |(text, patch): (String, String)| {
            let own = patch.clone();
            view! { <option value=patch prop:selected=move || self.answer().split('\n').nth(index) == Some(&own)>{text}</option> }
        };
        let choose = move |event| {
            let mut patches: Vec<String> = self.answer().split('\n').map(Into::into).collect();
            patches.resize(patches.len().max(index + 1), String::new());
            patches[index] = event_target_value(&event);
            self.write(patches.join("\n"));
        };
        view! { <label>{label}<select on:change=choose>{options.into_iter().map(option).collect_view()}</select></label> }
    }

    fn results(self) -> Option<AnyView> {
        let words = &self.fixed().words;
        let row = |Verdict { label, passed, caption, spec }: Verdict| {
            let has_run = !spec.is_empty();
            view! {
                <p class=if passed { "right" } else { "wrong" }>
                    <strong>{if passed { "✓ " } else { "✕ " }}</strong>
                    {with_code(&label)}
                    <span class="notice">{with_code(&caption)}</span>
                    <button type="button" hidden=!has_run on:click=move |_| self.open(spec.clone())>{say!(words, "quiz-see-run")}</button>
                </p>
            }
        };
        Some(match self.checked.get()?.1 {
            Ok(verdicts) => verdicts.into_iter().map(row).collect_view().into_any(),
            Err(message) => {
                view! { <p class="refused" prop:textContent=shown_as(message) /> }.into_any()
            }
        })
    }

    /// Opens a verdict's run, and scrolls to it. It is under all the verdicts, so it may be out of
    /// view.
    fn open(self, spec: String) {
        let container = self.fixed().host.container();
        self.opened.set(Some(spec));
        request_animation_frame(move || {
            _ = dom::first(&container, "planscope-figure").inspect(dom::bring_into_view);
        });
    }
}
