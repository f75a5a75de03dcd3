import { type Object3D, REVISION } from "three";
import type { World } from "../../api/world.ts";
import { threeBackend } from "../three/backend.ts";
import { createView, type ViewOptions, type WorldView } from "../view.ts";
import { NODE_SHADING } from "./node-shading.ts";

export type { ViewOptions, WorldView };

/** Renderers as old as 0.175 mix up the matrices of instanced meshes that have one instance. */
const OLDEST_REVISION = 180;

/** Draws a world inside a three.js scene that a `WebGPURenderer` renders, or under any object of one. */
export function attachThree(world: World, scene: Object3D, options: ViewOptions<Object3D> = {}): WorldView {
  if (Number.parseInt(REVISION, 10) < OLDEST_REVISION)
    throw new Error(`gunnery/three/webgpu needs three.js 0.${OLDEST_REVISION} or later, not 0.${REVISION}.`);
  return createView(world, threeBackend(scene, NODE_SHADING, options.onError), options);
}
