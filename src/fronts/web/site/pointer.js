// Fingers and the mouse on the board: swipes, and drawing in the editor.

/** @import {Send, View} from "./game.js" */
import { Pointer, Press } from "./game.js";

// In CSS pixels. A second turn takes more, so that the hook at the end of a flick is not one.
const FIRST_TURN = 12;
const NEXT_TURN = 24;

// How much more a finger must move one way than the other to turn again.
const DECISIVE = 1.5;

/** @typedef {{x: number, y: number, key: number}} Stroke Where it last went straight, and which way. */

/**
 * Follows a finger to a point, and returns the arrow of a new turn, or 0.
 * @param {Stroke} stroke @param {number} x @param {number} y
 */
function follow(stroke, x, y) {
  const [right, down] = [x - stroke.x, y - stroke.y];
  const major = Math.max(Math.abs(right), Math.abs(down));
  const minor = Math.min(Math.abs(right), Math.abs(down));
  let key = down > 0 ? Press.ArrowDown : Press.ArrowUp;
  if (major === Math.abs(right)) key = right > 0 ? Press.ArrowRight : Press.ArrowLeft;

  const isTurn = key !== stroke.key;
  if (major < (isTurn && stroke.key ? NEXT_TURN : FIRST_TURN)) return 0;
  Object.assign(stroke, { x, y });
  if (!isTurn || (stroke.key && major < DECISIVE * minor)) return 0;
  stroke.key = key;
  return key;
}

/** Anywhere on the page. @param {Send} send @param {() => View} currentView */
export function listenToSwipes(send, currentView) {
  /** @type {Map<number, Stroke>} */
  const strokes = new Map();
  // Captured, so that a swipe can start where a tap would be dropped as a stray.
  addEventListener(
    "pointerdown",
    ({ pointerId, clientX, clientY }) => strokes.set(pointerId, { x: clientX, y: clientY, key: 0 }),
    { capture: true },
  );
  addEventListener("pointermove", ({ pointerId, clientX, clientY, target }) => {
    const stroke = strokes.get(pointerId);
    const key = stroke && follow(stroke, clientX, clientY);
    const { layout, drawing, touch } = currentView();
    const isOnArrows = touch === "halves" || /** @type {Element} */ (target).closest("#arrows");
    if (key && layout === "board" && !drawing && !isOnArrows) send({ kind: "swipe", key });
  });
  // Even with nothing to scroll, Chromium takes a flick for a fling, and the next tap for its end.
  addEventListener(
    "touchmove",
    (event) => {
      const isInList = /** @type {Element} */ (event.target).closest("#items");
      if (event.cancelable && !isInList) event.preventDefault();
    },
    { passive: false },
  );
  addEventListener("pointerup", ({ pointerId }) => strokes.delete(pointerId));
  addEventListener("pointercancel", ({ pointerId }) => strokes.delete(pointerId));
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(action: number, x: number, y: number) => void} point In the canvas's own pixels.
 */
export function listenToCanvas(canvas, point) {
  /** @param {number} action @param {PointerEvent} event */
  function tell(action, { isPrimary, offsetX, offsetY }) {
    if (isPrimary) point(action, offsetX * devicePixelRatio, offsetY * devicePixelRatio);
  }
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    tell(event.button === 0 ? Pointer.down : Pointer.otherDown, event);
  });
  canvas.addEventListener("pointermove", (event) => event.buttons && tell(Pointer.move, event));
  canvas.addEventListener("pointerup", (event) => tell(Pointer.up, event));
  canvas.addEventListener("pointercancel", (event) => tell(Pointer.up, event));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
