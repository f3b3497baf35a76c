/**
 * A folder that is named after its contents, so that no cache can mix its files with those of
 * another release. It is filled under a temporary name, and then takes the place of any earlier one.
 */

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";

const NAME = /^release-[0-9a-f]+$/;
const HASH_DIGITS = 10;

/**
 * The paths of the files in a folder, at any depth.
 * @param {string} folder
 */
export function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths.filter((path) => statSync(join(folder, path)).isFile()).map((path) => path.replaceAll("\\", "/")).sort();
}

export class Release {
  #parent;
  /** The files that were copied from the parent folder. `finish` deletes the originals. @type {string[]} */
  #taken = [];

  /** @param {string} parent The folder that will hold the release's folder. */
  constructor(parent) {
    this.#parent = parent;
    /** Where its files are to be written. */
    this.folder = join(parent, "unfinished");
    rmSync(this.folder, { recursive: true, force: true });
    mkdirSync(this.folder, { recursive: true });
  }

  #earlierFolders() {
    return readdirSync(this.#parent).filter((name) => NAME.test(name)).map((name) => join(this.#parent, name));
  }

  /**
   * Copies in the programs that the Rust build has left in the parent folder. Those that were not built again
   * are carried over from the earlier release.
   * @param {RegExp} isProgram Matches the names of their files.
   * @returns {string[]} The names of the files that are new.
   */
  takePrograms(isProgram) {
    const programsIn = (/** @type {string} */ folder) => readdirSync(folder).filter((file) => isProgram.test(file));
    for (const folder of [...this.#earlierFolders(), this.#parent]) {
      for (const file of programsIn(folder)) copyFileSync(join(folder, file), join(this.folder, file));
    }
    return (this.#taken = programsIn(this.#parent));
  }

  /** The release's name, from a hash of its files as they are now. */
  name() {
    const hash = createHash("sha256");
    for (const path of filesIn(this.folder)) {
      const contents = readFileSync(join(this.folder, path));
      hash.update(`${path} ${contents.length}\n`).update(contents);
    }
    return `release-${hash.digest("hex").slice(0, HASH_DIGITS)}`;
  }

  /** @param {string} name */
  finish(name) {
    for (const folder of this.#earlierFolders()) rmSync(folder, { recursive: true });
    renameSync(this.folder, join(this.#parent, name));
    for (const file of this.#taken) rmSync(join(this.#parent, file));
  }
}
