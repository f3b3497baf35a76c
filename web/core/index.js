/** `planscope/core`: both searches, with no page around them. */

import { compilingWith } from "./compiled.js";
import { start } from "./loading.js";
import { planningWith } from "./planning.js";
import { searchingWith } from "./searching.js";
import init, { Compiled, Mind, Planner, Thinker } from "./planscope_wasm.js";

await start(init, new URL("./planscope_wasm_bg.wasm", import.meta.url));

export const { plan, planSteps } = planningWith(Planner);
export const compile = compilingWith({ Compiled, Mind });
export const { search, searchSteps } = searchingWith(Thinker);
