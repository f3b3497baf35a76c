//! The list of a domain's tests, under the editor, and the button that adds one.

use std::rc::Rc;

use leptos::prelude::*;
use planscope_words::say;
use planscope_workshop::{Note, Saving, TestList, TestResult, save_as_test};

use super::bench::{Bench, Tests};
use crate::text::shown_as;

pub fn view(bench: &Rc<Bench>) -> impl IntoView + use<> {
    let (tests, words) = (bench.shown.tests, &bench.driver.words);
    let own = StoredValue::new_local(Rc::clone(bench));
    let words_now = move || Rc::clone(&own.read_value().driver.words);
    let list = Memo::new(move |_| match tests.get() {
        Tests::Run(list) => Some(list),
        _ => None,
    });
    let summary = move || match list.get() {
        Some(TestList { results, .. }) => {
            let passed = results.iter().filter(|(_, result)| result.passed).count();
            say!(words_now(), "test-summary", passed = passed, total = results.len())
        }
        None => say!(words_now(), "test-have-errors"),
    };
    let row = move |(place, result): (Note, TestResult)| {
        let differs = (!result.passed).then(|| {
            say!(words_now(), "test-differs", expected = &result.expected, actual = &result.actual)
        });
        let (class, sign) = if result.passed { ("passed", "✓") } else { ("failed", "✕") };
        let name = place.message.clone();
        view! {
            <button type="button" class=class on:click=move |_| own.get_value().open_test(&place, &result)>
                <span>{sign}</span>
                <span><span prop:textContent=shown_as(name) /><small prop:textContent=shown_as(differs.unwrap_or_default()) /></span>
            </button>
        }
    };
    let left_out = move || {
        let TestList { results, total } = list.get()?;
        (total > results.len()).then(|| {
            view! { <p>{say!(words_now(), "test-only-first", count = results.len(), total = total)}</p> }
        })
    };
    view! {
        <div class="tests" role="group" aria-label=say!(words, "test-list") hidden=move || *tests.read() == Tests::NotOffered>
            <div class="heading">
                <p prop:textContent=move || shown_as(summary()) />
                <button type="button" data-once on:click=move |_| own.get_value().save_test()>{say!(words, "test-save")}</button>
            </div>
            <div class="rows">
                {move || list.get().unwrap_or_default().results.into_iter().map(row).collect_view()}
                {left_out}
            </div>
        </div>
    }
}

impl Bench {
    /// Shows a test's run, and selects the test in the editor.
    fn open_test(&self, place: &Note, result: &TestResult) {
        self.editor.select(place.from, place.to);
        self.replan(result.spec());
    }

    fn save_test(&self) {
        self.editor.flush();
        let (words, spec) = (&self.driver.words, self.driver.with_figure(|own| own.spec().clone()));
        self.tell(String::new());
        match save_as_test(&self.editor.text(), &spec.unwrap_or_default(), words) {
            Ok(Saving::Add(block)) => self.editor.add_test(&block),
            Ok(Saving::Exists(place)) => {
                self.editor.select(place.from, place.to);
                self.tell(say!(words, "test-exists", name = &place.message));
            }
            Err(reason) => self.tell(reason),
        }
    }
}
