/** An embedding page may give its colours as `light-dark()`. This chooses between the two where the browser cannot. */

const COLOURS = ["background", "text", "line", "htn", "mcts", "current"].map((name) => `--planscope-${name}`);

/** One argument of a CSS function, with brackets up to two deep, as in `rgb(var(--brand))`. */
const ARGUMENT = String.raw`(?:[^(),]|\((?:[^()]|\([^()]*\))*\))+`;
const LIGHT_DARK = new RegExp(String.raw`light-dark\((${ARGUMENT}),(${ARGUMENT})\)`, "gi");

/**
 * @param {HTMLElement} contents The container of what the element draws. The chosen colours are set on it.
 * @param {Element} element The element from which the page's colours are read.
 * @param {boolean} isDark
 */
export function chooseAuthorsColours(contents, element, isDark) {
  if (CSS.supports("color", "light-dark(red, red)")) return;
  const style = getComputedStyle(element);
  for (const name of COLOURS) {
    const given = style.getPropertyValue(name);
    const chosen = given.replace(LIGHT_DARK, (_, light, dark) => (isDark ? dark : light));
    // Any other colour is left to be inherited, so that it follows the page's changes at once.
    contents.style.setProperty(name, chosen === given ? "" : chosen);
  }
}
