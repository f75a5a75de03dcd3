import { findLoadout, LOADOUTS, ShipLoadoutComponent } from "../../damage/loadout.ts";
import type { PartDef } from "../../damage/part-defs.ts";
import { PartsComponent } from "../../damage/parts.ts";
import { suggest } from "../../schema/names.ts";
import { type Place, quote } from "../../schema/problems.ts";
import { LONGEST_CHAIN } from "../../world/carriers.ts";
import type { Definition } from "../../world/definition.ts";
import type { SceneDrafts } from "../../world/draft.ts";
import { splitSlotId } from "../../world/ids.ts";
import { poolMadeBy } from "../../world/pool.ts";
import type { Simulation } from "../../world/simulation.ts";
import { entriesIn } from "../../world/tables.ts";

/** Warns of a mount whose parent or part is not there. */
export function checkMounts(Mount: Definition, { entries, tables }: SceneDrafts, sim: Simulation): void {
  const mounted = entries.filter(({ draft }) => draft.places.has(Mount));
  if (mounted.length === 0) return;
  const drafts = new Map(entries.map(({ id, draft }) => [id, draft]));
  const pools = new Set(entries.map((entry) => poolMadeBy(entry)?.name));
  const loadouts = entriesIn(tables, LOADOUTS);
  const leadsBack = (id: string): boolean => {
    let link: unknown = id;
    for (let links = 0; links < LONGEST_CHAIN; links++) {
      link = drafts.get(link as string)?.components.get(Mount)?.parent;
      if (link === id) return true;
    }
    return false;
  };
  for (const { id, draft } of mounted) {
    const { parent = "", part } = draft.components.get(Mount) as { parent?: string; part?: string };
    const place = draft.places.get(Mount) as Place;
    const carrier = drafts.get(parent)?.components;
    if (leadsBack(id)) place.field("parent").warn("an entity cannot ride itself or what it carries, so it is silent");
    else if (parent === "") place.field("parent").warn("is left out, so it is silent; give the id of what it rides");
    else if (!carrier && !sim.entities.find(parent) && !pools.has(splitSlotId(parent)?.[0] ?? "")) {
      place
        .field("parent")
        .warn(`no entity is named ${quote(parent)}, so it is silent${suggest(parent, drafts.keys())}`);
    }
    const loadout =
      carrier?.has(ShipLoadoutComponent) &&
      String(carrier.get(ShipLoadoutComponent)?.loadout ?? ShipLoadoutComponent.defaults.loadout);
    const table = loadout ? (loadouts.get(loadout) ?? findLoadout(sim, loadout)) : undefined;
    const names = ((carrier?.get(PartsComponent)?.defs as PartDef[] | undefined) ?? table)?.map(({ name }) => name);
    if (part && names && !names.includes(part))
      place.field("part").warn(`${quote(parent)} has no part ${quote(part)}${suggest(part, names)}`);
  }
}
