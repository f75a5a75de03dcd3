// A skinned figure of boxes, as Blender exports one: in centimetres, under an armature that is turned and scaled.
import { Matrix4, Quaternion, Vector3 } from "three";
import { quaternionOf } from "../support/vectors.ts";
import { modelling } from "./model.ts";

/** In metres, as it stands. Each bone carries one box, and has axes that lie along none of the box's. */
export const LIMBS = [
  { name: "hips", joint: [0, 1, 0], center: [0, 1.2, 0], half: [0.25, 0.3, 0.15] },
  { name: "head", parent: "hips", joint: [0, 1.5, 0], center: [0, 1.65, 0], half: [0.12, 0.15, 0.1] },
  { name: "arm.l", parent: "hips", joint: [0.25, 1.4, 0], center: [0.55, 1.4, 0], half: [0.3, 0.08, 0.03] },
  { name: "finger.l", parent: "arm.l", joint: [0.85, 1.4, 0], center: [0.87, 1.4, 0], half: [0.02, 0.03, 0.02] },
  { name: "leg", parent: "hips", joint: [0, 0.9, 0], center: [0, 0.45, 0], half: [0.2, 0.45, 0.08] },
];

const ARMATURE = { rotation: [Math.PI / 2, 0, 0], scale: [0.01, 0.01, 0.01] };

const placeOf = (at, rotation) =>
  new Matrix4().compose(
    new Vector3(...at),
    new Quaternion().copy(quaternionOf(rotation)),
    new Vector3(...ARMATURE.scale),
  );

export function figure(limbs = LIMBS) {
  const { document, accessor, cube, node, finish } = modelling();
  const armature = node("Armature", { ...ARMATURE, shapes: [] });
  const bones = new Map();
  const shapes = limbs.map(({ name, parent, joint, center, half }, index) => {
    const place = placeOf(joint, [0.3 * index, 0.2, -0.4]);
    const above = bones.get(parent) ?? { node: armature, place: placeOf([0, 0, 0], ARMATURE.rotation) };
    const bone = document.createNode(name).setMatrix(above.place.clone().invert().multiply(place).elements);
    above.node.addChild(bone);
    bones.set(bones.has(name) ? index : name, { node: bone, place });
    const box = cube();
    const position = box.getAttribute("POSITION");
    position.setArray(position.getArray().map((value, at) => center[at % 3] + value * half[at % 3]));
    const firstOfFour = (value) => Array.from({ length: 4 * position.getCount() }, (_, at) => (at % 4 ? 0 : value));
    return box
      .setAttribute("JOINTS_0", accessor("VEC4", Uint8Array.from(firstOfFour(index))))
      .setAttribute("WEIGHTS_0", accessor("VEC4", Float32Array.from(firstOfFour(1))));
  });
  const binds = [...bones.values()].flatMap(({ place }) => place.clone().invert().elements);
  const skin = document.createSkin().setInverseBindMatrices(accessor("MAT4", Float32Array.from(binds)));
  for (const bone of bones.values()) skin.addJoint(bone.node);
  bones.get("arm.l")?.node.addChild(node("sword", { scale: [3, 90, 3] }));
  // The mesh has a bone's name, as it often does.
  return finish(armature.addChild(node("head", { shapes }).setSkin(skin)));
}
