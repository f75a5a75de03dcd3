import { type Launcher, launchersOf } from "../launchers/launcher.ts";
import { ExtensionPoint } from "../world/extension.ts";
import type { Handle } from "../world/handle.ts";
import type { FireControl, Orders } from "./fire-control.ts";

/** A component that chooses targets for its entity's first launcher. Of several, the first works the trigger. */
export interface Aimer {
  ordersOf(entity: Handle): Pick<Orders, "targetTag" | "lineOfSight"> & { readonly targetId?: string };
  /** Sets the world's FireControl up with its orders and its limits. */
  takeUp(launcher: Launcher): FireControl;
}

export const Aimers = new ExtensionPoint<Aimer>();

/** Lets go of a trigger, and drops any charge, which that would otherwise fire at nothing. */
export function ceaseFire(launcher: Launcher): void {
  const { mode } = launcher;
  launcher.setTrigger(false);
  mode?.read(launcher);
  mode?.cancel(launcher);
}

/** Keeps a shot back while the launcher is brought to bear. A charge goes on filling. */
export function holdFire(launcher: Launcher): void {
  const { mode, entity } = launcher;
  if (mode === undefined || mode.asksAt(launcher, entity.sim.dt)) ceaseFire(launcher);
}

/** An aimer's `onDetach`. */
export function letGo(entity: Handle): void {
  const launcher = launchersOf(entity).at(0);
  if (launcher) ceaseFire(launcher);
}
