// The objects of flat hosts, known by their shape, so that following one imports no host.
import type { Matrix } from "../matrix.ts";
import type { FlatPoint } from "./plane.ts";

/** The 2D transform of both hosts: the images of +X and +Y, then of the origin. */
interface Affine {
  a: number;
  b: number;
  c: number;
  d: number;
  tx: number;
  ty: number;
}

interface PhaserObject {
  /** Gone once it is destroyed. */
  readonly scene?: object;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  getWorldTransformMatrix(): Affine;
}

interface PixiMatrix extends Affine {
  clone(): PixiMatrix;
  identity(): PixiMatrix;
  invert(): PixiMatrix;
  prepend(outer: PixiMatrix): PixiMatrix;
  apply(point: FlatPoint): FlatPoint;
}

interface PixiObject {
  readonly parent: PixiObject | null;
  readonly destroyed: boolean;
  readonly pivot: FlatPoint;
  readonly origin: FlatPoint;
  readonly localTransform: PixiMatrix;
  updateLocalTransform(): void;
}

/** With a `z`, it would be a point of the world, whose `y` is its height. */
interface PlainObject extends Readonly<FlatPoint> {
  readonly rotation?: number;
  readonly z?: undefined;
}

/** A Phaser game object, a PixiJS container or particle, or any `{ x, y, rotation }`. */
export type FlatObject = PhaserObject | PixiObject | PlainObject;

const isPhaser = (object: unknown): object is PhaserObject =>
  typeof (object as PhaserObject | null)?.getWorldTransformMatrix === "function";

const isPixi = (object: unknown): object is PixiObject =>
  typeof (object as PixiObject | null)?.updateLocalTransform === "function";

function isPlain(object: unknown): object is PlainObject {
  const plain = object as PlainObject | null;
  if (typeof plain?.x !== "number" || typeof plain.y !== "number") return false;
  // An Arcade body has these too, but for its corner, and its rotation is in degrees.
  return plain.z === undefined && !("gameObject" in plain);
}

/** The object's own z points into the screen, which is down in the world. */
const inWorld = ({ a, b, c, d, tx, ty }: Affine): Matrix => [a, 0, b, 0, c, 0, d, 0, 0, -1, 0, 0, tx, 0, ty, 1];

function phaserMatrix(object: PhaserObject): Matrix {
  const { a, b, c, d, tx, ty } = object.getWorldTransformMatrix();
  // A flip is not in the matrix, but it is how a Phaser sprite turns to face the other way.
  const [x, y] = [object.flipX ? -1 : 1, object.flipY ? -1 : 1];
  return inWorld({ a: x * a, b: x * b, c: y * c, d: y * d, tx, ty });
}

function plainMatrix({ x, y, rotation = 0 }: PlainObject): Matrix {
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return inWorld({ a: cos, b: sin, c: -sin, d: cos, tx: x, ty: y });
}

/** PixiJS has no camera: a game scrolls a container. The world lies in the one that it is drawn in. */
const pixiSpaces = new Set<WeakRef<PixiObject>>();

/** Has objects near a container measured in its coordinates, until the returned function is called. */
export function addPixiSpace(container: PixiObject): () => void {
  const space = new WeakRef(container);
  pixiSpaces.add(space);
  return () => void pixiSpaces.delete(space);
}

function isUnder(node: PixiObject | null, ancestor: PixiObject): boolean {
  return node !== null && (node === ancestor || isUnder(node.parent, ancestor));
}

function spaceUnder(ancestor: PixiObject): PixiObject | undefined {
  for (const reference of pixiSpaces) {
    const space = reference.deref();
    if (!space) pixiSpaces.delete(reference);
    else if (isUnder(space, ancestor)) return space;
  }
  return undefined;
}

/** `worldTransform` is as of the last render, so the local ones are multiplied out. */
function transformIn(ancestor: PixiObject | null, object: PixiObject): PixiMatrix {
  const matrix = object.localTransform.clone().identity();
  for (let node: PixiObject | null = object; node && node !== ancestor; node = node.parent) {
    node.updateLocalTransform();
    matrix.prepend(node.localTransform);
  }
  return matrix;
}

function pixiMatrix(object: PixiObject): Matrix {
  let shared = object.parent;
  while (shared && !spaceUnder(shared)) shared = shared.parent;
  const matrix = transformIn(shared, object);
  const space = shared && spaceUnder(shared);
  if (space) matrix.prepend(transformIn(shared, space).invert());
  // The point that it turns about. An `origin` moves that point as a pivot does, but leaves the picture in place.
  const { pivot, origin } = object;
  const { x, y } = matrix.apply({ x: pivot.x + origin.x, y: pivot.y + origin.y });
  return inWorld({ ...matrix, tx: x, ty: y });
}

export const isFlat = (object: unknown): object is FlatObject => isPhaser(object) || isPixi(object) || isPlain(object);

export const isDestroyed = (object: object): boolean =>
  isPhaser(object) ? !object.scene : isPixi(object) && object.destroyed;

/** Where an object now is in the world's axes, or nothing once its host has destroyed it. */
export function flatMatrix(object: FlatObject): Matrix | undefined {
  if (isDestroyed(object)) return undefined;
  if (isPhaser(object)) return phaserMatrix(object);
  return isPixi(object) ? pixiMatrix(object) : plainMatrix(object);
}
