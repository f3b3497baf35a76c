/**
 * Follows the page's theme. Every docs tool marks its dark theme differently, but all of them make
 * the text light, so that is what an element looks at.
 */

import { chooseAuthorsColours } from "./authors-colours.js";

/** @type {Set<() => void>} */
const followers = new Set();
/** @type {CanvasRenderingContext2D | null | undefined} */
let canvas;

/** @param {Element} element */
export function isOnDark(element) {
  // Painting the colour on a canvas turns any CSS notation into red, green and blue.
  canvas ??= Object.assign(document.createElement("canvas"), { width: 1, height: 1 }).getContext("2d", { willReadFrequently: true });
  if (!canvas) return false;
  canvas.clearRect(0, 0, 1, 1);
  canvas.fillStyle = getComputedStyle(element).color;
  canvas.fillRect(0, 0, 1, 1);
  const [red, green, blue] = canvas.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140;
}

/**
 * Gives a theme to what an element draws.
 * @param {HTMLElement} contents In the element's shadow root.
 * @param {Element} element
 * @param {boolean} isDark
 */
export function setTheme(contents, element, isDark) {
  // The attribute is for Planscope's styles. The property is for the browser's controls, and an author's `light-dark()`.
  contents.dataset.scheme = contents.style.colorScheme = isDark ? "dark" : "light";
  chooseAuthorsColours(contents, element, isDark);
}

export function refreshThemes() {
  for (const follow of followers) follow();
}

let watching = false;

/**
 * @param {() => void} follow Called whenever the theme may have changed.
 * @returns {() => void} Stops the calls to `follow`.
 */
export function followTheme(follow) {
  if (!watching) {
    watching = true;
    const observer = new MutationObserver(refreshThemes);
    for (const root of [document.documentElement, document.body]) observer.observe(root, { attributes: true });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", refreshThemes);
    // Some sites fade between their themes, so the text has its final colour only when the transition ends.
    document.addEventListener("transitionend", (event) => event.propertyName === "color" && refreshThemes());
  }
  followers.add(follow);
  return () => followers.delete(follow);
}
