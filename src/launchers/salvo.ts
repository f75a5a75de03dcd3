import type { Launcher } from "./launcher.ts";
import type { SalvoProps } from "./props.ts";
import type { Shot } from "./shot.ts";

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
    shot.aim(launcher);
    const round = shot.launch(entity, pool, whenFull);
    if (round < 0) break;
    kind.onLaunch?.(launcher, round, shot);
  }
  return shot.pellet > 0;
}
