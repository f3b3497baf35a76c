/** Defines Planscope's elements. It is safe to import twice, and in Node, where it does nothing. */

import { ChallengeElement } from "./challenge.js";
import { FigureElement } from "./figure.js";
import { PlaygroundElement } from "./playground.js";
import { PROSE_ELEMENTS, ProseElement } from "./prose.js";
import { QuizElement } from "./quiz.js";
import { takeOverPage } from "./site.js";
import { TutorialElement } from "./tutorial.js";
import { VillagePlaceElement } from "./village.js";

if (globalThis.customElements && !customElements.get("planscope-figure")) {
  customElements.define("planscope-figure", FigureElement);
  customElements.define("planscope-quiz", QuizElement);
  customElements.define("planscope-tutorial", TutorialElement);
  customElements.define("planscope-challenge", ChallengeElement);
  customElements.define("planscope-playground", PlaygroundElement);
  customElements.define("planscope-village-place", VillagePlaceElement);
  for (const name of PROSE_ELEMENTS) customElements.define(name, class extends ProseElement {});
  if (document.body?.hasAttribute("data-planscope-flow")) takeOverPage();
}
