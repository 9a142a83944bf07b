// Steering with one hand: the D-pad, and the two halves of the screen.

/** @import {Send, View} from "./game.js" */
import { byId, make } from "./dom.js";
import { Press } from "./game.js";

// In CSS pixels. A thumb that rests on the middle of the pad means nothing.
const HUB = 14;

// How much nearer to another arrow a rolling thumb must get before that one counts.
const DECISIVE = 1.3;

const pad = byId("arrows");
const buttons = ["up", "right", "down", "left"].map((way) => make("button", way));
for (const button of buttons) button.tabIndex = -1;
pad.append(...buttons);

/** @param {View} view */
export function showArrows({ touch, arrows, moving }) {
  document.documentElement.dataset.touch = touch;
  pad.classList.toggle("moving", moving);
  for (const [i, name] of arrows.entries()) buttons[i].ariaLabel = name;
}

/** The arrow, from up and clockwise, or -1. @param {PointerEvent} event @param {number} margin */
function arrowAt({ clientX, clientY }, margin) {
  const { x, y, width, height } = pad.getBoundingClientRect();
  const [right, down] = [clientX - x - width / 2, clientY - y - height / 2];
  if (Math.abs(right) > Math.max(HUB, margin * Math.abs(down))) return right > 0 ? 1 : 3;
  if (Math.abs(down) > Math.max(HUB, margin * Math.abs(right))) return down > 0 ? 2 : 0;
  return -1;
}

/** @param {Send} send @param {() => View} currentView */
export function listenToArrows(send, currentView) {
  const inHalves = () => currentView().touch === "halves";
  /** The arrow under each finger that came down on the pad. @type {Map<number, number>} */
  const fingers = new Map();

  /** @param {number} arrow */
  function steer(arrow) {
    if (arrow < 0) return;
    for (const [i, button] of buttons.entries()) button.classList.toggle("pressed", i === arrow);
    send({ kind: "swipe", key: Press.ArrowUp + arrow, step: Number(inHalves()) });
  }

  addEventListener("pointerdown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (inHalves() && !target.closest("#hints button")) {
      steer(target === buttons[0] ? 0 : event.clientX < innerWidth / 2 ? 3 : 1);
    } else if (pad.contains(target)) {
      fingers.set(event.pointerId, arrowAt(event, 1));
      steer(arrowAt(event, 1));
    }
  });
  pad.addEventListener("pointermove", (event) => {
    const [before, arrow] = [fingers.get(event.pointerId), arrowAt(event, DECISIVE)];
    if (before === undefined || arrow < 0 || arrow === before) return;
    fingers.set(event.pointerId, arrow);
    steer(arrow);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
    addEventListener(type, ({ pointerId }) => {
      fingers.delete(pointerId);
      for (const button of buttons) button.classList.remove("pressed");
    });
  // A screen reader or a switch clicks without a pointer.
  pad.addEventListener("click", ({ target, detail }) => {
    if (detail === 0) steer(buttons.indexOf(/** @type {HTMLButtonElement} */ (target)));
  });
  pad.addEventListener("contextmenu", (event) => event.preventDefault());
}
