import { defineConfig } from "vite";

// A build of its own keeps React out of the app and its service worker.
export default defineConfig({
  base: "/static/graphiql/",
  build: {
    outDir: "../../backend/web/app/graphiql",
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { onLog: (level, log, show) => log.code === "MODULE_LEVEL_DIRECTIVE" || show(level, log) },
  },
});
