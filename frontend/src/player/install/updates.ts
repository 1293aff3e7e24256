/** Moves an open page to a new version of the app, at a moment when the player loses nothing by it. */

import { t } from "@/i18n/install";
import { toast } from "@/ui/Toast";
import { canHaveWorker, registerWorker } from "./worker";

const CHECK_EVERY_MS = 30 * 60_000;

let isOutdated = false;
let lacksAFile = false;

const reload = () => location.reload();
const isBusy = () => !!document.querySelector(".question, form, dialog[open]");

/** Call when the player has gone to another page. */
export function onNavigated() {
  if (isOutdated) reload();
}

function onWorkerMessage({ data }: MessageEvent<{ entry: string }>) {
  isOutdated = !document.querySelector(`script[src="${data.entry}"]`);
  if (!isOutdated || isBusy()) return;
  if (document.hidden || lacksAFile) reload();
  else toast(t.updateReady, { action: { label: t.update, run: reload } });
}

/** Registers the service worker and watches it. The result stops the watch, as before a hosted game. */
export function watchUpdates() {
  if (!canHaveWorker) return;
  const stop = new AbortController();
  const options = { signal: stop.signal };
  const check = () =>
    registerWorker()
      .then((registration) => registration.update())
      // Offline, or the server is restarting. The next check tries again.
      .catch(() => {});

  navigator.serviceWorker.addEventListener("message", onWorkerMessage, options);
  addEventListener("online", check, options);
  addEventListener(
    "vite:preloadError",
    () => {
      lacksAFile = true;
      check();
    },
    options,
  );
  document.addEventListener(
    "visibilitychange",
    () => {
      if (!document.hidden) check();
      else if (isOutdated && !isBusy()) reload();
    },
    options,
  );
  const timer = setInterval(check, CHECK_EVERY_MS);
  check();
  return () => {
    stop.abort();
    clearInterval(timer);
  };
}
