//! A quiz: one question at a time, explained on choosing, and then a score.

mod number;
mod options;
mod order;
mod practice;

use std::rc::Rc;

use leptos::{mount::mount_to, prelude::*};
use planscope_course::{Answer, Key, Progress, Question, Quiz, Score};
use planscope_words::{Words, key, say};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use self::practice::Dealer;
pub use self::practice::mount_practice;
use crate::{
    dom,
    handing_in::{Finished, download_button},
    host::Host,
    mounted::Mounted,
    saved,
    text::{shown_as, with_code},
};

#[derive(Clone, Copy)]
struct Asking {
    fixed: StoredValue<(Quiz, Rc<Words>, Host), LocalStorage>,
    /// For endless practice: how to make new questions.
    practice: StoredValue<Option<Dealer>, LocalStorage>,
    is_authors: bool,
    progress: RwSignal<Progress>,
    /// The index of the question on show. One past the last question shows the score.
    place: RwSignal<usize>,
    seed: RwSignal<u32>,
}

/// The question on show.
#[derive(Clone, Copy)]
struct Asked {
    asking: Asking,
    question: StoredValue<Question>,
    /// The reader's answer, or for an order or a number its verdict.
    given: Memo<Option<Answer>>,
    /// Decides the order in which things are offered.
    seed: u32,
}

/// The detail of a `planscope-open` event.
#[derive(Serialize)]
struct OpenEvent<'a> {
    spec: Option<&'a str>,
}

/// The detail of a `planscope-answer` event.
#[derive(Serialize)]
struct AnswerEvent<'a> {
    quiz: &'a str,
    question: &'a str,
    option: &'a str,
    right: bool,
}

/// `file` names the text in messages. The answers to an author's own quiz can be downloaded.
pub fn mount_quiz(
    host: &Host,
    file: &str,
    text: &str,
    is_authors: bool,
) -> Result<Option<Mounted>, JsError> {
    let words = host.words()?;
    let quiz = match Quiz::read(file, text) {
        Ok(quiz) => quiz,
        Err(error) => {
            host.fail(&error.describe(&words));
            return Ok(None);
        }
    };
    Ok(Some(mount(host, quiz, words, None, is_authors)))
}

fn mount(
    host: &Host,
    quiz: Quiz,
    words: Rc<Words>,
    practice: Option<Dealer>,
    is_authors: bool,
) -> Mounted {
    let (owner, progress) = (Owner::new(), saved::read());
    let asking = owner.with(|| Asking {
        place: RwSignal::new(quiz.first_unanswered(&progress).unwrap_or(quiz.questions.len())),
        fixed: StoredValue::new_local((quiz, words, host.clone())),
        practice: StoredValue::new_local(practice),
        is_authors,
        progress: RwSignal::new(progress),
        seed: RwSignal::new(fresh_seed()),
    });
    let view = mount_to(host.container(), move || asking.view());
    let listeners = saved::watch(host, move || asking.follow_saved());
    host.reveal();
    Mounted::new((view, listeners, owner))
}

fn fresh_seed() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

impl Asking {
    fn quiz(self) -> Quiz {
        self.fixed.read_value().0.clone()
    }

    fn words(self) -> Rc<Words> {
        Rc::clone(&self.fixed.read_value().1)
    }

    fn host(self) -> Host {
        self.fixed.read_value().2.clone()
    }

    /// Shows a question, or the score. The quiz takes the focus, as the button that was pressed is
    /// about to go.
    fn go_to(self, place: usize) {
        self.host().enter();
        self.place.set(place);
        dom::first(&self.host().container(), ".quiz").inspect(dom::focus);
    }

    /// Goes to the first question without an answer. A reader who is reviewing their answers goes
    /// to the next question in order instead.
    fn advance(self, reviewing: bool) {
        let unanswered = self
            .quiz()
            .first_unanswered(&self.progress.get())
            .unwrap_or(self.quiz().questions.len());
        self.go_to(if reviewing { self.place.get() + 1 } else { unanswered });
    }

