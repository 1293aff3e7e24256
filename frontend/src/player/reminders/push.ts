/** This browser's push subscription to this site. */

import { ApiError, request } from "@/api/client";
import { graphql } from "@/api/graphql";
import { failure, mutate, outcomeOf } from "@/api/mutate";
import { site } from "@/boot";
import { t } from "@/i18n/reminders";
import { canHaveWorker, registerWorker } from "../install/worker";

const PushKey = graphql(`query PushKey($site: String!) { site(slug: $site) { pushPublicKey } }`);

const PushTopics = graphql(`
  query PushTopics($site: String!, $endpoint: String!) {
    site(slug: $site) { pushPublicKey pushTopics(endpoint: $endpoint) }
  }
`);

const Save = graphql(`
  mutation PushSubscriptionSave($input: PushSubscriptionSaveInput!) {
    pushSubscriptionSave(input: $input) { topics errors { code field message } }
  }
`);

export const TOPICS = ["SET_OPEN", "FLAME_AT_RISK", "PRIZE_WON"] as const;
export type Topic = (typeof TOPICS)[number];

export const canPush = canHaveWorker && "PushManager" in window && "Notification" in window;

const bytesOf = (base64url: string) =>
  Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));

/** False once the server's key has changed, after which its pushes are refused. */
const isForKey = ({ options }: PushSubscription, key = "") =>
  String(new Uint8Array(options.applicationServerKey ?? [])) === String(bytesOf(key));

async function currentSubscription() {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

export async function loadTopics(): Promise<Topic[]> {
  const subscription = await currentSubscription();
  if (!subscription) return [];
  const { site: known } = await request(PushTopics, { site: site.slug, endpoint: subscription.endpoint });
  return known && isForKey(subscription, known.pushPublicKey) ? known.pushTopics : [];
}

async function subscribe() {
  // First of all, as Safari asks only straight after a tap.
  if ((await Notification.requestPermission()) !== "granted") throw new ApiError("refused", t.blocked);
  const key = (await request(PushKey, { site: site.slug })).site?.pushPublicKey ?? "";
  await registerWorker();
  const { pushManager } = await navigator.serviceWorker.ready;
  const old = await pushManager.getSubscription();
  if (old && !isForKey(old, key)) await old.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytesOf(key) });
}

/** Sets all that this browser is told. Call it from a tap, as it may ask for permission. It never throws. */
export async function saveTopics(topics: Topic[]) {
  try {
    const subscription = await (topics.length ? subscribe() : currentSubscription());
    if (!subscription) return outcomeOf([]);
    const { endpoint = "", keys: { p256dh: publicKey = "", auth: authSecret = "" } = {} } = subscription.toJSON();
    const outcome = await mutate(Save, { input: { site: site.slug, endpoint, publicKey, authSecret, topics } });
    if (outcome.ok && !topics.length) await subscription.unsubscribe();
    return outcome;
  } catch (error) {
    return failure(error instanceof ApiError ? error : new ApiError("refused", t.noService));
  }
}
