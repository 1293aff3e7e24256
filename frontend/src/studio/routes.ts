// biome-ignore lint/correctness/noUnusedImports: entries name their icon as `icons.Name`.
import * as icons from "lucide-preact";
import type { PageRoute } from "@/routing";

// biome-ignore format: one page a line.
export const routes: PageRoute[] = [
];
