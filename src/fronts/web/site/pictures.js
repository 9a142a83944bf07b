// The small canvases of the items that have pictures. Each is painted only when it has changed.

/** @import {Game, View} from "./game.js" */
import { byId } from "./dom.js";
import { Painter } from "./painter.js";

/** @type {WeakMap<Element, {painter: Painter, shown: string}>} */
const easels = new WeakMap();

const canvases = () => byId("items").getElementsByTagName("canvas");

/** How many stand side by side, for the arrow keys. */
export function picturesAcross() {
  const grid = canvases()[0]?.closest(".grid");
  return grid ? getComputedStyle(grid).gridTemplateColumns.split(" ").length : 0;
}

/** Returns whether one is moving. @param {Game} game @param {View} view @param {number} scale */
export function paintPictures(game, view, scale) {
  const pictured = [...view.items.entries()].filter(([, item]) => item.picture !== undefined);
  let isAnimating = false;
  for (const [n, [index, { picture, live }]] of pictured.entries()) {
    const canvas = canvases()[n];
    const width = Math.round(canvas.clientWidth * scale);
    const height = Math.round(canvas.clientHeight * scale);
    const easel = easels.get(canvas) ?? { painter: new Painter(canvas), shown: "" };
    const shown = [picture, live, width, height].join();
    if (!width || !height || (shown === easel.shown && !live)) continue;
    if (shown !== easel.shown) Object.assign(canvas, { width, height });
    easels.set(canvas, { ...easel, shown });
    const frame = game.drawPicture(index, { width, height, scale });
    easel.painter.paint(game, frame);
    isAnimating ||= frame.animating;
  }
  return isAnimating;
}
