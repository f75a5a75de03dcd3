import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Geometry } from "@babylonjs/core/Meshes/geometry.js";
import type { Node } from "@babylonjs/core/node.js";
import { sourceOf, triangleRuns } from "../../render/babylon/meshes.ts";
import type { LevelRaycast } from "../../space/level.ts";
import { type LevelOptions, meshRaycast } from "../level/mesh-raycast.ts";
import { StampedTree } from "../level/stamped-tree.ts";
import type { TriangleTree } from "../level/triangle-tree.ts";
import { type BabylonNodes, Copies, cornersOf, listOf, meshesUnder } from "./meshes.ts";

const watches = new WeakMap<Geometry, { listener: Geometry["onGeometryUpdated"]; updates: number }>();

/** A geometry keeps no version, and tells only one listener of its changes, so ours passes them on to the game's. */
function updatesOf(geometry: Geometry): number {
  const known = watches.get(geometry);
  const theirs = geometry.onGeometryUpdated;
  if (known && known.listener === theirs) return known.updates;
  const watch = {
    updates: (known?.updates ?? 0) + 1,
    listener(updated: Geometry, kind?: string): void {
      if (kind === undefined || kind === "position") watch.updates++;
      theirs?.call(geometry, updated, kind);
    },
  };
  watches.set(geometry, watch);
  geometry.onGeometryUpdated = watch.listener;
  return watch.updates;
}

const positionsOf = (mesh: AbstractMesh): Float64Array => Float64Array.from(mesh.getVerticesData("position") ?? []);

/**
 * The `raycast` option for a level of Babylon.js meshes, in a scene of either handedness: the enabled ones in and under
 * the given nodes. `filter` prunes a node with all that is under it.
 */
export function babylonRaycast(
  level: BabylonNodes,
  { filter, id = (mesh) => mesh.name, material }: LevelOptions<Node> = {},
): LevelRaycast {
  for (const mesh of meshesUnder(listOf(level), filter)) mesh.computeWorldMatrix(true);
  const copies = new Copies();
  // Clones and instances share their geometry, and so its tree, unless their materials make other triangles of it.
  const known = new WeakMap<Geometry, Map<string, StampedTree>>();
  let last: { mesh: AbstractMesh; tree: TriangleTree } | undefined;

  function readTree(mesh: AbstractMesh, epoch: number): TriangleTree {
    const geometry = sourceOf(mesh).geometry as Geometry;
    const trees = known.get(geometry) ?? new Map<string, StampedTree>();
    const key = triangleRuns(mesh).reduce(
      (all, run) => `${all}${run.topology}${run.isIndexed}${run.start} ${run.count}`,
      "",
    );
    const tree = trees.get(key) ?? new StampedTree();
    known.set(geometry, trees.set(key, tree));
    tree.triangles.note(geometry._indices).note(geometry.getTotalVertices());
    tree.vertices.note(updatesOf(geometry)).note(epoch);
    return tree.update(mesh, positionsOf, cornersOf);
  }

  return meshRaycast<AbstractMesh>({
    eachMesh(visit) {
      last = undefined;
      for (const mesh of meshesUnder(listOf(level), filter))
        if (mesh.isEnabled() && !mesh.isDisposed()) copies.visit(mesh, visit);
    },
    treeOf(mesh, epoch) {
      // Thin instances come one after another.
      if (last?.mesh !== mesh) last = { mesh, tree: readTree(mesh, epoch) };
      return last.tree;
    },
    idOf: id,
    materialOf: material,
  });
}
