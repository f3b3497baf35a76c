//! The playground: an editor beside a figure that replans on each edit.

mod bench;
mod drafts;
mod files;
mod test_list;

use std::rc::Rc;

use leptos::{html::Div, mount::mount_to, prelude::*};
use planscope_words::{Key, key, say};
use planscope_workshop::Note;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlInputElement};

pub use self::bench::Editor;
use self::{
    bench::{Bench, Shown, VIEWS},
    files::{EXAMPLES, Export},
};
use crate::{dom, figure, host::Host, mounted::Mounted, saved, text::shown_as};

const EXPORTS: [(Export, Key); 4] = [
    (Export::CSharp, key!("export-csharp")),
    (Export::Domain, key!("export-domain")),
    (Export::Plan, key!("export-plan")),
    (Export::Trace, key!("export-trace")),
];

pub fn mount_playground(host: &Host, editor: Editor) -> Result<Mounted, JsError> {
    let (words, owner) = (host.words()?, Owner::new());
    let own = figure::Own { keeps_source: true, ..figure::Own::new(None, None) };
    let bench = owner.with(|| Bench::new(figure::Driver::new(host.clone(), words, own), editor));
    let view = mount_to(host.container(), {
        let bench = Rc::clone(&bench);
        move || playground(&bench)
    });
    let (element, editor) = (host.element(), bench.editor.dom());
    let listeners = [
        host.on(&editor, "edited", handler(&bench, |bench, _| bench.edited())),
        host.on(&editor, "breakpoints", handler(&bench, |bench, _| bench.breakpoints_changed())),
        host.on(
            &element,
            "dropped",
            handler(&bench, |bench, event| bench.open_files(&dom::detail(&event).unchecked_into())),
        ),
        host.on(&element, "planscope-step", handler(&bench, |bench, _| bench.stepped())),
        host.on(&window(), "hashchange", handler(&bench, |bench, _| bench.start())),
    ];
    let following = Rc::clone(&bench);
    let other_listeners = (
        figure::listen(&bench.driver),
        saved::watch(host, move || following.follow_saved()),
        saved::drafts::warn_before_leaving(host),
    );
    bench.start();
    host.reveal();
    Ok(Mounted::new((view, listeners, other_listeners, owner)))
}

fn handler<E, F: Fn(&Rc<Bench>, E) + 'static>(
    bench: &Rc<Bench>,
    handle: F,
) -> impl Fn(E) + use<E, F> {
    let bench = Rc::clone(bench);
    move |event| handle(&bench, event)
}

