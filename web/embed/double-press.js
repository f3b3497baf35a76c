/**
 * Makes a double click or double tap act once, on a control that replaces itself. Otherwise the second
 * press would land on whatever has taken the control's place, which may be any other part of the page.
 */

const ACTS_ONCE = "[data-once], .offer";
/** The longest wait from the first release to the second press. */
const MAX_MILLISECONDS = 400;
/** How far apart the two presses may be. It allows for an unsteady finger, but is less than a board's column on a phone. */
const MAX_PIXELS = 24;

/** The last click, if it was on a control that acts once. @type {{ time: number, x: number, y: number } | undefined} */
let firstClick;
let isSecondPress = false;

/**
 * `detail` is the count of presses, which is 0 for a click from the keyboard or from a script.
 * @param {MouseEvent} event
 */
function isFromPointer(event) {
  return event.detail > 0;
}

/** @param {PointerEvent} event */
function notePress(event) {
  // This compares the events' timestamps rather than reading the clock, as the first click may have kept the page busy.
  isSecondPress =
    firstClick !== undefined &&
    event.timeStamp - firstClick.time <= MAX_MILLISECONDS &&
    Math.hypot(event.clientX - firstClick.x, event.clientY - firstClick.y) <= MAX_PIXELS;
  firstClick = undefined;
}

/**
 * Left alone, the second press would move the focus or select a word.
 * @param {MouseEvent} event
 */
function ignoreSecondMouseDown(event) {
  if (isSecondPress) event.preventDefault();
}

/** @param {MouseEvent} event */
function ignoreSecondClick(event) {
  if (!isSecondPress || !isFromPointer(event)) return;
  isSecondPress = false;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {ShadowRoot} root */
export function ignoreDoublePresses(root) {
  const actsOnce = (/** @type {EventTarget} */ target) => target instanceof Element && root.contains(target) && target.matches(ACTS_ONCE);
  const noteClick = (/** @type {Event} */ event) => {
    const click = /** @type {MouseEvent} */ (event);
    if (!isFromPointer(click) || !click.composedPath().some(actsOnce)) return;
    // Keeping the event itself would keep its target in memory after that has been removed.
    firstClick = { time: click.timeStamp, x: click.clientX, y: click.clientY };
  };
  // This listens in the capture phase, before the control has replaced itself.
  root.addEventListener("click", noteClick, { capture: true });
  // Adding the same listeners again does nothing, so all the elements share these.
  addEventListener("pointerdown", notePress, { capture: true });
  addEventListener("mousedown", ignoreSecondMouseDown, { capture: true });
  addEventListener("click", ignoreSecondClick, { capture: true });
}
