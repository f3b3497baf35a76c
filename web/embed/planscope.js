/** Defines Planscope's elements. It is safe to import twice, and in Node, where it does nothing. */

/* global RELEASE */

import { ChallengeElement } from "./challenge.js";
import { explainEverywhere } from "./explain.js";
import { FigureElement } from "./figure.js";
import { PlaygroundElement } from "./playground.js";
import { PROSE_ELEMENTS, ProseElement } from "./prose.js";
import { QuizElement } from "./quiz.js";
import { releaseOfPage, reloadOnce } from "./release.js";
import { takeOverPage } from "./site.js";
import { whyUnsupported } from "./support.js";
import { TutorialElement } from "./tutorial.js";
import { VillagePlaceElement } from "./village.js";

function defineElements() {
  customElements.define("planscope-figure", FigureElement);
  customElements.define("planscope-quiz", QuizElement);
  customElements.define("planscope-tutorial", TutorialElement);
  customElements.define("planscope-challenge", ChallengeElement);
  customElements.define("planscope-playground", PlaygroundElement);
  customElements.define("planscope-village-place", VillagePlaceElement);
  for (const name of PROSE_ELEMENTS) customElements.define(name, class extends ProseElement {});
}

function start() {
  const unsupported = whyUnsupported();
  if (unsupported) return explainEverywhere(unsupported, "note");
  const isCoursePage = document.body?.hasAttribute("data-planscope-flow");
  if (isCoursePage && releaseOfPage() !== RELEASE) {
    if (!reloadOnce()) explainEverywhere((reasons) => reasons.outdated, "alert");
    return;
  }
  defineElements();
  if (isCoursePage) takeOverPage();
}

if (globalThis.customElements && !customElements.get("planscope-figure")) start();
