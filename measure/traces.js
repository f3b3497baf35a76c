/** For long runs: the browser's longest task while a run is computed, and the slowest seek afterwards. */

import { addFrameTimer, browser, close, report, site } from "./stage.js";

const SEEKS = 60;
const packs = Array.from({ length: 18 }, (_, index) => `Pack(${index + 1}), `).join("");

/** Each run has at least a million events, or 100,000 iterations. */
const RUNS = {
  "HTN, backtracking": {
    source: `state { load = 0 } action Take(w: number) { sets load += w } action Lift { needs load < 1 }
      task Pack(w: number) { method take { Take(w) } method leave { } } plan ${packs} Lift`,
  },
  "HTN, one long plan": {
    source: `state { count = 0 } action Add { sets count += 1 } plan Count
      task Count { method more when count < 333334 { Add, Count } method done { } }`,
  },
  "Connect Four": { spec: "scenario=connect-four&iterations=100000" },
};

/** @param {{ source?: string, spec?: string, seeks: number }} run */
async function measure({ source, spec, seeks }) {
  const [figure, script] = [document.createElement("planscope-figure"), document.createElement("script")];
  if (spec) figure.setAttribute("spec", spec);
  if (source) figure.append(Object.assign(script, { type: "text/plain", textContent: source }));
  let [longest, since, running] = [0, performance.now(), true];
  // This loop of messages runs between the browser's other tasks, so none is longer than the gap between two turns.
  const channel = new MessageChannel();
  channel.port1.onmessage = () => {
    [longest, since] = [Math.max(longest, performance.now() - since), performance.now()];
    if (running) channel.port2.postMessage(null);
  };
  channel.port2.postMessage(null);
  document.body.replaceChildren(figure);
  /** @type {number} */
  const last = await new Promise((resolve) => figure.addEventListener("planscope-step", (event) => resolve(/** @type {CustomEvent} */ (event).detail.last)));
  await new Promise((resolve) => setTimeout(resolve, 50));
  running = false;

  const slider = /** @type {HTMLInputElement} */ (figure.shadowRoot?.querySelector("[aria-label=Timeline]"));
  /** @type {number[]} */
  const times = [];
  for (let seek = 0; seek < seeks; seek += 1) {
    // Seeks to both ends, and then by the golden ratio, which gives steps that are evenly spread but not in order.
    const share = [1, 0][seek] ?? (seek * 0.618034) % 1;
    const act = () => Object.assign(slider, { value: Math.round(share * last) }).dispatchEvent(new Event("input", { bubbles: true }));
    times.push((await /** @type {any} */ (window).timeFrame(act)).frame);
  }
  return { last, longest, times };
}

for (const [name, run] of Object.entries(RUNS)) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 800 } });
  await addFrameTimer(page);
  // This scenario's program has both searches, so no other program has to start while the tasks are timed.
  await page.goto(`${site.url}en/embed/?scenario=duel`);
  await page.getByRole("status").waitFor();
  const { last, longest, times } = await page.evaluate(measure, { ...run, seeks: SEEKS });
  report(`${name}, ${last} events: the longest task, ms`, longest, 50);
  report(`${name}: the slowest of ${SEEKS} seeks, ms`, Math.max(...times), 50);
  await page.close();
}

await close();
