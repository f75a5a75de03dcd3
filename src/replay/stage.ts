// The world that a replay plays in: made from its save, with stand-ins for all that the game had brought.

import { createWorld } from "../api/all-features.ts";
import { flattenPlugins, isDefinition, type Plugin, QUIET } from "../api/create-world.ts";
import type { World } from "../api/world.ts";
import { quote } from "../schema/problems.ts";
import type { Lookups } from "./details.ts";
import type { Tape } from "./format.ts";
import { standInFor } from "./stand-ins.ts";

/** A plugin may be loaded and never used, as by the command line. Then nothing names its components. */
function mayUsePlugins({ scene, inputs, plugins }: Tape): boolean {
  const text = JSON.stringify([scene, inputs]).toLowerCase();
  return plugins.components.some((name) => text.includes(name.toLowerCase()));
}

export function setStage(tape: Tape, plugins: readonly Plugin[]): { world: World; lookups: Lookups } {
  const given = flattenPlugins(plugins);
  const components = given.filter(isDefinition);
  // The game's own systems are left out: what they did is among the inputs.

  const isGiven = (name: string): boolean => given.some((plugin) => plugin.name === name);
  const missing = tape.plugins.components.find((name) => !isGiven(name));
  if (missing && mayUsePlugins(tape)) {
    throw new Error(`This replay needs the plugin that brings ${quote(missing)}; give it in "plugins".`);
  }

  const ours = components.filter(({ name }) => tape.plugins.components.includes(name));
  const users = tape.components.map(
    (outline) => components.find(({ name }) => name === outline.name) ?? standInFor(outline),
  );
  const world = createWorld(tape.scene, {
    ...tape.options,
    ...QUIET,
    plugins: [
      ours,
      given.filter((plugin) => !isDefinition(plugin) && "install" in plugin),
      users.filter((_, at) => !tape.components[at].isLate),
    ],
    raycast: tape.hasLevel ? () => null : undefined,
  });

  const { entities, registry } = world.simulation;
  const lookups: Lookups = {
    entity(id) {
      const entity = entities.find(id);
      if (entity) return entity;
      throw new Error(`There is no entity ${quote(id)}.`);
    },
    component(name) {
      const own = users.find((definition) => definition.name === name);
      if (own) registry.add(own);
      return registry.require(name);
    },
    bytes: (attachment) => tape.attachments[attachment],
  };
  return { world, lookups };
}
