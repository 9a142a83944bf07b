// Paints the scene's shapes (scene/shape.h) on a canvas that is sharp at any pixel density.

/** @import {Frame, Game} from "./game.js" */
/** @typedef {(pen: CanvasRenderingContext2D, values: Float32Array) => void} Paint */

const SHAPE_WORDS = 8;
const [TEXT, CLIP] = [4, 5];
const TURN = 2 * Math.PI;
const MAX_WIDTHS = 500;

/** @type {Paint} */
function box(pen, [x, y, width, height, radius, stroke]) {
  if (!radius && !stroke) return pen.fillRect(x, y, width, height);
  pen.roundRect(x, y, width, height, Math.max(radius, 0));
  if (stroke && 2 * stroke < Math.min(width, height)) {
    const inner = Math.max(radius - stroke, 0);
    pen.roundRect(x + stroke, y + stroke, width - 2 * stroke, height - 2 * stroke, inner);
  }
  pen.fill("evenodd");
}

/** @type {Paint} */
function line(pen, [x, y, radius, x2, y2, radius2]) {
  const distance = Math.hypot(x2 - x, y2 - y);
  // The sides leave each disc at this angle from the axis: 0 or π if one holds the other.
  const lean = Math.acos(Math.max(-1, Math.min(1, (radius - radius2) / (distance || 1e-6))));
  const axis = Math.atan2(y2 - y, x2 - x);
  if (lean < Math.PI) pen.arc(x, y, Math.max(radius, 0), axis + lean, axis - lean + TURN);
  if (lean > 0) pen.arc(x2, y2, Math.max(radius2, 0), axis - lean, axis + lean);
  pen.fill();
}

/** @type {Paint} */
function arc(pen, [x, y, radius, stroke, start, sweep]) {
  if (stroke <= 0) return;
  pen.strokeStyle = pen.fillStyle;
  pen.lineWidth = stroke;
  pen.lineCap = "round";
  pen.arc(x, y, Math.max(radius, 0), start, start + sweep);
  pen.stroke();
}

/** @type {Paint} */
function triangle(pen, [x, y, x2, y2, x3, y3]) {
  pen.moveTo(x, y);
  pen.lineTo(x2, y2);
  pen.lineTo(x3, y3);
  pen.fill();
}

/** @type {Paint} */
function clip(pen, [x, y, width, height]) {
  pen.restore();
  pen.save();
  pen.rect(x, y, width, height);
  pen.clip();
}

// In the order of ShapeKind, as far as TEXT.
const PAINTS = [box, line, arc, triangle];

/** @param {number} colour 0xAARRGGBB */
export function cssColour(colour) {
  const rgba = ((colour << 8) | (colour >>> 24)) >>> 0;
  return `#${rgba.toString(16).padStart(8, "0")}`;
}

export class Painter {
  surface = { width: 0, height: 0, scale: 1 };
  #pen;
  #fonts;
  /** @type {Map<string, number>} */
  #widths = new Map();

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    const style = getComputedStyle(canvas);
    const [sans, mono] = [style.getPropertyValue("--sans"), style.getPropertyValue("--mono")];
    // In the order of Font.
    this.#fonts = [`400 SIZE ${sans}`, `700 SIZE ${sans}`, `700 SIZE ${mono}`];
  }

  /**
   * Calls back, before the browser next paints, whenever the canvas needs painting anew.
   * @param {() => void} repaint
   */
  watch(repaint) {
    const { canvas } = this.#pen;
    const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
      const scale = devicePixelRatio;
      // The browser's own count of pixels is exact, but is wrong on an emulated screen.
      const pixels = (/** @type {number} */ points, exact = Number.NaN) =>
        Math.max(1, Math.abs(exact - points * scale) < 2 ? exact : Math.round(points * scale));
      canvas.width = pixels(contentRect.width, devicePixelContentBoxSize?.[0].inlineSize);
      canvas.height = pixels(contentRect.height, devicePixelContentBoxSize?.[0].blockSize);
      this.surface = { width: canvas.width, height: canvas.height, scale };
      repaint();
    });
    const countsPixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    const observe = () => {
      observer.disconnect();
      observer.observe(canvas, { box: countsPixels ? "device-pixel-content-box" : "content-box" });
      // WebKit counts no pixels, so its observer misses a move to a screen of another density.
      const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener("change", observe, { once: true });
    };
    observe();
    canvas.addEventListener("contextrestored", repaint);
  }

  /** @param {number} font @param {number} size */
  #useFont(font, size) {
    this.#pen.font = this.#fonts[font].replace("SIZE", `${size}px`);
  }

  /** @param {string} text @param {number} font @param {number} size */
  measure(text, font, size) {
    const key = `${font} ${size} ${text}`;
    let width = this.#widths.get(key);
    if (width === undefined) {
      if (this.#widths.size === MAX_WIDTHS) this.#widths.clear();
      this.#useFont(font, size);
      width = this.#pen.measureText(text).width;
      this.#widths.set(key, width);
    }
    return width;
  }

  /** @param {Game} game @param {Frame} frame */
  paint(game, frame) {
    const pen = this.#pen;
    const words = new Uint32Array(game.memory, frame.shapes, frame.shapeCount * SHAPE_WORDS);
    const floats = new Float32Array(game.memory, frame.shapes, words.length);
    /** @type {number | undefined} */
    let colour;
    pen.save();
    for (let at = 0; at < words.length; at += SHAPE_WORDS) {
      const kind = words[at];
      const values = floats.subarray(at + 2, at + SHAPE_WORDS);
      if (colour !== words[at + 1]) {
        colour = words[at + 1];
        pen.fillStyle = cssColour(colour);
      }
      pen.beginPath();
      if (kind === CLIP) {
        clip(pen, values);
        colour = undefined;
      } else if (kind === TEXT) {
        this.#useFont(words[at + 7] >>> 16, values[2]);
        pen.fillText(game.text(frame.text + words[at + 6]), values[0], values[1]);
      } else {
        PAINTS[kind](pen, values);
      }
    }
    pen.restore();
  }
}
