/** The elements that go in an author's prose. Their code is in `web/prose`, and is fetched only for them. */

import { Base, isForeign } from "./element.js";
import { script, sheet } from "./files.js";
import { languageOf } from "./language.js";
import { noticesIn } from "./notices.js";
import { waitToRetry } from "./retry.js";
import { followTheme, isOnDark, setTheme } from "./theme.js";

/** The loader's functions that are passed to the code in `web/prose`, so that it needs no copies of its own. */
const LOADER = { followTheme, isForeign, isOnDark, languageOf, noticesIn, setTheme };
/** @typedef {typeof LOADER} Loader */

export const PROSE_ELEMENTS = ["planscope-try", "planscope-think", "planscope-note"];

export class ProseElement extends Base {
  /** Ends whatever was started when it was last connected. @type {AbortController | undefined} */
  #connection;

  connectedCallback() {
    this.#connection = new AbortController();
    void this.#start(this.#connection.signal);
  }

  disconnectedCallback() {
    this.#connection?.abort();
  }

  /** @param {AbortSignal} signal */
  async #start(signal) {
    /** @type {[typeof import("../prose/prose.js"), CSSStyleSheet] | undefined} */
    const files = await Promise.all([script("prose.js"), sheet("prose")]).catch(() => undefined);
    if (signal.aborted) return;
    // Until the files arrive, the element stays as plain prose, in which a prediction's answers can still be opened.
    if (!files) signal.addEventListener("abort", waitToRetry(() => this.#start(signal)));
    else files[0].start(this, { ...LOADER, sheet: files[1], signal });
  }
}
