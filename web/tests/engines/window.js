/**
 * A browser that Playwright cannot drive, with the little of Playwright's manner that the tests need.
 *
 * A driver has `goto`, `run`, `clickAt`, `press`, `type`, `resize`, `screenshot` and `close`.
 * In a selector, `>>>` leads into an element's shadow root.
 */

import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import sharp from "sharp";

/** Runs in the page. The first element that matches, is laid out and has the text. */
function find(selector, text) {
  const [first, ...rest] = selector.split(">>>");
  const inside = (hosts, part) => hosts.flatMap((host) => [...(host.shadowRoot?.querySelectorAll(part) ?? [])]);
  const all = rest.reduce(inside, [...document.querySelectorAll(first)]);
  return all.find((element) => element.getClientRects().length > 0 && element.textContent.includes(text));
}

/** Runs in the page. Where to press an element, once nothing covers it. */
function middleOf(element) {
  element.scrollIntoView({ block: "center" });
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  return element.contains(element.getRootNode().elementFromPoint(x, y)) ? [x, y] : null;
}

/** Runs in the page. */
function keepErrors() {
  window.errors = [];
  addEventListener("error", ({ message }) => window.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
  addEventListener("planscope-error", ({ detail }) => window.errors.push(detail.message));
}

export class Window {
  constructor(driver) {
    this.driver = driver;
  }

  async goto(address) {
    await this.driver.goto(address);
    await this.driver.run(`(${keepErrors})()`);
  }

  /** What a function says of an element, or null while there is no such element. */
  read(selector, reader, text = "") {
    return this.driver.run(`((element) => (element ? (${reader})(element) : null))((${find})(${JSON.stringify(selector)}, ${JSON.stringify(text)}))`);
  }

  expectOf(selector, reader) {
    return expect.poll(() => this.read(selector, reader), { message: selector, timeout: 30_000 });
  }

  expectText(selector) {
    return expect.poll(async () => (await this.read(selector, (element) => element.textContent)) ?? "", { message: selector, timeout: 30_000 });
  }

  expectStyle(selector, property) {
    return this.expectOf(selector, `(element) => getComputedStyle(element).getPropertyValue("${property}").trim()`);
  }

  async scrollTo(selector) {
    await this.expectOf(selector, (element) => element.scrollIntoView({ block: "center" }) ?? true).toBe(true);
  }

  /** With the mouse, once the element is there and has come to rest. */
  async click(selector, text = "") {
    let place;
    const isAtRest = async () => {
      const earlier = String(place);
      place = await this.read(selector, middleOf, text);
      return place !== null && String(place) === earlier;
    };
    await expect.poll(isAtRest, { message: `${selector} ${text}`, intervals: [100], timeout: 30_000 }).toBe(true);
    await this.driver.clickAt(...place);
  }

  /** Keeps a picture among the test's results, and gives its pixels. */
  async photograph(name) {
    const png = await this.driver.screenshot();
    writeFileSync(test.info().outputPath(`${name}.png`), png);
    return sharp(png).removeAlpha().raw().toBuffer();
  }

  /** Waits until a colour, such as `#b7d6a2`, is really painted somewhere in the window. */
  async expectPainted(colour, name) {
    const patch = Buffer.from(colour.slice(1).repeat(8), "hex");
    await expect.poll(async () => (await this.photograph(name)).includes(patch), { message: `${colour} in ${name}.png`, timeout: 30_000 }).toBe(true);
  }

  async expectNoErrors() {
    expect(await this.driver.run("window.errors")).toEqual([]);
  }
}
