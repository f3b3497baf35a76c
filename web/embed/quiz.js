/** `<planscope-quiz>` */

import practice from "../practice.json";
import { PlanscopeElement } from "./element.js";
import { text } from "./files.js";
import { noticesIn } from "./notices.js";

const FINAL = "18-summary";
/** The domains from which the practice quiz makes its questions. */
const PRACTICE = practice.map(({ scenario }) => `${scenario}.htn`);

export class QuizElement extends PlanscopeElement {
  /** @override */
  sheets = ["controls", "quiz"];

  /** @override */
  needs() {
    return [this.getAttribute("quiz") === "practice" ? "mountPractice" : "mountQuiz"];
  }

  /**
   * @override
   * @param {import("./host.js").Host} host
   * @returns {Promise<import("./element.js").Mount>}
   */
  async prepare(host) {
    this.refuseOthers(["quiz", "src"]);
    if (this.getAttribute("quiz") === "practice") {
      const files = await Promise.all(PRACTICE.map(async (file) => [`scenarios/${file}`, await text(`scenarios/${file}`)]));
      return (ui) => ui.mountPractice(host, JSON.stringify(files));
    }
    const path = `quizzes/${host.language}/${encodeURIComponent(this.getAttribute("quiz") ?? FINAL)}.json`;
    const own = await this.ownText();
    const json = own ?? (await text(path));
    const file = own === undefined ? path : (this.getAttribute("src") ?? noticesIn(host.language).inlineQuiz);
    return (ui) => ui.mountQuiz(host, file, json, own !== undefined);
  }
}
