import { sitePath } from "@/routing";

/** Where to go once signed in: the `next` of this address, if that is a page of this site. */
export function nextUrl(search: string) {
  const next = new URLSearchParams(search).get("next");
  return next?.startsWith(sitePath("/")) ? next : sitePath("/");
}
