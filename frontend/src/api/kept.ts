/**
 * The last replies to a few queries, for reading offline. They lie in one cache named after the viewer, which goes as
 * soon as the viewer changes. Today's set is never among them.
 */

import { signal } from "@preact/signals";

const KEPT_QUERIES = /^\s*query (Session|StudyRoom|SavedQuestions|Archive|ArchivedSet)\b/;
const PREFIX = "replies:";
const GUEST = `${PREFIX}guest`;
const MOST_ENTRIES = 120;

/** Whether the page has shown a kept reply since it last reached the server. */
export const showsKept = signal(false);

let knowViewer: (cacheName: string) => void;
let cacheName: Promise<string | undefined> = new Promise((resolve) => {
  knowViewer = resolve;
});

// Over plain HTTP there are no caches, and a private window or a full disk may refuse them. The app works without.
const quietly = <T>(work: () => Promise<T>) => work().catch(() => undefined);
const viewersCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

function keyOf(query: string, variables: unknown) {
  const name = KEPT_QUERIES.exec(query)?.[1];
  // The query's length tells it from another version's, whose reply may have another shape.
  return name && `/kept/${name}/${query.length}?${encodeURIComponent(JSON.stringify(variables))}`;
}

export function keep(query: string, variables: unknown, data: unknown) {
  showsKept.value = false;
  const key = keyOf(query, variables);
  if (!key) return;
  quietly(async () => {
    const name = await cacheName;
    if (!name) return;
    const cache = await caches.open(name);
    const json = JSON.stringify(data);
    await cache.put(key, new Response(json));
    if (key.includes("SavedQuestions")) await cache.addAll([...new Set(json.match(/\/media\/images\/\w+\.webp/g))]);
    for (const oldest of (await cache.keys()).slice(0, -MOST_ENTRIES)) await cache.delete(oldest);
  });
}

export async function recall(query: string, variables: unknown) {
  const key = keyOf(query, variables);
  const data = key && (await quietly(async () => (await caches.match(key))?.json()));
  if (!data) return;
  showsKept.value = true;
  // The kept `now` would set the clock back.
  return { ...data, now: new Date().toISOString() };
}

/** Call with the server's word on who is looking. It also notices a session that has ended elsewhere. */
export function keepFor(viewerId: string | undefined) {
  const name = viewerId ? PREFIX + viewerId : GUEST;
  knowViewer(name);
  cacheName = cacheName.then((open) => open && name);
  quietly(async () => {
    const others = (await viewersCaches()).filter((other) => other !== name);
    await Promise.all(others.map((other) => caches.delete(other)));
    if (others.some((other) => other !== GUEST)) await endPushes();
  });
}

/** Drops all that is kept, and keeps nothing more until the app loads again. */
export function forgetKept() {
  cacheName = Promise.resolve(undefined);
  return quietly(async () => Promise.all((await viewersCaches()).map((name) => caches.delete(name))));
}

/** On every site, as accounts are shared. The server drops a subscription when it finds it dead. */
export const endPushes = () =>
  quietly(async () => {
    for (const registration of await navigator.serviceWorker.getRegistrations()) {
      await (await registration.pushManager.getSubscription())?.unsubscribe();
      for (const notification of await registration.getNotifications()) notification.close();
    }
  });
