/** An author's files: those at an address, and those that are written in the page. */

import { authorText, once } from "./files.js";

/** The file name that stands for a scenario or a challenge that is written inside its element. */
export const INLINE = "inline.json";

/** @param {string} address */
const inFull = (address) => new URL(address, document.baseURI).href;

/**
 * The texts of an element's own child scripts. One with a `data-file` belongs to the whole page.
 * @param {Element} element
 */
export function inlineTexts(element) {
  return [...element.querySelectorAll(":scope > script:not([data-file])")].map((script) => script.textContent ?? "");
}

/**
 * Tells JSON from a domain by its text, as a script's `type` may be wrong. No domain starts with a brace.
 * @param {string} text
 */
export const isJson = (text) => text.trimStart().startsWith("{");

/** The files of one element, each fetched once until the element starts again. */
export class OwnFiles {
  /** @type {Map<string, Promise<string>>} */
  #texts = new Map();
  #element;

  /** @param {Element} element */
  constructor(element) {
    this.#element = element;
  }

  /** @param {string} address Relative to the page. */
  text(address) {
    const wanted = inFull(address);
    return once(this.#texts, wanted, async () => this.#writtenInPage(wanted) ?? authorText(address));
  }

  /** @param {string} wanted */
  #writtenInPage(wanted) {
    if (wanted === inFull(INLINE)) return inlineTexts(this.#element).find(isJson);
    const scripts = [...document.querySelectorAll("script[data-file]")];
    return scripts.find((script) => inFull(script.getAttribute("data-file") ?? "") === wanted)?.textContent ?? undefined;
  }

  /**
   * The engines that a scenario runs on. It also starts fetching the files that the scenario names.
   * If the scenario cannot be read, this returns no engines, and the view reports the error.
   * @param {string} address
   */
  async enginesOf(address) {
    try {
      /** @type {{ runs: { kind: string, domain?: string, phrases?: string, scene?: string }[] }} */
      const { runs } = JSON.parse(await this.text(address));
      const folder = address.slice(0, address.split("?")[0].lastIndexOf("/") + 1);
      const files = runs.flatMap(({ domain, phrases, scene }) => [domain, phrases, scene].flatMap((name) => name ?? []));
      for (const name of files) this.text(/^\/|:/.test(name) ? name : folder + name).catch(() => {});
      return [...runs.map(({ kind }) => kind), ...(files.some(isHddl) ? ["hddl"] : [])];
    } catch {
      return [];
    }
  }
}

/** @param {string} address */
export const isHddl = (address) => /\.[hp]ddl($|\?)/i.test(address);

/**
 * Whether a spec's `scenario` names an author's file. It mirrors `names_a_file` in `crates/spec/src/address.rs`.
 * @param {string} scenario
 */
export const namesAFile = (scenario) => /^[^?]*\.(json|htn|[hp]ddl)($|\?)/i.test(scenario);
