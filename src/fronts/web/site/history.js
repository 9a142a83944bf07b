// The browser's and the phone's Back go back one screen. For that, the history gets an entry of
// our own for each open screen, which the title takes away again so that Back then leaves.

// Entries outlast a reload.
let held = history.state?.depth ?? 0;
let address = location.href;
let wanted = 0;
let isUnwinding = false;
// A browser skips all of a page's entries if one is added that no gesture asked for.
let mayAdd = false;

/** Changes what the address bar shows, without a reload or an entry. @param {string} url */
export function setAddress(url) {
  history.replaceState({ depth: held }, "", url);
  address = location.href;
}

/** Whether the history is not about to change, which would cancel a reload. */
export const historyIsAtRest = () => !isUnwinding;

function addEntries() {
  while (!isUnwinding && held < wanted && (mayAdd || held === 0))
    history.pushState({ depth: ++held }, "");
}

/** @param {number} depth How many screens lie under the one on show. */
export function followDepth(depth) {
  // One more, since Back in a game pauses it and closes nothing.
  wanted = depth && depth + 1;
  if (!isUnwinding && wanted === 0 && held > 0) {
    isUnwinding = true;
    history.go(-held);
  }
  addEntries();
}

function onGesture() {
  mayAdd = true;
  addEntries();
}

/** @param {(wentBack: boolean) => void} onMove Must lead to followDepth(). */
export function listenToHistory(onMove) {
  setAddress(address);
  for (const gesture of ["keydown", "pointerup"])
    addEventListener(gesture, onGesture, { capture: true });
  addEventListener("popstate", ({ state }) => {
    // A link was pasted into this very tab.
    if (!state) return location.reload();
    const wentBack = !isUnwinding && state.depth < held;
    if (!isUnwinding) mayAdd = false;
    isUnwinding = false;
    held = state.depth;
    setAddress(address);
    onMove(wentBack);
  });
}
