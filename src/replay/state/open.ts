// Reading a snapshot changes nothing, so that one which is refused leaves the world as it was.
import { LIMITS } from "../../schema/limits.ts";
import { Report } from "../../schema/problems.ts";
import type { Annex } from "../../world/definition.ts";
import { PoolComponent } from "../../world/pool.ts";
import type { Simulation } from "../../world/simulation.ts";
import { corrupt, unseal } from "./envelope.ts";
import { AS_BLUEPRINT, Body, bodyLength, type Manifest, SNAPSHOT } from "./layout.ts";
import { requireComponent, SheetUnpacker } from "./unpack-sheets.ts";

/** Good for one restore, which takes its sheets. */
export interface OpenSnapshot {
  manifest: Manifest;
  body: Body;
  sheets: SheetUnpacker;
  annexes: [Annex, unknown][];
}

/** Also returns what the annexes leave of the body's tail. */
function readAnnexes(sim: Simulation, { annexes }: Manifest, tail: Float64Array): [[Annex, unknown][], Float64Array] {
  const report = new Report();
  let used = 0;
  const read = Object.entries(annexes).flatMap(([name, saved]): [Annex, unknown][] => {
    const annex = sim.registry.annexes.get(name) ?? requireComponent(sim, name).annex;
    const count = typeof saved.numbers === "number" ? saved.numbers : undefined;
    const whole = count === undefined ? saved : { ...saved, numbers: tail.subarray(used, used + count) };
    used += count ?? 0;
    return annex ? [[annex, annex.field.read(whole, report.root.about({ component: name }))]] : [];
  });
  report.throwErrors();
  return [read, tail.subarray(used)];
}

/** Whether every slot lies in its pool and has a sheet, so that a restore cannot stop half way. */
function doSlotsFit({ manifest, body, sheets }: OpenSnapshot): boolean {
  let row = manifest.entities.length;
  let room = LIMITS.entities;
  for (const { blueprint, inPlay } of manifest.pools) {
    const size = sheets.make(blueprint).find(PoolComponent)?.size ?? Number.NaN;
    room -= size;
    if (!(room >= 0)) return false;
    for (const end = row + inPlay; row < end; row++) {
      const slot = body.slots[row];
      const sheet = body.sheets[row];
      if (slot < 0 || slot >= size || sheet < AS_BLUEPRINT || sheet >= sheets.count) return false;
    }
  }
  return manifest.entities.length <= sheets.count;
}

export function openSnapshot(sim: Simulation, bytes: Uint8Array | ArrayBuffer): OpenSnapshot {
  const sealed = unseal(SNAPSHOT, bytes);
  const manifest = sealed.manifest as Manifest;
  if (manifest.origin !== sim.origin) throw new Error("This snapshot is of a world made from another scene.");
  const rows = manifest.pools.reduce((count, { inPlay }) => count + inPlay, manifest.entities.length);
  if (sealed.body.length < bodyLength(rows, manifest.columns.length) || !manifest.columns.includes("life")) {
    throw corrupt(SNAPSHOT, "its columns do not fit its entities");
  }
  const body = new Body(sealed.body, rows);
  const [annexes, packedSheets] = readAnnexes(sim, manifest, body.tail(manifest.columns.length));
  const open = { manifest, body, sheets: new SheetUnpacker(sim, manifest, packedSheets), annexes };
  if (!doSlotsFit(open)) throw corrupt(SNAPSHOT, "its slots do not fit its pools");
  return open;
}
