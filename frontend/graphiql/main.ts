import "graphiql/style.css";
import { createGraphiQLFetcher } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import { createElement } from "react";
import { createRoot } from "react-dom/client";

const examples = import.meta.glob<string>("../../examples/graphiql/*.graphql", {
  query: "?raw",
  import: "default",
  eager: true,
});

createRoot(document.getElementById("graphiql") as HTMLElement).render(
  createElement(GraphiQL, {
    fetcher: createGraphiQLFetcher({
      url: "/graphql",
      subscriptionUrl: `${location.origin.replace("http", "ws")}/graphql`,
      enableIncrementalDelivery: false,
    }),
    defaultTabs: Object.values(examples).map((query) => ({ query })),
  }),
);
