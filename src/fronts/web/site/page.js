// All of a view that is not on the canvas: the menu, the hints and the notice.

/** @import {Frame, Hint, Item, Send, View} from "./game.js" */
import { showArrows } from "./arrows.js";
import { byId, make, setText } from "./dom.js";
import { showPalette } from "./easel.js";
import { Items } from "./items.js";
import { showLanguage, translate } from "./language.js";
import { cssColour } from "./painter.js";
import { showQr } from "./qr.js";
import { N_ } from "./words.js";

// The layouts in which the page shows the notice itself.
const MENUS = ["menu", "map", "finale"];

const root = document.documentElement;
const menu = byId("menu");
const hints = byId("hints");

/** @param {View} view */
function showLook({ colours, layout, titlePlace, rounded, mono, still, newBest }) {
  for (const [name, rgb] of Object.entries(colours))
    root.style.setProperty(`--${name}`, cssColour(0xff000000 | rgb));
  const theme = root.style.getPropertyValue("--page");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", theme);
  Object.assign(root.dataset, { layout, titlePlace });
  for (const [name, isSet] of Object.entries({ rounded, mono, still, best: newBest }))
    root.classList.toggle(name, isSet);
}

/** @param {Hint} hint @param {Element | undefined} old Is reused if it can be: a finger may be on it. */
function hintElement({ key, name, label }, old) {
  let element = old;
  if (element?.getAttribute("data-key") !== String(key)) {
    element = make(key ? "button" : "span", "hint", make("kbd", ""), " ", make("span", ""));
    element.setAttribute("data-key", String(key));
  }
  setText(element.children[0], name);
  setText(element.children[1], label);
  return element;
}

/** @param {View} view */
function showHints({ hints: list, items }) {
  for (const [i, hint] of list.entries()) {
    const old = hints.children[i];
    const element = hintElement(hint, old);
    // Where a hint is a button with no key on it, it would be the same button twice.
    const isSame = (/** @type {Item} */ item) =>
      item.kind === "button" && item.label.toLowerCase() === hint.label.toLowerCase();
    element.classList.toggle("repeats", items.some(isSame));
    if (!old) hints.append(element);
    else if (element !== old) old.replaceWith(element);
  }
  while (hints.children.length > list.length) hints.lastElementChild?.remove();
}

export class Page {
  /** The latest that was shown. */
  view = /** @type {View} */ ({});
  #items;
  #place = "";
  #score = "";
  #canvas;

  /** @param {HTMLCanvasElement} canvas @param {Send} send */
  constructor(canvas, send) {
    this.#canvas = canvas;
    this.#items = new Items(byId("items"), send);
    byId("trouble").hidden = true;
    addEventListener("error", ({ error }) => {
      if (!(error instanceof WebAssembly.RuntimeError)) return;
      setText(
        byId("trouble"),
        translate(N_("Snake has stopped. Reload the page to start it again.")),
      );
      byId("trouble").hidden = false;
    });
    // A click must not take the focus from the menu, or Space would repeat the click.
    addEventListener("mousedown", (event) => {
      if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
    });
    hints.addEventListener("click", ({ target }) => {
      const key = Number(/** @type {Element} */ (target).closest("button")?.dataset.key);
      if (key) send({ kind: "key", key });
    });
  }

  /** @param {View} view */
  show(view) {
    if (view === this.view) return;
    const isNewPage = view.page !== this.view.page;
    if (view.qr !== this.view.qr) showQr(/** @type {HTMLCanvasElement} */ (byId("qr")), view.qr);
    if (view.language !== this.view.language) showLanguage(view.language);
    this.view = view;
    showLook(view);
    showHints(view);
    showArrows(view);
    showPalette(view);
    setText(byId("title"), view.title);
    setText(byId("subtitle"), view.subtitle);
    setText(byId("tally"), view.tally.join(" : "));
    root.classList.toggle("versus", view.tally.length > 1);
    root.classList.toggle("match", view.endsMatch);
    byId("title").dataset.medal = String(view.medal);
    setText(byId("notice"), view.notice);
    // Elsewhere the scene draws it, clear of the board.
    byId("notice").classList.toggle("unseen", !MENUS.includes(view.layout));
    byId("heading").classList.toggle("unseen", view.layout === "title");
    byId("title").classList.toggle("unseen", view.titlePlace !== "card");
    // As in the window, the status of a dialog or a result stands in for missing help.
    setText(byId("help"), view.items[view.focus]?.help || view.status);
    menu.classList.toggle(
      "helped",
      view.items.some((item) => item.help),
    );
    menu.role = view.layout === "dialog" || view.layout === "result" ? "dialog" : null;
    if (isNewPage) byId("items").scrollTop = 0;
    this.#items.show(view);

    const words = [view.score, view.aim, ...view.stats, view.status].filter(Boolean);
    this.#canvas.ariaLabel = words.join(" ");
    this.#canvas.ariaHidden = String(words.length === 0);
    this.#speak(view, isNewPage);
    if (isNewPage && view.layout === "board") this.#canvas.focus();
  }

  /**
   * A replay's status changes every tick, so a status is read out only as its screen opens.
   * @param {View} view @param {boolean} isNewPage
   */
  #speak({ layout, score, status }, isNewPage) {
    if (isNewPage) setText(byId("spoken"), layout === "board" ? status : "");
    else if (score !== this.#score) setText(byId("spoken"), score);
    this.#score = score;
  }

  /**
   * Where a dialog or a result begins on the canvas, as scene_make_room() takes it.
   * @param {number} scale
   */
  cardCorner(scale) {
    if (menu.role !== "dialog") return [0, 0];
    const { offsetLeft, offsetTop } = byId("room");
    return [offsetLeft * scale, offsetTop * scale];
  }

  /** Fits the menu to its room, which on the title is the scene's to give. @param {Frame} frame @param {number} scale */
  place({ menu: box, places }, scale) {
    const place = JSON.stringify([
      box,
      places,
      innerWidth,
      innerHeight,
      scale,
      this.view.page,
      this.view.language,
    ]);
    if (place === this.#place) return;
    this.#place = place;
    for (const [name, pixels] of Object.entries(box))
      root.style.setProperty(`--${name}`, `${pixels / scale}px`);
    this.#items.fit();
    this.#items.lay(places, scale);
    this.#items.reveal();
  }
}
