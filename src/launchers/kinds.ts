import type { Handle } from "../world/handle.ts";
import { BEAM } from "./beam.ts";
import { CANNON } from "./cannon.ts";
import type { LauncherKind } from "./launcher.ts";
import { MACHINE_GUN } from "./machine-gun.ts";
import { MASS_DRIVER } from "./mass-driver.ts";

const KINDS = [MASS_DRIVER, MACHINE_GUN, CANNON, BEAM];

/** The launcher that an entity is aimed and previewed by. */
export function kindOf(entity: Handle): LauncherKind | undefined {
  for (let at = 0; at < KINDS.length; at++) if (entity.sheet.has(KINDS[at].component)) return KINDS[at];
  return undefined;
}
