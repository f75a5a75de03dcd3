import { MachineGunComponent } from "../launchers/machine-gun.ts";
import { type Triple, Vec3 } from "../math/vector.ts";
import { type RoundBehaviour, RoundBehaviours } from "../rounds/behaviour.ts";
import { announceEnd, BulletEvents, findOwner, ROUND_RULES, roundFields } from "../rounds/round.ts";
import { SpaceShooterBulletComponent } from "../rounds/space-shooter-bullet.ts";
import { vector } from "../schema/compound.ts";
import { amount, asCountdown } from "../schema/field.ts";
import { type Definition, define } from "../world/definition.ts";
import { ROUND } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { LifetimeComponent } from "../world/lifetime.ts";
import { poolMadeBy } from "../world/pool.ts";
import { Velocity6DOFComponent } from "../world/pose.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";

const DEFAULT_LIFETIME = 1.2;

function velocityOf(entity: Handle): Vec3 {
  return new Vec3().set(entity.column("vx"), entity.column("vy"), entity.column("vz"));
}

/** Once it flies, its direction is that of its velocity, whoever set that. */
function headingOf(entity: Handle, given: Triple): Triple {
  const velocity = velocityOf(entity);
  const isAsGiven = velocity.distanceTo(new Vec3().fromTriple(given).scale(entity.record(BulletComponent).speed)) === 0;
  return isAsGiven || velocity.isZero() ? given : velocity.normalize().toTriple();
}

function setCourse(entity: Handle, direction: Triple): void {
  if (!entity.active) return;
  const { speed } = entity.record(BulletComponent);
  entity.setColumn("vx", direction[0] * speed);
  entity.setColumn("vy", direction[1] * speed);
  entity.setColumn("vz", direction[2] * speed);
}

/** How long a round with a sheet will fly, given what its Lifetime allows. */
function flightSecondsOf(sheet: Sheet, remaining: number): number {
  const bullet = sheet.find(BulletComponent);
  if (bullet === undefined) return remaining;
  const isOtherwiseBounded =
    sheet.has(LifetimeComponent) || RoundBehaviours.of(sheet).some((other) => other !== TIMED && other.ends?.(sheet));
  return Math.min(remaining, bullet.lifetime ?? (isOtherwiseBounded ? remaining : DEFAULT_LIFETIME));
}

function startFlight(sim: Simulation, index: number): void {
  const { vx, vy, vz, remaining } = sim.store.columns;
  const sheet = sim.store.sheets[index];
  const { direction, speed } = sheet.find(BulletComponent) ?? BulletComponent.defaults;
  remaining[index] = flightSecondsOf(sheet, remaining[index]);
  if (vx[index] !== 0 || vy[index] !== 0 || vz[index] !== 0) return;
  vx[index] = direction[0] * speed;
  vy[index] = direction[1] * speed;
  vz[index] = direction[2] * speed;
}

const TIMED: RoundBehaviour = { ends: () => true, flightSeconds: flightSecondsOf };

/** The round of flat games. Placed by hand, it flies at direction × speed unless it is given a velocity. */
export const BulletComponent = define({
  name: "Bullet",
  fields: {
    /** Which way it flies when placed by hand. A Cannon sets it. */
    direction: vector({ default: [1, 0, 0] }),
    /** Its speed when placed by hand, or fired by a Cannon that has none. */
    speed: amount(18),
    /** Seconds of flight. The default does not apply beside a Lifetime, a Range or a timed Fuse. */
    lifetime: asCountdown(amount(DEFAULT_LIFETIME)),
    ...roundFields(0.3),
  },
  // Left unset until it is given, since the default and a given 1.2 behave differently.
  rebuilt: { lifetime: undefined as unknown as number },
  requires: [Velocity6DOFComponent],
  traits: ROUND,
  events: BulletEvents,
  extensions: [RoundBehaviours.add(TIMED)],
  rules: {
    ...ROUND_RULES,
    direction: { shown: headingOf, onWrite: setCourse },
    speed: {
      onWrite(entity): void {
        const velocity = velocityOf(entity);
        setCourse(
          entity,
          velocity.isZero() ? entity.record(BulletComponent).direction : velocity.normalize().toTriple(),
        );
      },
    },
    lifetime: {
      shown: (_, given) => given ?? DEFAULT_LIFETIME,
      onWrite(entity, seconds): void {
        if (entity.active) entity.setColumn("remaining", seconds);
      },
    },
  },
  conflicts: [SpaceShooterBulletComponent],
  onEnter: startFlight,
  onArrive: findOwner,
  onLeave: announceEnd,
  checkScene({ entries }): void {
    const pools = new Map(entries.map((entry) => [poolMadeBy(entry)?.name, entry.draft]));
    for (const { draft } of entries) {
      const gun = draft.components.get(MachineGunComponent);
      if (!gun?.pool || gun.bulletSpeed !== undefined) continue;
      if (pools.get(gun.pool as string)?.components.get(BulletComponent as Definition)?.speed === undefined) continue;
      draft.places.get(MachineGunComponent)?.hint("does not read its Bullet's speed; give it a bulletSpeed");
    }
  },
});
