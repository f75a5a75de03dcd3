// A model as the fitters read it, whichever library or file it came from.
import { Vec3 } from "../../math/vector.ts";
import { type Matrix, transformPoint } from "../matrix.ts";

export interface Joint {
  readonly name: string;
  /** The nearest joint above it. */
  readonly parent: Joint | undefined;
  /** Its present place, in the world's axes. */
  readonly matrix: Matrix;
}

/** Up to four joints for each vertex: their places in the skin's list, and their weights. */
export interface Influences {
  readonly joints: ArrayLike<number>;
  readonly weights: ArrayLike<number>;
}

export interface Skin {
  readonly joints: readonly Joint[];
  readonly influences: readonly Influences[];
}

/** Posed vertices, as x, y, z in a row, and the matrix that puts them in the world's axes. */
export interface Surface {
  readonly positions: ArrayLike<number>;
  /** Three vertices for each triangle. */
  readonly corners: Uint32Array;
  readonly matrix: Matrix;
  readonly skin?: Skin;
}

export interface MeshNode {
  readonly name: string;
  readonly surfaces: readonly Surface[];
}

export const vertexOf = ({ positions, matrix }: Surface, vertex: number, out = new Vec3()): Vec3 =>
  transformPoint(out.set(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]), matrix);

/** Makes one Joint of each of a library's bones, however many skins share it. */
export function jointMaker<Bone>(describe: (bone: Bone) => Omit<Joint, "parent"> & { parent?: Bone | null }) {
  const known = new Map<Bone, Joint>();
  return function jointOf(bone: Bone): Joint {
    if (!known.has(bone)) {
      const { name, matrix, parent } = describe(bone);
      known.set(bone, { name, matrix, parent: parent ? jointOf(parent) : undefined });
    }
    return known.get(bone) as Joint;
  };
}
