// Controllers. A browser reports no button events, so they are polled while one is plugged in.

/** @import {Send, View} from "./game.js" */
import { Press } from "./game.js";

// By their numbers in the standard layout.
const BUTTONS = new Map([
  [0, Press.Enter],
  [1, Press.Escape],
  [9, "p".charCodeAt(0)],
  [12, Press.ArrowUp],
  [13, Press.ArrowDown],
  [14, Press.ArrowLeft],
  [15, Press.ArrowRight],
]);

// Any other layout promises only that the main buttons and the main stick come first.
const UNKNOWN_BUTTONS = new Map([...BUTTONS].slice(0, 2));

// A stick takes a direction when pushed this far, and keeps it until it is clearly left.
const PUSHED = 0.55;
const SLACK = 0.2;

const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 110;

/**
 * @typedef {object} PadState
 * @property {number[]} held
 * @property {number} stick
 * @property {boolean} hasStick Its first two axes are known to be a stick.
 * @property {number} repeatAt
 * @property {number} page
 */

/** @param {readonly number[]} axes @param {number} held The arrow that it gave last, or 0. */
function stickKey([x = 0, y = 0], held) {
  const leans = [-y, x, y, -x].map((lean, i) => lean + (Press.ArrowUp + i === held ? SLACK : 0));
  const most = Math.max(...leans);
  return most > PUSHED ? Press.ArrowUp + leans.indexOf(most) : 0;
}

/** @param {Gamepad} pad @param {PadState} state */
function heldKeys(pad, state) {
  const isStandard = pad.mapping === "standard";
  const lean = stickKey(pad.axes, state.stick);
  // A pedal or a throttle rests at one end, and would steer for ever.
  state.hasStick ||= isStandard || lean === 0;
  state.stick = state.hasStick ? lean : 0;
  const buttons = [...(isStandard ? BUTTONS : UNKNOWN_BUTTONS)];
  const held = buttons.filter(([i]) => pad.buttons[i]?.pressed).map(([, key]) => key);
  return state.stick && !held.includes(state.stick) ? [...held, state.stick] : held;
}

/**
 * The keys to send now: new ones, or an arrow that is being held on one screen.
 * @param {Gamepad} pad @param {PadState} state @param {View} view @param {number} now
 */
function pressedKeys(pad, state, { page }, now) {
  const held = heldKeys(pad, state);
  const fresh = held.filter((key) => !state.held.includes(key));
  state.held = held;
  if (fresh.length > 0) {
    Object.assign(state, { page, repeatAt: now + REPEAT_AFTER_MS });
    return fresh;
  }
  if (now < state.repeatAt || page !== state.page || held.length > 1) return [];
  state.repeatAt = now + REPEAT_EVERY_MS;
  return held.filter((key) => key >= Press.ArrowUp && key <= Press.ArrowLeft);
}

/** @param {Send} send @param {() => View} currentView */
export function listenToGamepads(send, currentView) {
  /** @type {PadState[]} */
  const states = [];
  let nextPoll = 0;

  /** @param {number} now */
  function poll(now) {
    const pads = [...navigator.getGamepads()].filter((pad) => pad !== null);
    if (pads.length > 0) nextPoll = requestAnimationFrame(poll);
    for (const [index, pad] of pads.entries()) {
      states[pad.index] ??= { held: [], stick: 0, hasStick: false, repeatAt: 0, page: 0 };
      for (const key of pressedKeys(pad, states[pad.index], currentView(), now))
        send({ kind: "pad", key, index });
    }
  }

  addEventListener("gamepadconnected", () => {
    cancelAnimationFrame(nextPoll);
    nextPoll = requestAnimationFrame(poll);
  });
  addEventListener("gamepaddisconnected", () => send({ kind: "interrupt" }));
}
