/**
 * For `cargo xtask serve`: writes only the stylesheets again, into the site that `web/bundle.js` made.
 * The release keeps its name, so the pages need not change. That is safe only because `serve` forbids caching.
 */

import { readFileSync } from "node:fs";
import { writeStyles } from "./styles.js";

const embed = `${process.env.PLANSCOPE_OUTPUT}/embed`;
const { name } = JSON.parse(readFileSync(`${embed}/release.json`, "utf8"));
await writeStyles(`${embed}/${name}`);
