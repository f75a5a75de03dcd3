import { GunnerComponent } from "../../aiming/gunner.ts";
import { TurretComponent } from "../../aiming/turret.ts";
import { carrierOf, MountComponent } from "../../flight/mount.ts";
import type { Handle } from "../../world/handle.ts";
import type { Filter } from "../../world/roster.ts";

const MOUNTS: Filter = { required: [MountComponent] };

/** A ship and all that rides it. */
export function withMounts(ship: Handle): Handle[] {
  return [ship, ...ship.sim.matching(MOUNTS).filter((mount) => mount !== ship && carrierOf(mount) === ship)];
}

/** Those of them that the ship's player aims: the rest aim themselves. */
export function playersWeapons(ship: Handle): Handle[] {
  return withMounts(ship).filter(({ sheet }) => !sheet.has(TurretComponent) && !sheet.has(GunnerComponent));
}
