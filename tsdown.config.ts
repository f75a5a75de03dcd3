import { defineConfig } from "tsdown";
import { commonjsRooms } from "./scripts/commonjs-rooms.mjs";
import { shortenPrivates } from "./scripts/shorten-privates.mjs";

/** The declaration bundler leaves a one-line doc comment at the end of the line before, where editors miss it. */
const docsOnTheirOwnLines = {
  name: "docs-on-their-own-lines",
  generateBundle(_options: unknown, bundle: Record<string, { code?: string }>): void {
    for (const [name, chunk] of Object.entries(bundle)) {
      if (name.endsWith(".d.ts")) chunk.code = chunk.code?.replace(/^( *)(.*[;{,]) (\/\*\*.*\*\/)$/gm, "$1$2\n$1$3");
    }
  },
};

export default defineConfig({
  entry: {
    index: "src/index.ts",
    three: "src/hosts/three.ts",
    "three-webgpu": "src/hosts/three-webgpu.ts",
    babylon: "src/hosts/babylon.ts",
    phaser: "src/hosts/phaser.ts",
    pixi: "src/hosts/pixi.ts",
    panel: "src/panel/index.ts",
    rapier: "src/hosts/rapier.ts",
    bulletml: "src/patterns/index.ts",
    colyseus: "src/net/index.ts",
    "colyseus-client": "src/net/client.ts",
    lab: "src/lab/index.ts",
    "lab-worker": "src/lab/worker.ts",
    cli: "src/cli/main.ts",
  },
  platform: "neutral",
  deps: { neverBundle: [/^node:/] },
  dts: true,
  plugins: [shortenPrivates, docsOnTheirOwnLines, commonjsRooms],
  clean: ["dist/*.*"], // dist/playground is built apart
  logLevel: "warn",
});
