/** The attempts that are waiting for the network. They are all retried together, as they most likely failed for one reason. */

/** @type {Set<() => void>} */
const waiting = new Set();

export function retryAll() {
  const attempts = [...waiting];
  waiting.clear();
  for (const attempt of attempts) attempt();
}

/**
 * Calls `attempt` once, when the browser comes online or the reader presses any Retry button.
 * @param {() => void} attempt
 * @returns {() => void} Cancels the wait.
 */
export function waitToRetry(attempt) {
  // Adding the same listener again does nothing.
  addEventListener("online", retryAll);
  waiting.add(attempt);
  return () => void waiting.delete(attempt);
}
