// Reading a snapshot changes nothing, so that one which is refused leaves the world as it was.
import { LIMITS } from "../../schema/limits.ts";
import { quote, Report } from "../../schema/problems.ts";
import type { Annex } from "../../world/definition.ts";
import { PoolComponent } from "../../world/pool.ts";
import type { Sheet } from "../../world/sheet.ts";
import type { Simulation } from "../../world/simulation.ts";
import { corrupt, unseal } from "./envelope.ts";
import { AS_BLUEPRINT, Body, bodyLength, type Manifest, SNAPSHOT } from "./layout.ts";
import { unpackSheets } from "./sheets.ts";

/** Good for one restore, which takes its sheets. */
export interface OpenSnapshot {
  manifest: Manifest;
  body: Body;
  sheets: Sheet[];
  annexes: [Annex, unknown][];
}

function readAnnexes(sim: Simulation, { annexes }: Manifest): [Annex, unknown][] {
  const report = new Report();
  const read = Object.entries(annexes).map(([name, saved]): [Annex, unknown] => {
    const annex = sim.registry.find(name)?.annex;
    if (!annex) throw new Error(`This snapshot needs the component ${quote(name)}; give it in "plugins".`);
    return [annex, annex.field.read(saved, report.root.about({ component: name }))];
  });
  report.throwErrors();
  return read;
}

/** Whether every slot lies in its pool and has a sheet, so that a restore cannot stop half way. */
function doSlotsFit({ manifest, body, sheets }: OpenSnapshot): boolean {
  let row = manifest.entities.length;
  let room = LIMITS.entities;
  for (const { blueprint, inPlay } of manifest.pools) {
    const size = sheets[blueprint]?.find(PoolComponent)?.size ?? Number.NaN;
    room -= size;
    if (!(room >= 0)) return false;
    for (const end = row + inPlay; row < end; row++) {
      const slot = body.slots[row];
      const sheet = body.sheets[row];
      if (slot < 0 || slot >= size || sheet < AS_BLUEPRINT || sheet >= sheets.length) return false;
    }
  }
  return manifest.entities.length <= sheets.length;
}

export function openSnapshot(sim: Simulation, bytes: Uint8Array | ArrayBuffer): OpenSnapshot {
  const sealed = unseal(SNAPSHOT, bytes);
  const manifest = sealed.manifest as Manifest;
  if (manifest.origin !== sim.origin) throw new Error("This snapshot is of a world made from another scene.");
  const rows = manifest.pools.reduce((count, { inPlay }) => count + inPlay, manifest.entities.length);
  if (sealed.body.length !== bodyLength(rows, manifest.columns.length) || !manifest.columns.includes("life")) {
    throw corrupt(SNAPSHOT, "its columns do not fit its entities");
  }
  const body = new Body(sealed.body, rows);
  const open = { manifest, body, sheets: unpackSheets(sim, manifest), annexes: readAnnexes(sim, manifest) };
  if (!doSlotsFit(open)) throw corrupt(SNAPSHOT, "its slots do not fit its pools");
  return open;
}
