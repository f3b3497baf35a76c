/** The place for the live village on the page "For your game". Its code is in `web/village`, and no other page fetches it. */

import { Base } from "./element.js";
import { base, script } from "./files.js";
import { languageOf } from "./language.js";
import { waitToRetry } from "./retry.js";

export class VillagePlaceElement extends Base {
  connectedCallback() {
    // Inside another site, the page's own address says nothing of where the playground is.
    this.firstElementChild?.setAttribute("playground", new URL(`../${languageOf(this)}/playground/`, base).href);
    script("village.js").catch(() => waitToRetry(() => this.isConnected && this.connectedCallback()));
  }
}
