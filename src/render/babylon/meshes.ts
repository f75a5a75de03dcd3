// How Babylon.js's meshes are read, for drawing, levels and hulls alike.
import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { MultiMaterial } from "@babylonjs/core/Materials/multiMaterial.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { InstancedMesh } from "@babylonjs/core/Meshes/instancedMesh.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Node } from "@babylonjs/core/node.js";
import type { Topology } from "../geometry/topology.ts";

/** The other modes draw points or lines. */
const TOPOLOGIES: Record<number, Topology | undefined> = {
  [Constants.MATERIAL_TriangleFillMode]: "list",
  [Constants.MATERIAL_WireFrameFillMode]: "list",
  [Constants.MATERIAL_TriangleStripDrawMode]: "strip",
  [Constants.MATERIAL_TriangleFanDrawMode]: "fan",
};

/** A stretch of a mesh's indices, or of its vertices if it has no indices. */
export interface TriangleRun {
  readonly topology: Topology;
  readonly isIndexed: boolean;
  readonly start: number;
  readonly count: number;
}

export const sourceOf = (mesh: AbstractMesh): Mesh => (mesh as InstancedMesh).sourceMesh ?? mesh;

/** It is the material of each submesh, not the geometry, that says what its vertices make. */
export function triangleRuns(mesh: AbstractMesh): TriangleRun[] {
  const source = sourceOf(mesh);
  const isIndexed = !source.isUnIndexed && source.getTotalIndices() > 0;
  return (source.subMeshes ?? []).flatMap((subMesh) => {
    const material = (source.material as MultiMaterial)?.getSubMaterial?.(subMesh.materialIndex) ?? source.material;
    const mode = source.overrideRenderingFillMode ?? material?.fillMode ?? Constants.MATERIAL_TriangleFillMode;
    const topology = TOPOLOGIES[mode];
    const start = isIndexed ? subMesh.indexStart : subMesh.verticesStart;
    return topology
      ? { topology, isIndexed, start, count: isIndexed ? subMesh.indexCount : subMesh.verticesCount }
      : [];
  });
}

/** Whether a node has triangles of its own. Lines, thin or greased, do not, and a coarser level of detail is blocked. */
export function isSurface(node: Node): node is AbstractMesh {
  const mesh = node as AbstractMesh;
  if (!mesh.getTotalVertices?.() || mesh.isBlocked || "intersectionThreshold" in sourceOf(mesh)) return false;
  return triangleRuns(mesh).length > 0;
}

/**
 * Sixteen numbers for each of a mesh's `thinInstanceCount` thin instances, if it has any. The public
 * `thinInstanceGetWorldMatrices` is a cache that neither a buffer update nor a new count clears.
 */
export function thinMatrices(mesh: AbstractMesh): Float32Array | null | undefined {
  if (!(mesh as Mesh).thinInstanceCount) return undefined;
  const { _thinInstanceDataStorage: own, source } = mesh as Mesh;
  return own.matrixData ?? source?._thinInstanceDataStorage.matrixData;
}
