/** Starts one of the wasm programs beside this file, in a page or in Node. */

// The module's name is in a variable so that bundlers do not try to resolve the import.
const fileSystem = "node:fs/promises";

/**
 * @param {(options: { module_or_path: URL | BufferSource }) => Promise<unknown>} init
 * @param {URL} wasm
 */
export async function start(init, wasm) {
  // Node cannot fetch a file.
  const isFile = wasm.protocol === "file:";
  await init({ module_or_path: isFile ? await (await import(/* @vite-ignore */ /* webpackIgnore: true */ fileSystem)).readFile(wasm) : wasm });
}
