import { type Command, Option } from "commander";
import { fitHull, type HullOptions } from "../../hosts/fitting/fit-hull.ts";
import { IDENTITY } from "../../hosts/matrix.ts";
import { causeOf } from "../files.ts";
import { numberFrom } from "../flags.ts";
import { print, say } from "../terminal.ts";

const AXES = ["+z", "-z", "+x", "-x", "+y", "-y"];

export function addHull(program: Command): void {
  program
    .command("hull")
    .description("print Parts props fitted to a model: a box for each mesh node, or a shape for each big bone")
    .argument("<model>", "a .glb or .gltf file")
    .addOption(
      new Option("--bones", "fit a character, whose parts follow its bones and share its Health").conflicts("maxHp"),
    )
    .option("--max-hp <hp>", "the HP of each part (default: 10)", numberFrom(0.01, 1e9))
    .option("--scale <factor>", "the scale at which your game draws the model", numberFrom(1e-6, 1e6), 1)
    .addOption(new Option("--forward <axis>", "the way that the model faces").choices(AXES).default("+z"))
    .action(printHull);
}

async function printHull(path: string, { scale, ...options }: HullOptions & { scale: number }): Promise<void> {
  // Loaded here, so that the other commands start without the glTF library.
  const { readGltf } = await import("../hull/gltf-file.ts");
  const { meshNodesOf } = await import("../hull/mesh-nodes.ts");
  try {
    const { shared, defs } = fitHull(meshNodesOf(await readGltf(path), scale), IDENTITY, options);
    const lines = defs.map((def, at) => `    ${JSON.stringify(def)}${at < defs.length - 1 ? "," : ""}`);
    await print(["{", ...(shared ? ['  "shared": true,'] : []), '  "defs": [', ...lines, "  ]", "}"]);
  } catch (error) {
    say(`${path}: ${causeOf(error)}`);
    process.exitCode = 1;
  }
}
