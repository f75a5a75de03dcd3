// The replay format, which docs/replays.md describes.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { REPLAY_UPGRADES } from "../scene/upgrades.ts";
import { LIMITS } from "../schema/limits.ts";
import { isObject } from "../schema/names.ts";
import { type Check, isCount, isListOf, isRecordOf, isSeconds, isText } from "../schema/shapes.ts";
import type { LevelAnswer } from "../space/level.ts";
import { corrupt, type Format, requireShape, seal, unseal } from "../state/envelope.ts";
import type { InputKind } from "../world/input.ts";
import type { Detail } from "./details.ts";
import type { Outline } from "./stand-ins.ts";

const REPLAY: Format = { name: "replay", mark: "GUNNPLAY", version: 2, upgrades: REPLAY_UPGRADES };

/** Goes up with each release in which the same scene, seed and inputs may give other bits. */
export const SIMULATION_VERSION = 2;

/**
 * When an input came: null between steps; otherwise after the nth run in this step of the built-in system of that name,
 * or before them all if the name is empty. One that a listener made has the time of its event.
 */
export type Moment = readonly [system: string, nth: number, eventTime?: number] | null;

/** `step` counts the steps that had ended. */
export type RecordedInput = [step: number, moment: Moment, kind: InputKind, ...details: Detail[]];

/** `question` names the segment that the game's level was asked about, as `Questions` does. Misses are left out. */
export type RecordedAnswer = [step: number, question: string | number, answer: LevelAnswer];

/** What the game's hooks made of a hit. `hit` counts as `question` does. Amounts that they left alone are left out. */
export type RecordedAmount = [step: number, hit: number, amount: number];

export interface Manifest {
  simulation: number;
  options: { hz: number };
  hasLevel: boolean;
  /** The game's own components. */
  components: Outline[];
  /** The names of what Gunnery's own plugins brought. */
  plugins: { components: string[] };
  /** A save, with the seed in it. */
  scene: object;
  startHash: string;
  endHash: string;
  steps: number;
  inputs: RecordedInput[];
  answers: RecordedAnswer[];
  /** Absent if no hook changed anything. */
  amounts?: RecordedAmount[];
  /** The length of each snapshot that the game restored, and of each array of poses that it wrote. */
  attachments: number[];
  /** From version 2: the last attachment is the JSON of `inputs`, deflated, and this is its length before that. */
  inputsLength?: number;
}

export interface Step {
  seconds: number;
  /** How far the game's frame reached beyond it. */
  frameLeft: number;
  hash: string | undefined;
}

export interface Tape extends Omit<Manifest, "steps" | "attachments" | "inputsLength"> {
  steps: Step[];
  attachments: Uint8Array[];
}

/** No engine can hold a longer text. */
const LONGEST_INPUTS = 2 ** 29;

const isOutline = isRecordOf({
  name: isText,
  fields: (fields) => isObject(fields) && Object.values(fields).every(isObject),
});

const MANIFEST: Record<keyof Manifest, Check> = {
  simulation: isCount,
  options: isObject,
  hasLevel: (value) => typeof value === "boolean",
  components: isListOf(isOutline),
  plugins: isRecordOf({ components: isListOf(isText) }),
  scene: isObject,
  startHash: isText,
  endHash: isText,
  steps: isCount,
  inputs: isListOf(Array.isArray),
  answers: isListOf(Array.isArray),
  amounts: (value) => value === undefined || isListOf((entry) => Array.isArray(entry) && isSeconds(entry[2]))(value),
  attachments: isListOf(isCount),
  inputsLength: (value) => value === undefined || (isCount(value) && (value as number) <= LONGEST_INPUTS),
};

const STEP_LENGTH = 24;

export function writeTape({ steps, inputs, ...rest }: Tape): Uint8Array {
  const text = strToU8(JSON.stringify(inputs));
  const attachments = [...rest.attachments, deflateSync(text)];
  const lengths = attachments.map(({ length }) => length);
  const manifest: Manifest = {
    ...rest,
    steps: steps.length,
    inputs: [],
    inputsLength: text.length,
    attachments: lengths,
  };
  const length = attachments.reduce((total, bytes) => total + bytes.length, steps.length * STEP_LENGTH);
  return seal(REPLAY, manifest, length, (body) => {
    const view = new DataView(body.buffer, body.byteOffset);
    let at = 0;
    for (const { seconds, frameLeft, hash = "0" } of steps) {
      view.setFloat64(at, seconds, true);
      view.setFloat64(at + 8, frameLeft, true);
      view.setBigUint64(at + 16, BigInt(`0x${hash}`), true);
      at += STEP_LENGTH;
    }
    for (const bytes of attachments) {
      body.set(bytes, at);
      at += bytes.length;
    }
  });
}

/** In version 1 of the simulation each of these fired its own shots, and their listeners ran after it. */
const FIRING_SYSTEMS = ["MachineGun", "MassDriver", "Cannon", "Pattern"];

function afterShots(input: RecordedInput): RecordedInput {
  const moment = input[1];
  return moment && FIRING_SYSTEMS.includes(moment[0]) ? (input.with(1, ["Shots", moment[1]]) as RecordedInput) : input;
}

function unpackInputs(packed: Uint8Array | undefined, length: number): RecordedInput[] {
  let inputs: unknown;
  try {
    inputs = JSON.parse(strFromU8(inflateSync(packed as Uint8Array, { out: new Uint8Array(length) })));
  } catch {
    throw corrupt(REPLAY, "its inputs cannot be unpacked");
  }
  requireShape(REPLAY, { inputs }, { inputs: MANIFEST.inputs });
  return inputs as RecordedInput[];
}

export function readTape(bytes: Uint8Array | ArrayBuffer): Tape {
  const sealed = unseal(REPLAY, bytes);
  requireShape(REPLAY, sealed.manifest, MANIFEST);
  const manifest = sealed.manifest as Manifest;
  const { body } = sealed;
  let end = manifest.steps * STEP_LENGTH;
  const attachments = manifest.attachments.map((length) => {
    end += length;
    return body.slice(end - length, end);
  });
  if (end !== body.length) throw corrupt(REPLAY, "its steps do not fit its length");

  const { inputsLength, ...rest } = manifest;
  const inputs = inputsLength === undefined ? manifest.inputs : unpackInputs(attachments.pop(), inputsLength);

  const view = new DataView(body.buffer, body.byteOffset);
  const steps = Array.from({ length: manifest.steps }, (_, step): Step => {
    const hash = view.getBigUint64(step * STEP_LENGTH + 16, true);
    return {
      seconds: view.getFloat64(step * STEP_LENGTH, true),
      frameLeft: view.getFloat64(step * STEP_LENGTH + 8, true),
      hash: hash === 0n ? undefined : hash.toString(16).padStart(16, "0"),
    };
  });
  if (!steps.every(({ seconds, frameLeft }) => seconds >= 0 && seconds <= LIMITS.stepSeconds && isSeconds(frameLeft))) {
    throw corrupt(REPLAY, `a step is not from 0 to ${LIMITS.stepSeconds} s long`);
  }
  return {
    ...rest,
    inputs: manifest.simulation > 1 ? inputs : inputs.map(afterShots),
    steps,
    attachments,
  };
}
