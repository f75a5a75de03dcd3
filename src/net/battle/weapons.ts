import { GunnerComponent } from "../../features/gunner.ts";
import { MountComponent } from "../../features/mount/mount.ts";
import { TurretComponent } from "../../features/turret/turret.ts";
import { carrierOf } from "../../world/carriers.ts";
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
