/**
 * Loads `planscope.js`, and says why in each element's place if it cannot. It is a classic script,
 * as those run where modules do not: from a file, from any origin and in an old browser.
 *
 * It keeps its address and names no release, so it has to work with the pages of every release.
 */

import { explainEverywhere } from "./explain.js";
import { isReplaced, releaseOfPage, reloadOnce } from "./release.js";
import { whyUnsupported } from "./support.js";

const ownScript = /** @type {HTMLScriptElement} */ (document.currentScript);
const folder = new URL(".", ownScript.src);
const release = releaseOfPage();

/** Reloads one of the site's own pages if its release is no longer on the server, as when the page came from a cache. */
async function reloadIfReplaced() {
  if (release && (await isReplaced(folder.href, release)) && !reloadOnce()) explainEverywhere((reasons) => reasons.outdated, "alert");
}

function explainFailure() {
  if (folder.protocol === "file:") explainEverywhere((reasons) => reasons.fromFile, "alert");
  else if (folder.origin !== location.origin) explainEverywhere((reasons) => reasons.otherOrigin(folder.href), "alert");
  // Otherwise it is the network that has failed, and the reader's own reload is the remedy.
  else void reloadIfReplaced();
}

/** Adds the loader as a `<script>`, because a browser without modules could not even parse `import()`. */
function load() {
  const script = document.createElement("script");
  script.type = "module";
  script.nonce = ownScript.nonce;
  script.src = `${folder.href}${release ? `${release}/` : ""}planscope.js`;
  script.addEventListener("error", explainFailure);
  document.head.appendChild(script);
}

/** Checks for a newer release if a stylesheet failed. A cache may have kept the page's loader, but not all of its styles. */
function checkStyles() {
  const hasFailed = (/** @type {HTMLLinkElement} */ link) => {
    try {
      return !link.sheet?.cssRules.length;
    } catch {
      // Some browsers refuse to give the rules of a sheet that they could not load.
      return true;
    }
  };
  /** @type {NodeListOf<HTMLLinkElement>} */
  const links = document.querySelectorAll(`link[rel="stylesheet"][href*="/${release}/"]`);
  if (Array.from(links).some(hasFailed)) void reloadIfReplaced();
}

// The page for printing has nothing to run.
if (!ownScript.hasAttribute("data-styles-only")) {
  const unsupported = whyUnsupported();
  if (unsupported) explainEverywhere(unsupported, "note");
  else load();
}
// A deferred script runs only after the stylesheets, so by now each has loaded or failed.
if (release && folder.protocol !== "file:") checkStyles();
