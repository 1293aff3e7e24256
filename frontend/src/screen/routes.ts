import type { PageRoute } from "@/routing";

export const routes: PageRoute[] = [
  { path: "/stage/:secret", load: () => import("./StagePage") },
  { path: "/overlay/:secret", load: () => import("./OverlayPage") },
];
