import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  // Vite would otherwise take the pages in vendor/ for the game's own.
  optimizeDeps: { entries: "index.html" },
});
