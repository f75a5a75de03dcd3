import type { BatchedMesh, BufferGeometry, InstancedMesh, Mesh, Object3D } from "three";
import type { MeshVisitor } from "../level/mesh-raycast.ts";
import { multiply } from "../matrix.ts";

/** The name of the node under which `attachThree` draws. Rounds must not hit their own pictures. */
const OUR_DRAWING = "gunnery";

/** The name that an object has in its glTF file; the loader strips `name` of dots and spaces. */
export const nameOf = (object: Object3D): string => object.userData.name ?? object.name;

/** The vertices that a geometry draws, in order. */
export function drawnIndices({ index, attributes, drawRange: { start, count } }: BufferGeometry): Uint32Array {
  const length = Math.min(count, (index ?? attributes.position).count - start);
  return new Uint32Array(Math.max(0, length)).map((_, at) => (index ? index.getX(start + at) : start + at));
}

export function requireObject(object: Object3D): void {
  if (!object?.isObject3D) throw new TypeError("Expected a three.js object, such as a mesh, a group or gltf.scene.");
}

export class MeshWalk {
  private readonly instance = new Float64Array(16);

  constructor(private readonly filter?: (object: Object3D) => boolean) {}

  walk(object: Object3D, visit: MeshVisitor<Mesh>): void {
    if (object.name === OUR_DRAWING || (this.filter && !this.filter(object))) return;
    const mesh = object as Mesh;
    if (mesh.isMesh && mesh.geometry.attributes.position) this.visitCopies(mesh, visit);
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
