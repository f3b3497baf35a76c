/** Fetches files, once each for all the elements on a page. A failure is never kept. */

/* global BUNDLED_FILES, RELEASE, SHIPPED_CONTENT */

import { ExplainedError } from "./notices.js";
import { isReplaced, prepareForReload, releaseOfPage, reloadOnce } from "./release.js";

// Not a literal `new URL(…, import.meta.url)`, which a bundler would try to resolve.
const here = import.meta.url;
const ownFolder = here.slice(0, here.split(/[?#]/)[0].lastIndexOf("/") + 1);
/** The address of `embed/`. The site's own pages load a copy of the loader that is inside the release's folder. */
export const base = ownFolder.endsWith(`/${RELEASE}/`) ? ownFolder.slice(0, -`${RELEASE}/`.length) : ownFolder;
const releaseFolder = `${base}${RELEASE}/`;

/** The largest domain or quiz that an author may load. */
const MAX_SOURCE_MEGABYTES = 16;
/** The statuses by which a server says that the address is wrong, so that asking again would not help. */
const NO_SUCH_FILE = [404, 410];
/** The first bytes of every wasm file. */
const WASM_SIGNATURE = [0x00, 0x61, 0x73, 0x6d];
/** The attribute that marks a page of the course. */
const COURSE_PAGE_MARK = "data-planscope-flow";

/** A file did not arrive, but may on another try. */
export class NetworkError extends ExplainedError {
  /**
   * @param {string} address
   * @param {ExplainedError["explain"]} explain
   */
  constructor(address, explain = (notices) => notices.unreachable(address)) {
    super(explain);
    this.address = address;
  }
}

/** A file cannot be had from this release, as the server has another by now. Only a reload of the page will help. */
export class OutdatedError extends NetworkError {
  /** @param {string} address */
  constructor(address) {
    super(address, (notices) => notices.outdated);
  }
}

/** @type {Map<string, Promise<string>>} */
const texts = new Map();
/** @type {Map<string, Promise<CSSStyleSheet>>} */
const sheets = new Map();
/** @type {Map<string, Promise<WebAssembly.Module>>} */
const wasmModules = new Map();
/** Addresses whose last answer was no use. The browser's own cache may hold that answer. @type {Set<string>} */
const failedAddresses = new Set();
/** How many imports of each script have failed. @type {Map<string, number>} */
const failedImports = new Map();

/**
 * A site may add scenarios, quizzes and challenges to the folders in its copy of `embed/`, and name them as it would the shipped ones.
 * @param {string} path
 */
function isAddedBySite(path) {
  const [folder, ...rest] = path.split("/");
  return Object.hasOwn(SHIPPED_CONTENT, folder) && !SHIPPED_CONTENT[folder].includes(rest.join("/"));
}

/**
 * Where one of Planscope's own files is. An author's bundler gives each a name and a place of its own.
 * @param {string} path
 */
function addressOf(path) {
  if (!BUNDLED_FILES || path.includes("://")) return new URL(path, isAddedBySite(path) ? base : releaseFolder).href;
  if (!Object.hasOwn(BUNDLED_FILES, path)) throw new ExplainedError((notices) => notices.refused(path, 404));
  return BUNDLED_FILES[path].href;
}

/**
 * Finds out whether a file failed because the site has been deployed again, and if so starts to recover.
 * @param {string} address
 * @param {ExplainedError} error What to report otherwise.
 */
async function diagnose(address, error) {
  // Offline there is nobody to ask, and an element that retries meanwhile would join a download that has already failed.
  if (BUNDLED_FILES || !navigator.onLine || !address.startsWith(releaseFolder) || !(await isReplaced(base, RELEASE))) return error;
  // Another site's page may hold work that a reload would lose, so there the reader decides.
  if (releaseOfPage()) reloadOnce();
  else await prepareForReload(here);
  return new OutdatedError(address);
}

/**
 * @template T
 * @param {string} address
 * @param {(response: Response) => Promise<T>} read Reads the body, and throws if it is not the file.
 */
async function download(address, read) {
  try {
    const response = await fetch(address, { cache: failedAddresses.has(address) ? "reload" : "default" });
    if (!response.ok) {
      /** @type {ExplainedError["explain"]} */
      const explain = (notices) => notices.refused(address, response.status);
      throw NO_SUCH_FILE.includes(response.status) ? new ExplainedError(explain) : new NetworkError(address, explain);
    }
    const contents = await read(response);
    failedAddresses.delete(address);
    return contents;
  } catch (error) {
    failedAddresses.add(address);
    if (new URL(address, document.baseURI).protocol === "file:") throw new ExplainedError((notices) => notices.fromFile);
    // Anything else is a connection that broke, before the body or in the middle of it.
    throw await diagnose(address, error instanceof ExplainedError ? error : new NetworkError(address));
  }
}

/**
 * A captive portal answers every address with its own page, and many dev servers every unknown one.
 * @param {string} address
 */
function webPageInstead(address) {
  return new NetworkError(address, (notices) => notices.webPage(address));
}

/**
 * Reads a file that is not HTML. Its type may be wrong either way, so its contents decide.
 * @param {string} address
 * @param {Response} response
 */
async function readPlainText(address, response) {
  const body = await response.text();
  // A scene's picture is the only file that starts with a tag.
  if (/\.svg($|\?)/i.test(address) && /^\s*(<\?xml[^>]*>\s*)?(<!--[^]*?-->\s*|<!DOCTYPE svg[^>]*>\s*)*<svg/.test(body)) return body;
  const startsWithTag = /^\s*</.test(body);
  const claimsHtml = response.headers.get("content-type")?.startsWith("text/html");
  if (startsWithTag || (claimsHtml && /<\/\w+>/.test(body))) throw webPageInstead(address);
  return body;
}

/**
 * @param {string} address
 * @param {Response} response
 */
async function readCoursePage(address, response) {
  const body = await response.text();
  if (!body.includes(COURSE_PAGE_MARK)) throw new NetworkError(address);
  if (!body.includes(RELEASE)) throw new OutdatedError(address);
  return body;
}

/**
 * A page keeps its address from one release to the next, so it has to say that it is of this one.
 * @param {string} address
 */
async function coursePage(address) {
  const attempt = () => download(address, (response) => readCoursePage(address, response));
  // It may be the page that is out of date. The second attempt goes past the browser's cache.
  return attempt().catch(async (error) => {
    if (!(error instanceof OutdatedError)) throw error;
    if (!releaseOfPage()) await prepareForReload(here);
    return attempt();
  });
}

/**
 * An author's file, which is never cached here.
 * @param {string} address Relative to the page.
 */
export function authorText(address) {
  return download(address, (response) => {
    if (Number(response.headers.get("content-length")) > MAX_SOURCE_MEGABYTES * 2 ** 20) {
      void response.body?.cancel();
      throw new ExplainedError((notices) => notices.tooLarge(address, MAX_SOURCE_MEGABYTES));
    }
    return readPlainText(address, response);
  });
}

/**
 * @template T
 * @param {Map<string, Promise<T>>} cache
 * @param {string} key
 * @param {() => Promise<T>} make
 */
export function once(cache, key, make) {
  let made = cache.get(key);
  if (!made) {
    cache.set(key, (made = make()));
    made.catch(() => cache.delete(key));
  }
  return made;
}

/** @param {string} path One of Planscope's own files. */
export async function text(path) {
  const address = addressOf(path);
  if (new URL(address).pathname.endsWith(".html")) return once(texts, address, () => coursePage(address));
  return once(texts, address, () => download(address, (response) => readPlainText(address, response)));
}

/**
 * Unlike a `<style>`, a constructed sheet passes a strict content security policy.
 * @param {string} name
 */
export function sheet(name) {
  return once(sheets, name, async () => new CSSStyleSheet().replace(await text(`styles/${name}.css`)));
}

/**
 * Compiled from bytes, as streaming fails where wasm is served with the wrong type.
 * @param {string} name
 */
export function wasmModule(name) {
  const address = addressOf(name);
  const read = async (/** @type {Response} */ response) => {
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (WASM_SIGNATURE.some((byte, index) => bytes[index] !== byte)) throw webPageInstead(address);
    return bytes;
  };
  return once(wasmModules, name, async () => WebAssembly.compile(await download(address, read)));
}

/**
 * Imports one of Planscope's own scripts.
 * @param {string} name
 * @param {number} copy Each number gives a separate copy of the module.
 */
export async function script(name, copy = 0) {
  // A browser remembers that an import failed, so the next try needs another address.
  const failures = failedImports.get(name) ?? 0;
  const address = new URL(addressOf(name));
  if (copy || failures) address.search = `copy=${copy}&failures=${failures}`;
  try {
    return await import(address.href);
  } catch {
    failedImports.set(name, failures + 1);
    throw await diagnose(addressOf(name), new NetworkError(addressOf(name)));
  }
}
