import { readFileSync } from "node:fs";
import { compile } from "planscope/core";

const text = readFileSync("forager.htn", "utf8");
/** @type {Record<string, number>} */
const bushes = { holly: 9, bramble: -3 };
let x = 0;

const forager = compile(text).agent({
  objects: { Bush: Object.keys(bushes) },
  ask: { distance: (bush) => Math.abs(bushes[bush] - x) },
  notice: "sensors",
  operators: {
    WalkTo(bush) {
      x += Math.sign(bushes[bush] - x);
      return x === bushes[bush] ? "done" : "running";
    },
    Eat(bush) {
      console.log(`Eating at the ${bush}`);
      return "done";
    },
  },
});

for (let frame = 0; frame < 20; frame++) {
  // Somebody else gets there first.
  if (frame === 2) forager.set("ripe(bramble)", false);
  forager.tick();
  if (frame === 2) console.log(forager.why());
}
