/** The server puts this before the script: see backend/web/installing.py. */
declare const APP: { slug: string; name: string; version: string; entry: string; files: string[]; icon: string };

export const app = APP;
export const home = `/${app.slug}/`;
export const worker = self as unknown as ServiceWorkerGlobalScope;
