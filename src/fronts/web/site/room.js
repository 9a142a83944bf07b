// A room's WebSocket, and the seat in it. The app's messages are lines, as in base/hex.h.

/** @import {Reply, Request} from "./game.js" */
import { setAddress } from "./history.js";
import { N_ } from "./words.js";

/** @param {ArrayBuffer} bytes */
const lineOf = (bytes) =>
  `${Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("")}\n`;

/** @param {string} line */
const bytesOf = (line) => Uint8Array.from(line.match(/../g) ?? [], (pair) => parseInt(pair, 16));

class Line {
  #socket;
  #unread = "";
  /** @type {Reply | undefined} */
  #end;
  /** @type {((reply: Reply) => void) | undefined} */
  #waiting;

  /** @param {string} url */
  constructor(url) {
    const socket = new WebSocket(url.replace(/^http/i, "ws"));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.#tell({});
    socket.onclose = () => this.close();
    socket.onmessage = ({ data }) => {
      if (data instanceof ArrayBuffer) this.#unread += lineOf(data);
      this.#tellNews();
    };
    this.#socket = socket;
  }

  /** @param {Reply} reply */
  #tell(reply) {
    this.#waiting?.(reply);
    this.#waiting = undefined;
  }

  #tellNews() {
    if (!this.#waiting || !(this.#unread || this.#end)) return;
    this.#tell(this.#unread ? { text: this.#unread } : /** @type {Reply} */ (this.#end));
    this.#unread = "";
  }

  /** First its opening, and then its messages. @returns {Promise<Reply>} */
  news() {
    return new Promise((resolve) => {
      this.#waiting = resolve;
      this.#tellNews();
    });
  }

  /** @param {string} lines */
  send(lines) {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    for (const line of lines.split("\n").slice(0, -1)) this.#socket.send(bytesOf(line));
  }

  close() {
    this.#socket.close();
    const failure = navigator.onLine ? N_("the server cannot be reached") : N_("you are offline");
    this.#end = { failure, mayRetry: true };
    this.#tellNews();
  }
}

/** @type {Line | undefined} */
let line;

/** @param {Request} request @returns {Reply | Promise<Reply>} */
function connect({ key }) {
  line?.close();
  try {
    line = new Line(key);
    return line.news();
  } catch {
    return { failure: N_("this page cannot reach that server; open the link itself") };
  }
}

// Each tab is a player of its own. One that closes leaves its seat for the next to open the link.
const SEAT = "snake-seat-1";

addEventListener("pagehide", () => {
  try {
    const seat = sessionStorage.getItem(SEAT);
    if (seat) localStorage.setItem(SEAT, seat);
  } catch {
    // Without storage there is no seat to keep.
  }
});

/** @param {Request} request */
function keepSeat({ key, text }) {
  if (localStorage.getItem(SEAT) === sessionStorage.getItem(SEAT)) localStorage.removeItem(SEAT);
  if (text) sessionStorage.setItem(SEAT, `${key} ${text}`);
  else sessionStorage.removeItem(SEAT);
  // A reload must come back to the room, however the player came into it.
  setAddress(location.pathname + location.search + (text ? key.slice(key.indexOf("#")) : ""));
}

/** @param {Request} request @returns {Reply} */
function findSeat({ key }) {
  const seats = [sessionStorage, localStorage].map((store) => store.getItem(SEAT));
  const seat = seats.find((text) => text?.startsWith(`${key} `));
  if (seat === seats[1]) localStorage.removeItem(SEAT);
  return { text: seat?.slice(key.length + 1) };
}

export const ROOM_SERVICES = {
  connect,
  receive: () => line?.news(),
  send: (/** @type {Request} */ { text }) => line?.send(text),
  disconnect: () => line?.close(),
  keepSeat,
  findSeat,
};
