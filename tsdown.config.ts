import { defineConfig } from "tsdown";

export default defineConfig({
  entry: {
    index: "src/index.ts",
    three: "src/render/three/index.ts",
    babylon: "src/render/babylon/index.ts",
    panel: "src/panel/index.ts",
    rapier: "src/hosts/rapier.ts",
    bulletml: "src/patterns/index.ts",
    cli: "src/cli/main.ts",
  },
  platform: "neutral",
  deps: { neverBundle: [/^node:/] },
  dts: true,
  logLevel: "warn",
});
