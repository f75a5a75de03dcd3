import type { Entity } from "../api/types.ts";
import { KinematicComponent } from "../features/kinematic.ts";
import { quote } from "../schema/problems.ts";
import { Draft } from "../world/draft.ts";
import type { Handle } from "../world/handle.ts";
import { setOrientation, Transform6DOFComponent } from "../world/pose.ts";
import { isFlat } from "./flat/objects.ts";
import { type FlatPoint, flatFacingOf } from "./flat/plane.ts";
import { ALONG_Z, type Facing, type Forward, Frame, facingOf, isSound, type Pose } from "./frame.ts";
import { type HostObject, presentFrame, readerOf } from "./objects.ts";
import { Riders } from "./riders.ts";

export interface FollowOptions {
  /** The way that the object faces in its own axes: "+z" unless given, or "+x" for a sprite. */
  forward?: Forward | FlatPoint;
  /** Bones, or other objects, by the name of the part that each carries from where it now is. */
  parts?: Readonly<Record<string, HostObject>>;
}

// A crowd shares these, so that following it touches little memory.
const SPRITE_FACING = flatFacingOf();
const spareFrame = new Frame();
const sparePose = spareFrame.toPose();

function facingFor(object: HostObject, forward: FollowOptions["forward"]): Facing {
  if (forward === undefined) return isFlat(object) ? SPRITE_FACING : ALONG_Z;
  return isFlat(object) ? flatFacingOf(forward) : facingOf(forward as Forward);
}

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
  if (!entity.has("Kinematic")) entity.add(KinematicComponent);
  world.teleport(entity.id, hull.toPose());
  riders.carry(hull);
  const carried = riders.isEmpty ? undefined : riders;
  const frame = carried ? hull : spareFrame;
  const stop = world.onFrame(() => {
    const matrix = entity.active ? read() : undefined;
    if (!matrix) return stop();
    writePose(entity, frame.read(matrix, facing).toPose(sparePose));
    carried?.carry(frame);
  });
  return stop;
}

/** What adding the pose as a Transform6DOF does, with nothing to read while all its numbers are sound. */
function writePose(entity: Entity, pose: Pose): void {
  if (!isSound(pose)) return void entity.add("Transform6DOF", pose);
  const handle = entity as unknown as Handle;
  const { sim, index } = handle;
  const write = (): void => {
    const { x, y, z } = sim.store.columns;
    x[index] = pose.x;
    y[index] = pose.y;
    z[index] = pose.z;
    setOrientation(handle, pose.q);
  };
  sim.act(write, sim.recorder && ["add", handle, Draft.of(Transform6DOFComponent, { ...pose })]);
}
