import type { BufferGeometry, Mesh, Object3D } from "three";
import type { LevelRaycast } from "../../index.ts";
import type { Point } from "../../math/vector.ts";
import { nameOf } from "../../render/three/meshes.ts";
import { type LevelOptions, meshRaycast, type Triangles } from "../level/mesh-raycast.ts";
import { TriangleTree } from "../level/triangle-tree.ts";
import { drawnCorners, MeshWalk, requireObject, valuesOf } from "./meshes.ts";

/** What three-mesh-bvh keeps in `geometry.boundsTree`. */
interface BoundsTree {
  shapecast(callbacks: {
    intersectsBounds(box: { min: Point; max: Point }): boolean;
    intersectsTriangle(triangle: { a: Point; b: Point; c: Point }): void;
  }): void;
}

function throughBoundsTree(tree: BoundsTree): Triangles {
  return {
    search: (corridor, visit) =>
      tree.shapecast({
        intersectsBounds: ({ min, max }) => corridor.crosses(min.x, min.y, min.z, max.x, max.y, max.z),
        intersectsTriangle: ({ a, b, c }) => visit(a, b, c),
      }),
  };
}

const throughOwnTree = (geometry: BufferGeometry): Triangles =>
  new TriangleTree(valuesOf(geometry.attributes.position, 3), drawnCorners(geometry));

/**
 * The `raycast` option for a level of three.js meshes: those in and under the given objects. It searches a geometry's
 * three-mesh-bvh `boundsTree` where there is one. `filter` prunes an object with all that is under it.
 */
export function threeRaycast(
  level: Object3D | readonly Object3D[],
  { filter, id = (mesh) => nameOf(mesh) || mesh.uuid }: LevelOptions<Object3D> = {},
): LevelRaycast {
  const roots: readonly Object3D[] = Array.isArray(level) ? level : [level];
  for (const root of roots) {
    requireObject(root);
    root.updateWorldMatrix(true, true);
  }
  const meshes = new MeshWalk(filter);
  const known = new WeakMap<object, Triangles>();
  return meshRaycast<Mesh>({
    eachMesh(visit) {
      for (const root of roots) meshes.walk(root, visit);
    },
    trianglesOf({ geometry }) {
      const { boundsTree } = geometry as { boundsTree?: BoundsTree };
      let triangles = known.get(boundsTree ?? geometry);
      if (!triangles) {
        triangles = boundsTree ? throughBoundsTree(boundsTree) : throughOwnTree(geometry);
        known.set(boundsTree ?? geometry, triangles);
      }
      return triangles;
    },
    idOf: id,
  });
}
