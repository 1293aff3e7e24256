/**
 * One worker per site. Pages come from the network whenever there is one, so a new worker can take over at once:
 * it changes nothing on screen, and each open page picks its own moment to reload.
 */

import { app, worker } from "./app";
import { dropOldVersions, keepVersion, respond } from "./offline";
import { openPage, renewSubscription, show } from "./push";

async function takeOver() {
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) page.postMessage({ entry: app.entry });
  await dropOldVersions();
}

worker.addEventListener("install", (event) => event.waitUntil(keepVersion().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const response = respond(event.request);
  if (response) event.respondWith(response);
});
worker.addEventListener("push", (event) => event.waitUntil(show(event.data)));
worker.addEventListener("notificationclick", (event) => event.waitUntil(openPage(event.notification)));
worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renewSubscription(event)));
