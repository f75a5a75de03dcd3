import { HEALTH_COMMANDS } from "../damage/commands.ts";
import { installLaunchers } from "../launchers/shot-system.ts";
import { HZ } from "../scene/inner-state.ts";
import { loadScene } from "../scene/load.ts";
import { readScene } from "../scene/read.ts";
import { boolean, number, optional, readArguments } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import { adviceToImport, isObject, readKeys } from "../schema/names.ts";
import { type Problem, quote, Report, SceneError } from "../schema/problems.ts";
import { History } from "../space/history.ts";
import { Level, type LevelRaycast } from "../space/level.ts";
import { originOf } from "../state/hash.ts";
import type { Component, Definition } from "../world/definition.ts";
import { Simulation } from "../world/simulation.ts";
import { CORE_COMPONENTS, CORE_SYSTEMS } from "./core-components.ts";
import type { Scene } from "./types.ts";
import { type System, World } from "./world.ts";

export type Plugin =
  Component | System | { components?: readonly Component[]; systems?: readonly System[] } | readonly Plugin[];

export interface WorldOptions {
  /** Seeds guns' spread and debris. The default is 0, or a save's own. */
  seed?: number;
  /** Fixed steps a second, for `advance`. The default is 60, or a save's own. */
  hz?: number;
  /** Makes warnings errors. */
  strict?: boolean;
  /** Hears each warning once. The default is `console.warn`. */
  onWarning?: (text: string) => void;
  /** Your own components and systems, and any of ours that this `createWorld` does not know by itself. */
  plugins?: readonly Plugin[];
  /** Seconds for which it remembers where hulls were, for `raycast` with `at` and guns with `latency`. */
  history?: number;
  /** False keeps a world off WebAssembly. Its results are the same, to the bit. */
  kernel?: boolean;
  /** Your own level, which rounds stop at and bounce off. */
  raycast?: LevelRaycast;
  /** Promises that `raycast` gives the same answers until `world.levelChanged()`, so that it is asked far less often. */
  staticLevel?: boolean;
}

const OPTIONS = {
  seed: optional(number()),
  hz: HZ,
  strict: boolean(),
  staticLevel: boolean(),
  kernel: boolean({ default: true }),
  history: number({ min: 0, max: LIMITS.history }),
};

const OPTION_NAMES = [...Object.keys(OPTIONS), "plugins", "raycast", "onWarning"];

/** @internal For a world whose warnings someone else reports. */
export const QUIET = { onWarning(): void {} };

/** @internal A plugin of ours that only sets a world up. */
export interface Setup {
  install(sim: Simulation, options: WorldOptions): void;
}

/** @internal */
export const isDefinition = (plugin: object): plugin is Definition => "defaults" in plugin;

/** @internal */
export function flattenPlugins(plugin: Plugin): (Component | System)[] {
  if (Array.isArray(plugin)) return plugin.flatMap(flattenPlugins);
  if (!isObject(plugin)) throw new TypeError(`A plugin must be a component or a system, not ${quote(plugin)}.`);
  const isBundle = !isDefinition(plugin) && ("components" in plugin || "systems" in plugin);
  return isBundle ? flattenPlugins([plugin.components ?? [], plugin.systems ?? []] as Plugin[]) : [plugin as System];
}

/** @internal */
export function definitionsWith(plugins: readonly Plugin[]): Definition[] {
  return [...Object.values(CORE_COMPONENTS), ...flattenPlugins(plugins).filter(isDefinition)];
}

function emptyWorld({ plugins = [], raycast, onWarning, ...options }: WorldOptions): World {
  const { seed, hz, strict, history, kernel, staticLevel } = readArguments("options", OPTIONS, options);
  const sim = new Simulation();
  for (const definition of definitionsWith(plugins)) sim.registry.add(definition);
  for (const [name, call] of Object.entries({ raycast, onWarning })) {
    if (call && typeof call !== "function")
      throw new TypeError(`options.${name}: must be a function, not ${quote(call)}`);
  }
  sim.onWarning = onWarning || ((text) => console.warn(text));
  if (raycast) sim.use(Level).open(raycast, staticLevel);

  sim.use(History).seconds = history;

  sim.registry.addCommands(HEALTH_COMMANDS);
  sim.registry.eventNames.add("world.restored");
  installLaunchers(sim);
  sim.seed = seed ?? 0;
  sim.isSeedGiven = seed !== undefined;
  sim.isStrict = strict;
  // Only for its warnings of misspelt options.
  sim.read((root) => readKeys(options, OPTION_NAMES, root.about({ component: "options" }), () => {}));
  for (const system of CORE_SYSTEMS) sim.addSystem(system);
  const world = new World(sim, hz);
  for (const plugin of flattenPlugins(plugins))
    if (!isDefinition(plugin)) (plugin as Partial<Setup>).install?.(sim, { kernel });
  if (history > 0 && !sim.registry.worldStates.has("$history"))
    throw new Error(`options.history: this world keeps none${adviceToImport("HistoryPlugin")}`);
  return world;
}

/** `SceneLoader.load(world, scene)` adds a scene to a running world. */
export const SceneLoader = Object.freeze({
  /** Adds a scene to a running world, whole or not at all. */
  load(world: World, scene: Scene): void {
    const { name } = loadScene(world.simulation, scene);
    world.name ??= name;
    world.source ??= scene;
  },
});

/** Makes a world from a scene: an object, or JSON text. Throws a SceneError that lists every problem. */
export function createWorld(scene: Scene = {}, options: WorldOptions = {}): World {
  const world = emptyWorld(options);
  const plan = loadScene(world.simulation, scene);
  const { name, state } = plan;
  world.name = name;
  if (plan.entries.length > 0) world.source = scene;
  world.simulation.origin = originOf(plan);
  if (options.hz === undefined && state?.saved.hz) Object.assign(world, { hz: state.saved.hz });
  world.carry = Math.min(state?.saved.carry ?? 0, 1 / world.hz);
  for (const plugin of flattenPlugins(options.plugins ?? []))
    if (!isDefinition(plugin) && !("install" in plugin)) world.addSystem(plugin);
  world.simulation.throwFailure();
  return world;
}

/** What `createWorld` would say of a scene, without making it. */
export function checkScene(scene: Scene, options: WorldOptions = {}): { errors: Problem[]; warnings: Problem[] } {
  const { simulation } = emptyWorld({ ...options, ...QUIET });
  const report = new Report(simulation.isStrict);
  try {
    readScene(scene, simulation, report);
  } catch (error) {
    if (error instanceof SceneError) return { errors: [...error.problems], warnings: [] };
    throw error;
  }
  return { errors: report.errors, warnings: report.warnings };
}
