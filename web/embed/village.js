/** The place for the live village on the page "For your game". Its code is in `web/village`, and no other page fetches it. */

import { Base } from "./element.js";
import { explainIn } from "./explain.js";
import { OutdatedError, base, script } from "./files.js";
import { languageOf } from "./language.js";
import { waitToRetry } from "./retry.js";

export class VillagePlaceElement extends Base {
  connectedCallback() {
    // Inside another site, the page's own address says nothing of where the playground is.
    this.querySelector("planscope-village")?.setAttribute("playground", new URL(`../${languageOf(this)}/playground/`, base).href);
    script("village.js").catch((error) => {
      if (error instanceof OutdatedError) explainIn(this, (reasons) => reasons.outdated, "alert");
      else waitToRetry(() => this.isConnected && this.connectedCallback());
    });
  }
}
