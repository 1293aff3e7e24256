import "graphiql/style.css";
import { createGraphiQLFetcher, type Fetcher } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import { getOperationAST } from "graphql";
import { createClient } from "graphql-ws";
import { createElement } from "react";
import { createRoot } from "react-dom/client";

const examples = import.meta.glob<string>("../../examples/graphiql/*.graphql", {
  query: "?raw",
  import: "default",
  eager: true,
});

const overHttp = createGraphiQLFetcher({ url: "/graphql", enableIncrementalDelivery: false });

// The toolkit's own socket fetcher leaves an unhandled rejection behind when a subscription is refused.
const fetcher: Fetcher = (request, options) => {
  const operation = options?.documentAST && getOperationAST(options.documentAST, request.operationName);
  if (operation?.operation !== "subscription") return overHttp(request, options);
  const url = `${location.origin.replace("http", "ws")}/graphql`;
  return createClient({ url, connectionParams: options?.headers }).iterate(request) as ReturnType<Fetcher>;
};

createRoot(document.getElementById("graphiql") as HTMLElement).render(
  createElement(GraphiQL, { fetcher, defaultTabs: Object.values(examples).map((query) => ({ query })) }),
);
