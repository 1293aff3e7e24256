import { defineConfig } from "vite";

/** One classic script under a fixed name, built after the app and into its folder. */
export default defineConfig({
  publicDir: false,
  build: {
    outDir: "../backend/web/app",
    emptyOutDir: false,
    reportCompressedSize: false,
    rolldownOptions: {
      input: "service-worker/main.ts",
      output: { format: "iife", entryFileNames: "service-worker.js" },
    },
  },
});
