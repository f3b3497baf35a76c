/** What `web/bundle.js` tells the loader. */

/** The name of the folder, in `embed/`, that has the files of the loader's own release. */
declare const RELEASE: string;

/** By its name in browserslist: the oldest supported version of each browser. */
declare const OLDEST_BROWSERS: Record<string, string>;

/** The programs of `crates/browser`, from the smallest, each with the views and engines that it has. */
declare const PROGRAMS: { name: string; offers: string[]; goesBeyond: boolean }[];

/** By name: the engines that each shipped scenario runs on, and the other files that it reads. */
declare const SCENARIOS: Record<string, { engines: string[]; files: string[] }>;

/** By folder: the paths of the scenarios, quizzes and challenges that come with the release. */
declare const SHIPPED_CONTENT: Record<string, string[]>;

/** In the loader that an author's bundler gets: the address of each of Planscope's files, by its path. */
declare const BUNDLED_FILES: Record<string, URL> | undefined;

/** By language and key: the messages that the elements in an author's prose say. */
declare const PROSE_MESSAGES: Record<string, Record<string, string>>;
