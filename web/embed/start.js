/**
 * Loads `planscope.js`, and says why in each element's place if the browser refuses to. It is a
 * classic script, as those are allowed where modules are not: from a file, and from any origin.
 */

import { BLOCKED } from "./blocked.js";
import { languageOf } from "./language.js";

const ELEMENTS = "planscope-figure, planscope-quiz, planscope-challenge, planscope-tutorial, planscope-playground";
const STYLE = "margin: 16px 0; padding: 12px 16px; border: 1px solid #d0566d; border-radius: 8px; font: 15px/1.5 system-ui; overflow-wrap: anywhere";

const folder = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/** @param {Element} element */
function explainIn(element) {
  const { fromFile, otherOrigin } = BLOCKED[languageOf(element)];
  const message = Object.assign(document.createElement("p"), { role: "alert", textContent: folder.protocol === "file:" ? fromFile : otherOrigin(folder.href) });
  message.style.cssText = STYLE;
  element.prepend(message);
}

import(`${folder}planscope.js`).catch(() => {
  // On the page's own server it is the network that has failed, and a reload is the remedy.
  if (folder.protocol !== "file:" && folder.origin === location.origin) return;
  const elements = [...document.querySelectorAll(ELEMENTS)];
  (elements.length > 0 ? elements : [document.body]).forEach(explainIn);
});
