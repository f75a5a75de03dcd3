import { LauncherKinds, LINE_OF_SIGHT, launcherOf, livingWith } from "../launchers/launcher.ts";
import { PULL_STATE } from "../launchers/props.ts";
import { define } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import { Transform6DOFComponent } from "../world/pose.ts";
import type { Simulation } from "../world/simulation.ts";
import { type CoreSystem, LAUNCH_PRIORITY } from "../world/system.ts";
import { writeChecked } from "../world/view.ts";
import { Clock, TICK } from "./clock.ts";
import { Conductor } from "./conductor.ts";
import { PatternEvents } from "./events.ts";
import { poolNamed } from "./launcher.ts";
import { Library } from "./library.ts";
import { PATTERN_FIELDS, type PatternRecord } from "./run.ts";
import { patternState } from "./saving.ts";
import { Threads } from "./threads.ts";

const patternOf = (entity: Handle): PatternRecord => entity.record(PatternComponent);

/** The next tick finds the emitter with no run, and begins one. */
const restart = (entity: Handle): void => entity.sim.use(Conductor).part(entity);

/** Runs a BulletML pattern on the XZ plane, at its own 60 ticks a second. Screen right is +X, and down is +Z. */
export const PatternComponent = define({
  name: "Pattern",
  fields: PATTERN_FIELDS,
  state: PULL_STATE,
  isStateful: true,
  takesFromPool: true,
  requires: [Transform6DOFComponent],
  worldState: patternState(patternOf),
  events: PatternEvents,
  // A pattern chooses its own directions and speeds, so those who drive it look straight at their target.
  extensions: [LauncherKinds.add({ ...LINE_OF_SIGHT }, 4)],
  systems: (): CoreSystem[] => [PatternSystem],
  rules: {
    bulletml: {
      guard(entity, xml, place): void {
        if (xml !== "") entity.sim.use(Library).check(xml, "", place);
      },
      onWrite(entity): void {
        patternOf(entity).file = "";
        restart(entity);
      },
    },
    file: {
      // A sound file goes in as a write of its XML, which a replay can repeat without the file.
      guard(entity, path, place): void {
        const xml = path === "" ? "" : entity.sim.use(Library).open(path, place);
        if (place.report.errors.length === 0) writeChecked(entity, PatternComponent, "bulletml", xml);
      },
    },
    seed: { onWrite: restart },
  },
  // The record always holds the XML, so a save needs no file.
  prepare(given, { sim, place }): void {
    const library = sim.use(Library);
    if (given.bulletml) {
      given.file ??= "";
      library.check(given.bulletml, "", place.field("bulletml"));
    } else if (given.file) given.bulletml = library.open(given.file, place.field("file"));
  },
  onAttach(entity, given): void {
    if (given.bulletml !== undefined) restart(entity);
  },
  onDetach: restart,
  onEnter: (sim, index): void => void poolNamed(sim, patternOf(sim.entities.handle(index)).pool),
  onLeave: (sim, index): void => restart(sim.entities.handle(index)),
});

const EMITTERS = livingWith(PatternComponent);

function tick(sim: Simulation, emitters: readonly Handle[]): void {
  const conductor = sim.use(Conductor);
  const { bulletCount } = sim.use(Threads);
  for (let at = 0; at < emitters.length; at++) {
    if (emitters[at].isAlive) conductor.tickEmitter(launcherOf(emitters[at], PatternComponent));
  }
  conductor.tickBullets(bulletCount);
}

/** A launcher may put a pooled emitter into play at any instant of a step. */
function mayTick(sim: Simulation): boolean {
  if (sim.matching(EMITTERS).length > 0 || sim.use(Conductor).hasRunningBullets()) return true;
  const pools = sim.pools.all;
  for (let at = 0; at < pools.length; at++) if (pools[at].blueprint.sheet.has(PatternComponent)) return true;
  return false;
}

export const PatternSystem: CoreSystem = {
  name: "Pattern",
  priority: LAUNCH_PRIORITY,

  query: EMITTERS,

  // A tick changes velocities, and the sweep takes one velocity for each pass, so a step is cut at every tick.
  nextBreak: (sim) => (mayTick(sim) ? sim.use(Clock).untilBreak : Number.POSITIVE_INFINITY),
  run(sim, emitters) {
    const clock = sim.use(Clock);
    for (; clock.isDueWithin(sim.dt); clock.due += TICK) sim.timeline.at(clock.due, 0, () => tick(sim, emitters));

    clock.endStep(sim.dt);
  },
};
