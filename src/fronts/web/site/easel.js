// The editor: real buttons over the palette that the scene paints, and its gestures and Ctrl keys.

/** @import {Frame, Game, Send, View} from "./game.js" */
import { byId, make } from "./dom.js";
import { Command, Pointer } from "./game.js";

const palette = byId("palette");

// A wheel may count in lines, and a pinch on a touchpad comes as a slight turn with Ctrl.
const LINE_PIXELS = 32;
const PINCH_GAIN = 3;
const LONGEST_ZOOM_TURN = 80;

/** Each has a key, so Tab does not stop at them. @param {View} view */
export function showPalette(view) {
  document.documentElement.classList.toggle("drawing", view.drawing);
  while (palette.children.length > view.palette.length) palette.lastElementChild?.remove();
  for (const [i, { label, help, key, on, idle }] of view.palette.entries())
    Object.assign(palette.children[i] ?? palette.appendChild(make("button", "")), {
      tabIndex: -1,
      title: help,
      ariaLabel: label,
      ariaKeyShortcuts: key || null,
      ariaPressed: on ?? null,
      ariaDisabled: idle,
    });
}

/** @param {Frame} frame @param {number} scale */
export function placePalette({ buttons }, scale) {
  for (const [index, ...box] of buttons) {
    const [left, top, width, height] = box.map((pixels) => `${pixels / scale}px`);
    const button = /** @type {HTMLElement | undefined} */ (palette.children[index]);
    if (button) Object.assign(button.style, { left, top, width, height });
  }
}

/** @param {KeyboardEvent} event */
function commandOf({ key, code, shiftKey, altKey, ctrlKey, metaKey }) {
  if (altKey || !(ctrlKey || metaKey)) return 0;
  // Where a layout has no Latin letter, the key stands for the one at its place.
  const letter = (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();
  if (letter === "z" && shiftKey) return Command.y;
  return Object.hasOwn(Command, letter) ? Command[/** @type {keyof typeof Command} */ (letter)] : 0;
}

/**
 * @param {HTMLCanvasElement} canvas @param {Game} game @param {() => View} currentView
 * @param {Send} send @param {() => void} refresh
 */
export function listenToEasel(canvas, game, currentView, send, refresh) {
  palette.addEventListener("click", ({ target }) =>
    send({ kind: "choose", index: [...palette.children].indexOf(/** @type {Element} */ (target)) }),
  );
  addEventListener("keydown", (event) => {
    const key = currentView().drawing && commandOf(event);
    if (!key) return;
    event.preventDefault();
    send({ kind: "key", key });
  });
  /** @type {Set<number>} */
  const fingers = new Set();
  /** @param {PointerEvent} event */
  function follow({ type, pointerType, pointerId, offsetX, offsetY }) {
    if (type === "pointerdown" && pointerType === "touch" && currentView().drawing)
      fingers.add(pointerId);
    if (!fingers.has(pointerId)) return;
    const isDown = type === "pointerdown" || type === "pointermove";
    if (!isDown) fingers.delete(pointerId);
    const scale = devicePixelRatio;
    game.gesture("web_touch", pointerId, isDown, offsetX * scale, offsetY * scale);
    refresh();
  }
  canvas.addEventListener("pointerdown", follow);
  canvas.addEventListener("pointermove", follow);
  canvas.addEventListener("pointerup", follow);
  canvas.addEventListener("pointercancel", follow);
  /** @param {WheelEvent} event */
  function turn(event) {
    if (!currentView().drawing) return;
    event.preventDefault();
    const zooms = event.ctrlKey || event.metaKey;
    const scale = devicePixelRatio;
    const [right, down] = [event.deltaX, event.deltaY].map((delta) => {
      const pixels = delta * (event.deltaMode ? LINE_PIXELS : 1);
      const gained = Math.min(Math.abs(pixels) * PINCH_GAIN, LONGEST_ZOOM_TURN);
      return scale * (zooms ? Math.sign(pixels) * gained : pixels);
    });
    game.point(Pointer.move, event.offsetX * scale, event.offsetY * scale);
    game.gesture("web_wheel", right, down, zooms);
    refresh();
  }
  canvas.addEventListener("wheel", turn, { passive: false });
}
