import type { WorldEvents } from "../api/types.ts";
import type { World } from "../api/world.ts";

export type Harm = WorldEvents["health.damaged"] & {
  /** Whether it is a round's, a jump's, a blast's or a hazard's first harm to this hull, and so counts as a hit on it. */
  isHit: boolean;
};

/** Calls a listener for all damage, whatever dealt it, and for none twice. Debris is left out. */
export function onHarm(world: World, listener: (harm: Harm) => void): void {
  let direct: WorldEvents["bullet.hit"] | undefined;
  /** Of the latest blast: the hull that its round struck, and those that it has reached. */
  let struckId: string | undefined;
  const reached = new Set<string>();
  world.on("bullet.hit", (hit) => {
    direct = hit;
  });
  world.on("splash.burst", ({ bulletId }) => {
    struckId = direct?.bulletId === bulletId && direct.time === world.eventTime ? direct.targetId : undefined;
    reached.clear();
  });
  world.on("health.damaged", (harm) => {
    const { entityId, part, source } = harm;
    // What a blast passes on to a hull's next part was already in its damage to the part that came off.
    if (part === "debris" || (source === "splash" && reached.has(entityId))) return;
    if (source === "splash") reached.add(entityId);
    const isHit = source === "round" || source === "hazard" || (source === "splash" && entityId !== struckId);
    listener({ ...harm, isHit });
  });
}
