import type { WorldState } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { Clock } from "./clock.ts";
import { Conductor } from "./conductor.ts";
import { Library } from "./library.ts";
import { NOWHERE } from "./program.ts";
import { copySettings, type PatternRecord, Run } from "./run.ts";
import { FIRST_SAVED, fingerprintOf, SAVED_LENGTH, type SavedThread, type State, savedState } from "./saved-state.ts";
import * as Row from "./threads.ts";
import { Threads } from "./threads.ts";

function saveThread({ rows, stacks }: Threads, thread: number): SavedThread {
  const at = thread * Row.ROW_LENGTH;
  const all = [
    ...rows.subarray(at + FIRST_SAVED, at + Row.ROW_LENGTH),
    ...stacks[thread].slice(0, rows[at + Row.HEIGHT]),
  ];
  return all.map((value) => (Number.isNaN(value) ? null : value + 0));
}

function save(sim: Simulation): State | undefined {
  const threads = sim.use(Threads);
  const conductor = sim.use(Conductor);
  const { due } = sim.use(Clock);
  const runOf = (thread: number): Run => threads.runs[thread] as Run;
  const living = [...threads.bullets.subarray(0, threads.bulletCount)].filter((thread) => conductor.isRunning(thread));
  const attached = new Set(conductor.runs.values());
  const runs = new Map([...new Set([...attached, ...living.map(runOf)])].map((run, at) => [run, at]));
  if (runs.size === 0 && due === 0) return undefined;
  const programs = [...new Map([...runs.keys()].map(({ program }) => [program.xml, program])).values()];
  return {
    due,
    programs: programs.map((program) => ({ xml: program.xml, fingerprint: fingerprintOf(program) })),
    runs: [...runs.keys()].map((run) => ({
      program: programs.findIndex(({ xml }) => xml === run.program.xml),
      emitterId: run.emitterId,
      file: run.file,
      ...(attached.has(run) ? {} : { settings: copySettings(run.settings) }),
      key: run.key,
      draws: run.draws,
      facingX: run.facingX + 0,
      facingZ: run.facingZ + 0,
      hasFailed: run.hasFailed,
      tops: run.tops.map((thread) => saveThread(threads, thread)),
    })) as State["runs"],
    bullets: living.map((thread) => ({
      id: sim.entities.idOf(threads.rows[thread * Row.ROW_LENGTH + Row.INDEX]),
      run: runs.get(runOf(thread)) as number,
      thread: saveThread(threads, thread),
    })),
  };
}

function restoreThread(sim: Simulation, run: Run, index: number, saved: SavedThread): number {
  const threads = sim.use(Threads);
  const thread = threads.start(run, NOWHERE);
  const at = thread * Row.ROW_LENGTH;
  for (const [place, value] of saved.entries()) {
    if (place < SAVED_LENGTH) threads.rows[at + FIRST_SAVED + place] = value ?? Number.NaN;
    else threads.stacks[thread][place - SAVED_LENGTH] = value as number;
  }
  threads.rows[at + Row.INDEX] = index;
  threads.rows[at + Row.LIFE] = sim.store.columns.life[index];
  return thread;
}

function restore(sim: Simulation, state: State, patternOf: (emitter: Handle) => PatternRecord | undefined): void {
  const conductor = sim.use(Conductor);
  const threads = sim.use(Threads);
  // Added to a world whose own patterns are running, a save falls in with their ticks.
  if (conductor.runs.size === 0 && threads.bulletCount === 0) sim.use(Clock).due = state.due;
  const runs = state.runs.map(({ program, emitterId, file, settings, tops, ...progress }) => {
    const emitter = settings ? undefined : sim.entities.find(emitterId);
    const pattern = emitter?.active ? patternOf(emitter) : undefined;
    const { xml } = state.programs[program];
    if (!settings && !pattern) return undefined;
    const run = Object.assign(
      new Run(sim.use(Library).compiled(xml), emitterId, file, settings ?? (pattern as PatternRecord)),
      progress,
    );
    // If the save's emitter was given another pattern by hand, it begins that one.
    if (!emitter || pattern?.bulletml !== xml) return run;
    for (const top of tops) run.tops.push(restoreThread(sim, run, emitter.index, top));
    conductor.runs.set(emitter, run);
    return run;
  });
  for (const { id, run, thread } of state.bullets) {
    const index = sim.pools.indexOf(id);
    if (index >= 0 && runs[run]) threads.listBullet(restoreThread(sim, runs[run], index, thread));
  }
}

function clear(sim: Simulation): void {
  const conductor = sim.use(Conductor);
  const threads = sim.use(Threads);
  for (const emitter of [...conductor.runs.keys()]) conductor.part(emitter);
  while (threads.bulletCount > 0) threads.free(threads.bullets[--threads.bulletCount]);
  sim.use(Clock).due = 0;
}

export function patternState(patternOf: (emitter: Handle) => PatternRecord | undefined): WorldState<State> {
  return { field: savedState, save, restore: (sim, state) => restore(sim, state, patternOf), clear };
}
