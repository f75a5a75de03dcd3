// Patterns in mid-run, as a save holds them. Addresses and the layout of a row are part of that format.
import { keyOf } from "../math/random.ts";
import { listOf, reader, recordOf } from "../scene/state.ts";
import { boolean, number, optional, text, type ValuesOf } from "../schema/field.ts";
import type { Place } from "../schema/problems.ts";
import type { Annex } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import { Clock, TICK } from "./clock.ts";
import { compile } from "./compile.ts";
import { Conductor } from "./conductor.ts";
import { Library } from "./library.ts";
import { PATTERN_LIMITS } from "./limits.ts";
import { NOWHERE, type Program } from "./program.ts";
import { copySettings, type PatternRecord, Run, SETTINGS } from "./run.ts";
import * as Row from "./threads.ts";
import { Threads } from "./threads.ts";

/** The entity is named by its id, so a saved row starts after the index and the life. */
const FIRST_SAVED = Row.SLEEP;
const SAVED_LENGTH = Row.ROW_LENGTH - FIRST_SAVED;

const whole = number({ isWhole: true });
/** A thread's row and then its stack. Null stands for NaN. */
const numbers = reader((raw, place) =>
  Array.isArray(raw) && raw.every((value) => value === null || Number.isFinite(value))
    ? (raw as (number | null)[])
    : place.error("must be a list of numbers"),
);
const RUN = {
  program: whole,
  emitterId: text(),
  file: text(),
  /** Left out while the emitter still has the run, and so the settings. */
  settings: optional(recordOf(SETTINGS)),
  key: whole,
  draws: whole,
  facingX: number(),
  facingZ: number(),
  hasFailed: boolean(),
  tops: listOf(numbers),
};
const STATE = {
  due: number({ min: 0, max: TICK }),
  programs: listOf(recordOf({ xml: text(), fingerprint: whole })),
  runs: listOf(recordOf(RUN, ["settings"])),
  bullets: listOf(recordOf({ id: text(), run: whole, thread: numbers })),
};
type State = ValuesOf<typeof STATE>;
type SavedThread = (number | null)[];

const fingerprintOf = ({ code }: Program): number => keyOf(code.join());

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

function fits(thread: SavedThread, program: Program | undefined): boolean {
  const field = (offset: number): number => thread[offset - FIRST_SAVED] ?? Number.NaN;
  const isWithin = (offset: number, min: number, max: number): boolean =>
    Number.isInteger(field(offset)) && field(offset) >= min && field(offset) <= max;
  return (
    program !== undefined &&
    thread.every((value, at) => value !== null || [Row.LAST_DIRECTION, Row.LAST_SPEED].includes(at + FIRST_SAVED)) &&
    thread.length === SAVED_LENGTH + field(Row.HEIGHT) &&
    (field(Row.ADDRESS) === NOWHERE ||
      (isWithin(Row.ADDRESS, 0, program.code.length - 2) && field(Row.ADDRESS) % 2 === 0)) &&
    isWithin(Row.CHANGING, 0, 15) &&
    isWithin(Row.DEPTH, 0, PATTERN_LIMITS.nesting) &&
    isWithin(Row.BASE, 0, field(Row.HEIGHT)) &&
    isWithin(Row.ARITY, 0, field(Row.HEIGHT) - field(Row.BASE))
  );
}

function read(raw: unknown, place: Place): State | undefined {
  const errors = place.report.errors.length;
  const state = recordOf(STATE).read(raw, place);
  if (!state || place.report.errors.length > errors) return undefined;
  const programs = state.programs.map(({ xml }) => compile(xml));
  if (
    programs.some((each, at) => each.source.errors.length > 0 || fingerprintOf(each) !== state.programs[at].fingerprint)
  ) {
    return place.field("programs").error("a running pattern was edited, or saved by another version of Gunnery");
  }
  const isSound =
    state.runs.every(({ program, tops }) => programs[program] && tops.every((top) => fits(top, programs[program]))) &&
    state.bullets.every(({ run, thread }) => fits(thread, programs[state.runs[run]?.program]));
  return isSound ? state : place.error("a running action does not fit its pattern");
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

export function patternAnnex(patternOf: (emitter: Handle) => PatternRecord | undefined): Annex<State> {
  return { field: reader(read), save, restore: (sim, state) => restore(sim, state, patternOf), clear };
}
