// Keeps the second half of a double tap from whatever has opened beneath it.

/** @param {(x: number, y: number) => boolean} isStray */
export function dropStrayTaps(isStray) {
  let strays = false;
  /** @param {PointerEvent} event */
  function judge(event) {
    strays = event.isPrimary && isStray(event.clientX, event.clientY);
    if (strays) event.stopPropagation();
  }
  /** A click that comes from a key has no count. @param {MouseEvent} event */
  function drop(event) {
    if (strays && event.detail > 0) event.stopPropagation();
    strays = false;
  }
  addEventListener("pointerdown", judge, { capture: true });
  addEventListener("click", drop, { capture: true });
}
