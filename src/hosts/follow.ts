import type { Entity } from "../api/types.ts";
import { quote } from "../schema/problems.ts";
import { isFlat } from "./flat/objects.ts";
import { type FlatPoint, flatFacingOf } from "./flat/plane.ts";
import { type Facing, type Forward, facingOf, type Pose } from "./frame.ts";
import { type HostObject, presentFrame, readerOf } from "./objects.ts";
import { Riders } from "./riders.ts";

export interface FollowOptions {
  /** The way that the object faces in its own axes: "+z" unless given, or "+x" for a sprite. */
  forward?: Forward | FlatPoint;
  /** Bones, or other objects, by the name of the part that each carries from where it now is. */
  parts?: Readonly<Record<string, HostObject>>;
}

const facingFor = (object: HostObject, forward: FollowOptions["forward"]): Facing =>
  isFlat(object) ? flatFacingOf(forward) : facingOf(forward as Forward);

/** Where an object now is and how it is turned, in the world's axes. */
export function poseOf(object: HostObject, { forward }: Pick<FollowOptions, "forward"> = {}): Pose {
  return presentFrame(readerOf(object), facingFor(object, forward)).toPose();
}

/**
 * Makes an entity Kinematic, and gives it an object's pose at the start of every `advance` and `update`. Parts that
 * name a `bone` move with it. That ends when the returned function is called, the entity leaves play or the object is
 * destroyed.
 */
export function follow(entity: Entity, object: HostObject, options: FollowOptions = {}): () => void {
  if (!entity?.active) throw new TypeError(`Only an entity in play can follow, not ${quote(entity?.id ?? entity)}.`);
  const read = readerOf(object);
  const facing = facingFor(object, options.forward);
  const hull = presentFrame(read, facing);
  const riders = new Riders(entity, object, hull, options.parts ?? {});

  const { world } = entity;
  const pose = hull.toPose();
  if (!entity.has("Kinematic")) entity.add("Kinematic");
  world.teleport(entity.id, pose);
  riders.carry(hull);
  const stop = world.onFrame(() => {
    const matrix = entity.active ? read() : undefined;
    if (!matrix) return stop();
    entity.add("Transform6DOF", hull.read(matrix, facing).toPose(pose));
    riders.carry(hull);
  });
  return stop;
}
