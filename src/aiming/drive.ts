import { exp } from "../math/elementary.ts";
import type { Vec3 } from "../math/vector.ts";
import { boolean, number, type ValuesOf } from "../schema/field.ts";
import { SPINS } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";

/** The rate, each second, at which an engine works off a push from outside. */
const RECOVERY = 3;

/** The velocity that an engine last set, so that a push from outside can be told from it. */
export const DRIVE_STATE = { isDriving: boolean(), drivenX: number(), drivenY: number(), drivenZ: number() };

/** Sets an entity's velocity and spin. What a hit has added since the last step stays, and dies away. */
export function drive(entity: Handle, state: ValuesOf<typeof DRIVE_STATE>, velocity: Vec3, spin: Vec3): void {
  const { index, sim } = entity;
  const { vx, vy, vz, wx, wy, wz } = sim.store.columns;
  const kept = state.isDriving ? exp(-RECOVERY * sim.dt) : 0;
  vx[index] = velocity.x + (vx[index] - state.drivenX) * kept;
  vy[index] = velocity.y + (vy[index] - state.drivenY) * kept;
  vz[index] = velocity.z + (vz[index] - state.drivenZ) * kept;
  wx[index] = spin.x;
  wy[index] = spin.y;
  wz[index] = spin.z;
  sim.store.flags[index] |= SPINS;
  state.isDriving = true;
  state.drivenX = velocity.x;
  state.drivenY = velocity.y;
  state.drivenZ = velocity.z;
}
