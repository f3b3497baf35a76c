/** Starts the article flow on the site's own pages. If it cannot run, links still work, as ordinary page loads. */

import { keepPressesInProse } from "./early-press.js";
import { NetworkError } from "./files.js";
import { Host } from "./host.js";
import { fetchAhead, fetchFor } from "./prefetch.js";
import { programWith } from "./programs.js";
import { waitToRetry } from "./retry.js";

export function takeOverPage() {
  const figures = [...document.querySelectorAll("planscope-figure")];
  // The flow also sets this attribute, but on the first page a figure may start before the flow does.
  for (const [index, figure] of figures.entries()) figure.setAttribute("data-share", `${location.href.split("#")[0]}#figure=${index + 1}&`);
  // Programs arrive in the order in which they are asked for. If the reader has a place to return to, only the
  // flow knows what the figures should show, so its program goes first. Otherwise the first figures' programs do.
  const hasPlace = location.hash !== "" || history.state !== null;
  const firstScreen = [...figures.slice(0, 1), ...document.querySelectorAll(".toys planscope-figure")];
  for (const figure of hasPlace ? [] : firstScreen) fetchFor(figure.getAttribute("spec"));
  startFlow(keepPressesInProse());
}

/** @param {() => void} started */
function startFlow(started) {
  const [program, ignore] = [programWith(["mountFlow"]), () => {}];
  if (!program) return;
  const host = new Host(document.body, document.body, program, {
    reveal: ignore,
    fail: ignore,
    // The flow calls `keep` on arriving at each page, which is the time to fetch ahead.
    keep: fetchAhead,
    abandoned: (panic) => panic === undefined && startFlow(ignore),
  });
  host.start(Promise.resolve((ui) => ui.mountFlow(host))).then(started, (error) => {
    host.stop();
    if (error instanceof NetworkError) startFlowLater(started);
  });
}

/** Whether a `planscope-step` event has caused a retry. Only one may, or a figure that is playing would cause them for ever. */
let hasTriedAfterStep = false;

/**
 * Waits to start the flow again. The flow has no Retry button of its own, so it also tries when the reader
 * clicks anything, and when a figure shows a step, which suggests that the network is back.
 * @param {() => void} started
 */
function startFlowLater(started) {
  const waiting = new AbortController();
  const attempt = (/** @type {Event | void} */ event) => {
    hasTriedAfterStep ||= event?.type === "planscope-step";
    cancelWait();
    waiting.abort();
    startFlow(started);
  };
  const cancelWait = waitToRetry(attempt);
  for (const name of hasTriedAfterStep ? ["click"] : ["click", "planscope-step"]) document.addEventListener(name, attempt, { signal: waiting.signal });
}
