import type { BufferAttribute, BufferGeometry, InterleavedBufferAttribute, Mesh, Object3D } from "three";
import { nameOf } from "../../render/three/meshes.ts";
import type { LevelRaycast } from "../../space/level.ts";
import { type LevelOptions, meshRaycast } from "../level/mesh-raycast.ts";
import { StampedTree } from "../level/stamped-tree.ts";
import { drawnCorners, MeshWalk, requireObject, valuesOf } from "./meshes.ts";

const positionsOf = ({ attributes }: BufferGeometry): Float32Array => valuesOf(attributes.position, 3);

/** It goes up with each `needsUpdate`. */
const versionOf = (attribute: BufferAttribute | InterleavedBufferAttribute): number =>
  "data" in attribute ? attribute.data.version : attribute.version;

/**
 * The `raycast` option for a level of three.js meshes: those in and under the given objects. `filter` prunes an object
 * with all that is under it.
 */
export function threeRaycast(
  level: Object3D | readonly Object3D[],
  { filter, id = (mesh) => nameOf(mesh) || mesh.uuid, material }: LevelOptions<Object3D> = {},
): LevelRaycast {
  const roots: readonly Object3D[] = Array.isArray(level) ? level : [level];
  for (const root of roots) {
    requireObject(root);
    root.updateWorldMatrix(true, true);
  }
  const meshes = new MeshWalk(filter);
  const known = new WeakMap<BufferGeometry, StampedTree>();
  return meshRaycast<Mesh>({
    eachMesh(visit) {
      for (const root of roots) meshes.walk(root, visit);
    },
    treeOf({ geometry }, epoch) {
      const { index, attributes, drawRange } = geometry;
      const { position } = attributes;
      const tree = known.get(geometry) ?? new StampedTree();
      known.set(geometry, tree);
      tree.triangles.note(index).note(index?.version).note(position.count).note(drawRange.start).note(drawRange.count);
      tree.vertices.note(position).note(versionOf(position)).note(epoch);
      return tree.update(geometry, positionsOf, drawnCorners);
    },
    idOf: id,
    materialOf: material,
  });
}
