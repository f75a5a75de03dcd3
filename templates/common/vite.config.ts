import { defineConfig } from "vite";

// Vite would otherwise take the pages in vendor/ for the game's own.
export default defineConfig({ optimizeDeps: { entries: "index.html" } });
