import type { World } from "../api/world.ts";
import type { Segment } from "../space/contact.ts";
import type { LevelAnswer } from "../space/level.ts";
import type { Recorder } from "../world/input.ts";
import type { CoreSystem } from "../world/system.ts";
import { decodeDetail, type Lookups } from "./details.ts";
import type { RecordedInput, Tape } from "./format.ts";
import { Moments } from "./moments.ts";
import { Questions } from "./questions.ts";
import { redoersFor } from "./redo.ts";

/** Where a replay first parts from its recording. */
export interface Mismatch {
  /** Counted from 1. At 0, the two differ before the first step. */
  readonly step: number;
  /** What differs, in words. */
  readonly reason: string;
}

function byStep<Entry extends readonly [number, ...unknown[]]>(entries: readonly Entry[]): Map<number, Entry[]> {
  const groups = new Map<number, Entry[]>();
  for (const entry of entries) {
    if (!groups.has(entry[0])) groups.set(entry[0], []);
    groups.get(entry[0])?.push(entry);
  }
  return groups;
}

/** Takes a tape's steps in order, and feeds each its inputs and answers at the moments that they came. */
export class Playhead implements Recorder {
  /** How many steps have been taken. Whoever restores the world sets it. */
  step = 0;
  mismatch: Mismatch | undefined;
  /** Somebody else has changed or stepped the world since the last step. */
  isDisturbed = false;

  private readonly world: World;
  private readonly tape: Tape;
  private readonly lookups: Lookups;
  private readonly redoers;
  private readonly inputs;
  private readonly answers;
  private readonly amounts;
  private readonly moments = new Moments();
  private isPlaying = false;
  private stepsChecked = 0;
  private inputsDone = 0;
  private readonly questions = new Questions();
  /** The present step's. */
  private answersNow = new Map<string | number, LevelAnswer>();
  private amountsDone = 0;
  private hits = 0;

  constructor(world: World, tape: Tape, lookups: Lookups) {
    this.world = world;
    this.tape = tape;
    this.lookups = lookups;
    this.redoers = redoersFor(world);
    this.inputs = byStep(tape.inputs);
    this.answers = byStep(tape.answers);
    this.amounts = byStep(tape.amounts ?? []);
    this.compare(tape.startHash);
    if (tape.steps.length === 0) this.play(() => this.finish());
  }

  takeStep(): void {
    const sim = this.world.simulation;
    const { seconds, frameLeft } = this.tape.steps[this.step];
    this.play(() => {
      this.redoDue();
      sim.frameLeft = frameLeft;
      sim.step(seconds);
    });
  }

  input(): void {
    this.isDisturbed ||= !this.isPlaying;
  }

  levelAnswer(segment: Segment): LevelAnswer | undefined {
    const { questions, answersNow } = this;
    if (!this.isPlaying || answersNow.size === 0) return undefined;
    const isNumbered = typeof this.tape.answers[0][1] === "number";
    return answersNow.get(isNumbered ? questions.numberOf(segment) : questions.nameOf(segment));
  }

  settleDamage(before: number): number {
    const next = this.amounts.get(this.step)?.[this.amountsDone];
    if (!this.isPlaying || next?.[1] !== this.hits++) return before;
    this.amountsDone++;
    return next[2];
  }

  beginStep(): void {
    this.input();
    this.moments.beginStep();
    this.redoDue();
  }

  afterSystem(system: CoreSystem): void {
    this.moments.afterSystem(system);
    this.redoDue();
  }

  endStep(): void {
    this.moments.endStep();
    if (!this.isPlaying) return;
    const isNew = this.step === this.stepsChecked;
    const isAllDone = this.inputsDone === (this.inputs.get(this.step)?.length ?? 0);
    // The step of another version may have had systems that this one has not. Their inputs are late, but not lost.
    this.redoDue(true);
    const { hash } = this.tape.steps[this.step++];
    this.stepsChecked = Math.max(this.stepsChecked, this.step);
    if (!isAllDone) this.differ(this.step, "an input came at a point that the step does not have");
    if (isNew && hash) this.compare(hash);
    if (this.step === this.tape.steps.length) this.play(() => this.finish());
  }

  private play(action: () => void): void {
    this.inputsDone = this.amountsDone = this.hits = 0;
    this.questions.clear();
    this.answersNow = new Map(this.answers.get(this.step)?.map(([, question, answer]) => [question, answer]));
    this.isPlaying = true;
    try {
      action();
    } finally {
      this.isPlaying = false;
    }
  }

  /** What the game did after its last step counts as part of that step. */
  private finish(): void {
    this.redoDue();
    this.compare(this.tape.endHash);
  }

  private redoDue(isLastChance = false): void {
    const sim = this.world.simulation;
    const inputs = (this.isPlaying && this.inputs.get(this.step)) || [];
    while (this.inputsDone < inputs.length && (isLastChance || this.moments.hasCome(inputs[this.inputsDone][1]))) {
      const input = inputs[this.inputsDone++];
      // A listener's error waits for the end of the step, as it does inside one.
      sim.guard(() => sim.act(() => this.redo(input), undefined));
    }
  }

  private redo([step, moment, kind, ...details]: RecordedInput): void {
    const { events } = this.world.simulation;
    events.time = moment?.[2];
    try {
      const redoer = this.redoers[kind] as (...details: unknown[]) => unknown;
      redoer(...details.map((detail) => decodeDetail(detail, this.lookups)));
    } catch (error) {
      const reason = `its input "${kind}" cannot be made again (${(error as Error).message})`;
      this.differ(Math.min(step + 1, this.tape.steps.length), reason);
    }
    events.time = undefined;
  }

  private compare(recorded: string): void {
    const hash = this.mismatch ? recorded : this.world.hash();
    if (hash !== recorded) this.differ(this.step, `its hash is ${hash}, where the recording has ${recorded}`);
  }

  private differ(step: number, reason: string): void {
    this.mismatch ??= { step, reason };
  }
}
