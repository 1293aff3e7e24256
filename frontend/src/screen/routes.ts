import type { PageRoute } from "@/routing";

// biome-ignore format: one page a line.
export const routes: PageRoute[] = [
];
