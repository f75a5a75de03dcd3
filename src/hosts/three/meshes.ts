import type { BatchedMesh, BufferGeometry, InstancedMesh, Mesh, Object3D } from "three";
import { inOrder } from "../../render/geometry/topology.ts";
import { isCoarseLevel, isSurface } from "../../render/three/meshes.ts";
import type { MeshVisitor } from "../level/mesh-raycast.ts";
import { multiply } from "../matrix.ts";

/** The name of the node under which `attachThree` draws. Rounds must not hit their own pictures. */
const OUR_DRAWING = "gunnery";

/** The corners of the triangles that a geometry draws. */
export function drawnCorners({ index, attributes, drawRange: { start, count } }: BufferGeometry): Uint32Array {
  const length = Math.max(0, Math.min(count, (index ?? attributes.position).count - start));
  return inOrder(length - (length % 3), start).map((at) => (index ? index.getX(at) : at));
}

/** An attribute may be interleaved or quantized, so its array is not read directly. */
export function valuesOf(attribute: BufferGeometry["attributes"][string], size: number): Float32Array {
  return new Float32Array(size * attribute.count).map((_, at) =>
    attribute.getComponent(Math.floor(at / size), at % size),
  );
}

export function requireObject(object: Object3D): void {
  if (!object?.isObject3D) throw new TypeError("Expected a three.js object, such as a mesh, a group or gltf.scene.");
}

export class MeshWalk {
  private readonly instance = new Float64Array(16);

  constructor(private readonly filter?: (object: Object3D) => boolean) {}

  walk(object: Object3D, visit: MeshVisitor<Mesh>): void {
    if (object.name === OUR_DRAWING || isCoarseLevel(object) || (this.filter && !this.filter(object))) return;
    if (isSurface(object)) this.visitCopies(object, visit);
    for (const child of object.children) this.walk(child, visit);
  }

  private visitCopies(mesh: Mesh, visit: MeshVisitor<Mesh>): void {
    if ((mesh as BatchedMesh).isBatchedMesh) {
      throw new TypeError("A BatchedMesh cannot be read; give the meshes that it was made from.");
    }
    const { elements } = mesh.matrixWorld;
    const { isInstancedMesh, count, instanceMatrix } = mesh as InstancedMesh;
    if (!isInstancedMesh) visit(mesh, elements);
    else
      for (let at = 0; at < count; at++) visit(mesh, multiply(this.instance, elements, instanceMatrix.array, 16 * at));
  }
}
