import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  logLevel: "warn",
  // The alias is for the swarm in bench/, which the tsconfig does not cover.
  resolve: {
    tsconfigPaths: true,
    alias: [{ find: /^gunnery$/, replacement: fileURLToPath(new URL("../src/index.ts", import.meta.url)) }],
  },
  build: {
    outDir: "../dist/playground",
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000, // a whole 3D engine, fetched only when it is chosen
    rolldownOptions: {
      input: ["index.html", "viewer.html", "stress.html", "multiplayer/index.html"],
      checks: { ineffectiveDynamicImport: false, pluginTimings: false },
    },
  },
});
