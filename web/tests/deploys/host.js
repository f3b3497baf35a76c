/** A static host in the manner of GitHub Pages: it ignores queries, lets browsers cache everything, and keeps no old files. */

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

const PREFIX = "/project/";
const CACHE_SECONDS = 600;

/** Serves a folder under a sub-path, until `deploy` gives it another. */
export async function startHost(first) {
  const filesOf = (folder) => sirv(folder, { maxAge: CACHE_SECONDS });
  let files = filesOf(first);
  /** By path: answers that outlast a deploy, as they may in a cache between the host and the browser. */
  const held = new Map();
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0];
    response.setHeader("access-control-allow-origin", "*");
    if (path === "/favicon.ico") return response.end();
    if (!path.startsWith(PREFIX)) return response.writeHead(404).end();
    request.url = path.slice(PREFIX.length - 1);
    (held.get(path) ?? files)(request, response, () => response.writeHead(404, { "content-type": "text/html" }).end("<h1>Not found</h1>"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${PREFIX}`,
    deploy: (folder) => void (files = filesOf(folder)),
    /** Goes on serving this path from the present folder, until the function that it returns is called. */
    hold(path) {
      held.set(PREFIX + path, files);
      return () => held.delete(PREFIX + path);
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
