/** Fetches files, once each for all the elements on a page. */

// Not a literal `new URL(…, import.meta.url)`, which a bundler would try to resolve.
const here = import.meta.url;
export const base = here.slice(0, here.split(/[?#]/)[0].lastIndexOf("/") + 1);

/** The longest domain or quiz that an author may load, in bytes. */
const MAX_SOURCE = 16 << 20;

export class LoadError extends Error {}

/** @type {Map<string, Promise<string>>} */
const texts = new Map();
/** @type {Map<string, Promise<CSSStyleSheet>>} */
const sheets = new Map();

/** @param {string | URL} address */
export async function fetchOk(address) {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) {
    throw new LoadError(`The file ${address} could not be loaded${response ? ` (${response.status})` : ""}.`);
  }
  return response;
}

/**
 * An author's file, which is never cached here.
 * @param {string} address Relative to the page.
 */
export async function authorText(address) {
  const response = await fetchOk(address);
  if (Number(response.headers.get("content-length")) > MAX_SOURCE) {
    void response.body?.cancel();
    throw new LoadError(`The file ${address} is larger than the limit of 16 MB.`);
  }
  // Many dev servers answer every unknown address with their index page.
  if (response.headers.get("content-type")?.startsWith("text/html")) {
    throw new LoadError(`The file ${address} could not be loaded: the server sent a web page instead.`);
  }
  return response.text();
}

/**
 * @template T
 * @param {Map<string, Promise<T>>} cache
 * @param {string} key
 * @param {() => Promise<T>} make
 */
function once(cache, key, make) {
  let made = cache.get(key);
  if (!made) {
    cache.set(key, (made = make()));
    made.catch(() => cache.delete(key));
  }
  return made;
}

/** @param {string} path One of Planscope's own files. */
export function text(path) {
  const address = new URL(path, base).href;
  return once(texts, address, async () => (await fetchOk(address)).text());
}

/**
 * Unlike a `<style>`, a constructed sheet passes a strict content security policy.
 * @param {string} name
 */
export function sheet(name) {
  return once(sheets, name, async () => new CSSStyleSheet().replace(await text(`styles/${name}.css`)));
}