    /// Changes the saved answers, and then goes to the first question that has none, with its
    /// options in a new order.
    fn change_answers(self, change: fn(&Quiz, &mut Progress)) {
        saved::progress::update(|progress| change(&self.quiz(), progress));
        self.seed.set(fresh_seed());
        self.advance(false);
    }

    /// Shows what is saved now, whichever tab saved it.
    fn follow_saved(self) {
        let progress = saved::read();
        let dealt = practice::seed_in(&progress)
            .filter(|&seed| Some(seed) != practice::seed_in(&self.progress.read_untracked()));
        let practice = self.practice.with_value(|dealer| dealer.as_ref()?(dealt?));
        if let Some(quiz) = practice {
            self.fixed.write_value().0 = quiz;
            self.place.set(0);
            self.seed.set(fresh_seed());
        }
        self.progress.set(progress);
    }

    fn view(self) -> impl IntoView {
        let is_saving = move || self.progress.with(|_| saved::progress::is_saving());
        // Keyed, so that nothing of one question is reused for the next.
        let page = move |(place, _): (usize, u32)| match self.quiz().questions.get(place) {
            Some(question) => self.question(place, question).into_any(),
            None => self.score().into_any(),
        };
        view! {
            <div class="quiz" role="group" tabindex="-1" aria-label=say!(self.words(), "quiz")>
                <For each=move || [(self.place.get(), self.seed.get())] key=|page| *page children=page />
                <p class="notice" hidden=is_saving>{say!(self.words(), "cannot-save")}</p>
            </div>
        }
    }

    fn question(self, place: usize, question: &Question) -> impl IntoView + use<> {
        let (words, total) = (self.words(), self.quiz().questions.len());
        let asked = StoredValue::new(question.clone());
        let given = Memo::new(move |_| {
            self.quiz().answer(&asked.read_value(), &self.progress.read()).cloned()
        });
        let reviewing = given.read_untracked().is_some();
        let seed = self.seed.get_untracked().wrapping_add(place as u32);
        let on_show = Asked { asking: self, question: asked, given, seed };
        let answering = match self.quiz().key(question) {
            None => options::view(on_show).into_any(),
            Some(Key::Order(key)) => order::view(on_show, key.clone()).into_any(),
            Some(Key::Number(key)) => number::view(on_show, key.clone()).into_any(),
        };
        let opened = RwSignal::new(None);
        let open = move |_| {
            let run = asked.get_value().run;
            opened.set(run.clone().filter(|_| {
                self.host().announce("planscope-open", &OpenEvent { spec: run.as_deref() })
            }));
            let container = self.host().container();
            request_animation_frame(move || {
                _ = dom::first(&container, ".run planscope-figure").inspect(dom::bring_into_view);
            });
        };
        let (next, finish) = (say!(words, "quiz-next"), say!(words, "quiz-finish"));
        let is_last = move || {
            if reviewing {
                place + 1 == total
            } else {
                self.quiz().first_unanswered(&self.progress.read()).is_none()
            }
        };
        let language = self.host().language();
        let figure =
            move |spec: String| view! { <planscope-figure lang=language.clone() spec=spec /> };
        let has_run = question.run.is_some();
        view! {
            <p class="count">{say!(words, "quiz-count", number = place + 1, total = total)}</p>
            <p class="ask" id="ask">{with_code(&question.ask)}</p>
            {question.code.clone().map(|code| view! { <pre tabindex="0">{code}</pre> })}
            {question.figure.clone().map(figure.clone())}
            {answering}
            <div class="run">{move || opened.get().map(figure.clone())}</div>
            <div class="actions" data-once>
                <button type="button" class="quiet" hidden=move || !self.quiz().can_undo_start_again(&self.progress.read()) on:click=move |_| self.change_answers(Quiz::undo_start_again)>{say!(words, "undo-start-again")}</button>
                <button type="button" class="quiet" hidden=place == 0 on:click=move |_| self.go_to(place.saturating_sub(1))>{say!(words, "quiz-previous")}</button>
                <button type="button" hidden=move || !has_run || given.read().is_none() on:click=open>{say!(words, "quiz-see-run")}</button>
                <button
                    type="button"
                    class="primary"
                    hidden=move || given.read().is_none()
                    prop:textContent=move || shown_as(if is_last() { finish.clone() } else { next.clone() })
                    on:click=move |_| self.advance(reviewing)
                />
            </div>
        }
    }

