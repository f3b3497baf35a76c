/** Says in each element's place why Planscope cannot run, above any first frame. It has to work in old browsers. */

import { BLOCKED } from "./blocked.js";
import { languageOf } from "./language.js";

/** @typedef {(reasons: import("./blocked.js").Reasons) => string} Reason */

const ELEMENTS = "planscope-figure, planscope-quiz, planscope-challenge, planscope-tutorial, planscope-playground, planscope-village-place";
const CLASS = "planscope-cannot-run";
const STYLE = "margin: 16px 0; padding: 12px 16px; border: 1px solid #d0566d; border-radius: 8px; font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word";

/**
 * @param {Element} element
 * @param {Reason} reason
 * @param {"alert" | "note"} role A note does not interrupt a screen reader.
 */
export function explainIn(element, reason, role) {
  // `start.js` and the loader may both find the same problem, and one message is enough.
  if (element.querySelector(`.${CLASS}`)) return;
  const message = document.createElement("p");
  message.className = CLASS;
  message.setAttribute("role", role);
  message.textContent = reason(BLOCKED[languageOf(element)]);
  message.style.cssText = STYLE;
  element.insertBefore(message, element.firstChild);
}

/**
 * Explains in every element, including those that are added later, as on a docs site that turns its pages by script.
 * @param {Reason} reason
 * @param {"alert" | "note"} role
 */
export function explainEverywhere(reason, role) {
  // The page for an iframe is empty until its own script has run.
  if (document.documentElement.matches("[data-planscope-release].framed")) return explainIn(document.body, reason, role);
  const explain = () => {
    for (const element of Array.from(document.querySelectorAll(ELEMENTS))) explainIn(element, reason, role);
  };
  explain();
  // A page that has no element yet still needs an alert, as its links and phrases will not work either.
  if (document.body && role === "alert") explainIn(document.body, reason, role);
  new MutationObserver(explain).observe(document.documentElement, { childList: true, subtree: true });
}
