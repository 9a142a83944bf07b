// The WebAssembly module (web.h) as JavaScript functions, and the types that they trade.

/**
 * @typedef {object} Item
 * @property {"button"|"choice"|"toggle"|"field"|"text"|"heading"|"row"|"chart"|"day"} kind
 * @property {string} label
 * @property {string} value
 * @property {string} help
 * @property {string[]} cells
 * @property {boolean} on
 * @property {number} medal
 * @property {boolean} focusable
 * @property {string} action
 * @property {number} [picture] The same for pictures that are the same.
 * @property {boolean} [live] Its picture is moving.
 *
 * @typedef {{key: number, name: string, label: string}} Hint
 *
 * @typedef {object} View
 * @property {"title"|"menu"|"board"|"dialog"|"result"|"map"|"finale"} layout
 * @property {string} language Its code, such as "pt_BR".
 * @property {number} page Changes when another screen opens.
 * @property {number} depth How many screens lie under it.
 * @property {"swipe"|"dpad"|"dpad-left"|"halves"} touch
 * @property {string[]} arrows The names of the buttons that steer, from up, clockwise.
 * @property {boolean} moving
 * @property {"card"|"score"|"field"|"below"} titlePlace
 * @property {boolean} rounded
 * @property {boolean} mono
 * @property {Record<string, number>} colours
 * @property {boolean} still The player wants less motion.
 * @property {number} volume
 * @property {number} tune
 * @property {number} musicVolume 0 while no tune plays.
 * @property {number} medal Of a result: 1 to 3 from bronze to gold, or 0.
 * @property {string} title
 * @property {string} subtitle
 * @property {string} notice
 * @property {Item[]} items
 * @property {number[]} chart
 * @property {string} qr A line for each row, with "1" for dark; or empty.
 * @property {number} focus
 * @property {boolean} typing
 * @property {boolean} drawing The pointer draws on the board.
 * @property {boolean} newBest
 * @property {(number | string)[]} tally Of a result: the score or the time, or each snake's rounds.
 * @property {boolean} endsMatch
 * @property {Hint[]} hints
 * @property {{label: string, help: string, key: string, on?: boolean, idle: boolean}[]} palette
 * @property {string} score
 * @property {string} status
 * @property {string} aim
 * @property {string[]} stats Labels and values by turns.
 *
 * @typedef {object} Frame
 * @property {number} shapes An address in the module's memory.
 * @property {number} shapeCount
 * @property {number} text An address.
 * @property {number[]} sounds
 * @property {number[][]} buttons Of the palette: an index, then a left, top, width and height.
 * @property {boolean} animating
 * @property {number[][]} places Of the items that the scene drew: index, left, top, width, height.
 * @property {Record<string, number>} menu Its left, top, width and height, in pixels.
 *
 * @typedef {object} Input
 * @property {"key"|"pad"|"swipe"|"point"|"choose"|"text"|"back"|"paste"|"layout"|"interrupt"|"hide"|"show"|"keep"} kind
 * @property {number} [key]
 * @property {number} [index]
 * @property {number} [step]
 * @property {number} [across] How many pictures stand side by side.
 * @property {string} [text]
 *
 * @typedef {(input: Input) => void} Send
 *
 * @typedef {object} Request Text that it lacks is empty.
 * @property {string} kind
 * @property {string} key
 * @property {string} name
 * @property {string} text
 * @property {string} score
 * @property {number} id
 * @property {string} expected
 * @property {boolean} overwrites
 * @property {number} sendTo
 * @property {ScoreQuery} query
 *
 * @typedef {{kind: string, table: string, value: number, offset: number, limit: number}} ScoreQuery
 *
 * @typedef {{id: number, rank: number, score: number, ticks: number, time_ms?: number,
 *   duration_ms?: number, isNamed?: boolean, name: string}} Leader
 *
 * @typedef {object} Reply
 * @property {string} [failure]
 * @property {boolean} [mayRetry]
 * @property {boolean} [taken]
 * @property {number} [number] A rank.
 * @property {[name: string, value: string][]} [settings]
 * @property {{key: string, text: string, writtenAt: number}[]} [notes]
 * @property {string} [text]
 * @property {{id: number, score: string}[]} [scores]
 * @property {[key: string, text: string][]} [levels]
 * @property {Leader[]} [leaders]
 */

