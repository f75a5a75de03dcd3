import type { PartInput } from "../../damage/part-defs.ts";
import { quote } from "../../schema/problems.ts";
import { type Frame, frameOf } from "../frame.ts";
import { fitShape } from "./fit-shape.ts";
import type { Joint, MeshNode } from "./model.ts";
import { tidyTurn, tidyVector } from "./rounding.ts";
import { type Sample, sampleSkin, sizeOf } from "./skin-samples.ts";

const MOST_PARTS = 24;
/** Skin that spans less than this share of the model, as a finger's does, gets no part of its own. */
const LEAST_SIZE = 0.06;

/** A joint, and the skin that it carries: its own, and that of the joints merged into it. */
class Limb {
  samples: Sample[] = [];
  area = 0;
  size = 0;

  constructor(readonly joint: Joint) {}

  take(samples: readonly Sample[]): this {
    this.samples = [...new Set([...this.samples, ...samples])];
    this.area = this.samples.reduce((sum, { area }) => sum + area, 0);
    this.size = sizeOf(this.samples.map(({ point }) => point));
    return this;
  }
}

function limbAbove({ parent }: Joint, limbs: readonly Limb[]): Limb | undefined {
  return parent && (limbs.find(({ joint }) => joint === parent) ?? limbAbove(parent, limbs));
}

function limbNearest({ samples: [{ point }] }: Limb, limbs: readonly Limb[]): Limb {
  const gaps = limbs.map(({ samples }) =>
    samples.reduce((gap, at) => Math.min(gap, at.point.distanceTo(point)), Infinity),
  );
  return limbs[gaps.indexOf(Math.min(...gaps))];
}

/** Merges the least limb into the one above it, until all are big enough and few enough. */
function mergeSmall(limbs: Limb[], leastSize: number): void {
  // Some loaders give each further skin a copy of a bone, as that bone's child.
  const isCopy = ({ joint }: Limb): boolean => joint.name !== "" && joint.name === joint.parent?.name;
  for (;;) {
    limbs.sort((a, b) => a.area - b.area);
    const spare = limbs.find((limb) => (limb.size < leastSize || isCopy(limb)) && limbAbove(limb.joint, limbs));
    const least = spare ?? (limbs.length > MOST_PARTS ? limbs[0] : undefined);
    if (!least) return;
    limbs.splice(limbs.indexOf(least), 1);
    (limbAbove(least.joint, limbs) ?? limbNearest(least, limbs)).take(least.samples);
  }
}

/** `follow` finds a bone by its name, so that must lead to no other. */
function requireOwnName(joint: Joint, joints: readonly Joint[]): void {
  if (joint.name === "") throw new Error("A bone of the model has no name, so no part could follow it.");
  const isTwin = (other: Joint): boolean => other.name === joint.name && other.parent?.name !== joint.name;
  if (joints.filter(isTwin).length > 1) {
    throw new Error(`The model has several bones named ${quote(joint.name)}, so no part could tell which to follow.`);
  }
}

/** A shape for each big bone of a skin, small to big. What is not skinned, such as a sword in the hand, is left out. */
export function boneParts(nodes: readonly MeshNode[], hull: Frame): PartInput[] {
  const surfaces = nodes.flatMap((node) => node.surfaces).filter(({ skin }) => skin);
  const { size, samples } = sampleSkin(surfaces);
  if (samples.size === 0) throw new Error("The model has no skinned mesh, so it has no bones to fit a hull to.");
  const limbs = Array.from(samples, ([joint, own]) => new Limb(joint).take(own));
  mergeSmall(limbs, LEAST_SIZE * size);
  const joints = [...new Set(surfaces.flatMap(({ skin }) => skin?.joints ?? []))];
  const parts = limbs.map(({ joint, samples }) => {
    requireOwnName(joint, joints);
    const bone = frameOf(joint.matrix);
    const { frame, size, volume } = fitShape(samples, bone);
    const { origin, turn } = hull.inside(bone.outside(frame));
    const inHull = { center: tidyVector(origin), q: tidyTurn(turn) };
    const onBone = { bone: joint.name, boneCenter: tidyVector(frame.origin), boneQ: tidyTurn(frame.turn) };
    return { volume, def: { name: joint.name, ...size, ...inHull, ...onBone } };
  });
  return parts.sort((a, b) => a.volume - b.volume).map(({ def }) => def);
}
