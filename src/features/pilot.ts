import { Candidates } from "../aiming/candidates.ts";
import { DRIVE_STATE, type DriveState, drive, Engines } from "../aiming/drive.ts";
import { Lead } from "../aiming/lead.ts";
import { launchersOf, livingWith } from "../launchers/launcher.ts";
import { atan2, clamp, RADIANS_PER_DEGREE } from "../math/elementary.ts";
import { Vec3 } from "../math/vector.ts";
import { amount, number, text } from "../schema/field.ts";
import { sourceOf } from "../space/sides.ts";
import { loadPose } from "../world/carriers.ts";
import { define, type RecordOf } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import { Motion } from "../world/motion.ts";
import { Velocity6DOFComponent } from "../world/pose.ts";
import type { Simulation } from "../world/simulation.ts";
import type { CoreSystem } from "../world/system.ts";

/** A pursuer as fast as the pilot would never let it reach its return distance. */
const LONGEST_BREAK = 4;
/** How steeply it banks in its hardest turn, as a slope, and how quickly it rolls to that, each second. */
const BANK = 2;
const ROLL_RATE = 3;

/** Flies a ship at its nearest enemy, leading with its gun; breaks off when close, and returns. */
export const PilotComponent = define({
  name: "Pilot",
  fields: {
    /** The speed that it flies at. */
    speed: amount(60),
    /** Degrees a second. */
    turnRate: number({ default: 70, min: 0, max: 36_000 }),
    /** It turns away when this near. */
    breakOffDistance: amount(40),
    /** It turns back when this far, or after four seconds. */
    returnDistance: amount(220),
    /** Attacks this tag, in place of the other teams. */
    targetTag: text(),
  },
  state: { breakSeconds: amount(0), ...DRIVE_STATE },
  isStateful: true,
  requires: [Velocity6DOFComponent],
  automates: "flight",
  extensions: [Engines.add((entity): DriveState => entity.record(PilotComponent))],
  systems: (): CoreSystem[] => [PilotSystem],
});

type Pilot = RecordOf<typeof PilotComponent>;

class Pilots {
  private readonly sim: Simulation;
  private readonly enemies: Candidates;
  private readonly own = new Motion();
  private readonly other = new Motion();
  private readonly nose = new Vec3();
  private readonly spin = new Vec3();
  private readonly up = new Vec3();

  constructor(sim: Simulation) {
    this.sim = sim;
    this.enemies = new Candidates(sim);
  }

  fly(entity: Handle): void {
    const { own, nose, spin } = this;
    const { dt } = this.sim;
    const pilot = entity.record(PilotComponent);
    own.load(this.sim.store.columns, entity.index);
    const damage = launchersOf(entity).at(0)?.damage;
    const enemy = this.enemies.takeUp(sourceOf(entity), pilot.targetTag, damage).nearestTo(own.position);
    own.forward(nose);
    spin.set(0, 0, 0);
    if (enemy) this.turnToward(this.chooseCourse(entity, pilot, enemy), pilot.turnRate * RADIANS_PER_DEGREE);
    // Flying along the heading at the middle of the step makes a turn's arc much the same at any rate.
    own.spin.copy(spin);
    own.seconds = dt / 2;
    own.coastOrientation().forward(own.velocity).scale(pilot.speed);
    if (pilot.turnRate > 1e-9) this.bank(pilot.turnRate * RADIANS_PER_DEGREE);
    drive(entity, pilot, own.velocity, spin);
  }

  private chooseCourse(entity: Handle, pilot: Pilot, enemy: Handle): Vec3 {
    const toward = loadPose(enemy, this.other).position.subtract(this.own.position);
    const distance = toward.length();
    toward.normalize();
    if (distance < pilot.breakOffDistance) pilot.breakSeconds ||= LONGEST_BREAK;
    else if (distance > pilot.returnDistance) pilot.breakSeconds = 0;
    if (pilot.breakSeconds === 0) {
      const lead = this.sim.use(Lead);
      const launcher = launchersOf(entity).at(0);
      if (launcher) lead.takeUp(launcher);
      return launcher && lead.solve(enemy) ? lead.direction : toward;
    }
    pilot.breakSeconds = Math.max(0, pilot.breakSeconds - this.sim.dt);
    return toward.scale(-1);
  }

  private turnToward(course: Vec3, turnRate: number): void {
    const { nose, spin } = this;
    const angle = atan2(spin.copy(nose).cross(course).length(), nose.dot(course));
    // With the course dead astern any axis will do; the ship's own up gives a flat turn.
    if (spin.length() < 1e-9) this.own.orientation.rotate(spin.set(0, 1, 0));
    spin.normalize().scale(Math.min(turnRate, angle / this.sim.dt));
  }

  /** Adds the roll that leans the ship into its turn, and levels it after. */
  private bank(turnRate: number): void {
    const { nose, spin, up } = this;
    up
      .copy(spin)
      .cross(nose)
      .scale(BANK / turnRate).y += 1;
    this.own.orientation.unrotate(up);
    spin.addScaled(nose, clamp(atan2(-up.x, up.y), -1, 1) * Math.min(ROLL_RATE, 1 / this.sim.dt));
  }
}

export const PilotSystem: CoreSystem = {
  name: "Pilot",
  priority: 85,
  query: livingWith(PilotComponent),
  run(sim, entities) {
    const pilots = sim.use(Pilots);
    if (sim.dt > 0) for (let at = 0; at < entities.length; at++) pilots.fly(entities[at]);
  },
};
