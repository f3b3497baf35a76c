import js from "@eslint/js";
import globals from "globals";
import { scriptRules } from "./web/lint/scripts.js";
import { styleRules } from "./web/lint/styles.js";

const SCRIPTS = ["**/*.{js,mjs,cjs}"];

export default [
  { ignores: ["dist/", "target/", ".tools/"] },
  { files: SCRIPTS, ...js.configs.recommended },
  {
    files: SCRIPTS,
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: "error", "prefer-const": "error", "no-unused-vars": ["error", { argsIgnorePattern: "^_" }] },
  },
  // These two hold the code to `browserslist` in package.json.
  { files: ["web/{core,embed,playground,prose,village}/*.js", "examples/**/*.js"], ...scriptRules },
  { files: ["web/{styles,village}/*.css", "examples/**/*.css"], ...styleRules },
];
