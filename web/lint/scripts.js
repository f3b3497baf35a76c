/** ESLint's settings for the scripts that run in a browser: they may use nothing that a supported one lacks. */

import compat from "eslint-plugin-compat";
import { data, isSupported, partsOf } from "./support.js";

/**
 * The newest edition whose syntax every supported browser has. It matters because `core/` is shipped as it is written,
 * without being transpiled.
 */
const ECMASCRIPT_VERSION = 2022;

const members = [...partsOf(data.api), ...partsOf(data.javascript.builtins)].flatMap(([, owner]) => partsOf(owner)).map(([name, feature]) => ({
  name: name.replace(/_static$/, ""),
  isSupported: isSupported(feature),
  // A member is forbidden by name only if at least two of these browsers have it. The others are too many, and their
  // names are too ordinary.
  isWidespread: /** @type {const} */ (["chrome", "firefox", "safari"]).filter((browser) => [feature.__compat?.support[browser] ?? []].flat()[0]?.version_added).length >= 2,
}));
const supportedNames = new Set(members.filter((member) => member.isSupported).map(({ name }) => name));

/** The names of members that some supported browser lacks, and that no supported member of any object shares. */
const lackedNames = [...new Set(members.filter(({ name, isWidespread }) => isWidespread && !supportedNames.has(name)).map(({ name }) => name))];
const lackedEvents = lackedNames.flatMap((name) => name.match(/^([a-z]+)_event$/)?.[1] ?? []);
/** Only names of several words are forbidden. One word, such as `range`, is as likely to name a member of our own. */
const lackedMembers = lackedNames.filter((name) => /^[a-z]+[A-Z][a-zA-Z\d]*$/.test(name));

export const scriptRules = {
  plugins: { compat },
  languageOptions: { ecmaVersion: ECMASCRIPT_VERSION },
  settings: { lintAllEsApis: true },
  rules: {
    "compat/compat": "error",
    // The `compat` plugin knows the global objects, but cannot tell what `list.toSorted()` is a method of. So such
    // members are forbidden by name.
    "no-restricted-properties": ["error", ...lackedMembers.map((property) => ({ property, message: "Not every supported browser has it." }))],
    "no-restricted-syntax": [
      "error",
      { selector: `CallExpression:matches([callee.name="addEventListener"], [callee.property.name="addEventListener"]) > Literal[value=/^(${lackedEvents.join("|")})$/]`, message: "Not every supported browser has this event." },
      { selector: "Literal[value=/:has\\(/], TemplateElement[value.raw=/:has\\(/]", message: "Not every supported browser has :has()." },
    ],
  },
};
