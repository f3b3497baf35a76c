/**
 * Recovers from a deploy. A release keeps its files in a folder of its own, so a page or a loader
 * that has outlived its release can only find them gone, and never gets those of another.
 */

/** The longest wait for the server to say what it has. An error is waiting to be shown. */
const PATIENCE_MILLISECONDS = 5000;

const RELOADING = "data-planscope-reloading";

/** The release that one of the site's own pages was written for. Other pages have none. */
export function releaseOfPage() {
  return document.documentElement.getAttribute("data-planscope-release");
}

/**
 * A captive portal's page, or a host's page for a missing file, does not count.
 * @param {string} folder
 */
async function hasRelease(folder) {
  try {
    const response = await fetch(`${folder}release.json`, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) });
    return typeof (await response.json()).programs === "object";
  } catch {
    return false;
  }
}

/** The question that is on its way, as files tend to fail together. @type {Promise<boolean> | undefined} */
let asking;

/**
 * Whether the server still has Planscope, but no longer this release.
 * @param {string} base The address of `embed/`.
 * @param {string} release
 */
export function isReplaced(base, release) {
  const ask = async () => !(await hasRelease(`${base}${release}/`)) && hasRelease(base);
  return (asking ??= ask().finally(() => (asking = undefined)));
}

/**
 * Reloads the page, unless it came by a reload. A cache on the way may go on sending the old page for a while.
 * @returns {boolean} Whether it has.
 */
export function reloadOnce() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (!navigation || navigation.type === "reload") return false;
  // Several files may fail, in both `start.js` and the loader, before the page has gone.
  if (!document.documentElement.hasAttribute(RELOADING)) location.reload();
  document.documentElement.setAttribute(RELOADING, "");
  return true;
}

/**
 * Puts the newest loader in the browser's cache. A reload would otherwise fetch only the page again.
 * @param {string} loader Its address.
 */
export async function prepareForReload(loader) {
  await fetch(loader, { cache: "reload" }).then((response) => response.blob()).catch(() => {});
}
