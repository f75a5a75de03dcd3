import fc from "fast-check";
import { BATTLES } from "../engines/battles.ts";
import { between, several } from "../support/arbitraries.ts";
import { DEEDS, perform } from "./deeds.ts";

export const anyBattle = fc.noBias(fc.constantFrom(...Object.keys(BATTLES)));

/** A list of `[deed, pick, dt]`: something that a game does, then a step. */
export const scriptOf = (length) =>
  several(length, fc.noBias(fc.tuple(fc.constantFrom(...Object.keys(DEEDS)), fc.nat(999), between(0.01, 0.15))));

/** Follows a script, and tells all that happened: each event, and the hash after each step. */
export function follow(world, script) {
  const lines = [];
  const stop = world.on("*", (payload, name) => lines.push(`${name} ${JSON.stringify(payload)}`));
  for (const [deed, pick, dt] of script) {
    perform(world, deed, pick);
    world.update(dt);
    lines.push(`${deed}: ${world.hash()}`);
  }
  stop();
  return lines;
}
