// What `gunnery` has in place of the core's own: the same calls, with every feature given.

import * as features from "../features/index.ts";
import { buildSceneSchema } from "../scene/json-schema.ts";
import type { Problem } from "../schema/problems.ts";
import {
  checkScene as checkCoreScene,
  createWorld as createCoreWorld,
  definitionsWith,
  isDefinition,
  type Plugin,
  type WorldOptions,
} from "./create-world.ts";
import { CrowdsPlugin, HistoryPlugin, KernelPlugin, SavesPlugin, SceneTextPlugin } from "./plugins.ts";
import type { Scene } from "./types.ts";
import type { World } from "./world.ts";

function withFeatures(options: WorldOptions): WorldOptions {
  const components = Object.values<object>(features).filter(isDefinition);
  components.sort((a, b) => (a.name < b.name ? -1 : 1));
  return {
    ...options,
    plugins: [
      components,
      HistoryPlugin,
      KernelPlugin,
      SceneTextPlugin,
      CrowdsPlugin,
      SavesPlugin,
      options.plugins ?? [],
    ],
  };
}

/** Makes a world from a scene: an object, or JSON text. Throws a SceneError that lists every problem. */
export function createWorld(scene: Scene = {}, options: WorldOptions = {}): World {
  return createCoreWorld(scene, withFeatures(options));
}

/** What `createWorld` would say of a scene, without making it. */
export function checkScene(scene: Scene, options: WorldOptions = {}): { errors: Problem[]; warnings: Problem[] } {
  return checkCoreScene(scene, withFeatures(options));
}

/** The JSON Schema (draft 7) of scenes, with the components of any plugins. */
export function sceneSchema(plugins: readonly Plugin[] = []): Record<string, unknown> {
  return buildSceneSchema(definitionsWith(withFeatures({ plugins }).plugins ?? []));
}
