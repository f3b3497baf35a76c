/**
 * The script of the page that goes in an iframe. It shows one element, which the page's address describes.
 * It resizes the iframe to fit where the browser allows that, and tells the parent page its height.
 */

import "./planscope.js";

const query = new URLSearchParams(location.search || location.hash.slice(1));
const theme = query.get("theme");
const quiz = query.get("quiz");
query.delete("theme");

const element = document.createElement(quiz ? "planscope-quiz" : "planscope-figure");
element.setAttribute(quiz ? "quiz" : "spec", quiz ?? query.toString());
// Anyone can write this page's address. This attribute stops the figure from fetching any file but Planscope's own.
element.setAttribute("data-share", "");
if (theme) element.setAttribute("theme", theme);
document.body.append(element);

new ResizeObserver(() => {
  const height = Math.ceil(element.getBoundingClientRect().height);
  if (window.frameElement) /** @type {HTMLElement} */ (window.frameElement).style.height = `${height}px`;
  parent.postMessage({ type: "planscope-resize", height }, "*");
}).observe(element);
