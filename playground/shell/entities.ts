import type { ComponentName, Entity, View, World } from "gunnery";
import { FORWARD, type Quaternion, rotated, type Vector, vector } from "./vector.ts";

export interface Pose extends Vector {
  readonly q: Quaternion;
}

export function entityNamed(world: World, id: string): Entity {
  const entity = world.getEntity(id);
  if (!entity) throw new Error(`The scene has no entity "${id}".`);
  return entity;
}

/** A component that the game's own scene gave the entity. */
export function viewOf<Name extends ComponentName>(entity: Entity, name: Name): View<Name> {
  const view = entity.get(name);
  if (!view) throw new Error(`"${entity.id}" has no ${name}.`);
  return view;
}

export const isAlive = (entity: Entity): boolean => entity.active && !entity.hasTag("dead");

export function positionOf(entity: Entity): Vector {
  const { x, y, z } = viewOf(entity, "Transform6DOF");
  return { x, y, z };
}

export function velocityOf(entity: Entity): Vector {
  const { vx, vy, vz } = viewOf(entity, "Velocity6DOF");
  return vector(vx, vy, vz);
}

export const forwardOf = (entity: Entity): Vector => rotated(FORWARD, viewOf(entity, "Transform6DOF").q);

/** Where the renderer draws an entity in this frame: between two steps. */
export function drawnPose(world: World, entity: Entity): Pose {
  const pose = new Float64Array(7);
  entity.readPose(pose, world.alpha);
  return { x: pose[0], y: pose[1], z: pose[2], q: { x: pose[3], y: pose[4], z: pose[5], w: pose[6] } };
}
