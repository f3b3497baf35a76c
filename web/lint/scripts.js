/** ESLint's settings for the scripts that run in a browser: they may use nothing that a supported one lacks. */

import compat from "eslint-plugin-compat";
import { data, isSupported, partsOf } from "./support.js";

/** The newest edition whose syntax every supported browser has. It matters because `core/` is sent as it is written. */
const ECMASCRIPT_VERSION = 2022;

const members = [...partsOf(data.api), ...partsOf(data.javascript.builtins)].flatMap(([, owner]) => partsOf(owner)).map(([name, feature]) => ({
  name: name.replace(/_static$/, ""),
  isSupported: isSupported(feature),
  // What only some of the newest browsers have is too much, and too plainly named, to go by names.
  isWidespread: /** @type {const} */ (["chrome", "firefox", "safari"]).filter((browser) => [feature.__compat?.support[browser] ?? []].flat()[0]?.version_added).length >= 2,
}));
const supportedNames = new Set(members.filter((member) => member.isSupported).map(({ name }) => name));

/** The names that mean something only in newer browsers, whatever object they are on. */
const lackedNames = [...new Set(members.filter(({ name, isWidespread }) => isWidespread && !supportedNames.has(name)).map(({ name }) => name))];
const lackedEvents = lackedNames.flatMap((name) => name.match(/^([a-z]+)_event$/)?.[1] ?? []);
/** A name of one word, such as `range`, is as likely to be that of a member of our own. */
const lackedMembers = lackedNames.filter((name) => /^[a-z]+[A-Z][a-zA-Z\d]*$/.test(name));

export const scriptRules = {
  plugins: { compat },
  languageOptions: { ecmaVersion: ECMASCRIPT_VERSION },
  settings: { lintAllEsApis: true },
  rules: {
    "compat/compat": "error",
    // That plugin knows the global objects, but cannot tell what `list.toSorted()` is a method of.
    "no-restricted-properties": ["error", ...lackedMembers.map((property) => ({ property, message: "Not every supported browser has it." }))],
    "no-restricted-syntax": [
      "error",
      { selector: `CallExpression:matches([callee.name="addEventListener"], [callee.property.name="addEventListener"]) > Literal[value=/^(${lackedEvents.join("|")})$/]`, message: "Not every supported browser has this event." },
      { selector: "Literal[value=/:has\\(/], TemplateElement[value.raw=/:has\\(/]", message: "Not every supported browser has :has()." },
    ],
  },
};
