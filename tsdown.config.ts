import { relative, resolve, sep } from "node:path";
import { defineConfig } from "tsdown";
import { commonjsRooms } from "./scripts/commonjs-rooms.mjs";

/** The declaration bundler leaves a one-line doc comment at the end of the line before, where editors miss it. */
const docsOnTheirOwnLines = {
  name: "docs-on-their-own-lines",
  generateBundle(_options: unknown, bundle: Record<string, { code?: string }>): void {
    for (const [name, chunk] of Object.entries(bundle)) {
      if (name.endsWith(".d.ts")) chunk.code = chunk.code?.replace(/^( *)(.*[;{,]) (\/\*\*.*\*\/)$/gm, "$1$2\n$1$3");
    }
  },
};

/** These folders are reached only through paths of their own, so `gunnery/core` has nothing to gain from parting them. */
const WHOLE =
  /^(cli|lab|net|panel|render|tuning|patterns)\/|^(core|exports|hosts\/(three|three-webgpu|babylon|phaser|pixi|rapier))\.ts$/;

interface Graph {
  getModuleInfo(id: string): { importedIds: readonly string[] } | null;
}

/** The modules that every world needs. */
function coreOf(graph: Graph): Set<string> {
  const ids = new Set([resolve("src/api/create-world.ts")]);
  for (const id of ids) for (const next of graph.getModuleInfo(id)?.importedIds ?? []) ids.add(next);
  return ids;
}

let core: Set<string> | undefined;

/** A bundler drops a file that is not used, but not a `define(…)` within one. So each optional module is a file. */
function chunkOf(id: string, graph: Graph): string | null {
  const path = relative("src", id).replaceAll(sep, "/");
  if (path.startsWith("..") || !/(?<!\.d)\.ts$/.test(path) || WHOLE.test(path) || path.endsWith("index.ts"))
    return null;
  core ??= coreOf(graph);
  // The compiled kernel is inlined where it is used, and would leave an empty file that bundlers warn of.
  if (path === "kernel/binary.ts") return "kernel-wasm-memory";
  return core.has(id) ? "base" : path.slice(0, -".ts".length).replaceAll("/", "-");
}

export default defineConfig({
  entry: {
    index: "src/index.ts",
    core: "src/core.ts",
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
  checks: { pluginTimings: false },
  inputOptions: { preserveEntrySignatures: "allow-extension" },
  outputOptions: { codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: chunkOf }] } },
  plugins: [docsOnTheirOwnLines, commonjsRooms],
  clean: ["dist/*.*"], // dist/playground is built apart
  logLevel: "warn",
});
