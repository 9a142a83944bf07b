// Gets the parts of the WebAssembly: from the host, or from the page if the game is one file.

export const isOneFile = document.getElementById("snake.wasm") !== null;

/** @param {string} text With one byte in each character. */
const bytesOf = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

/** @param {string} name */
export async function download(name) {
  if (!isOneFile) return fetch(name);
  const packed = new Blob([bytesOf(atob(document.getElementById(name)?.textContent ?? ""))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
}

/** Holds up the page. It is for a player who needs a part before it has come. @param {string} name */
export function downloadNow(name) {
  const request = new XMLHttpRequest();
  request.open("GET", name, false);
  // Such a request can give only text, and this kind keeps every byte.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  return bytesOf(request.responseText);
}

/** A script that is fetched only when it is needed. @param {string} name @returns {Promise<unknown>} */
export async function importLater(name) {
  if (!isOneFile) return import(new URL(name, location.href).href);
  const script = new Blob([await (await download(name)).text()], { type: "text/javascript" });
  return import(URL.createObjectURL(script));
}
