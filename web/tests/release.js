/** Where a built site keeps the files that change with each release. */

import { readdirSync } from "node:fs";

/**
 * A path from the top of the site, such as `embed/release-0123456789`.
 * @param {"embed" | "core"} folder
 */
export const releaseIn = (folder, site = "dist") => `${folder}/${readdirSync(`${site}/${folder}`).find((name) => name.startsWith("release-"))}`;
