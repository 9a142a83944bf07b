// A view's items as real controls. The app owns the focus and the values; these mirror them.

/** @import {Item, Send, View} from "./game.js" */
import { make, setText } from "./dom.js";

const NUMBER = /^[\d.,:%-]+$/;

const label = () => make("span", "label");

function value() {
  const element = make("span", "value");
  element.ariaLive = "polite";
  return element;
}

/** Only for a pointer: the keyboard has left and right. @param {string} way */
function arrow(way) {
  const element = make("span", `arrow ${way}`);
  element.ariaHidden = "true";
  return element;
}

// The keyCode of a key that an input method has used.
const COMPOSING = 229;

function field() {
  const input = make("input", "");
  Object.assign(input, { autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
  // Safari sends the Enter that ends a composition after its end, and without isComposing.
  input.addEventListener("keydown", (event) => {
    if (event.keyCode === COMPOSING) event.stopPropagation();
  });
  return make("label", "field", label(), input);
}

function toggle() {
  const element = make("button", "toggle", label(), make("span", "switch"));
  element.role = "switch";
  return element;
}

/** @param {Item} item */
const cells = (item) => item.cells.map(() => make("span", "cell"));

/** @type {Record<Item["kind"], (item: Item) => HTMLElement>} */
const MAKERS = {
  button: () => make("button", "button", label(), " ", make("span", "value")),
  choice: () =>
    make(
      "button",
      "choice",
      label(),
      " ",
      make("span", "dial", arrow("back"), value(), arrow("next")),
    ),
  toggle,
  field,
  text: () => make("p", "text", label()),
  heading: (item) =>
    item.cells.length ? make("div", "columns", ...cells(item)) : make("h2", "heading", label()),
  row: (item) => make("button", "row", ...cells(item)),
  chart: () => make("figure", "chart", make("figcaption", "label"), make("div", "bars")),
  day: (item) => make(item.focusable ? "button" : "span", "day", label()),
};

// As app/input.h numbers it.
const STEP_ACTION = 2;

/** A picture is a button, and its action lies on it as another. @param {Item} item */
function tile(item) {
  const canvas = make("canvas", "");
  canvas.ariaHidden = "true";
  const face = make("button", "face", canvas, label(), " ", make("span", "value"));
  if (item.kind === "toggle") face.role = "switch";
  return make("div", "tile", face, ...(item.action ? [make("button", "action")] : []));
}

/** What a control is made of. @param {Item} item */
const shapeOf = ({ kind, cells, focusable, picture, action }) =>
  [kind, cells.length, focusable, picture === undefined, !action].join();

/** The part that takes the focus. @param {HTMLElement} element @returns {HTMLElement} */
const controlOf = (element) => element.querySelector("input, .face") ?? element;

/** The class of the box that an element shares with its like, if any. @param {HTMLElement} element */
const groupOf = (element) =>
  Object.entries({ table: ".row, .columns", grid: ".tile", calendar: ".day" }).find(([, kinds]) =>
    element.matches(kinds),
  )?.[0];

/** @param {Element} bars @param {number[]} values */
function fillChart(bars, values) {
  const most = Math.max(1, ...values);
  bars.role = "img";
  bars.ariaLabel = values.join(", ");
  bars.setAttribute("data-most", String(most));
  bars.replaceChildren();
  for (const number of values) {
    const bar = bars.appendChild(make("span", number === most ? "bar on" : "bar"));
    bar.style.height = `${(100 * number) / most}%`;
  }
}

/** About how wide the longest word is, so that a narrow control can set it smaller. @param {string} text */
const emsOf = (text) =>
  0.67 *
  Math.max(1, ...(text.match(/[\p{sc=Latin}\p{sc=Cyrillic}]+/gu) ?? []).map((it) => it.length));

/** @param {HTMLElement} element @param {Item} item @param {View} view */
function fill(element, item, view) {
  element.style.setProperty("--ems", String(emsOf(item.label)));
  setText(element.querySelector(".label"), item.label);
  setText(element.querySelector(".value"), item.value);
  for (const [i, cell] of item.cells.entries()) setText(element.children[i], cell);
  element.classList.toggle("on", item.on);
  element.dataset.medal = String(item.medal);
  if (item.help) controlOf(element).setAttribute("aria-description", item.help);
  if (item.kind === "toggle") controlOf(element).ariaChecked = String(item.on);
  if (item.kind === "day" && item.focusable) element.ariaLabel = `${item.label}, ${item.value}`;
  const action = element.querySelector(".action");
  setText(action, item.action);
  if (action) action.ariaLabel = `${item.action}: ${item.label}`;
  if (item.kind === "chart") fillChart(element.children[1], view.chart);
  const input = element.querySelector("input");
  if (input && input.value !== item.value) input.value = item.value;
}

/**
 * Lines numbers up on the right, and gives spare width to the wordiest column. Where that would
 * break words, it folds each row after that column.
 * @param {HTMLElement} table
 */
function arrange(table) {
  const lines = [...table.children];
  const rows = lines.filter((line) => line.matches(".row"));
  const heads = [...(table.querySelector(".columns")?.children ?? [])];
  const lengths = [...lines[0].children].map((_, column) => {
    const texts = rows.map((row) => row.children[column]?.textContent ?? "");
    const isNumeric = texts.every((text) => NUMBER.test(text));
    for (const line of lines) line.children[column]?.classList.toggle("number", isNumeric);
    return isNumeric ? 0 : Math.max(...texts.map((text) => text.length));
  });
  const wide = heads.length ? lengths.findIndex(Boolean) : lengths.indexOf(Math.max(...lengths));
  table.style.gridTemplateColumns = lengths
    .map((_, column) => (column === wide ? "minmax(min(30%, 7em), 1fr)" : "fit-content(40%)"))
    .join(" ");
  for (const line of lines) line.children[wide]?.classList.add("wide");
  table.classList.remove("folded");
  const spills = (/** @type {Element} */ part) => part.scrollWidth > part.clientWidth;
  table.classList.toggle("folded", [table, ...table.querySelectorAll(".cell")].some(spills));
  for (const row of rows)
    for (const [column, head] of heads.entries())
      row.children[column]?.setAttribute("data-head", head.textContent ?? "");
}

export class Items {
  #list;
  /** @type {HTMLElement[]} */
  #elements = [];
  #outline = "";
  /** @type {HTMLElement | undefined} */
  #focused;
  #pointed = -1;

  /** @param {HTMLElement} list @param {Send} send */
  constructor(list, send) {
    this.#list = list;
    const indexOf = (/** @type {Event} */ { target }) =>
      this.#elements.findIndex((element) => element.contains(/** @type {Node} */ (target)));
    const point = (/** @type {Event} */ event) => {
      const index = indexOf(event);
      if (index < 0 || this.#elements[index] === this.#focused) return;
      this.#pointed = index;
      send({ kind: "point", index });
    };
    list.addEventListener("focusin", point);
    list.addEventListener("pointermove", (event) => {
      // A list that scrolls under a still mouse, or a mouse nudged while typing, means nothing.
      const hasMoved = event.pointerType === "mouse" && (event.movementX || event.movementY);
      if (hasMoved && !document.activeElement?.matches("input")) point(event);
    });
    list.addEventListener("click", (event) => {
      const target = /** @type {Element} */ (event.target);
      const steps = { next: 1, back: -1, action: STEP_ACTION };
      const step = Object.entries(steps).find(([name]) => target.classList.contains(name))?.[1];
      if (target.closest("button")) send({ kind: "choose", index: indexOf(event), step });
    });
    list.addEventListener("input", (event) => {
      const text = /** @type {HTMLInputElement} */ (event.target).value;
      send({ kind: "text", index: indexOf(event), text });
    });
  }

  /** @param {Item[]} items */
  #build(items) {
    this.#list.replaceChildren();
    this.#elements = items.map((item) =>
      item.picture === undefined ? MAKERS[item.kind](item) : tile(item),
    );
    for (const element of this.#elements) {
      const [last, group] = [this.#list.lastElementChild, groupOf(element)];
      if (!group) this.#list.append(element);
      else if (last?.matches(`.${group}`) && !element.matches(".columns")) last.append(element);
      else this.#list.append(make("div", group, element));
    }
  }

  /** @param {View} view */
  show(view) {
    // Controls last as long as they can, and with them the caret, a touch and a reader's place.
    const outline = view.page + view.items.map(shapeOf).join();
    if (outline !== this.#outline) this.#build(view.items);
    this.#outline = outline;
    for (const [i, item] of view.items.entries()) fill(this.#elements[i], item, view);
    this.fit();

    const focused = this.#elements[view.focus];
    if (focused !== this.#focused) {
      this.#focused?.classList.remove("focus");
      this.#focused = focused;
      focused?.classList.add("focus");
      if (focused) controlOf(focused).focus({ preventScroll: true });
      if (view.focus !== this.#pointed) this.reveal();
    }
    this.#pointed = -1;
  }

  /** Arranges the tables for the width that they have now. */
  fit() {
    for (const table of this.#list.querySelectorAll("div.table"))
      arrange(/** @type {HTMLElement} */ (table));
  }

  /** Lays controls over their pictures on the canvas. @param {number[][]} places @param {number} scale */
  lay(places, scale) {
    for (const [index, ...pixels] of places)
      for (const [i, side] of ["left", "top", "width", "height"].entries())
        this.#elements[index]?.style.setProperty(side, `${pixels[i] / scale}px`);
  }

  /** Scrolls to the focus, and to the text above it if no key could go further up. */
  reveal() {
    if (this.#focused?.contains(this.#list.querySelector("button"))) this.#list.scrollTop = 0;
    this.#focused?.scrollIntoView({ block: "nearest" });
  }
}
