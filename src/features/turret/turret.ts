import { Lead } from "../../aiming/lead.ts";
import { Sights } from "../../aiming/sights.ts";
import { Present } from "../../flight/present.ts";
import { Launcher, LINE_OF_SIGHT, launchersOf, livingWith } from "../../launchers/launcher.ts";
import { atan2, clamp, cosDegrees, RADIANS_PER_DEGREE, sinDegrees } from "../../math/elementary.ts";
import { Quat } from "../../math/quaternion.ts";
import { Vec3 } from "../../math/vector.ts";
import { choice, number, text } from "../../schema/field.ts";
import type { Values } from "../../schema/names.ts";
import type { Place } from "../../schema/problems.ts";
import { isSilenced, parentOf } from "../../world/carriers.ts";
import { define } from "../../world/definition.ts";
import type { Handle } from "../../world/handle.ts";
import { Motion } from "../../world/motion.ts";
import { Transform6DOFComponent } from "../../world/pose.ts";
import type { Simulation } from "../../world/simulation.ts";
import { type CoreSystem, reactingWhile } from "../../world/system.ts";
import { MountComponent } from "../mount/mount.ts";

/**
 * Turns its launcher onto the lead of the nearest enemy that it can reach, and fires when it is there. A Gunner
 * beside it takes over the trigger.
 */
export const TurretComponent = define({
  name: "Turret",
  fields: {
    /** Degrees a second. */
    turnRate: number({ default: 90, min: 0, max: 1e6 }),
    /** Degrees above its parent's deck, or the horizon. */
    minPitch: number({ default: -90, min: -90, max: 90 }),
    /** The highest that it points. */
    maxPitch: number({ default: 90, min: -90, max: 90 }),
    /** Shoots at this tag, in place of the other teams. */
    targetTag: text(),
    /** Which of a falling round's two arcs it uses. */
    arc: choice({ choices: ["low", "high"] }),
  },
  requires: [Transform6DOFComponent],
  automates: "aim",
  systems: (): CoreSystem[] => [TurretSystem],
  rules: {
    minPitch: { guard: (turret, min, place): void => checkPitch(min, turret.record(TurretComponent).maxPitch, place) },
    maxPitch: { guard: (turret, max, place): void => checkPitch(turret.record(TurretComponent).minPitch, max, place) },
  },
  prepare(given, { base, place }): void {
    const former: { minPitch: number; maxPitch: number } | undefined = base?.sheet.find(TurretComponent);
    checkPitch(
      given.minPitch ?? former?.minPitch ?? -90,
      given.maxPitch ?? former?.maxPitch ?? 90,
      place.field("minPitch"),
    );
  },
});

function checkPitch(min: number, max: number, place: Place): void {
  if (min > max) place.error(`minPitch, ${min}, cannot be above maxPitch, ${max}`);
}

const TURRETS = livingWith(TurretComponent);

/** A turret with no launcher of its own, which may carry others, looks straight at its target. */

/** A heading in degrees, in the frame that a turret stands in. */
class Bearing {
  yaw = 0;
  pitch = 0;

  along({ x, y, z }: Vec3): this {
    this.yaw = atan2(x, z) / RADIANS_PER_DEGREE;
    this.pitch = atan2(y, Math.sqrt(x * x + z * z)) / RADIANS_PER_DEGREE;
    return this;
  }
}

class Turrets {
  private readonly sim: Simulation;
  private readonly sights: Sights;
  private readonly lead: Lead;
  private readonly deck = new Quat();
  private readonly heading = new Vec3();
  private readonly bearing = new Bearing();
  private readonly goal = new Bearing();
  private readonly pose = new Motion();

  constructor(sim: Simulation) {
    this.sim = sim;
    this.sights = sim.use(Sights);
    this.lead = sim.use(Lead);
  }

