import { defineConfig } from "tsdown";

export default defineConfig({
  entry: {
    index: "src/index.ts",
    three: "src/hosts/three.ts",
    babylon: "src/hosts/babylon.ts",
    panel: "src/panel/index.ts",
    rapier: "src/hosts/rapier.ts",
    bulletml: "src/patterns/index.ts",
    colyseus: "src/net/index.ts",
    "colyseus-client": "src/net/client.ts",
    cli: "src/cli/main.ts",
  },
  platform: "neutral",
  deps: { neverBundle: [/^node:/] },
  dts: true,
  clean: ["dist/*.*"], // dist/playground is built apart
  logLevel: "warn",
});