fn playground(bench: &Rc<Bench>) -> impl IntoView + use<> {
    let (Shown { notes, notice, draft, unsaved, .. }, words) = (bench.shown, &bench.driver.words);
    let figure::Shown { frame, scenario, is_outdated, refusal, .. } = bench.driver.shown;
    let (is_unsaved, cannot_save) =
        (move || unsaved.read().contains(&draft.read().0), say!(words, "cannot-save-draft"));
    let notices = Memo::new(move |_| {
        let warning = if is_unsaved() { cannot_save.as_str() } else { "" };
        format!("{}\n{warning}", notice.read().as_str()).trim().to_owned()
    });
    let has_no_run = move || is_outdated.get() && frame.read().lanes.is_empty();
    // Only a link or a trace is refused before there is any run to show.
    let refused_link = move || refusal.get().filter(|_| frame.read().lanes.is_empty());
    let own = StoredValue::new_local(Rc::clone(bench));
    let changed_start = Memo::new(move |_| own.read_value().changed_start());
    let (slot, editor) = (NodeRef::<Div>::new(), bench.editor.dom());
    slot.on_load(move |slot| _ = slot.append_child(&editor));
    let note = |(index, note): (usize, Note)| {
        view! { <button type="button" class=note.severity value=index><span prop:textContent=shown_as(note.line.to_string()) /><span prop:textContent=shown_as(note.message) /></button> }
    };
    let show_note = handler(bench, move |bench, event: web_sys::MouseEvent| {
        let index = dom::closest(&event, "button")
            .and_then(|button| button.get_attribute("value")?.parse::<usize>().ok());
        if let Some(note) = index.and_then(|index| notes.get().into_iter().nth(index)) {
            bench.editor.select(note.from, note.to);
        }
    });
    let tab = |(name, message): (&'static str, Key)| {
        let switch = handler(bench, move |bench, _| bench.replan(bench.spec_in(Some(name))));
        view! { <button type="button" aria-pressed=move || (scenario.get() == name).to_string() on:click=switch>{say!(words, message)}</button> }
    };
    view! {
        <div class="playground">
            <div class="writing">
                {toolbar(bench)}
                <div class="aside" hidden=move || notices.read().is_empty()>
                    <p class="notice" role="alert" prop:textContent=move || shown_as(notices.get()) />
                    <button type="button" hidden=move || !is_unsaved() on:click=handler(bench, |bench, _| bench.export(Export::Domain))>{say!(words, "draft-download")}</button>
                </div>
                <div class="editor" node_ref=slot />
                <div class="notes" role="group" aria-label=say!(words, "notes") on:click=show_note>
                    {move || notes.get().into_iter().enumerate().map(note).collect_view()}
                    <p hidden=move || !notes.read().is_empty()>{say!(words, "notes-none")}</p>
                </div>
                {test_list::view(bench)}
            </div>
            <div class="watching">
                <div class="views">
                    {VIEWS.map(tab)}
                    <span class="stale" hidden=move || !is_outdated.get() || has_no_run()>{say!(words, "stale")}</span>
                </div>
                <p class="aside" hidden=move || changed_start.read().is_none()>
                    <span prop:textContent=move || shown_as(changed_start.get().unwrap_or_default()) />
                    <button type="button" on:click=handler(bench, |bench, _| bench.undo_changed_start())>{say!(words, "undo")}</button>
                </p>
                <p class="aside" hidden=move || !has_no_run()>{say!(words, "mend-first")}</p>
                <p class="aside" role="alert" hidden=move || refused_link().is_none()>
                    <span>{say!(words, "link-refused")}" "<span prop:textContent=move || shown_as(refused_link().unwrap_or_default()) /></span>
                </p>
                <div class="stage" hidden=move || scenario.read().is_empty() || has_no_run() || refused_link().is_some()>{figure::figure(&bench.driver)}</div>
            </div>
        </div>
    }
}

fn toolbar(bench: &Rc<Bench>) -> impl IntoView + use<> {
    let (Shown { draft, drafts, .. }, words) = (bench.shown, &bench.driver.words);
    let is_saved = move || drafts.read().iter().any(|(id, _)| *id == draft.read().0);
    let option = move |(id, name): (String, String)| view! { <option value=id.clone() prop:selected=move || draft.read().0 == id prop:textContent=shown_as(name) /> };
    let own = move || {
        (!is_saved())
            .then(|| draft.get())
            .into_iter()
            .chain(drafts.get())
            .map(option)
            .collect_view()
    };
    let example = |(name, line): (&'static str, Key)| view! { <option value=name>{format!("{name} – {}", say!(words, line))}</option> };
    let pick = handler(bench, |bench, event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(files) = input.files() {
            bench.open_files(&files);
        }
        input.set_value("");
    });
    let export = |(kind, label): (Export, Key)| {
        let click = handler(bench, move |bench, event: web_sys::MouseEvent| {
            dom::closest(&event, "details").map(|menu| menu.remove_attribute("open"));
            bench.export(kind);
        });
        view! { <button type="button" on:click=click>{say!(words, label)}</button> }
    };
    view! {
        <div class="toolbar">
            <select aria-label=say!(words, "draft-choose") on:change=handler(bench, |bench, event| bench.choose(&event_target_value(&event)))>
                <optgroup label=say!(words, "drafts")>{own}</optgroup>
                <optgroup label=say!(words, "examples")>{EXAMPLES.map(example)}</optgroup>
            </select>
            <button type="button" data-once on:click=handler(bench, |bench, _| bench.open_blank())>{say!(words, "draft-new")}</button>
            // It has no `accept`, as iOS would then refuse the endings that it does not know, such as `.htn`.
            <label class="open">{say!(words, "open-file")}<input type="file" class="spoken" multiple on:change=pick /></label>
            <button type="button" on:click=handler(bench, |bench, _| bench.rename())>{say!(words, "draft-rename")}</button>
            // Delete is disabled rather than hidden. Pressing any button here can save the draft,
            // and if Delete then appeared, it would move that button from under the pointer.
            <button type="button" disabled=move || !is_saved() on:click=handler(bench, |bench, _| bench.delete())>{say!(words, "draft-delete")}</button>
            <details class="more">
                <summary>{say!(words, "export")}</summary>
                <div class="sheet">{EXPORTS.map(export)}</div>
            </details>
        </div>
    }
}