    fn score(self) -> impl IntoView {
        let words = self.words();
        let score = Memo::new(move |_| self.quiz().score(&self.progress.read()));
        let is_practice = self.practice.read_value().is_some();
        let start_again = move |_| {
            if is_practice {
                practice::start_afresh(&self.quiz(), fresh_seed());
                self.advance(false);
            } else {
                self.change_answers(Quiz::start_again);
            }
        };
        let retry = move |_| self.change_answers(|quiz, progress| quiz.forget(progress, false));
        let result = move || {
            say!(self.words(), "quiz-score", right = score.get().right, total = score.get().total)
        };
        view! {
            <p class="ask" prop:textContent=move || shown_as(result()) />
            <div class="actions" data-once>
                <button type="button" class="quiet" on:click=move |_| self.go_to(0)>{say!(words, "quiz-review")}</button>
                {self.is_authors.then(|| download_button(&self.host(), &words))}
                <button type="button" on:click=start_again>{say!(words, if is_practice { key!("practice-again") } else { key!("quiz-reset") })}</button>
                <button type="button" class="primary" hidden=move || score.get().missed == 0 prop:textContent=move || shown_as(say!(self.words(), "quiz-retry", missed = score.get().missed)) on:click=retry />
            </div>
        }
    }
}

impl Asked {
    /// The answer as progress keeps it, once there is one that fits this question.
    fn saved(self) -> Option<String> {
        self.given.read().as_ref()?;
        let (quiz, progress) = (self.asking.quiz().id, self.asking.progress.read());
        progress.answer(&quiz, &self.question.read_value().id).map(Into::into)
    }

    /// Only the first answer counts.
    fn give(self, answer: &str) {
        if self.given.read_untracked().is_some() {
            return;
        }
        let (quiz, question, host) =
            (self.asking.quiz(), self.question.get_value(), self.asking.host());
        saved::progress::update(|progress| {
            progress.set_answer(&quiz.id, &question.id, Some(answer));
        });
        let progress = saved::read();
        let right = quiz.answer(&question, &progress).is_some_and(|verdict| verdict.right);
        let detail = AnswerEvent { quiz: &quiz.id, question: &question.id, option: answer, right };
        host.announce("planscope-answer", &detail);
        if quiz.first_unanswered(&progress).is_none() {
            let Score { right, total, .. } = quiz.score(&progress);
            Finished { kind: "quiz", id: &quiz.id, right, total }.announce(&host);
        }
    }

    /// "Right" or "Not quite", and then the explanation.
    fn verdict(self, is_right: bool, why: &str) -> impl IntoView + use<> {
        let (class, verdict) =
            if is_right { ("right", key!("quiz-right")) } else { ("wrong", key!("quiz-wrong")) };
        explanation(class, say!(self.asking.words(), verdict), why)
    }

    /// The feedback for an order or a number. `key` is a sentence that gives the right answer.
    fn feedback(self, key: String) -> impl IntoView {
        let lines = move |answer: Answer| {
            (self.verdict(answer.right, &key), view! { <p>{with_code(&answer.why)}</p> })
        };
        view! { <div role="status">{move || self.given.get().map(&lines)}</div> }
    }
}

fn explanation(class: &'static str, lead: String, text: &str) -> impl IntoView + use<> {
    view! { <p class=class><strong>{lead}</strong>" "{with_code(text)}</p> }
}
