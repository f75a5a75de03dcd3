import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  logLevel: "warn",
  resolve: { tsconfigPaths: true },
  build: {
    outDir: "../dist/playground",
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000, // a whole 3D engine, fetched only when it is chosen
    rolldownOptions: {
      input: ["index.html", "viewer.html", "multiplayer/index.html"],
      checks: { ineffectiveDynamicImport: false, pluginTimings: false },
    },
  },
});
