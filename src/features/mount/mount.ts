import { PartsComponent } from "../../damage/parts.ts";
import { RADIANS_PER_DEGREE } from "../../math/elementary.ts";
import { Quat, type Quaternion, quatOf } from "../../math/quaternion.ts";
import { Vec3 } from "../../math/vector.ts";
import { vector } from "../../schema/compound.ts";
import { asState, number, text } from "../../schema/field.ts";
import type { Rig } from "../../world/carriers.ts";
import { type Definition, define } from "../../world/definition.ts";
import { GATED, MOUNTED } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import type { Motion } from "../../world/motion.ts";
import { Transform6DOFComponent, Velocity6DOFComponent } from "../../world/pose.ts";
import type { Filter } from "../../world/roster.ts";
import type { Simulation } from "../../world/simulation.ts";
import { type CoreSystem, reactingWhile } from "../../world/system.ts";
import { checkMounts } from "./check.ts";
import { Chords, seat, seatAll } from "./seating.ts";

/** Makes a weapon ride another entity, whose rounds it fires. It falls silent when its part or its parent is lost. */
export const MountComponent = define({
  name: "Mount",
  fields: {
    /** The id of what carries it. */
    parent: text(),
    /** Where it sits, in the parent's frame. */
    offset: vector(),
    /** The part of the parent that it sits on. */
    part: text(),
    /** Degrees from the parent's nose; 90 faces the parent's +X. */
    yaw: asState(number()),
    /** Degrees above the parent's deck. */
    pitch: asState(number()),
  },
  isStateful: true,
  requires: [Velocity6DOFComponent],
  controls: "motion",
  keptAsSaved: ["yaw", "pitch"],
  systems: (): CoreSystem[] => [MountSystem, MountRestSystem],
  rules: { parent: { onWrite: ({ sim }): void => sim.use(Mounts).forgetParents() } },
  install(sim): void {
    sim.rig = sim.use(Mounts);
  },
  onAttach: ({ sim }): void => sim.use(Mounts).forgetParents(),
  onEnter: (sim, index): void => sim.entities.edited.emit(sim.entities.handle(index), undefined),
  onArrive: seat,
  checkScene: (scene, sim): void => checkMounts(MountComponent as Definition, scene, sim),
  traits: MOUNTED | GATED,
  prepare(given, { draft, base }): void {
    // A weapon that was turned in its own Transform6DOF keeps that turn on its parent.
    const q = draft.components.get(Transform6DOFComponent)?.q as Quaternion | undefined;
    if (!q || base || "yaw" in given || "pitch" in given) return;
    const [down, yaw] = quatOf(q).toEuler();
    given.yaw = yaw / RADIANS_PER_DEGREE;
    given.pitch = (0 - down) / RADIANS_PER_DEGREE;
  },
});

const RIDERS: Filter = { required: [MountComponent] };
const NOBODY: readonly Handle[] = [];

class Mounts implements Rig {
  private readonly sim: Simulation;
  private readonly lever = new Vec3();
  private readonly swing = new Vec3();
  private readonly turn = new Quat();
  private byParent = new Map<string, Handle[]>();
  private epoch = 0;
  private listed: readonly Handle[] = NOBODY;

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** A parked slot carries nothing: what is left of its last life is no part of the world's state. */
  linkOf(rider: Handle): Handle | undefined {
    const mount = rider.sheet.find(MountComponent);
    const parent = mount && this.sim.entities.find(mount.parent);
    return parent?.active ? parent : undefined;
  }

  ridersOf(parent: Handle): readonly Handle[] {
    const riders = this.sim.matching(RIDERS);
    if (riders !== this.listed || this.epoch !== this.sim.store.epoch) {
      this.listed = riders;
      this.epoch = this.sim.store.epoch;
      this.byParent = new Map();
      for (const rider of riders) {
        const id = rider.record(MountComponent).parent;
        if (!this.byParent.get(id)?.push(rider)) this.byParent.set(id, [rider]);
      }
    }
    return this.byParent.get(parent.id) ?? NOBODY;
  }

  forgetParents(): void {
    this.listed = NOBODY;
  }

  carry(motion: Motion, rider: Handle): Motion {
    const { offset, yaw, pitch } = rider.record(MountComponent);
    const lever = motion.orientation.rotate(this.lever.fromTriple(offset));
    motion.position.add(lever);
    motion.velocity.add(this.swing.copy(motion.spin).cross(lever));
    if (yaw === 0 && pitch === 0) return motion;
    motion.orientation.multiply(this.turn.fromEuler(-pitch * RADIANS_PER_DEGREE, yaw * RADIANS_PER_DEGREE, 0));
    return motion;
  }

  turnTo(rider: Handle, yaw: number, pitch = rider.record(MountComponent).pitch): void {
    const mount = rider.record(MountComponent);
    mount.yaw = yaw;
    mount.pitch = pitch;
  }

  isHeld(rider: Handle, parent: Handle): boolean {
    const name = rider.record(MountComponent).part;
    const { defs, hp } = parent.sheet.find(PartsComponent) ?? PartsComponent.defaults;
    for (let part = 0; part < defs.length; part++) if (hp[part] === 0 && defs[part].name === name) return false;
    return true;
  }
}

export const MountSystem: CoreSystem = {
  name: "Mount",
  priority: 59,
  query: RIDERS,
  nextBreak: reactingWhile(RIDERS),
  run(sim, riders) {
    seatAll(sim, riders);
    if (sim.dt > 0) for (let at = 0; at < riders.length; at++) sim.use(Chords).lay(riders[at]);
  },
};

/** Again, once a Kinematic parent has the game's pose back. */
const MountRestSystem: CoreSystem = { name: "Mount", priority: 44, query: RIDERS, run: seatAll };
