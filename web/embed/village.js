/** Holds the live village on the page "For your game". It fetches the code in `web/village`, so that no other page has to. */

import { Base } from "./element.js";
import { explainIn } from "./explain.js";
import { OutdatedError, base, script } from "./files.js";
import { languageOf } from "./language.js";
import { waitToRetry } from "./retry.js";

export class VillagePlaceElement extends Base {
  connectedCallback() {
    // The playground's address is worked out from the loader's, as the page may belong to another site.
    this.querySelector("planscope-village")?.setAttribute("playground", new URL(`../${languageOf(this)}/playground/`, base).href);
    script("village.js").catch((error) => {
      if (error instanceof OutdatedError) explainIn(this, (reasons) => reasons.outdated, "alert");
      else waitToRetry(() => this.isConnected && this.connectedCallback());
    });
  }
}
