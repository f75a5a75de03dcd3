import { Quat, quatOf } from "../math/quaternion.ts";
import type { Triple } from "../math/vector.ts";
import { color, vector } from "../schema/compound.ts";
import { amount, choice, number, optional } from "../schema/field.ts";
import { define } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import { handOver, orientationOf, setOrientation, Transform6DOFComponent } from "../world/pose.ts";
import { PRIMITIVES } from "./renderable.ts";

const position = {
  get: (entity: Handle): Triple => [entity.column("x"), entity.column("y"), entity.column("z")],
  set(entity: Handle, [x, y, z]: Triple): void {
    entity.setColumn("x", x);
    entity.setColumn("y", y);
    entity.setColumn("z", z);
  },
};

const rotation = {
  get: (entity: Handle): Triple => quatOf(orientationOf(entity)).toEuler(),
  set: (entity: Handle, angles: Triple): void => setOrientation(entity, new Quat().fromEuler(...angles)),
};

/** How an entity looks, in the terms of Babylon.js. Its position and rotation are those of Transform6DOF. */
export const MeshPrimitiveComponent = define({
  name: "MeshPrimitive",
  fields: {
    /** Its shape. */
    primitive: choice({ choices: PRIMITIVES }),
    /** Another name for x, y and z of Transform6DOF. */
    position: vector(),
    /** Radians about X, Y and Z; Y applies first, then X. */
    rotation: vector(),
    /** Along its own X. */
    width: amount(1),
    /** Along its own Y. */
    height: amount(1),
    /** Along its own Z. */
    depth: amount(1),
    /** Of a round primitive. */
    diameter: amount(1),
    /** Of a cylinder; the diameter if left out. */
    diameterTop: optional(amount(1)),
    /** Of a cylinder; the diameter if left out. */
    diameterBottom: optional(amount(1)),
    /** How finely a round primitive is drawn. */
    segments: number({ default: 16, min: 1, max: 256, isWhole: true }),
    /** [r, g, b] from 0 to 1, or "#rrggbb". */
    color: color({ default: [0.7, 0.7, 0.7] }),
  },
  requires: [Transform6DOFComponent],
  rules: { position: { link: position, alias: "field" }, rotation: { link: rotation, alias: "field" } },
  prepare(given, reading) {
    if (given.position) {
      const [x, y, z] = given.position;
      handOver(reading, "position", Transform6DOFComponent, { x, y, z });
    }
    if (given.rotation) {
      handOver(reading, "rotation", Transform6DOFComponent, {
        q: new Quat().fromEuler(...given.rotation).toQuaternion(),
      });
    }
    delete given.position;
    delete given.rotation;
  },
});