/** The keys that are not characters, as app/input.h numbers them. */
export const Press = {
  ArrowUp: 0x110000,
  ArrowRight: 0x110001,
  ArrowDown: 0x110002,
  ArrowLeft: 0x110003,
  Enter: 0x110004,
  Escape: 0x110005,
  Backspace: 0x110006,
  Delete: 0x110006,
  Tab: 0x110007,
  PageUp: 0x110008,
  PageDown: 0x110009,
  Home: 0x11000a,
  End: 0x11000b,
};

/** What the editor takes with Ctrl, by its letter. */
export const Command = { z: 0x11000c, y: 0x11000d, s: 0x11000e };

/** As scene/scene.h numbers them. */
export const Pointer = { move: 0, down: 1, otherDown: 2, up: 3 };

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const unixTime = () => Date.now() / 1000;

export class Game {
  /** @type {Record<string, (...values: unknown[]) => number>} */
  #exports;
  #memory;
  /** @type {WebAssembly.Instance | undefined} */
  #late;
  #now = 0;
  #lastView = { json: "", view: /** @type {View | undefined} */ (undefined) };

  /**
   * @param {ArrayBuffer} bytes
   * @param {(text: string, font: number, size: number) => number} measure
   * @param {() => BufferSource} lateBytes Called if late code is needed before addLateCode().
   */
  static async load(bytes, measure, lateBytes) {
    // The C library links these for stderr, which only a failed assertion writes to.
    const unsupported = () => 58;
    /** @type {(address: number, font: number, size: number) => number} */
    const page_measure = (address, font, size) => measure(game.text(address), font, size);
    /** @param {number} time */
    const page_utc_offset = (time) => -60 * new Date(time * 1000).getTimezoneOffset();
    // Each stands in the function table, at the place that is its name, until the late code does.
    /** @type {(_: object, place: string) => (...values: unknown[]) => unknown} */
    const standIn =
      (_, place) =>
      (...values) => {
        game.#linkLateCode(new WebAssembly.Module(lateBytes()));
        const table = /** @type {WebAssembly.Table} */ (instance.exports.__indirect_function_table);
        return table.get(Number(place))(...values);
      };
    const { instance } = await WebAssembly.instantiate(bytes, {
      placeholder: new Proxy({}, { get: standIn }),
      page: { page_measure, page_utc_offset, page_sine: Math.sin, page_cosine: Math.cos },
      wasi_snapshot_preview1: {
        fd_close: unsupported,
        fd_seek: unsupported,
        fd_write: unsupported,
        proc_exit: unsupported,
      },
    });
    const game = new Game(instance.exports);
    return game;
  }

  /** @param {any} exports */
  constructor(exports) {
    this.#exports = exports;
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    exports._initialize();
  }

