// Decides whether a key is the app's or the browser's. It is never both.

/** @import {Send, View} from "./game.js" */
import { Press } from "./game.js";

const SPACE = 32;

// The places that steer, in the order of the app's directions.
const STEERING_PLACES = ["KeyW", "KeyD", "KeyS", "KeyA"];

// In a field these go to the app, and all others edit the text.
const LEAVE_FIELD = ["Enter", "Escape", "ArrowUp", "ArrowDown"];

/** @param {View} view @param {number} key */
const isHinted = (view, key) => view.hints.some((hint) => hint.key === key);

/** The app's number for a key, or 0. @param {KeyboardEvent} event @param {View} view */
function keyOf({ key, code, shiftKey }, view) {
  if (Object.hasOwn(Press, key)) return Press[/** @type {keyof typeof Press} */ (key)];
  const character = [...key].length === 1 ? (key.codePointAt(0) ?? 0) : 0;
  const place = /^Key([A-Z])$/.exec(code)?.[1].toLowerCase().charCodeAt(0);
  // Where a layout has no Latin letter, the key stands for the one at its place.
  const isMeant = (shiftKey ? /^[ -~]$/ : /^\p{Script=Latin}$/u).test(key);
  return !place || isMeant || view.typing || isHinted(view, character) ? character : place;
}

/** @param {KeyboardEvent} event @param {View} view @param {number} key */
function isTheBrowsers(event, view, key) {
  const target = /** @type {Element} */ (event.target);
  const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
  if (!key || event.isComposing || (isShortcut && !event.getModifierState("AltGraph"))) return true;
  if (key === Press.Tab) return event.shiftKey || !isHinted(view, key);
  if (target.matches("input")) return !LEAVE_FIELD.includes(event.key);
  return target.matches("#hints button, .action") && (key === Press.Enter || key === SPACE);
}

/** @param {Send} send @param {() => View} currentView */
export function listenToKeyboard(send, currentView) {
  let pressedOn = 0;
  addEventListener("keydown", (event) => {
    // Filling a field from the browser's memory sends this event without a key.
    if (!event.key) return;
    const view = currentView();
    const key = keyOf(event, view);
    if (isTheBrowsers(event, view, key)) return;
    event.preventDefault();
    // A held key must not run on into the screen that it opened.
    if (!event.repeat) pressedOn = view.page;
    else if (pressedOn !== view.page || key === Press.Enter || key === SPACE) return;
    // Not every browser will say what a layout has at a place before that key is pressed.
    const index = STEERING_PLACES.indexOf(event.code);
    if (index >= 0 && !event.shiftKey && !event.altKey) send({ kind: "layout", index, key });
    send({ kind: "key", key, step: Number(event.repeat) });
  });
  // A button clicks when Space comes up.
  addEventListener("keyup", (event) => {
    if (event.key === " " && !isTheBrowsers(event, currentView(), SPACE)) event.preventDefault();
  });
}
