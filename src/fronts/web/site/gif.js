// Makes an animated GIF of a replay (pictures/film/film.h). It is fetched only when one is asked for.

/** @import {Game} from "./game.js" */
import { GifWriter } from "omggif";
import { Painter } from "./painter.js";

const INK_COUNT = 256;
const INK_NONE = 0;
const KEEP_THE_IMAGE = 1;

/** Lets the page be drawn and used. A timer would crawl in a hidden tab. */
function pause() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

/** A canvas has red in its lowest byte. @param {number} colour */
const toRgb = (colour) => ((colour & 255) << 16) | (colour & 0xff00) | (colour >> 16);

/**
 * @param {Game} game @param {number} film @param {HTMLCanvasElement} canvas
 * @param {number} room The address of room for the canvas's pixels.
 */
async function shoot(game, film, canvas, room) {
  const { width, height } = canvas;
  const pen = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  const painter = new Painter(canvas);
  /** @type {number[]} */
  const bytes = [];
  let writer;
  for (
    let frame = game.call("web_film_next", film);
    frame;
    frame = game.call("web_film_next", film)
  ) {
    painter.paint(game, JSON.parse(game.text(frame)));
    new Uint8Array(game.memory).set(pen?.getImageData(0, 0, width, height).data ?? [], room);
    const image = game.call("web_film_take", film, room);
    if (!image) continue;
    const [x, y, across, down, delay, pixels, colours] = new Uint32Array(game.memory, image, 7);
    const palette = Array.from(new Uint32Array(game.memory, colours, INK_COUNT), toRgb);
    writer ??= new GifWriter(bytes, width, height, { loop: 0, palette });
    const inks = new Uint8Array(game.memory, pixels, across * down);
    writer.addFrame(x, y, across, down, inks, {
      delay,
      transparent: INK_NONE,
      disposal: KEEP_THE_IMAGE,
    });
    await pause();
  }
  return Uint8Array.from(bytes.slice(0, writer?.end()));
}

/** @param {Game} game @param {string} replay @param {string} look */
export async function drawGif(game, replay, look) {
  const film = game.call("web_film_create", replay, look);
  if (!film) throw new Error("the replay is not sound");
  // In the page, from which the painter takes its fonts.
  const canvas = document.body.appendChild(document.createElement("canvas"));
  Object.assign(canvas, {
    hidden: true,
    width: game.call("web_film_width", film),
    height: game.call("web_film_height", film),
  });
  const room = game.call("malloc", 4 * canvas.width * canvas.height);
  try {
    for (;;) {
      const bytes = await shoot(game, film, canvas, room);
      if (!game.call("web_film_retakes", film, bytes.length)) return bytes;
    }
  } finally {
    canvas.remove();
    game.call("free", room);
    game.call("web_film_destroy", film);
  }
}
