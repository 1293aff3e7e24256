// Prints each event of a subscription, run by the reference client. Arguments: address, token, query.
import { createClient } from "graphql-ws";

const [url, token, query] = process.argv.slice(2);
for await (const event of createClient({ url, connectionParams: { token } }).iterate({ query })) {
  console.log(JSON.stringify(event));
}
