/**
 * Recovers after the site has been deployed again. Each release keeps its files in a folder of its own, so
 * an old page or loader may find that its files are gone, but never gets those of another release.
 */

/** The longest wait for the server to say whether it has a release. It is short, as an error is not shown until then. */
const PATIENCE_MILLISECONDS = 5000;

const RELOADING = "data-planscope-reloading";

/** The release that one of the site's own pages was written for. Other pages have none. */
export function releaseOfPage() {
  return document.documentElement.getAttribute("data-planscope-release");
}

/**
 * Whether the server has a `release.json` in this folder. The reply is parsed, as a captive portal or a
 * host may answer for a missing file with a page of its own.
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

/** The check that is under way, which callers share, as files tend to fail together. @type {Promise<boolean> | undefined} */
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
 * Reloads the page, unless a reload is what loaded it. That avoids a loop, as a cache between the server
 * and the browser may go on sending the old page for a while.
 * @returns {boolean} Whether the page is now reloading.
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
