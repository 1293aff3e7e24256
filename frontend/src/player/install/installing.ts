import { signal } from "@preact/signals";
import { offer } from "./offer";

export const isInstalled = signal(matchMedia("(display-mode: standalone)").matches);

// An iPad calls itself a Mac, but no Mac has a touch screen.
export const isIos =
  /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

addEventListener("appinstalled", () => {
  isInstalled.value = true;
});

export async function install() {
  const choice = await offer.value?.prompt();
  // An offer can be shown only once.
  offer.value = undefined;
  if (choice?.outcome === "accepted") isInstalled.value = true;
}
