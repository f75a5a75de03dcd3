import { Aimers } from "../aiming/aimer.ts";
import { FireControl, type Objection, type Orders } from "../aiming/fire-control.ts";
import { DamageStages } from "../damage/apply-damage.ts";
import { ignores } from "../damage/hit.ts";
import { whyHeld } from "../launchers/fire-gates.ts";
import { type Launcher, launchersOf } from "../launchers/launcher.ts";
import { quote } from "../schema/problems.ts";
import { hullOf } from "../space/collider.ts";
import { sourceOf, spares } from "../space/sides.ts";
import { isSilenced } from "../world/carriers.ts";
import type { Handle } from "../world/handle.ts";
import { PoolComponent } from "../world/pool.ts";
import type { Entity } from "./types.ts";
import type { World } from "./world.ts";
/** One thing that keeps a launcher from firing, or from hurting a target. */
export interface Explanation {
  reason:
    | "silenced"
    | "reloading"
    | "empty"
    | "overheated"
    | "pool"
    | "no-target"
    | "side"
    | "no-shape"
    | "range"
    | "arc"
    | "blocked"
    | "immune";
  /** A sentence that names the entities and says what to change. */
  text: string;
}

type Reason = Explanation["reason"];

const BY_HAND: Orders = { targetTag: "", targetId: "", lineOfSight: true, arc: "either" };

const GATE_TEXTS: Record<string, string> = {
  reloading: "is reloading; wait, or lower its Magazine's reloadSeconds",
  empty: "has an empty Magazine; reload it, or give it more rounds or reserve",
  overheated: "has overheated; wait for it to cool, or make its Heat build up more slowly",
};

const OBJECTION_TEXTS: Record<Objection, (gun: string, target: string) => string> = {
  side: (gun, target) => `${target} is not an enemy of ${gun}; put them on different Teams.`,
  "no-shape": (gun, target) => `${target} has nothing that ${gun} could hit; give it Parts, or Health with a radius.`,
  immune: (gun, target) => `What ${gun} fires passes through ${target}; take its tag out of Damage.ignoreTags.`,
  range: (gun, target) =>
    `${target} is out of the reach of ${gun}; bring it nearer, or raise the range, the speed or the round's life.`,
  arc: (gun, target) =>
    `${gun} cannot point at ${target}; widen its Turret's yaw and pitch limits or its Gunner's cone, or turn it.`,
  blocked: (gun, target) => `A wall or the level lies between ${gun} and ${target}; move one of them, or the wall.`,
};

function objecting(reason: Objection, gun: Handle, target: Handle): Explanation {
  return { reason, text: OBJECTION_TEXTS[reason](quote(gun.id), quote(target.id)) };
}

/**
 * All that now keeps a launcher from firing, or from hurting a target: nothing, if the list is empty. A released
 * trigger and a cooldown do not count. It changes nothing.
 */
export function explain(world: World, launcherId: Entity | string, targetId?: Entity | string): Explanation[] {
  const entity = world.requireHandle(launcherId);
  const target = targetId === undefined ? undefined : world.requireHandle(targetId);
  const launcher = launchersOf(entity).at(0);
  const name = quote(entity.id);
  if (!launcher) throw new Error(`${name} has no launcher, such as a MachineGun, Cannon, MassDriver or Beam.`);
  if (!entity.active) return [{ reason: "silenced", text: `${name} is not in play; acquire it from its pool.` }];

  const control = entity.sim.use(FireControl);
  const found = [...whySilent(launcher), ...whyNoRounds(launcher)];
  control.survey();
  control.candidates.isQuery = true;
  try {
    found.push(...(target ? whyUnhurt(launcher, target) : whyIdle(launcher)));
  } finally {
    control.candidates.isQuery = false;
  }
  return found.filter(({ reason }, at) => found.findIndex((other) => other.reason === reason) === at);
}

