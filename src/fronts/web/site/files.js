// Files that leave the page, and links and files that come into it.

/** @import {Game, Reply, Request, Send} from "./game.js" */
import { importLater } from "./download.js";
import { N_ } from "./words.js";

// As formats/backup.h has it. No other file may be as large.
const MAX_BYTES = 200 * 1024 * 1024;

/** @type {File | undefined} */
let dropped;

/** @param {string} name @param {BlobPart} content @param {string} type @returns {Reply} */
function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // A browser may take its time over asking where to put it.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
  return { text: name };
}

/** @returns {Promise<File | undefined>} */
function pickFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  });
}

/** @param {Request} request @returns {Promise<Reply>} */
async function readFile({ key }) {
  const file = key ? dropped : await pickFile();
  dropped = undefined;
  if (!file) return key ? { failure: N_("that is not a link of Snake") } : {};
  if (file.size > MAX_BYTES) return { failure: N_("the file is too large; the limit is 200 MB") };
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 65534: "utf-16le", 65279: "utf-16be" }[bytes[0] * 256 + bytes[1]];
  return { text: `${file.name}\n${new TextDecoder(encoding).decode(bytes)}` };
}

export const FILE_SERVICES = {
  readFile,
  saveFile: (/** @type {Request} */ { name, text }) =>
    download(name, text, "application/octet-stream"),
  /** @param {Request} request @param {Game} game @returns {Promise<Reply>} */
  async saveGif({ name, text, key }, game) {
    try {
      const { drawGif } = /** @type {typeof import("./gif.js")} */ (await importLater("gif.js"));
      return download(name, await drawGif(game, text, key), "image/gif");
    } catch {
      return { failure: N_("the part of the game that makes GIFs could not be loaded") };
    }
  },
};

/** @param {Send} send */
export function listenToArrivals(send) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    dropped = event.dataTransfer?.files[0];
    send({ kind: "paste", text: dropped?.name ?? event.dataTransfer?.getData("text") });
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    // A field takes whatever is not a link to a replay or a level.
    const isForField =
      event.target instanceof HTMLInputElement && !/(^|#)(replay|beat|level)\d+-/.test(text);
    if (isForField) return;
    event.preventDefault();
    send({ kind: "paste", text });
  });
}
