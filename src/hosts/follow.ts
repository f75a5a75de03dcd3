import type { Entity } from "../api/types.ts";
import { Quat, quatOf } from "../math/quaternion.ts";
import { Vec3 } from "../math/vector.ts";
import { suggest } from "../schema/names.ts";
import { quote } from "../schema/problems.ts";
import { isFlat } from "./flat/objects.ts";
import { type FlatPoint, flatFacingOf } from "./flat/plane.ts";
import { type Facing, type Forward, Frame, facingOf, frameOf, type Pose } from "./frame.ts";
import { type HostObject, type MatrixReader, readerOf } from "./objects.ts";

export interface FollowOptions {
  /** The way that the object faces in its own axes: "+z" unless given, or "+x" for a sprite. */
  forward?: Forward | FlatPoint;
  /** Bones, or other objects, by the name of the part that each carries from where it now is. */
  parts?: Readonly<Record<string, HostObject>>;
}

/** A part, fixed to a bone. */
interface Rider {
  readonly name: string;
  readonly bone: MatrixReader;
  readonly onBone: Frame;
}

const facingFor = (object: HostObject, forward: FollowOptions["forward"]): Facing =>
  isFlat(object) ? flatFacingOf(forward) : facingOf(forward as Forward);

function presentFrame(read: MatrixReader, facing?: Facing): Frame {
  const matrix = read();
  if (!matrix) throw new Error("This object has been disposed of, or removed from its world.");
  if (!Array.from(matrix).every(Number.isFinite)) throw new RangeError("This object's pose is not finite.");
  return frameOf(matrix, facing);
}

/** Where an object now is and how it is turned, in the world's axes. */
export function poseOf(object: HostObject, { forward }: Pick<FollowOptions, "forward"> = {}): Pose {
  return presentFrame(readerOf(object), facingFor(object, forward)).toPose();
}

function riderOf(entity: Entity, hull: Frame, name: string, bone: MatrixReader): Rider {
  const defs = entity.get("Parts")?.defs ?? [];
  const def = defs.find((each) => each.name === name);
  if (!def) {
    const names = defs.map((each) => each.name);
    throw new Error(`${quote(entity.id)} has no part ${quote(name)}${suggest(name, names)}`);
  }
  const part = new Frame(new Vec3().fromTriple(def.center), def.q ? quatOf(def.q) : new Quat());
  return { name, bone, onBone: presentFrame(bone).inside(hull.outside(part)) };
}

function carry(entity: Entity, hull: Frame, { name, bone, onBone }: Rider): void {
  const parts = entity.get("Parts");
  const matrix = bone();
  if (!matrix || !parts?.hp(name)) return;
  parts.setPose(name, hull.inside(frameOf(matrix).outside(onBone)).toPose());
}

/**
 * Makes an entity Kinematic, and gives it an object's pose at the start of every `advance` and `update`. That ends
 * when the returned function is called, the entity leaves play or the object is destroyed.
 */
export function follow(entity: Entity, object: HostObject, options: FollowOptions = {}): () => void {
  if (!entity?.active) throw new TypeError(`Only an entity in play can follow, not ${quote(entity?.id ?? entity)}.`);
  const read = readerOf(object);
  const facing = facingFor(object, options.forward);
  const start = presentFrame(read, facing);
  const riders = Object.entries(options.parts ?? {}).map(([name, bone]) => {
    if (!bone) throw new TypeError(`The part ${quote(name)} was given ${quote(bone)} for its bone.`);
    return riderOf(entity, start, name, readerOf(bone, read));
  });

  const { world } = entity;
  if (!entity.has("Kinematic")) entity.add("Kinematic");
  world.teleport(entity.id, start.toPose());
  const stop = world.onFrame(() => {
    const matrix = entity.active ? read() : undefined;
    if (!matrix) return stop();
    const hull = frameOf(matrix, facing);
    entity.add("Transform6DOF", hull.toPose());
    for (const rider of riders) carry(entity, hull, rider);
  });
  return stop;
}