function* whySilent(launcher: Launcher): Generator<Explanation> {
  const { entity, kind } = launcher;
  const name = quote(entity.id);
  if (!entity.isAlive) yield { reason: "silenced", text: `${name} is dead; revive it.` };
  if (isSilenced(entity)) {
    yield { reason: "silenced", text: `${name} has lost the parent or the part that its Mount names; restore that.` };
  }
  for (const reason of whyHeld(entity)) {
    yield { reason: reason as Reason, text: `${name} ${GATE_TEXTS[reason] ?? `is ${reason}`}.` };
  }
  if (kind.isEmpty?.(launcher)) yield { reason: "empty", text: `${name} has no ammo left; give it more.` };
}

function* whyNoRounds({ entity, kind, record, pool }: Launcher): Generator<Explanation> {
  const name = quote(entity.id);
  if (pool === undefined) {
    if (!record.pool || entity.sim.pools.named(record.pool)) return;
    yield {
      reason: "pool",
      text: `${name} fires from ${quote(record.pool)}, which is no pool; add it, or name another.`,
    };
    return;
  }
  const whenFull = pool.blueprint.record(PoolComponent).whenFull ?? kind.whenFull?.(pool);
  if (pool.inPlay < Math.max(pool.size, kind.mostSlots?.(pool) ?? 0) || whenFull !== "skip") return;
  const cure = `raise its Pool's size, shorten its rounds' life, or set whenFull to "recycle"`;
  yield { reason: "pool", text: `${quote(pool.name)}, which ${name} fires from, is full; ${cure}.` };
}

function* whyIdle(launcher: Launcher): Generator<Explanation> {
  const { entity } = launcher;
  // What turns a launcher comes last, and says more about why it stands idle than what works its trigger.
  for (const aimer of Aimers.of(entity.sheet).toReversed()) {
    const control = aimer.takeUp(launcher);
    if (control.hasShot()) continue;
    const nearest = control.named ?? control.candidates.nearestTo(control.lead.breech);
    const objection = nearest && control.judge(nearest);
    const { targetTag } = aimer.ordersOf(entity);
    const lack = targetTag
      ? `nothing that it may choose has the tag ${quote(targetTag)}; tag an enemy, or change its targetTag`
      : "it has no enemies; give it and them different Teams, or give it a targetTag";
    const why = nearest && objection ? `. ${objecting(objection, entity, nearest).text}` : `: ${lack}.`;
    yield { reason: "no-target", text: `${quote(entity.id)} has nothing to shoot at${why}` };
  }
}

function* whyUnhurt(launcher: Launcher, target: Handle): Generator<Explanation> {
  const { entity, pool, damage } = launcher;
  const [gun, victim] = [quote(entity.id), quote(target.id)];
  if (!target.isAlive) {
    yield { reason: "no-target", text: `${victim} is dead or out of play; revive it, or give ${gun} another target.` };
    return;
  }
  const aimers = Aimers.of(entity.sheet);
  if (spares(sourceOf(entity), target)) yield objecting("side", entity, target);
  if (hullOf(target.sheet, entity.sim).shapes.length === 0) yield objecting("no-shape", entity, target);

  if (ignores(damage, target)) yield objecting("immune", entity, target);
  if (DamageStages.of(target.sheet).some(({ factor }) => factor?.(target, damage.type) === 0)) {
    const cure = "change its Defense.resist, or the Damage.type";
    yield { reason: "immune", text: `${victim} resists all the ${quote(damage.type)} damage of ${gun}; ${cure}.` };
  }

  for (const aimer of aimers) {
    const control = aimer.takeUp(launcher);
    if (!control.isWanted(target)) {
      const cure = control.named
        ? `its targetId is ${quote(control.named.id)}; clear that`
        : "it lacks the targetTag; add that";
      yield { reason: "no-target", text: `${gun} does not choose ${victim}, since ${cure}.` };
    }
    for (const objection of [control.judge(target), control.judgeShot(target)]) {
      if (objection) yield objecting(objection, entity, target);
    }
  }
  if (aimers.length > 0) return;
  const control = entity.sim.use(FireControl).takeUp(launcher, BY_HAND, undefined);
  // A launcher's range does not stop its rounds: it only tells a Turret or a Gunner when to fire.
  if (pool) control.lead.range = Number.MAX_VALUE;
  const objection = control.judgeShot(target);
  if (objection) yield objecting(objection, entity, target);
}
