import { type Aimer, Aimers, ceaseFire, holdFire, letGo } from "../../aiming/aimer.ts";
import { FireControl } from "../../aiming/fire-control.ts";
import { AimRules, Present } from "../../flight/present.ts";
import { Launcher, LINE_OF_SIGHT, launchersOf, livingWith } from "../../launchers/launcher.ts";
import { RADIANS_PER_DEGREE } from "../../math/elementary.ts";
import { Vec3 } from "../../math/vector.ts";
import { defaultsOf } from "../../schema/field.ts";
import type { Values } from "../../schema/names.ts";
import type { Place } from "../../schema/problems.ts";
import { isMounted, isSilenced, parentOf } from "../../world/carriers.ts";
import { type Definition, define, type FieldRule } from "../../world/definition.ts";
import { KINEMATIC, OWN_AIM } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import { Motion } from "../../world/motion.ts";
import { Transform6DOFComponent } from "../../world/pose.ts";
import type { Simulation } from "../../world/simulation.ts";
import { type CoreSystem, reactingWhile } from "../../world/system.ts";
import { hintUnlessLauncher } from "../misuse.ts";
import { checkPriority } from "./priority.ts";
import { TURRET_FIELDS, TURRET_STATE, type Turret } from "./props.ts";
import { TargetChoice } from "./target-choice.ts";
import { Traverse } from "./traverse.ts";

const TURRET: Aimer = {
  ordersOf: (entity): Turret => entity.record(TurretComponent),
  takeUp: (launcher) => launcher.entity.sim.use(Turrets).takeUp(launcher),
};

/**
 * Aims its launcher at an enemy that it can hit, leading it, and fires when it is on target. A Gunner beside it
 * takes over the trigger.
 */
export const TurretComponent = define({
  name: "Turret",
  fields: TURRET_FIELDS,
  state: TURRET_STATE,
  isStateful: true,
  requires: [Transform6DOFComponent],
  automates: "aim",
  traits: OWN_AIM,
  extensions: [Aimers.add(TURRET, 1), AimRules.add(overrideAim)],
  systems: (): CoreSystem[] => [TurretSystem],
  rules: {
    minPitch: limitRule("minPitch"),
    maxPitch: limitRule("maxPitch"),
    minYaw: limitRule("minYaw"),
    maxYaw: limitRule("maxYaw"),
    priority: { guard: ({ sim }, priority, place): void => checkPriority(sim, priority, place) },
  },
  prepare(given, { sim, base, place }): void {
    const turret: Turret = { ...defaultsOf({ ...TURRET_FIELDS, ...TURRET_STATE }), ...recordOn(base), ...given };
    // Modifiers can take one limit past the other, and a world in which they have must still be stored.
    if (!place.report.isModified) {
      checkPitch(turret, place.field("minPitch"));
      checkYaw(turret, place.field("minYaw"));
    }
    if (given.priority !== undefined) checkPriority(sim, given.priority, place.field("priority"));
  },
  onDetach: letGo,
  checkScene({ entries }): void {
    // With no launcher of its own, it still turns what is mounted on it.
    const parents = new Set(entries.flatMap(({ draft }) => [...draft.components.values()].map(({ parent }) => parent)));
    hintUnlessLauncher(
      TurretComponent as Definition,
      entries.filter(({ id }) => !parents.has(id)),
    );
  },
});

function recordOn(entity: Handle | undefined): Turret | undefined {
  return entity?.sheet.find(TurretComponent);
}

function limitRule(name: "minPitch" | "maxPitch" | "minYaw" | "maxYaw"): FieldRule<number> {
  const check = name.endsWith("Yaw") ? checkYaw : checkPitch;
  return { guard: (entity, value, place) => check({ ...entity.record(TurretComponent), [name]: value }, place) };
}

function checkPitch({ minPitch, maxPitch }: Turret, place: Place): void {
  if (minPitch > maxPitch) place.error(`minPitch, ${minPitch}, cannot be above maxPitch, ${maxPitch}`);
}

function checkYaw({ minYaw, maxYaw }: Turret, place: Place): void {
  if (minYaw <= maxYaw) return;
  place.error(`minYaw, ${minYaw}, cannot be above maxYaw, ${maxYaw}; an arc over the stern is written as 90 to 270`);
}

const TURRETS = livingWith(TurretComponent);

const isKinematic = ({ sim, index }: Handle): boolean => (sim.store.flags[index] & KINEMATIC) !== 0;

function overrideAim(sim: Simulation, index: number, instant: number, motion: Motion): void {
  sim.use(Turrets).overrideAim(sim.entities.handle(index), instant, motion);
}

/** What is worked out again for a turret in each pass, or only saves looking up. */
class Tracking {
  /** For one with no launcher of its own, which may carry others, and looks straight at its target. */
  readonly eye: Launcher;
  target: Handle | undefined = undefined;
  /** While it holds a ray on a target: its aim at the instant `seconds` of the pass that began at `time`. */
  readonly aim = new Motion();
  time = Number.NaN;

  constructor(entity: Handle) {
    this.eye = new Launcher<Values>(entity, LINE_OF_SIGHT);
  }
}

