import { transform } from "esbuild";

const usesColyseus = (chunk) =>
  chunk.fileName.endsWith(".js") && chunk.imports.some((name) => name.startsWith("@colyseus/"));

/**
 * Colyseus has one matchmaker for `import` and another for `require`, and a room must use its server's. So each module
 * that imports Colyseus gets a CommonJS twin. The twins require the rest as it is, which leaves one copy of the core.
 */
export const commonjsRooms = {
  name: "commonjs-rooms",
  async generateBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter(usesColyseus);
    const twinOf = (fileName) => fileName.replace(/\.js$/, ".cjs");
    for (const chunk of chunks) {
      let { code } = await transform(chunk.code, {
        format: "cjs",
        platform: "node",
        supported: { "dynamic-import": false },
      });
      for (const { fileName } of chunks) code = code.replaceAll(`"./${fileName}"`, `"./${twinOf(fileName)}"`);
      this.emitFile({ type: "asset", fileName: twinOf(chunk.fileName), source: code });
    }
    this.emitFile({ type: "asset", fileName: "colyseus.d.cts", source: 'export * from "./colyseus.js";\n' });
  },
};
