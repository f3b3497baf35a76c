/** `<planscope-quiz>` */

import { PlanscopeElement } from "./element.js";
import { text } from "./files.js";

const FINAL = "18-summary";

export class QuizElement extends PlanscopeElement {
  /** @override */
  sheets = ["controls", "quiz"];

  /**
   * @override
   * @param {import("./host.js").Host} host
   * @returns {Promise<import("./element.js").Mount>}
   */
  async prepare(host) {
    this.refuseOthers(["quiz", "src"]);
    const path = `quizzes/${host.language}/${encodeURIComponent(this.getAttribute("quiz") ?? FINAL)}.json`;
    const own = await this.ownText();
    const json = own ?? (await text(path));
    const file = own === undefined ? path : (this.getAttribute("src") ?? "The quiz");
    return (ui) => ui.mountQuiz(host, file, json);
  }
}
