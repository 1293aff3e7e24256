import * as icons from "lucide-preact";
import type { PageRoute } from "@/routing";

// biome-ignore format: one page a line.
export const routes: PageRoute[] = [
  { path: "/import", load: () => import("./import/ImportPage"), nav: { label: { en: "Import and export", ar: "الاستيراد والتصدير" }, icon: icons.ArrowDownUp } },
  { path: "/import/:id", load: () => import("./import/PreviewPage") },
];
