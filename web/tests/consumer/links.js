import { inflateSync } from "node:zlib";

/** The source and the options with which `plan` repeats a link, with no game. */
export function argumentsOf(link) {
  const options = { state: {}, objects: {}, order: {} };
  const query = new URLSearchParams(link.split("#")[1]);
  for (const [key, value] of query) {
    const [table, name] = key.split(/\.(.*)/);
    if (name) options[table][name] = table === "objects" ? value.split(",") : value;
    else if (!["v", "scenario", "source"].includes(key)) options[key] = value;
  }
  return [inflateSync(Buffer.from(query.get("source"), "base64url")).toString(), options];
}
