import { Losses } from "../space/losses.ts";
import { withRiders } from "../world/carriers.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { type CoreSystem, LAUNCH_PRIORITY, reactingWhile } from "../world/system.ts";
import { LAUNCHERS, LauncherKinds, launchersOf } from "./launcher.ts";
import { PULL_COMMANDS } from "./pulls.ts";
import { isLost, RecentShots } from "./recent-shots.ts";
import { SlotQueues } from "./slot-queues.ts";

class ShotCount {
  last = 0;
}

/** The launchers' own systems only put shots on the timeline. This fires them, of whatever kind, in time order. */
const ShotSystem: CoreSystem = {
  name: "Shots",
  priority: LAUNCH_PRIORITY,
  order: Number.MAX_VALUE,
  nextBreak: reactingWhile(LAUNCHERS),
  run(sim) {
    sim.use(RecentShots).forget();
    sim.use(SlotQueues).forget();
    const count = sim.use(ShotCount);
    count.last = sim.timeline.run(count.last);
  },
};

/** Ends the bursts and drops the pulls of the weapons that a death or a lost part has stopped. */
function stopWeapons(entity: Handle): void {
  for (const weapon of withRiders(entity)) {
    for (const launcher of weapon.active && isLost(weapon) ? launchersOf(weapon) : []) {
      const { record, mode } = launcher;
      if (record.burstShots) record.burstShots = 0;
      if (record.isPulled) record.isPulled = false;
      mode?.cancel(launcher);
    }
  }
  entity.sim.use(RecentShots).voidLate();
}

/** Gives a world what launchers of every kind share. */
export function installLaunchers(sim: Simulation): void {
  const onLoss = (entity: Handle): void => {
    if (LauncherKinds.of(entity.sheet).length > 0 || sim.rig?.ridersOf(entity).length) stopWeapons(entity);
  };
  sim.addSystem(ShotSystem);
  sim.registry.addCommands(PULL_COMMANDS);
  sim.entities.died.add(onLoss);
  sim.use(Losses).add(onLoss);
  // A launcher may also leave play without dying, as a round that carries one does when it hits.
  sim.entities.roster(LAUNCHERS).onLeave = (entity) => {
    if (!entity.active) sim.use(RecentShots).voidLate();
  };
}