  /** @param {WebAssembly.Module} module */
  #linkLateCode(module) {
    this.#late ??= new WebAssembly.Instance(module, { primary: this.#exports });
  }

  /** Adds the functions that a first game does not need. @param {ArrayBuffer} bytes */
  async addLateCode(bytes) {
    this.#linkLateCode(await WebAssembly.compile(bytes));
  }

  /** Valid until the next call, which may grow the memory. */
  get memory() {
    return this.#memory.buffer;
  }

  /** @param {number} address */
  text(address) {
    const bytes = new Uint8Array(this.memory, address);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** @param {string} text */
  #lend(text) {
    const bytes = encoder.encode(`${text}\0`);
    const address = this.#exports.malloc(bytes.length);
    new Uint8Array(this.memory).set(bytes, address);
    return address;
  }

  /**
   * Calls a function of the module, which borrows a copy of each string.
   * @param {string} name
   * @param {(string | number | boolean)[]} values
   */
  call(name, ...values) {
    const passed = values.map((value) => (typeof value === "string" ? this.#lend(value) : value));
    const result = this.#exports[name](...passed);
    for (const [i, value] of values.entries())
      if (typeof value === "string") this.#exports.free(passed[i]);
    return result;
  }

  /** A frame's time can be earlier than an event before it, but the app's never goes back. */
  setTime(now = performance.now()) {
    this.#now = Math.max(this.#now, now);
  }

  /**
   * @param {[name: string, value: string][]} settings
   * @param {{server: string, link: string, hasTouch: boolean}} options
   */
  start(settings, { server, link, hasTouch }) {
    for (const [name, value] of settings) this.call("web_setting", name, value);
    const entropy = Math.random() * 2 ** 32;
    this.setTime();
    const locales = navigator.languages.join(":");
    this.call("web_start", server, link, locales, hasTouch, entropy, unixTime(), this.#now);
  }

  /** @param {Input} input */
  input({ kind, key = 0, index = 0, step = 0, across = 0, text = "" }) {
    this.setTime();
    this.call("web_input", kind, key, index, step, across, text, unixTime(), this.#now);
  }

  /** @param {number} action @param {number} x @param {number} y */
  point(action, x, y) {
    this.setTime();
    this.call("web_point", action, x, y, this.#now);
  }

  /** Whether a press is the second half of a double tap. @param {number} x @param {number} y */
  tapIsStray(x, y) {
    this.setTime();
    return Boolean(this.call("web_tap_is_stray", x, y, this.#now));
  }

  /** @param {"web_touch" | "web_wheel"} name @param {(number | boolean)[]} values */
  gesture(name, ...values) {
    this.setTime();
    this.call(name, ...values, this.#now);
  }

  /** Does what is due. */
  advance() {
    this.call("web_advance", unixTime(), this.#now);
  }

  /** When to advance next, or a negative time for never. */
  nextWake() {
    return this.call("web_next_wake");
  }

  /** Whether what a link opened is still on show. */
  showsLink() {
    return Boolean(this.call("web_shows_link"));
  }

  /** The same object for as long as nothing in it changes. @returns {View} */
  view() {
    const json = this.text(this.call("web_view", this.#now));
    if (json !== this.#lastView.json) this.#lastView = { json, view: JSON.parse(json) };
    return /** @type {View} */ (this.#lastView.view);
  }

  /** @param {{width: number, height: number, scale: number}} surface @returns {Frame} */
  draw({ width, height, scale }) {
    return JSON.parse(this.text(this.call("web_draw", width, height, scale, this.#now)));
  }

  /** Only just after draw(). @param {number} item @param {{width: number, height: number, scale: number}} surface @returns {Frame} */
  drawPicture(item, { width, height, scale }) {
    const json = this.call("web_draw_picture", item, width, height, scale, this.#now);
    return JSON.parse(this.text(json));
  }

  /** @param {"sound" | "music"} kind @param {number[]} values As web_sound or web_music takes. */
  samples(kind, ...values) {
    const length = this.call(`web_${kind}_length`, ...values);
    const address = this.call(`web_${kind}`, ...values);
    const samples = new Float32Array(this.memory, address, length).slice();
    this.call("free", address);
    return samples;
  }

  /** @returns {Generator<[Request, (reply: Reply) => void]>} Each with the way to answer it. */
  *requests() {
    for (;;) {
      const address = this.call("web_take_request");
      if (!address) return;
      const request = JSON.parse(this.text(this.call("web_request", address)));
      yield [request, (reply) => this.#reply(address, reply)];
    }
  }

  /** @param {number} request @param {Reply} reply */
  #reply(request, { failure = "", mayRetry = false, taken = false, number = 0, text, ...lists }) {
    for (const [name, value] of lists.settings ?? []) this.call("web_setting", name, value);
    for (const note of lists.notes ?? [])
      this.call("web_add_note", note.key, note.text, note.writtenAt);
    for (const { id, score } of lists.scores ?? []) this.call("web_add_score", id, score);
    for (const [key, file] of lists.levels ?? []) this.call("web_add_level", key, file);
    for (const { id, rank, score, ticks, name, ...more } of lists.leaders ?? []) {
      const rest = [more.time_ms ?? 0, more.duration_ms ?? 0, more.isNamed ?? false, String(name)];
      this.call("web_add_leader", id, rank, score, ticks, ...rest);
    }
    this.setTime();
    this.call("web_reply", request, taken, mayRetry, failure, number, text ?? 0, this.#now);
  }
}
