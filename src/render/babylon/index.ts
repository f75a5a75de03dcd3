import type { Scene } from "@babylonjs/core/scene.js";
import type { World } from "../../api/world.ts";
import { createView, type ViewOptions, type WorldView } from "../view.ts";
import { type BabylonModel, babylonBackend } from "./backend.ts";

export type { ViewOptions, WorldView };

/** Draws a world inside a Babylon.js scene of either handedness. */
export function attachBabylon(world: World, scene: Scene, options: ViewOptions<BabylonModel> = {}): WorldView {
  return createView(world, babylonBackend(scene), options);
}
