import type { PageRoute } from "@/routing";

export const routes: PageRoute[] = [
  { path: "/", load: () => import("./PinPage") },
  { path: "/vote/:code", load: () => import("./VotePage") },
  { path: "/:pin", load: () => import("./GamePage") },
];
