// What a round that was fired with latency can do to the past.

import { HealthComponent } from "../damage/health.ts";
import { hpOf, partName } from "../damage/part-hp.ts";
import { PartsComponent } from "../damage/parts.ts";
import type { Collider } from "../space/contact.ts";
import type { PastHull } from "../space/past-frame.ts";
import { GUIDED, LAGGING } from "../world/flags.ts";

/** A homing round steers for its target as it is now, so that is where it must meet it. */
export const isLagging = (flags: number): boolean => (flags & (LAGGING | GUIDED)) === LAGGING;

/** Works out which parts of a past hull can be hurt: what has been lost since then cannot be lost again. */
export class Remains {
  private readonly collider = {
    isWall: false,
    shapes: [] as Collider["shapes"],
    hp: [] as number[],
    reach: 0,
    isEndless: false,
  };

  /** The answer is good until the next call. */
  of({ entity, defs, collider: then }: PastHull): Collider | undefined {
    if (!entity?.isAlive || !entity.sheet.has(HealthComponent)) return undefined;
    const { collider } = this;
    const partsNow = entity.sheet.find(PartsComponent)?.defs.length ?? 1;
    collider.shapes = then.shapes;
    collider.reach = then.reach;
    for (let part = 0; part < defs.length; part++) {
      const isSamePart = part < partsNow && partName(entity, part) === defs[part].name;
      collider.hp[part] = isSamePart && hpOf(entity, part) > 0 ? then.hp[part] : 0;
    }
    return collider;
  }
}
