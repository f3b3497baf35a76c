/** What `web/bundle.js` tells the loader. */

/** The programs of `crates/browser`, from the smallest, each with the views and engines that it has. */
declare const PROGRAMS: { name: string; offers: string[]; goesBeyond: boolean }[];

/** By name: the engines that each shipped scenario runs on, and the other files that it reads. */
declare const SCENARIOS: Record<string, { engines: string[]; files: string[] }>;