  work(turret: Handle): void {
    const kind = launchersOf(turret).at(0) ?? new Launcher<Values>(turret, LINE_OF_SIGHT);
    this.lead.takeUp(kind);
    const parent = parentOf(turret);
    if (parent) this.deck.copy(this.sim.use(Present).at(parent.index, this.lead.instant).orientation);
    else this.deck.set(0, 0, 0, 1);
    const isOnTarget = !isSilenced(turret) && this.chooseGoal(turret) && this.slew(turret, kind);
    if (!turret.sheet.archetype.definitions.some(({ name }) => name === "Gunner")) kind.setTrigger(isOnTarget);
  }

  /** Sets `goal` for the nearest enemy that has a solution. One beyond the pitch limits will do, to turn toward. */
  private chooseGoal(turret: Handle): boolean {
    const { sights, lead, bearing, goal } = this;
    const { targetTag, arc, minPitch, maxPitch } = turret.record(TurretComponent);
    const others = sights.lookFrom(turret, targetTag);
    let least = Number.POSITIVE_INFINITY;
    let canBear = false;
    for (let at = 0; at < others.length; at++) {
      const distance = sights.pointAt(others[at]);
      if ((canBear && distance >= least) || !sights.isEnemy(others[at])) continue;
      if (!lead.reaches(others[at], arc === "high" && lead.hasHighArc)) continue;
      const { yaw, pitch } = bearing.along(this.deck.unrotate(this.heading.copy(lead.direction)));
      const isWithin = pitch >= minPitch - 1e-9 && pitch <= maxPitch + 1e-9;
      if (!isWithin && (canBear || distance >= least)) continue;
      canBear = isWithin;
      least = distance;
      goal.yaw = yaw;
      goal.pitch = pitch;
    }
    return least < Number.POSITIVE_INFINITY;
  }

  /** Turns toward `goal`, and returns whether it got there. */
  private slew(turret: Handle, kind: Launcher): boolean {
    const { goal, heading } = this;
    const { turnRate, minPitch, maxPitch } = turret.record(TurretComponent);
    const bearing = this.bearing.along(this.deck.unrotate(heading.copy(this.lead.bore)));
    const pitch = clamp(goal.pitch, minPitch, maxPitch);
    const sideways = ((goal.yaw - bearing.yaw + 540) % 360) - 180;
    const upward = pitch - bearing.pitch;
    // Yaw moves the barrel less the higher it points, and not at all straight up.
    const across = sideways * cosDegrees(clamp(0, Math.min(pitch, bearing.pitch), Math.max(pitch, bearing.pitch)));
    const needed = Math.sqrt(across * across + upward * upward);
    const share = needed <= turnRate * this.sim.dt + 1e-9 ? 1 : (turnRate * this.sim.dt) / needed;
    bearing.yaw += sideways * share;
    bearing.pitch += upward * share;
    const level = cosDegrees(bearing.pitch);
    heading.set(sinDegrees(bearing.yaw) * level, sinDegrees(bearing.pitch), cosDegrees(bearing.yaw) * level);
    if (!kind.kind.point?.(kind, heading)) this.turnPose(turret);
    return share === 1 && Math.abs(pitch - goal.pitch) <= 1e-9;
  }

  private turnPose(turret: Handle): void {
    const { yaw, pitch } = this.bearing;
    const mount = turret.sheet.find(MountComponent);
    if (mount) {
      mount.yaw = yaw;
      mount.pitch = pitch;
      return;
    }
    const { sim, pose } = this;
    pose
      .load(sim.store.columns, turret.index)
      .orientation.fromEuler(-pitch * RADIANS_PER_DEGREE, yaw * RADIANS_PER_DEGREE, 0);
    // Its own spin will have turned it by the time of the shot.
    pose.seconds = -this.lead.instant;
    pose.coastOrientation().saveOrientation(sim.store.columns, turret.index);
  }
}

export const TurretSystem: CoreSystem = {
  name: "Turret",
  priority: 85,
  order: 2,
  query: TURRETS,
  nextBreak: reactingWhile(TURRETS),
  run(sim, turrets) {
    for (let at = 0; at < turrets.length; at++) sim.use(Turrets).work(turrets[at]);
  },
};
