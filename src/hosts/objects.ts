// Other libraries' objects, known by their shape, so that following one imports none of those libraries.
import { type Quaternion, quatOf } from "../math/quaternion.ts";
import { type Point, Vec3 } from "../math/vector.ts";
import { type FlatObject, flatMatrix, isFlat } from "./flat/objects.ts";
import { type Facing, type Frame, frameOf } from "./frame.ts";
import { type Matrix, MIRROR_X, product } from "./matrix.ts";

interface ThreeObject {
  readonly matrixWorld: { readonly elements: ArrayLike<number> };
  updateWorldMatrix(parents: boolean, children: boolean): void;
}

interface BabylonNode {
  computeWorldMatrix(force?: boolean): { readonly m: ArrayLike<number> };
  getScene(): { readonly useRightHandedSystem: boolean };
  isDisposed(): boolean;
}

interface BabylonBone extends BabylonNode {
  getAbsoluteMatrix(): { readonly m: ArrayLike<number> };
  getTransformNode(): BabylonNode | null;
}

interface RapierBody {
  translation(): Point;
  rotation(): Quaternion | null;
  isValid(): boolean;
}

/** A three.js object, a Babylon.js node, a Rapier body or collider, or an object of Phaser or PixiJS. */
export type HostObject = ThreeObject | BabylonNode | RapierBody | FlatObject;

/** Gives an object's present place in the world's right-handed axes, or nothing once its library has destroyed it. */
export type MatrixReader = () => Matrix | undefined;

function can<Kind>(object: unknown, ...methods: (keyof Kind & string)[]): object is Kind {
  return methods.every((name) => typeof (object as Record<string, unknown> | null)?.[name] === "function");
}

export function babylonMatrix(node: BabylonNode): Matrix {
  const { m } = node.computeWorldMatrix(true);
  return node.getScene().useRightHandedSystem ? m : product(MIRROR_X, m);
}

function rapierMatrix(body: RapierBody): Matrix {
  const { x, y, z } = body.translation();
  const turn = quatOf(body.rotation() as Quaternion);
  const column = (...axis: [number, number, number]) => [...turn.rotate(new Vec3().fromTriple(axis)).toTriple(), 0];
  return [...column(1, 0, 0), ...column(0, 1, 0), ...column(0, 0, 1), x, y, z, 1];
}

/** A bone's own "world matrix" is its skinning matrix. Its place is its linked node's, or else relative to its mesh. */
function boneReader(bone: BabylonBone, mesh: MatrixReader | undefined): MatrixReader {
  const linked = bone.getTransformNode();
  if (linked) return readerOf(linked);
  if (!mesh) throw new TypeError("A bone has no place without its mesh: follow the mesh, and name the bone in parts.");
  return () => {
    const outer = mesh();
    return outer && product(outer, bone.getAbsoluteMatrix().m);
  };
}

export function readerOf(object: HostObject, owner?: MatrixReader): MatrixReader {
  if (can<ThreeObject>(object, "updateWorldMatrix")) {
    return () => {
      object.updateWorldMatrix(true, false);
      return object.matrixWorld.elements;
    };
  }
  if (can<BabylonBone>(object, "getAbsoluteMatrix", "getTransformNode")) return boneReader(object, owner);
  if (can<BabylonNode>(object, "computeWorldMatrix", "getScene")) {
    return () => (object.isDisposed() ? undefined : babylonMatrix(object));
  }
  // Reading a removed body would panic in Rapier's WebAssembly.
  if (can<RapierBody>(object, "translation", "rotation")) {
    return () => (object.isValid?.() === false ? undefined : rapierMatrix(object));
  }
  if (isFlat(object)) return () => flatMatrix(object);
  const given = object === undefined || object === null ? `, not ${object}` : "";
  throw new TypeError(`Expected a three.js object, a Babylon.js node, a Rapier body or a sprite${given}.`);
}

export function presentFrame(read: MatrixReader, facing?: Facing): Frame {
  const matrix = read();
  if (!matrix) throw new Error("This object has been disposed of, or removed from its world.");
  if (!Array.from(matrix).every(Number.isFinite)) throw new RangeError("This object's pose is not finite.");
  return frameOf(matrix, facing);
}
