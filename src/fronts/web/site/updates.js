// Installs the service worker, and notices when it has fetched a newer release.

/** @param {() => void} onUpdate Called once a reload would bring the newer release. */
export async function watchForUpdates(onUpdate) {
  try {
    const workers = navigator.serviceWorker;
    let hadWorker = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      if (hadWorker) onUpdate();
      hadWorker = true;
    });
    const registration = await workers.register("worker.js");
    // An installed game may be brought back for weeks without ever being loaded again.
    const check = () => {
      if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
    };
    document.addEventListener("visibilitychange", check);
    if (hadWorker) check();
  } catch {
    // Without TLS, or without storage, there are no workers. The game still plays online.
  }
}

/** Adds a file to the offline copy, once there is one. @param {string} file */
export async function keepOffline(file) {
  try {
    (await navigator.serviceWorker.ready).active?.postMessage(file);
  } catch {
    // There are no workers.
  }
}
