/** The playground page's own element. It is not for embedding, and no other page loads the editor. */

import { PlanscopeElement } from "./element.js";
import { script, text } from "./files.js";

/** The files that the playground opens with. It would be empty without them, so they are fetched before it is mounted. */
const FIRST_FILES = ["playground.json", "playground-run.json", "playground-gaps.json", "guard.htn"];

export class PlaygroundElement extends PlanscopeElement {
  /** @override */
  sheets = ["marks", "controls", "figure", "playground"];

  constructor() {
    super();
    this.dataset.share = `${location.href.split("#")[0]}#`;
    // A shared domain that has not been edited exists only in the address, so the links to other languages carry it along.
    for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a[hreflang]"))) {
      link.addEventListener("click", () => (link.hash = location.hash));
    }
    for (const name of /** @type {const} */ (["dragover", "drop", "paste"])) {
      addEventListener(name, (event) => this.#receive(event), { capture: true });
    }
  }

  /** @param {DragEvent | ClipboardEvent} event */
  #receive(event) {
    const data = "dataTransfer" in event ? event.dataTransfer : event.clipboardData;
    if (!data?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    this.dispatchEvent(new CustomEvent("dropped", { detail: data.files }));
  }

  /** @override */
  needs() {
    return ["mountPlayground"];
  }

  /**
   * @override
   * @param {import("./host.js").Host} host
   * @returns {Promise<import("./element.js").Mount>}
   */
  async prepare(host) {
    /** @type {[typeof import("../playground/editor.js"), ...string[]]} */
    const [{ Editor }] = await Promise.all([script("editor.js"), ...FIRST_FILES.map((file) => text(`scenarios/${file}`))]);
    return (ui) => ui.mountPlayground(host, new Editor(/** @type {ShadowRoot} */ (this.shadowRoot)));
  }
}
