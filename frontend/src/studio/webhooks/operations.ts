import { graphql, type ResultOf } from "@/api/graphql";

export const Webhooks = graphql(`query Webhooks { webhooks { id url events site isActive secret } }`);
export type Webhook = ResultOf<typeof Webhooks>["webhooks"][number];
export const Deliveries = graphql(`
  query Deliveries($id: ID!, $after: String) {
    webhook(id: $id) {
      deliveries(first: 10, after: $after) {
        edges { node { id event status createdAt responseStatus error retriesAt } } pageInfo { hasNextPage endCursor }
      }
    }
  }
`);

export const WebhookCreate = graphql(`
  mutation WebhookCreate($input: WebhookCreateInput!) { webhookCreate(input: $input) { errors { code field message } } }
`);
export const WebhookUpdate = graphql(`
  mutation WebhookUpdate($input: WebhookUpdateInput!) { webhookUpdate(input: $input) { errors { code field message } } }
`);
export const WebhookDelete = graphql(`
  mutation WebhookDelete($input: WebhookDeleteInput!) { webhookDelete(input: $input) { errors { code field message } } }
`);
export const WebhookPing = graphql(`
  mutation WebhookPing($input: WebhookPingInput!) { webhookPing(input: $input) { errors { code field message } } }
`);
export const WebhookDeliveryResend = graphql(`
  mutation WebhookDeliveryResend($input: WebhookDeliveryResendInput!) { webhookDeliveryResend(input: $input) { errors { code field message } } }
`);
