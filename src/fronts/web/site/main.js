// The loop: events in, requests served, picture out. It sleeps unless something is due.

import { listenToArrows } from "./arrows.js";
/** @import {Input} from "./game.js" */
import { download, downloadNow, isOneFile } from "./download.js";
import { listenToEasel, placePalette } from "./easel.js";
import { listenToArrivals } from "./files.js";
import { Game } from "./game.js";
import { listenToGamepads } from "./gamepads.js";
import { followDepth, historyIsAtRest, listenToHistory, setAddress } from "./history.js";
import { loadSettings, serve } from "./host.js";
import { listenToKeyboard } from "./keyboard.js";
import { fetchFirstWords } from "./language.js";
import { Page } from "./page.js";
import { Painter } from "./painter.js";
import { paintPictures, picturesAcross } from "./pictures.js";
import { listenToCanvas, listenToSwipes } from "./pointer.js";
import { Speaker } from "./sound.js";
import { dropStrayTaps } from "./taps.js";
import { watchForUpdates } from "./updates.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const painter = new Painter(canvas);
const wordsToCome = fetchFirstWords(new Map(loadSettings()).get("language") ?? "");
const firstPart = await download("snake.wasm");
const game = await Game.load(await firstPart.arrayBuffer(), painter.measure.bind(painter), () =>
  downloadNow("late.wasm"),
);
const fetchLateCode = async () =>
  game.addLateCode(await (await download("late.wasm")).arrayBuffer());
// A link may open any screen, and whoever comes back has the rest already.
const needsAllAtOnce =
  isOneFile || location.hash !== "" || Boolean(navigator.serviceWorker?.controller);
if (needsAllAtOnce) await fetchLateCode();
const firstWords = await wordsToCome;
if (firstWords) game.call("web_words", ...firstWords);
const speaker = new Speaker(game);
const page = new Page(canvas, send);

let wakeTimer = 0;
let awaitsFrame = false;
let unanswered = 0;
let isOutdated = false;
let hasOpenLink = false;

function serveRequests() {
  for (const [request, answer] of game.requests()) {
    unanswered++;
    serve(request, game).then((reply) => {
      unanswered--;
      answer(reply);
      refresh();
    });
  }
}

function advance() {
  game.advance();
  page.show(game.view());
  speaker.follow(page.view.tune, page.view.musicVolume);
  serveRequests();
  const wake = game.nextWake();
  clearTimeout(wakeTimer);
  if (wake >= 0) wakeTimer = setTimeout(refresh, Math.ceil(wake - performance.now()));
  // A link stays in the address for as long as a reload should open it again. One that did not
  // open stays too, since it may need the update that is on its way.
  if (hasOpenLink && !game.showsLink()) {
    hasOpenLink = false;
    setAddress(location.pathname + location.search);
  }
  followDepth(page.view.depth);
  // At the title a reload costs the player nothing.
  if (isOutdated && page.view.layout === "title" && unanswered === 0 && historyIsAtRest()) {
    isOutdated = false;
    location.reload();
  }
}

function paint() {
  if (!painter.surface.width) return;
  game.call("web_make_room", ...page.cardCorner(painter.surface.scale));
  const frame = game.draw(painter.surface);
  painter.paint(game, frame);
  page.place(frame, painter.surface.scale);
  placePalette(frame, painter.surface.scale);
  speaker.play(frame.sounds, page.view.volume);
  if (paintPictures(game, page.view, painter.surface.scale) || frame.animating) askForFrame();
}

function askForFrame() {
  if (awaitsFrame) return;
  awaitsFrame = true;
  requestAnimationFrame((time) => {
    awaitsFrame = false;
    game.setTime(time);
    advance();
    paint();
  });
}

function refresh() {
  game.setTime();
  advance();
  askForFrame();
}

/** @param {Input} input */
function send(input) {
  game.input({ ...input, across: picturesAcross() });
  refresh();
}

function hide() {
  send({ kind: "hide" });
  send({ kind: "keep" });
}

function listenToWindow() {
  const followVisibility = () => (document.hidden ? hide() : send({ kind: "show" }));
  document.addEventListener("visibilitychange", followVisibility);
  addEventListener("pageshow", followVisibility);
  // Being shown is also the app's cue to send the scores that are waiting.
  addEventListener("online", followVisibility);
  // And its cue to look at what another tab has stored.
  addEventListener("focus", followVisibility);
  addEventListener("pagehide", hide);
  addEventListener("blur", () => send({ kind: "interrupt" }));
  screen.orientation?.addEventListener("change", () => send({ kind: "interrupt" }));

  for (const gesture of ["keydown", "pointerup"])
    addEventListener(gesture, () => (page.view.volume || page.view.musicVolume) && speaker.wake());
  followVisibility();
}

game.start(loadSettings(), {
  // `snake serve` marks its files, and the offline copy keeps the mark.
  server: firstPart.headers.has("Snake-Leaderboard") ? new URL(".", location.href).href : "",
  link: location.hash,
  hasTouch: matchMedia("(pointer: coarse)").matches,
});
hasOpenLink = game.showsLink();

const currentView = () => page.view;
listenToHistory((wentBack) => (wentBack ? send({ kind: "back" }) : refresh()));
listenToWindow();
listenToArrivals(send);
dropStrayTaps((x, y) => game.tapIsStray(x, y));
listenToKeyboard(send, currentView);
listenToSwipes(send, currentView);
listenToArrows(send, currentView);
listenToGamepads(send, currentView);
listenToCanvas(canvas, (action, x, y) => {
  game.point(action, x, y);
  refresh();
});
listenToEasel(canvas, game, currentView, send, refresh);
painter.watch(paint);
// If this fails, it is tried again when the code is needed.
if (!needsAllAtOnce) fetchLateCode().catch(() => {});
watchForUpdates(() => {
  isOutdated = true;
  refresh();
});
