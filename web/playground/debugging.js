/** Breakpoints in the gutter, and the line that the planner is on. */

import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter, keymap } from "@codemirror/view";

/** @type {import("@codemirror/state").StateEffectType<number>} */
export const toggleBreakpoint = StateEffect.define();
/** @type {import("@codemirror/state").StateEffectType<number | undefined>} */
export const setCurrentLine = StateEffect.define();

const dot = new (class extends GutterMarker {
  /** @override */
  toDOM = () => document.createTextNode("●");
})();

/** @type {StateField<RangeSet<GutterMarker>>} */
const breakpoints = StateField.define({
  create: () => RangeSet.empty,
  update(before, { changes, effects, newDoc }) {
    return effects.reduce((markers, effect) => {
      if (!effect.is(toggleBreakpoint)) return markers;
      const line = newDoc.lineAt(effect.value);
      const others = markers.update({ filter: (from) => from < line.from || from > line.to });
      return others.size < markers.size ? others : markers.update({ add: [dot.range(line.from)] });
    }, before.map(changes));
  },
});

const currentLine = StateField.define({
  create: () => Decoration.none,
  update(before, { changes, effects }) {
    const effect = effects.find((one) => one.is(setCurrentLine));
    if (!effect) return before.map(changes);
    return effect.value === undefined ? Decoration.none : Decoration.set(Decoration.line({ class: "current-line" }).range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * @param {EditorView} view
 * @param {number} position
 */
function toggle(view, position) {
  view.dispatch({ effects: toggleBreakpoint.of(position) });
  return true;
}

export const debugging = [
  breakpoints,
  currentLine,
  gutter({
    class: "breakpoints",
    markers: (view) => view.state.field(breakpoints),
    renderEmptyElements: true,
    domEventHandlers: { mousedown: (view, line) => toggle(view, line.from) },
  }),
  keymap.of([{ key: "F9", run: (view) => toggle(view, view.state.selection.main.head) }]),
];

/** @param {import("@codemirror/state").EditorState} state */
export function breakpointLines(state) {
  const lines = [];
  for (const marker = state.field(breakpoints).iter(); marker.value; marker.next()) lines.push(state.doc.lineAt(marker.from).number);
  return lines;
}
