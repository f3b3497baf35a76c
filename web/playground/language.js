/** Highlighting and completion for `.htn`. Errors come from the real reader. */

import { HighlightStyle, LanguageSupport, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

const KEYWORDS = "action and costs enum goal method needs not or ordered plan sets state task type unordered when".split(" ");
const NAME = /[\p{XID_Start}_]\p{XID_Continue}*/u;
const NAME_HERE = new RegExp(`^${NAME.source}`, "u");

const language = StreamLanguage.define({
  startState: () => ({ declares: false, depth: 0 }),
  token(stream, state) {
    if (stream.eatSpace()) return null;
    if (stream.match(/^[#＃].*/)) return "comment";
    if (stream.match(/^\d+(\.\d+)?/)) return "number";
    const declares = state.declares;
    state.declares = false;
    if (!stream.match(NAME_HERE)) {
      const symbol = stream.next();
      state.depth += Number(symbol === "{") - Number(symbol === "}");
      return null;
    }
    const word = stream.current();
    if (declares) return "variableName.definition";
    state.declares = ["action", "enum", "method", "task", "type"].includes(word);
    if (word === "true" || word === "false") return "bool";
    return KEYWORDS.includes(word) ? "keyword" : null;
  },
  indent: (state, after, { unit }) => Math.max(0, state.depth - Number(after.startsWith("}"))) * unit,
  languageData: { commentTokens: { line: "#" }, indentOnInput: /^\s*\}$/ },
});

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--htn)" },
  { tag: [tags.number, tags.bool], color: "var(--mcts)" },
  { tag: tags.comment, color: "var(--soft)" },
  { tag: tags.definition(tags.variableName), fontWeight: "700" },
]);

/** @param {() => [string, string][]} names Each declared name with its kind, as of the last good text. */
export function htn(names) {
  /** @type {import("@codemirror/autocomplete").CompletionSource} */
  const autocomplete = (context) => {
    const word = context.matchBefore(NAME);
    if ((!word && !context.explicit) || context.matchBefore(/#.*|\b(action|enum|method|task|type) +\S*/)) return null;
    const options = [...names(), ...[...KEYWORDS, "true", "false"].map((keyword) => [keyword, "keyword"])];
    return { from: word?.from ?? context.pos, options: options.map(([label, type]) => ({ label, type })) };
  };
  return new LanguageSupport(language, [language.data.of({ autocomplete }), syntaxHighlighting(colours)]);
}