class Turrets {
  private readonly sim: Simulation;
  private readonly control: FireControl;
  private readonly choice: TargetChoice;
  private readonly traverse = new Traverse();
  private readonly trackings = new WeakMap<Handle, Tracking>();
  private readonly heading = new Vec3();
  private readonly pose = new Motion();

  constructor(sim: Simulation) {
    this.sim = sim;
    this.control = sim.use(FireControl);
    this.choice = new TargetChoice(sim);
  }

  takeUp(launcher: Launcher): FireControl {
    const { control, traverse } = this;
    traverse.turret = launcher.entity.record(TurretComponent);
    control.takeUp(launcher, traverse.turret, traverse);
    const parent = parentOf(launcher.entity);
    if (parent) traverse.deck.copy(this.sim.use(Present).aimAt(parent.index, control.lead.instant).orientation);
    else traverse.deck.set(0, 0, 0, 1);
    return control;
  }

  work(entity: Handle): void {
    const { traverse, choice } = this;
    const tracking = this.trackingOf(entity);
    tracking.time = Number.NaN;
    const launcher = launchersOf(entity).at(0) ?? tracking.eye;
    const { lead } = this.takeUp(launcher);
    const { turret, bearing } = traverse;
    const isManned = !isSilenced(entity);
    const target = isManned ? choice.choose(turret.priority, this.keptBy(turret, tracking)) : undefined;
    tracking.target = target;
    turret.keptId = target?.id ?? "";

    traverse.startFrom(lead.bore);
    const turns = isManned && choice.hasHeading;
    const isThere = turns && traverse.slew(choice.heading, turret.turnRate * this.sim.dt);
    turret.yaw = bearing.yaw;
    turret.pitch = bearing.pitch;
    turret.hasBearing = true;
    if (turns && !launcher.kind.point?.(launcher, bearing.toDirection(this.heading))) this.turnPose(entity);
    if (target && isThere && lead.isRay) this.holdOn(entity, target, tracking);

    if (Aimers.of(entity.sheet)[0] !== TURRET) return;
    if (target === undefined) ceaseFire(launcher);
    else if (isThere) launcher.setTrigger(true);
    else holdFire(launcher);
  }

  /** A pose holds one aim for a whole pass, and the game may own it; so shots ask the turret itself. */
  overrideAim(entity: Handle, instant: number, motion: Motion): void {
    const tracking = this.trackings.get(entity);
    if (this.sim.isStepping && tracking?.time === this.sim.time) {
      motion.orientation.copy(tracking.aim.orientation);
      motion.spin.copy(tracking.aim.spin);
      motion.seconds = instant - tracking.aim.seconds;
      motion.coastOrientation();
    } else if (isKinematic(entity)) {
      const { yaw, pitch, hasBearing } = entity.record(TurretComponent);
      if (hasBearing) motion.orientation.fromEuler(-pitch * RADIANS_PER_DEGREE, yaw * RADIANS_PER_DEGREE, 0);
    }
  }

  private trackingOf(entity: Handle): Tracking {
    let tracking = this.trackings.get(entity);
    if (tracking === undefined) {
      tracking = new Tracking(entity);
      this.trackings.set(entity, tracking);
    }
    return tracking;
  }

  private keptBy({ keptId }: Turret, { target }: Tracking): Handle | undefined {
    if (keptId === "") return undefined;
    return target?.id === keptId && !target.isGone ? target : this.sim.entities.find(keptId);
  }

  private turnPose(entity: Handle): void {
    const { sim, pose } = this;
    const { yaw, pitch } = this.traverse.bearing;
    if (isMounted(entity)) sim.rig?.turnTo(entity, yaw, pitch);
    else if (!isKinematic(entity)) {
      pose.load(sim.store.columns, entity.index);
      pose.orientation.fromEuler(-pitch * RADIANS_PER_DEGREE, yaw * RADIANS_PER_DEGREE, 0);
      // Its own spin will have turned it by the time of the shot.
      pose.seconds = -this.control.lead.instant;
      pose.coastOrientation().saveOrientation(sim.store.columns, entity.index);
    }
  }

  /** Makes its aim turn with the line of sight through the pass, and not with its deck. */
  private holdOn(entity: Handle, target: Handle, tracking: Tracking): void {
    const { lead } = this.control;
    const { aim } = tracking;
    aim.copy(this.sim.use(Present).aimAt(entity.index, lead.instant)).seconds = lead.instant;
    lead.lookAt(target);
    const distance = lead.target.position.distanceTo(lead.breech);
    const drift = this.heading.copy(lead.target.velocity).subtract(lead.velocity);
    aim.spin.copy(this.choice.heading).cross(drift);
    // Close by, where the line of sight whips round, it can do no more than its own rate.
    const fastest = this.traverse.turret.turnRate * RADIANS_PER_DEGREE;
    const crossing = aim.spin.length();
    if (crossing > 0) aim.spin.scale(Math.min(1 / distance, fastest / crossing));
    tracking.time = this.sim.time;
  }
}

export const TurretSystem: CoreSystem = {
  name: "Turret",
  priority: 85,
  order: 2,
  query: TURRETS,
  nextBreak: reactingWhile(TURRETS),
  run(sim, entities) {
    if (entities.length === 0) return;
    const turrets = sim.use(Turrets);
    sim.use(FireControl).survey();
    for (let at = 0; at < entities.length; at++) turrets.work(entities[at]);
  },
};
