// Which guns a volley may fire. Each test stands for a step of `DueShot.run`, `fireSalvo` or `Shot.launch` that it omits.

import { SMALL_TURN } from "../../math/quaternion.ts";
import { CURVED, GATED, KINEMATIC, MOUNTED, OWN_AIM, ROUND, SOLID } from "../../world/flags.ts";
import type { Pool } from "../../world/pool.ts";
import type { Simulation } from "../../world/simulation.ts";
import type { Launcher } from "../launcher.ts";
import { type Gun, MachineGunComponent } from "../machine-gun.ts";

const UNUSUAL = MOUNTED | GATED | CURVED | ROUND | KINEMATIC | OWN_AIM;

/** Whether a launcher is a MachineGun that will coast through the pass, and fire single shots at an even rate. */
export function isPlainGun({ store, dt }: Simulation, launcher: Launcher<object>): launcher is Launcher<Gun> {
  const { entity, definition, modifiers } = launcher;
  if (definition !== MachineGunComponent || modifiers.length > 0 || launcher.mode !== undefined) return false;
  const { index } = entity;
  if (!entity.isAlive || store.flags[index] & UNUSUAL || entity.effects !== undefined) return false;
  const { isFiring, pellets, fan, burst, burstShots, latency } = launcher.record as Gun;
  if (!isFiring || pellets !== 1 || fan > 0 || burst > 1 || burstShots > 0 || latency > 0) return false;
  const { wx, wy, wz, remaining } = store.columns;
  const squaredSpin = wx[index] * wx[index] + wy[index] * wy[index] + wz[index] * wz[index];
  return remaining[index] >= dt && (squaredSpin * dt * dt) / 4 < 0.99 * SMALL_TURN;
}

/** Whether a pool's slots are rounds that nothing needs to hear of before they are aimed. */
export function isPlainPool({ entities }: Simulation, { blueprint }: Pool): boolean {
  const sheet = blueprint.sheet.forSlots;
  const isRound = (sheet.traits & (ROUND | SOLID)) === ROUND;
  return isRound && sheet.isShared && sheet.archetype.entering.length === 0 && !entities.isListed(sheet);
}

export const hasRoom = (pool: Pool): boolean => pool.inPlay < pool.size && !pool.isAwaited;
