/**
 * CodeMirror, as `crates/ui/src/playground` uses it. The build bundles this as `editor.js`.
 * The editor's `dom` element dispatches the events `edited` and `breakpoints`.
 */

import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { breakpointLines, debugging, setCurrentLine, toggleBreakpoint } from "./debugging.js";
import { dialectOf, support } from "./language.js";

/** How many milliseconds typing must pause for before an edit is reported. */
const PAUSE = 150;
/** How many of a text's first characters are looked at to tell `.htn` from HDDL. */
const START = 1000;

export class Editor {
  #view;
  #language = new Compartment();
  #dialect = dialectOf("");
  /** @type {[string, string][]} */
  #names = [];
  /** @type {number | undefined} */
  #timer;
  #reveal = 0;

  /** @param {ShadowRoot} root */
  constructor(root) {
    this.#view = new EditorView({ root });
    this.open("", "");
    // Edits are reported after a pause, so leaving the editor or the page would otherwise lose the last few.
    this.#view.contentDOM.addEventListener("blur", () => this.flush());
    for (const name of ["beforeunload", "pagehide", "visibilitychange"]) addEventListener(name, () => this.flush());
  }

  get dom() {
    return this.#view.dom;
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  get breakpoints() {
    return breakpointLines(this.#view.state).join();
  }

  /** Dispatches `edited` at once, if there are edits that have not been reported yet. */
  flush() {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const dialect = dialectOf(this.#view.state.sliceDoc(0, START));
    if (dialect !== this.#dialect) this.#view.dispatch({ effects: this.#language.reconfigure(support(dialect, () => this.#names)) });
    this.#dialect = dialect;
    this.dom.dispatchEvent(new Event("edited"));
  }

  /** @param {import("@codemirror/view").ViewUpdate} update */
  #updated({ docChanged, transactions }) {
    if (docChanged) {
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.flush(), PAUSE);
    } else if (transactions.some(({ effects }) => effects.some((effect) => effect.is(toggleBreakpoint)))) {
      queueMicrotask(() => this.dom.dispatchEvent(new Event("breakpoints")));
    }
  }

  /**
   * @param {string} doc
   * @param {string} label The editor's accessible name.
   */
  open(doc, label) {
    this.#dialect = dialectOf(doc.slice(0, START));
    const extensions = [
      debugging,
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      autocompletion({ icons: false }),
      this.#language.of(support(this.#dialect, () => this.#names)),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of((update) => this.#updated(update)),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
  }

  /** @param {string} json A `Review` from `crates/workshop`: the text's errors or warnings, and its declared names. */
  review(json) {
    const { notes, names } = JSON.parse(json);
    this.#names = names ?? this.#names;
    this.#view.dispatch(setDiagnostics(this.#view.state, notes));
  }

  /**
   * @param {number} anchor
   * @param {number} head
   */
  select(anchor, head) {
    if (head <= this.#view.state.doc.length) this.#view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
    this.#view.focus();
  }

  /** @param {string} block */
  addTest(block) {
    const from = this.text.trimEnd().length;
    const insert = `\n\n${block}`;
    this.#view.dispatch({ changes: { from, to: this.#view.state.doc.length, insert }, userEvent: "input" });
    this.select(from + insert.indexOf('"') + 1, from + insert.lastIndexOf('"'));
    this.flush();
  }

  /** @param {number | undefined} number */
  markLine(number) {
    const { state, hasFocus, scrollDOM } = this.#view;
    const start = number && number <= state.doc.lines ? state.doc.line(number).from : undefined;
    this.#view.dispatch({ effects: setCurrentLine.of(start) });
    cancelAnimationFrame(this.#reveal);
    if (start === undefined || hasFocus) return;
    // Only the editor scrolls: on a phone the page must stay on the figure.
    const reveal = (/** @type {number} */ tries) => {
      const offset = this.#view.lineBlockAt(Math.min(start, this.#view.state.doc.length)).top - scrollDOM.scrollTop;
      if (offset < 0 || offset > scrollDOM.clientHeight - 40) scrollDOM.scrollTop += offset - scrollDOM.clientHeight / 2;
      // The heights of wrapped lines are guesses until they have been drawn, so this is repeated for a few frames.
      if (tries > 0) this.#reveal = requestAnimationFrame(() => reveal(tries - 1));
    };
    reveal(3);
  }
}
