import { Lead } from "../../aiming/lead.ts";
import { Sights } from "../../aiming/sights.ts";
import { Present } from "../../flight/present.ts";
import { isSilenced } from "../../launchers/fire-gates.ts";
import { kindOf } from "../../launchers/kinds.ts";
import { type LauncherKind, livingWith } from "../../launchers/launcher.ts";
import { atan2, clamp, cosDegrees, RADIANS_PER_DEGREE, sinDegrees } from "../../math/elementary.ts";
import { Quat } from "../../math/quaternion.ts";
import { Vec3 } from "../../math/vector.ts";
import type { Handle } from "../../world/handle.ts";
import { Motion } from "../../world/motion.ts";
import type { Simulation } from "../../world/simulation.ts";
import { type CoreSystem, reactingWhile } from "../../world/system.ts";
import { BEAM } from "../beam/beam.ts";
import { GunnerComponent } from "../gunner.ts";
import { MountComponent, parentOf } from "../mount/mount.ts";
import { TurretComponent } from "./turret.ts";

const TURRETS = livingWith(TurretComponent);

/** A turret with no launcher of its own, which may carry others, looks straight at its target. */
const UNARMED: LauncherKind = { ...BEAM, rangeOf: undefined, setTrigger() {} };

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
    const kind = kindOf(turret) ?? UNARMED;
    this.lead.takeUp(turret, kind);
    const parent = parentOf(turret);
    if (parent) this.deck.copy(this.sim.use(Present).of(parent.index).orientation);
    else this.deck.set(0, 0, 0, 1);
    const isOnTarget = !isSilenced(turret) && this.chooseGoal(turret) && this.slew(turret, kind);
    if (!turret.sheet.has(GunnerComponent)) kind.setTrigger(turret, isOnTarget);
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
  private slew(turret: Handle, kind: LauncherKind): boolean {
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
    if (!kind.point?.(turret, heading)) this.turnPose(turret);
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
    pose.seconds = -sim.instant;
    pose.coastOrientation().saveOrientation(sim.store.columns, turret.index);
  }
}

export const TurretSystem: CoreSystem = {
  name: "Turret",
  priority: 85,
  query: TURRETS,
  nextBreak: reactingWhile(TURRETS),
  run(sim, turrets) {
    for (let at = 0; at < turrets.length; at++) sim.use(Turrets).work(turrets[at]);
  },
};
