import type { Triple } from "../math/vector.ts";
import type { PartDef } from "./part-defs.ts";

export type ShipLoadoutName = "spaceplane" | "kilrathi" | "freighter-head" | "freighter-car";

type PartRow = [name: string, center: Triple, half: Triple, maxHp: number, critical: boolean, meshes?: string[]];

function table(...rows: PartRow[]): readonly PartDef[] {
  const { freeze } = Object;
  const defs = rows.map(([name, center, half, maxHp, critical, meshes = [`-${name}`]]) =>
    freeze({ name, center: freeze(center), halfExtents: freeze(half), maxHp, critical, meshSuffixes: freeze(meshes) }),
  );
  return freeze(defs);
}

export const LOADOUT_TABLES: Readonly<Record<ShipLoadoutName, readonly PartDef[]>> = {
  spaceplane: table(
    ["cockpit", [0, 0.55, 0.9], [0.35, 0.3, 0.6], 4, true],
    ["lwing", [1.6, 0, -0.4], [1.1, 0.08, 0.8], 4, false],
    ["rwing", [-1.6, 0, -0.4], [1.1, 0.08, 0.8], 4, false],
    ["engines", [0, 0, -2.1], [0.9, 0.4, 0.5], 6, false, ["-lnacelle", "-rnacelle", "-tail"]],
    ["body", [0, 0, 0.4], [0.55, 0.45, 2], 10, true, ["-fuselage", "-nose"]],
  ),
  kilrathi: table(
    ["cockpit", [0, 0.45, 1], [0.35, 0.25, 0.5], 2, true],
    ["lwing", [1.8, 0, 0.2], [1.3, 0.08, 1], 3, false],
    ["rwing", [-1.8, 0, 0.2], [1.3, 0.08, 1], 3, false],
    ["engines", [0, 0, -1.8], [0.8, 0.35, 0.5], 4, false],
    ["body", [0, 0, 0.2], [0.6, 0.4, 1.5], 6, true],
  ),
  "freighter-head": table(
    ["bridge", [0, 3.2, 3.5], [1.6, 1, 1.8], 20, true],
    ["engineBlock", [0, 0, -5.5], [2.8, 2.4, 1.5], 30, true],
    ["chassis", [0, 0, 1.5], [2.6, 2.4, 5.5], 50, true],
  ),
  "freighter-car": table(["cargo", [0, 0, 0], [2.6, 2.4, 5.75], 25, false]),
};
