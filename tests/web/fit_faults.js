// Runs in the page, for fit.test.js: finds what does not fit in the view on show.

const SLACK = 1.5;
const SMALLEST_TARGET = 24;
const SCROLLERS = "#items, [data-layout=finale] #heading";
// A longer word is an address, and may be broken.
const PLAIN_WORD = /(?<![^ ])[\p{Script=Latin}\p{Script=Cyrillic}\d]{2,26}(?![^ .,:?!])/gu;

const boxOf = (element) => element.getBoundingClientRect();
const screenBox = () => new DOMRect(0, 0, innerWidth, innerHeight);
const spansAcross = (outer, { left, right }) =>
  left >= outer.left - SLACK && right <= outer.right + SLACK;
const holds = (outer, box) =>
  spansAcross(outer, box) && box.top >= outer.top - SLACK && box.bottom <= outer.bottom + SLACK;
const meet = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

/** The boxes of a text's lines, without the leading that neighbours may share. */
function linesOf(node, start = 0, end = node.length) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()].map(
    ({ x, y, width, height }) => new DOMRect(x, y + 0.2 * height, width, 0.6 * height),
  );
}

// A first letter with a style of its own has a box of its own.
const areSeveral = (lines) => lines.some((line) => line.top > lines[0].bottom);

function* visibleTexts() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    if (!node.data.trim() || element.closest(".unseen")) continue;
    if (element.checkVisibility({ opacityProperty: true }))
      yield { node, element, lines: linesOf(node), list: element.closest(SCROLLERS) };
  }
}

function* textFaults(texts) {
  for (const { node, element, lines, list } of texts) {
    const own = element.closest(list ? ".cell, button" : "button, #notice, #menu, #hints");
    const isInSight = list ? (it) => spansAcross(boxOf(list), it) : (it) => holds(screenBox(), it);
    if (!lines.every((line) => (!own || holds(boxOf(own), line)) && isInSight(line)))
      yield `a text is cut: ${node.data}`;
    for (const { 0: word, index } of areSeveral(lines) ? node.data.matchAll(PLAIN_WORD) : [])
      if (areSeveral(linesOf(node, index, index + word.length))) yield `a word is broken: ${word}`;
  }
}

function* overlaps(texts) {
  const lines = texts.flatMap((text) => text.lines.map((box) => ({ ...text, box })));
  // What has scrolled out of the list lies on nothing outside it.
  const shows = ({ list, box }) => !list || holds(boxOf(list), box);
  for (const [i, a] of lines.entries())
    for (const b of lines.slice(i + 1))
      if (a.node !== b.node && meet(a.box, b.box) && (a.list === b.list || (shows(a) && shows(b))))
        yield `two texts overlap: ${a.node.data}, and ${b.node.data}`;
}

/** A menu's list may scroll. All of a card, and of the title's menu, must be in sight at once. */
function* controlFaults({ layout }) {
  const list = document.querySelector("#items");
  const mayScroll = layout === "menu" || layout === "finale";
  for (const control of document.querySelectorAll("#items :is(button, input), #hints button")) {
    if (!control.checkVisibility()) continue;
    const box = boxOf(control);
    const room = list.contains(control) ? boxOf(list) : screenBox();
    const fits =
      mayScroll && list.contains(control)
        ? spansAcross(room, box) && room.height >= Math.min(box.height, 100) - SLACK
        : holds(room, box);
    const isLarge = Math.min(box.width, box.height) >= SMALLEST_TARGET - SLACK;
    if (!fits || !isLarge || !holds(screenBox(), room))
      yield `a control is out of reach: ${control.textContent}`;
  }
}

/** In a folded table, each cell must be on the same line of its row as its heading is. */
function* foldFaults() {
  const shape = (line) =>
    String([...line.children].map((cell) => boxOf(cell).top > boxOf(line.children[0]).top + 8));
  for (const table of document.querySelectorAll(".folded"))
    if (new Set([...table.children].map(shape)).size > 1) yield "a table's lines fold differently";
}

/** The scene is swept on the understanding that the page leaves it this much. */
function* roomFaults(page, device) {
  const { width, height } = boxOf(document.querySelector("canvas"));
  const [left, top] = page.cardCorner(1);
  const hasCard = page.view.layout === "dialog" || page.view.layout === "result";
  const has = hasCard ? [left || width, top || height] : [width, height];
  const { layout } = page.view;
  const least = hasCard ? device.withCard : layout === "map" ? device.canvas : device.least;
  const isScene = hasCard || layout === "board" || layout === "map";
  if (isScene && has.some((side, i) => side < least[i] - SLACK))
    yield `the board has only ${has.map(Math.round).join("x")}`;
}

/** The map's controls lie unseen on the canvas, where the scene's own sweep checks them. */
export function faultsOf(page, device) {
  const texts = [...visibleTexts()];
  const controls = page.view.layout === "map" ? [] : controlFaults(page.view);
  return [
    ...textFaults(texts),
    ...overlaps(texts),
    ...controls,
    ...foldFaults(),
    ...roomFaults(page, device),
  ];
}
