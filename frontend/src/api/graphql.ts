import type { DocumentDecoration, initGraphQLTada } from "gql.tada";
import type { introspection } from "./schema-types";

export type { FragmentOf, ResultOf, VariablesOf } from "gql.tada";
export type Operation<Result, Variables> = DocumentDecoration<Result, Variables>;

type Tada = ReturnType<
  typeof initGraphQLTada<{
    introspection: introspection;
    disableMasking: true;
    scalars: { ID: string; Date: string; DateTime: string; Time: string; Decimal: string; UUID: string };
  }>
>;

/** The operation's own text, then that of every fragment it uses, each once. */
type Sources = string[];

/** gql.tada gives the types. At run time a document stays text, which spares every player a GraphQL parser. */
export const graphql = ((source: string, fragments: Sources[] = []): Sources => [
  ...new Set([source, ...fragments.flat()]),
]) as unknown as Tada;

export const sourceOf = <Result, Variables>(operation: Operation<Result, Variables>) =>
  (operation as unknown as Sources).join("\n");
