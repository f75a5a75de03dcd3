import type { Entity } from "../../api/types.ts";
import { type LauncherKind, launchersOf } from "../../launchers/launcher.ts";
import { withRiders } from "../../world/carriers.ts";
import type { Definition } from "../../world/definition.ts";
import type { Handle } from "../../world/handle.ts";
import { writeChecked } from "../../world/view.ts";

/** What of a ship its player aims: itself and all that rides it, but for those that aim or fire by themselves. */
function playersWeapons(ship: Handle): Handle[] {
  const isAutomatic = ({ automates }: Definition): boolean => automates === "aim" || automates === "trigger";
  return withRiders(ship).filter(({ sheet }) => !sheet.archetype.definitions.some(isAutomatic));
}

/** Writes one prop of each launcher that a ship's player aims, if it has that prop. */
export function setOnLaunchers(ship: Entity, propOf: (kind: LauncherKind) => string, value: unknown): void {
  for (const weapon of playersWeapons(ship.world.requireHandle(ship))) {
    for (const { kind, definition, record } of launchersOf(weapon)) {
      const prop = propOf(kind);
      if (definition && prop in definition.fields && record[prop] !== value)
        writeChecked(weapon, definition, prop, value);
    }
  }
}
