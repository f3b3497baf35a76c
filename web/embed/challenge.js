/** `<planscope-challenge>` */

import { PlanscopeElement } from "./element.js";
import { text } from "./files.js";
import { ExplainedError } from "./notices.js";
import { INLINE, inlineTexts, isJson } from "./own-files.js";

export class ChallengeElement extends PlanscopeElement {
  /** @override */
  sheets = ["controls", "quiz"];

  /** @override */
  needs() {
    return ["mountChallenge"];
  }

  /**
   * @override
   * @param {import("./host.js").Host} host
   * @returns {Promise<import("./element.js").Mount>}
   */
  async prepare(host) {
    this.refuseOthers(["name", "src"]);
    const name = this.getAttribute("name");
    const own = this.getAttribute("src") ?? (inlineTexts(this).some(isJson) ? INLINE : undefined);
    if (!own && !name) throw new ExplainedError((notices) => notices.noChallenge);
    const path = own ? asAddress(own) : `challenges/${host.language}/${encodeURIComponent(name ?? "")}.json`;
    // This is fetched now so that it downloads alongside the program. The view then gets it from the cache.
    await (own ? this.ownFiles.text(own) : text(path));
    return (ui) => ui.mountChallenge(host, path);
  }
}

/**
 * Puts `./` before a bare path, as a view would otherwise take it for one of Planscope's own files.
 * @param {string} src
 */
function asAddress(src) {
  return /^[./]|:/.test(src) ? src : `./${src}`;
}
