import { DRIVERS, driverOf, fire, turnBarrel } from "../features/mass-driver.ts";
import { GATED } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import type { CoreSystem } from "../world/system.ts";
import { STEP_EDGE } from "../world/timing.ts";
import { waitToFire } from "./fire-gates.ts";
import { countShot } from "./launcher.ts";

const byWait = (a: Handle, b: Handle): number => driverOf(a).wait - driverOf(b).wait;

/** After a step longer than the interval, a whole interval follows. */
function runTimers(sim: Simulation, entities: readonly Handle[]): void {
  const { dt } = sim;
  let due: Handle[] | undefined;
  for (let at = 0; at < entities.length; at++) {
    const driver = driverOf(entities[at]);
    turnBarrel(entities[at]);
    const ready = sim.store.flags[entities[at].index] & GATED ? waitToFire(entities[at]) : 0;
    if (!driver.active || Math.max(driver.wait, ready) >= dt - STEP_EDGE) driver.wait = Math.max(0, driver.wait - dt);
    else {
      driver.wait = Math.max(driver.wait, ready);
      due ??= [];
      due.push(entities[at]);
    }
  }
  if (!due) return;
  for (const entity of due.sort(byWait)) {
    if (!entity.active) continue;
    const driver = driverOf(entity);
    sim.instant = driver.wait;
    const pause = Math.max(driver.interval, countShot(driver));
    driver.wait = sim.stepLength > pause + STEP_EDGE ? sim.stepLeft + pause : Math.max(0, driver.wait + pause - dt);
    fire(entity);
  }
}

export const MassDriverSystem: CoreSystem = { name: "MassDriver", priority: 77, query: DRIVERS, run: runTimers };
