import { type Launcher, LauncherKinds, LINE_OF_SIGHT, launcherOf } from "../../launchers/launcher.ts";
import { pullTrigger } from "../../launchers/pulls.ts";
import { WeaponEvents } from "../../launchers/weapon-events.ts";
import { Losses } from "../../space/losses.ts";
import { Targets } from "../../space/targets.ts";
import { define } from "../../world/definition.ts";
import { DerivedList } from "../../world/derived-list.ts";
import type { Handle } from "../../world/handle.ts";
import { Transform6DOFComponent } from "../../world/pose.ts";
import type { Filter } from "../../world/roster.ts";
import type { Simulation } from "../../world/simulation.ts";
import { type CoreSystem, HIT_PRIORITY, reactingWhile } from "../../world/system.ts";
import { STEP_EDGE } from "../../world/timing.ts";
import { Burner } from "./burner.ts";
import { BEAM_FIELDS, BEAM_STATE, BeamEvents, type BeamProps } from "./props.ts";

/** A continuous ray along its entity's forward, which burns the first thing in its way. */
export const BeamComponent = define({
  name: "Beam",
  fields: BEAM_FIELDS,
  state: BEAM_STATE,
  isStateful: true,
  requires: [Transform6DOFComponent],
  events: { ...WeaponEvents, ...BeamEvents },
  extensions: [LauncherKinds.add({ ...LINE_OF_SIGHT, pull }, 3)],
  systems: (): CoreSystem[] => [BeamStartSystem, BeamSystem],
});

/** The command is a new pull, even if the trigger was held through the last step. */
function pull(launcher: Launcher<BeamProps>): void {
  pullTrigger(launcher as Launcher);
  launcher.record.wasFiring &&= launcher.record.isFiring;
}

const BEAMS: Filter = { required: [BeamComponent] };

class Burners extends DerivedList<Burner> {
  constructor(sim: Simulation) {
    super(sim, BEAMS, (entity) => new Burner(launcherOf(entity, BeamComponent)));
    const notice = (entity: Handle): void => {
      if (sim.use(Targets).isSweeping) for (const burner of this.running) burner.noteLoss(entity);
    };
    sim.use(Losses).add(notice);
    sim.beforeDamage.add(({ target, kind }) => {
      if (kind !== "stats" || !target.sheet.has(BeamComponent)) return;
      for (const burner of this.running) if (burner.id === target.id) burner.interrupt();
    });
  }

  running: readonly Burner[] = [];
}

/** Puts each beam on the timeline, where it burns in order with the rounds' hits. */
const BeamStartSystem: CoreSystem = {
  name: "BeamStart",
  priority: HIT_PRIORITY,
  order: -1,
  query: BEAMS,
  nextBreak: reactingWhile(BEAMS),
  run(sim, entities) {
    if (entities.length === 0 || sim.dt <= STEP_EDGE) return;
    const burners = sim.use(Burners);
    burners.running = burners.values;
    for (let at = 0; at < burners.running.length; at++) burners.running[at].begin();
  },
};

/** Ends the pulls that no beam could answer. */
export const BeamSystem: CoreSystem = {
  name: "Beam",
  priority: 50,
  query: BEAMS,
  run(sim, entities) {
    if (entities.length === 0) return;
    const { running } = sim.use(Burners);
    for (let at = 0; at < running.length; at++) running[at].endPass();
  },
};
