// Patterns in mid-run, as a save holds them. Addresses and the layout of a row are part of that format.
import { keyOf } from "../math/random.ts";
import { boolean, number, optional, text, type ValuesOf } from "../schema/field.ts";
import type { Place } from "../schema/problems.ts";
import { listOf, reader, recordOf } from "../schema/records.ts";
import { TICK } from "./clock.ts";
import { compile } from "./compile.ts";
import { PATTERN_LIMITS } from "./limits.ts";
import { NOWHERE, type Program } from "./program.ts";
import { SETTINGS } from "./run.ts";
import * as Row from "./threads.ts";

/** The entity is named by its id, so a saved row starts after the index and the life. */
export const FIRST_SAVED = Row.SLEEP;
export const SAVED_LENGTH = Row.ROW_LENGTH - FIRST_SAVED;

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
export type State = ValuesOf<typeof STATE>;
export type SavedThread = (number | null)[];

export const fingerprintOf = ({ code }: Program): number => keyOf(code.join());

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

export const savedState = reader(read);
