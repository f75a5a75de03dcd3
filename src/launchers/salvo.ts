import { TRACER } from "../world/flags.ts";
import type { Launcher } from "./launcher.ts";
import type { SalvoProps } from "./props.ts";
import type { Shot } from "./shot.ts";

/** The degrees by which one of `count` things is turned in a fan. A ring has no ends, and starts straight ahead. */
export function fanAngle(fan: number, nth: number, count: number): number {
  if (fan >= 360) return (360 * nth) / count;
  return count > 1 ? fan * (nth / (count - 1) - 0.5) : 0;
}

/** Fires one shot of any launcher, with all its pellets, at the present instant. Returns false if nothing left. */
export function fireSalvo<R extends SalvoProps>(launcher: Launcher<R>, shot: Shot): boolean {
  const { entity, kind, record } = launcher;
  if (kind.misfires?.(launcher)) return true;
  const { pool } = launcher;
  if (pool === undefined) return false;
  const whenFull = pool.inPlay + record.pellets > pool.size ? (kind.whenFull?.(pool) ?? "recycle") : "skip";
  shot.instant = entity.sim.instant;
  shot.hasSpread = true;
  // A launcher that is itself in the pool may lose its slot to one of its own pellets.
  for (shot.pellet = 0; shot.pellet < record.pellets && entity.active; shot.pellet++) {
    shot.aimAsFired(launcher);
    if (record.fan > 0) {
      shot.turn(0, fanAngle(record.fan, shot.pellet, record.pellets));
      shot.flags &= ~TRACER; // it may be meant to fly behind the ship
    }
    const round = shot.launch(launcher, pool, whenFull);
    if (round < 0) break;
    kind.onLaunch?.(launcher, round, shot);
  }
  if (shot.pellet > 0 && entity.active) launcher.afterShot();
  return shot.pellet > 0;
}
