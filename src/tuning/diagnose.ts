import { Aimers } from "../aiming/aimer.ts";
import { type Explanation, explain } from "../api/explain.ts";
import type { World } from "../api/world.ts";
import { DEBRIS, HealthComponent } from "../damage/health.ts";
import { DEAD } from "../world/archetype.ts";
import { carrierOf } from "../world/carriers.ts";
import type { Handle } from "../world/handle.ts";
import { Motion } from "../world/motion.ts";

/** The target that a designer most likely has in mind: the nearest enemy, or else the nearest other thing with Health. */
function likelyTarget(world: World, launcher: Handle): string | undefined {
  const place = new Motion().load(launcher.sim.store.columns, launcher.index).position;
  const enemy = world.nearest(place.toPoint(), { enemiesOf: launcher.id, excludedTags: [DEBRIS] });
  if (enemy) return enemy.entityId;
  const distanceTo = (other: Handle): number =>
    place.distanceTo(new Motion().load(other.sim.store.columns, other.index).position);
  return launcher.sim.entities
    .select({ required: [HealthComponent], excludedTags: [DEAD, DEBRIS] })
    .filter((other) => carrierOf(other) !== carrierOf(launcher))
    .sort((a, b) => distanceTo(a) - distanceTo(b))
    .at(0)?.id;
}

/** What `explain` says of a launcher in play or, if that is nothing, of it and its likeliest target. */
export function diagnose(world: World, launcher: Handle): Explanation[] {
  const general = explain(world, launcher.id);
  const targetId = general.length === 0 ? likelyTarget(world, launcher) : undefined;
  if (targetId === undefined) return general;
  // A Turret that has a shot at some other target is not held up by this one.
  const isAutomatic = Aimers.of(launcher.sheet).length > 0;
  return explain(world, launcher.id, targetId).filter(({ reason }) => !isAutomatic || reason === "immune");
}
