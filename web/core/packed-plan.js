/** Unpacks a plan that wasm has returned as arrays of numbers. `crates/wasm/src/packed_plan.rs` describes their layout. */

const NONE = 0xffffffff;

/**
 * @param {Uint32Array} numbers
 * @param {string[]} strings
 */
function unpackTree(numbers, strings) {
  const tree = [];
  for (let at = 0; at < numbers.length; ) {
    const parent = numbers[at++];
    const method = numbers[at++];
    const name = strings[numbers[at++]];
    const args = new Array(numbers[at++]);
    for (let index = 0; index < args.length; index++) args[index] = strings[numbers[at++]];
    if (parent === NONE) tree.push(method === NONE ? { name, args } : { name, args, method: strings[method] });
    else tree.push(method === NONE ? { parent, name, args } : { parent, name, args, method: strings[method] });
  }
  return tree;
}

/**
 * Replaces a result's `packedPlan` with `actions` and `tree`. A result without one is returned as it is.
 * @param {any} result
 */
export function withPlanUnpacked(result) {
  if (!result?.packedPlan) return result;
  /** @type {{ packedPlan: [string, Uint32Array, Uint32Array] }} */
  const { packedPlan: [json, positions, nodes], ...rest } = result;
  const strings = JSON.parse(json);
  const actions = new Array(positions.length);
  for (let index = 0; index < actions.length; index++) actions[index] = strings[positions[index]];
  return { ...rest, actions, tree: unpackTree(nodes, strings) };
}
