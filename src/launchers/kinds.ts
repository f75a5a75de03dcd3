import { BEAM } from "../features/beam/beam.ts";
import { CANNON } from "../features/cannon/cannon.ts";
import { MASS_DRIVER } from "../features/mass-driver.ts";
import type { Handle } from "../world/handle.ts";
import type { LauncherKind } from "./launcher.ts";
import { MACHINE_GUN } from "./machine-gun.ts";

/** A world's kinds of launcher. A plugin may add its own. */
export class LauncherKinds {
  readonly all: LauncherKind[] = [MASS_DRIVER, MACHINE_GUN, CANNON, BEAM];
}

/** The launcher that an entity is aimed and previewed by. */
export function kindOf(entity: Handle): LauncherKind | undefined {
  const { all } = entity.sim.use(LauncherKinds);
  for (let at = 0; at < all.length; at++) if (entity.sheet.has(all[at].component)) return all[at];
  return undefined;
}
