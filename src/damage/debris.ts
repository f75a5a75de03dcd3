import { Present } from "../flight/present.ts";
import { draw, drawFraction, keyOf, SIGNED_UNIT } from "../math/random.ts";
import { Vec3 } from "../math/vector.ts";
import { text } from "../schema/field.ts";
import { define } from "../world/definition.ts";
import { applyDraft, Draft } from "../world/draft.ts";
import type { Handle } from "../world/handle.ts";
import { LifetimeComponent } from "../world/lifetime.ts";
import { PoolComponent } from "../world/pool.ts";
import { Velocity6DOFComponent } from "../world/pose.ts";
import { DEBRIS, HealthComponent } from "./health.ts";
import type { PartDef } from "./part-defs.ts";

const POOL_SIZE = 1024;
const LIFE_SECONDS = 20;
const SLOWEST_KICK = 2;
const FASTEST_KICK = 6;
/** How far a kick may stray from straight out, along each axis. Below 1/√3 it always leads outward. */
const KICK_SCATTER = 0.4;
const TUMBLE = 2.5;

/** Says which part of which ship a piece of wreckage was, so that a renderer can draw it as that part. */
export const DebrisComponent = define({
  name: "Debris",
  fields: {
    /** The ship that it came from. */
    entityId: text(),
    /** The part that it was. */
    part: text(),
  },
});

function blueprint(): Draft {
  const draft = Draft.of(PoolComponent, { size: POOL_SIZE })
    .with(Velocity6DOFComponent)
    .with(HealthComponent)
    .with(DebrisComponent)
    .with(LifetimeComponent, { remaining: LIFE_SECONDS });
  draft.tags.push(DEBRIS);
  return draft;
}

/** Where a part's centre is in the world at the present instant. */
export function placeOfPart(ship: Handle, def: PartDef): Vec3 {
  const { position, orientation } = ship.sim.use(Present).of(ship.index);
  return orientation.rotate(new Vec3().fromTriple(def.center)).add(position);
}

/** Sheds a shootable sphere in the place of a part. When the pool is full, the oldest piece makes way. */
export function spawnDebris(ship: Handle, def: PartDef): Handle | undefined {
  const { sim } = ship;
  const index = sim.pools.take(sim.pools.own(DEBRIS, blueprint), "recycle");
  if (index < 0) return undefined;
  const key = keyOf(`${sim.seed}/${ship.id}/${ship.sheet.isSlot ? ship.life : ""}/${def.name}`);
  const scatter = (first: number, size: number): Vec3 =>
    new Vec3().set(draw(key, first), draw(key, first + 1), draw(key, first + 2)).scale(size * SIGNED_UNIT);

  const motion = sim.use(Present).of(ship.index);
  const lever = motion.orientation.rotate(new Vec3().fromTriple(def.center));
  const kick = new Vec3().copy(lever).normalize().add(scatter(0, KICK_SCATTER)).normalize();
  kick.scale(SLOWEST_KICK + (FASTEST_KICK - SLOWEST_KICK) * drawFraction(key, 3));
  motion.position.add(lever);
  motion.velocity.add(motion.spin.cross(lever)).add(kick);
  const { x: wx, y: wy, z: wz } = motion.spin.copy(scatter(4, TUMBLE));
  // Born inside a step, it must catch up with the bodies that have already moved.
  motion.seconds = sim.poseInstant - sim.instant;
  motion.coast();
  motion.savePosition(sim.store.columns, index);
  motion.saveOrientation(sim.store.columns, index);
  motion.saveVelocity(sim.store.columns, index);

  const piece = sim.entities.handle(index);
  const hp = Math.ceil(def.maxHp / 2);
  const draft = Draft.of(Velocity6DOFComponent, { wx, wy, wz })
    .with(HealthComponent, { hp, maxHp: hp, radius: Math.max(...def.halfExtents) })
    .with(DebrisComponent, { entityId: ship.id, part: def.name });
  applyDraft(piece, draft);
  sim.entities.enter(index);
  return piece;
}
