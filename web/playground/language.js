/** Highlighting and completion for `.htn` and HDDL. Errors are not found here, but by the readers in Rust. */

import { HighlightStyle, LanguageSupport, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

const KEYWORDS = "action and ask costs enum expect given goal least method most needs not or ordered plan prefer sets state task test type unordered when".split(" ");
const NAME = /[\p{XID_Start}_]\p{XID_Continue}*/u;
const NAME_HERE = new RegExp(`^${NAME.source}`, "u");

const htn = StreamLanguage.define({
  startState: () => ({ declares: false, depth: 0 }),
  token(stream, state) {
    if (stream.eatSpace()) return null;
    if (stream.match(/^[#＃].*/)) return "comment";
    if (stream.match(/^["“][^"”]*["”]?/)) return "string";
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

const HDDL_KEYWORDS = "and define domain exists forall imply increase not or problem sortof when".split(" ");
const HDDL_FIELDS = ":action :constants :constraints :effect :goal :htn :init :method :objects :ordered-subtasks :ordering :parameters :precondition :predicates :subtasks :task :types".split(" ");
const HDDL_WORD = /[^\s();]+/;

const hddl = StreamLanguage.define({
  startState: () => ({ declares: false, depth: 0 }),
  token(stream, state) {
    if (stream.eatSpace()) return null;
    if (stream.match(/^;.*/)) return "comment";
    const declares = state.declares;
    state.declares = false;
    if (!stream.eatWhile(HDDL_WORD)) {
      state.depth += stream.next() === "(" ? 1 : -1;
      return null;
    }
    const word = stream.current().toLowerCase();
    if (declares) return "variableName.definition";
    state.declares = [":action", ":method", ":task"].includes(word);
    if (word.startsWith("?")) return "variableName.local";
    return word.startsWith(":") || HDDL_KEYWORDS.includes(word) ? "keyword" : null;
  },
  indent: (state, _after, { unit }) => Math.max(0, state.depth) * unit,
  languageData: { commentTokens: { line: ";" }, closeBrackets: { brackets: ["("] } },
});

const DIALECTS = {
  htn: { language: htn, name: NAME, words: [...KEYWORDS, "true", "false", "abs", "max", "min"], noCompletionAfter: /#.*|\btest +["“][^"”]*|\b(action|enum|method|task|type) +\S*/ },
  hddl: { language: hddl, name: HDDL_WORD, words: [...HDDL_KEYWORDS, ...HDDL_FIELDS], noCompletionAfter: /;.*|\?[^\s();]*|\(:(action|method|task) +\S*/ },
};

/**
 * @param {string} start The first characters of a text.
 * @returns {keyof typeof DIALECTS}
 */
export const dialectOf = (start) => (/^\s*[(;]/.test(start) ? "hddl" : "htn");

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--htn)" },
  { tag: [tags.number, tags.bool, tags.string, tags.local(tags.variableName)], color: "var(--mcts)" },
  { tag: tags.comment, color: "var(--soft)" },
  { tag: tags.definition(tags.variableName), fontWeight: "700" },
]);

/**
 * @param {keyof typeof DIALECTS} dialect
 * @param {() => [string, string][]} names Each declared name with its kind, from the last text that had no errors.
 */
export function support(dialect, names) {
  const { language, name, words, noCompletionAfter } = DIALECTS[dialect];
  /** @type {import("@codemirror/autocomplete").CompletionSource} */
  const autocomplete = (context) => {
    const word = context.matchBefore(name);
    if ((!word && !context.explicit) || context.matchBefore(noCompletionAfter)) return null;
    const options = [...names(), ...words.map((keyword) => [keyword, "keyword"])];
    // A whole name needs no completing, and an open list of completions would swallow the Enter that ends the line.
    if (!context.explicit && options.some(([label]) => label === word?.text)) return null;
    return { from: word?.from ?? context.pos, options: options.map(([label, type]) => ({ label, type })) };
  };
  return new LanguageSupport(language, [language.data.of({ autocomplete }), syntaxHighlighting(colours)]);
}
