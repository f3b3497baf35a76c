/** Divides the messages among the scripts and programs that use them. */

import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";

/** Each file of messages has this heading. What follows it becomes a file of its own. */
const BEYOND_THE_COURSE = "### Beyond the course";

/** @param {string} file */
function partsOfMessages(file) {
  const text = readFileSync(`web/messages/${file}`, "utf8");
  const cut = text.indexOf(BEYOND_THE_COURSE);
  if (cut < 0) throw new Error(`web/messages/${file} lacks the heading “${BEYOND_THE_COURSE}”`);
  return [text.slice(0, cut), text.slice(cut)];
}

/** @param {string} out */
export function writeMessages(out) {
  mkdirSync(`${out}/messages`, { recursive: true });
  for (const file of readdirSync("web/messages")) {
    const [common, beyond] = partsOfMessages(file);
    writeFileSync(`${out}/messages/${file}`, common);
    writeFileSync(`${out}/messages/${file.replace(".ftl", "-beyond.ftl")}`, beyond);
  }
}

export const keysBeyond = partsOfMessages("en.ftl")[1].match(/^[\w-]+(?= =)/gm) ?? [];

/** @param {string} file */
function messagesOfProse(file) {
  const lines = readFileSync(`web/messages/${file}`, "utf8").matchAll(/^((?:think|prose|error-prose)-[\w-]+) = (.*)$/gm);
  return [file.replace(".ftl", ""), Object.fromEntries([...lines].map(([, key, text]) => [key, text]))];
}

/** By language and key: the messages of the elements in an author's prose. */
export const proseMessages = Object.fromEntries(readdirSync("web/messages").map(messagesOfProse));
