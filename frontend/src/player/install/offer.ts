/** The browser's offer to install. It comes once and early, so this module loads with the app. */

import { signal } from "@preact/signals";

interface InstallOffer extends Event {
  prompt: () => Promise<{ outcome: "accepted" | "dismissed" }>;
}

export const offer = signal<InstallOffer | undefined>(undefined);

addEventListener("beforeinstallprompt", (event) => {
  // The browser's own bar would cover a question.
  event.preventDefault();
  offer.value = event as InstallOffer;
});
