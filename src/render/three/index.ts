import type { Object3D } from "three";
import type { World } from "../../api/world.ts";
import { createView, type ViewOptions, type WorldView } from "../view.ts";
import { threeBackend } from "./backend.ts";
import { GLSL_SHADING } from "./glsl-shading.ts";

export type { ViewOptions, WorldView };

/** Draws a world inside a three.js scene that a `WebGLRenderer` renders, or under any object of one. */
export function attachThree(world: World, scene: Object3D, options: ViewOptions<Object3D> = {}): WorldView {
  return createView(world, threeBackend(scene, GLSL_SHADING, options.onError), options);
}
