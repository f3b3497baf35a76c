/** `<planscope-tutorial>`: the article flow inside another site. */

import { PlanscopeElement } from "./element.js";
import { base } from "./files.js";

export class TutorialElement extends PlanscopeElement {
  /** @override */
  sheets = ["marks", "page"];

  /** @override */
  needs() {
    return ["mountFlow"];
  }

  /**
   * @override
   * @param {import("./host.js").Host} host
   * @returns {Promise<import("./element.js").Mount>}
   */
  async prepare(host) {
    this.refuseOthers(["lesson"]);
    const lesson = this.getAttribute("lesson");
    const first = new URL(`../${host.language}/${lesson ? `${encodeURIComponent(lesson)}/` : ""}`, base).href;
    return (ui) => ui.mountFlow(host, this.kept?.state ?? first);
  }

  /**
   * @override
   * @param {import("./files.js").NetworkError} cause
   */
  retry(cause) {
    // If a lesson's page failed to load, the retry opens that page rather than the one that linked to it.
    if (cause.address.endsWith("/index.html")) this.kept = { state: new URL(".", cause.address).href, playing: false };
    super.retry(cause);
  }
}
