// A view's QR code, a pixel to a module. The style sheet enlarges it.

const MARGIN = 4;

/** @param {HTMLCanvasElement} canvas @param {string} text */
export function showQr(canvas, text) {
  const rows = text.split("\n").slice(0, -1);
  canvas.hidden = !text;
  canvas.width = canvas.height = rows.length + 2 * MARGIN;
  const context = canvas.getContext("2d");
  for (const [y, row] of rows.entries())
    for (const [x, module] of [...row].entries())
      if (module === "1") context?.fillRect(MARGIN + x, MARGIN + y, 1, 1);
}
