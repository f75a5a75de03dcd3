import { KinematicComponent } from "../../flight/kinematic.ts";
import { RADIANS_PER_DEGREE } from "../../math/elementary.ts";
import { Quat, type Quaternion, quatOf } from "../../math/quaternion.ts";
import { Vec3 } from "../../math/vector.ts";
import { vector } from "../../schema/compound.ts";
import { number, text } from "../../schema/field.ts";
import { define } from "../../world/definition.ts";
import { GATED, MOUNTED } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import type { Motion } from "../../world/motion.ts";
import { Transform6DOFComponent, Velocity6DOFComponent } from "../../world/pose.ts";
import { BallisticComponent } from "../ballistic/ballistic.ts";
import { GravityBodyComponent } from "../gravity/gravity.ts";

/** A longer chain of mounts is taken for a loop. */
export const LONGEST_CHAIN = 16;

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
    yaw: number(),
    /** Degrees above the parent's deck. */
    pitch: number(),
  },
  isStateful: true,
  requires: [Velocity6DOFComponent],
  conflicts: [KinematicComponent, BallisticComponent, GravityBodyComponent],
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

/** A parked slot carries nothing: what is left of its last life is no part of the world's state. */
function linkOf(entity: Handle): Handle | undefined {
  const mount = entity.sheet.find(MountComponent);
  const parent = mount && entity.sim.entities.find(mount.parent);
  return parent?.active ? parent : undefined;
}

/** The entity at the top of a chain of mounts; for one that rides nothing, itself. */
export function carrierOf(entity: Handle): Handle {
  let carrier = entity;
  for (let links = 0; links <= LONGEST_CHAIN; links++) {
    const parent = entity.sim.store.flags[carrier.index] & MOUNTED ? linkOf(carrier) : undefined;
    if (parent === undefined) return carrier;
    carrier = parent;
  }
  return entity;
}

/** What an entity rides, if that exists. */
export const parentOf = (entity: Handle): Handle | undefined =>
  carrierOf(entity) === entity ? undefined : linkOf(entity);

/** Turns a parent's motion into that of what it carries. */
export class Bracket {
  private readonly lever = new Vec3();
  private readonly swing = new Vec3();
  private readonly turn = new Quat();

  carry(motion: Motion, weapon: Handle): Motion {
    const { offset, yaw, pitch } = weapon.record(MountComponent);
    const lever = motion.orientation.rotate(this.lever.fromTriple(offset));
    motion.position.add(lever);
    motion.velocity.add(this.swing.copy(motion.spin).cross(lever));
    if (yaw === 0 && pitch === 0) return motion;
    motion.orientation.multiply(this.turn.fromEuler(-pitch * RADIANS_PER_DEGREE, yaw * RADIANS_PER_DEGREE, 0));
    return motion;
  }
}
