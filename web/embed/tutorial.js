/** The article flow: as `<planscope-tutorial>` in another site, or on the site's own pages. */

import { PlanscopeElement } from "./element.js";
import { base } from "./files.js";
import { Host } from "./host.js";
import { reading } from "./runtime.js";

export class TutorialElement extends PlanscopeElement {
  /** @override */
  sheets = ["marks", "page"];

  /**
   * @override
   * @param {Host} host
   * @returns {Promise<import("./element.js").Mount>}
   */
  async prepare(host) {
    this.refuseOthers(["lesson"]);
    const lesson = this.getAttribute("lesson");
    const first = new URL(`../${host.language}/${lesson ? `${encodeURIComponent(lesson)}/` : ""}`, base).href;
    return (ui) => ui.mountFlow(host, this.kept?.state ?? first);
  }
}

/** If the flow cannot run, links still work, with a reload. */
export function takeOverPage() {
  const ignore = () => {};
  const host = new Host(document.body, document.body, reading, {
    reveal: ignore,
    fail: ignore,
    keep: ignore,
    abandoned: (panic) => panic === undefined && takeOverPage(),
  });
  host.start(Promise.resolve((ui) => ui.mountFlow(host))).catch(ignore);
}
