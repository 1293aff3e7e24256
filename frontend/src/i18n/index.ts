import { site } from "@/boot";

export * from "./format";

type Catalogue = Record<string, string | ((...values: never[]) => string)>;
export type Label = { en: string; ar: string } & Record<string, string>;

const language = site.language.split("-")[0] ?? "en";
const furtherLanguages = import.meta.glob<Record<string, Catalogue>>("./languages/*.ts", { import: "default" });
let translations: Record<string, Catalogue> = {};

/** Fetches `languages/<code>.ts`, if the site speaks neither Arabic nor English and someone has written one. */
export async function loadLanguage() {
  const load = furtherLanguages[`./languages/${site.language}.ts`] ?? furtherLanguages[`./languages/${language}.ts`];
  translations = (await load?.()) ?? {};
}

/** One feature's texts in the site's language. The type checker refuses a text that either language lacks. */
export function texts<T extends Catalogue>(feature: string, catalogues: { en: T; ar: NoInfer<T> }): T {
  const builtIn = language === "ar" ? catalogues.ar : catalogues.en;
  // Looked up at each use, as the first catalogues are made before a further language has arrived.
  return new Proxy(builtIn, { get: (_, key: string) => translations[feature]?.[key] ?? builtIn[key] });
}

/** A single text that is written in place, such as a page's name in a route table. */
export const label = (text: Label) => text[language] ?? text.en;
