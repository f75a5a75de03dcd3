import type { Plugin } from "../api/create-world.ts";
import { LONGEST_FRAME, requireNumber, type World } from "../api/world.ts";
import { Level } from "../space/level.ts";
import { STEP_EDGE } from "../world/timing.ts";
import { readTape, SIMULATION_VERSION, type Tape } from "./format.ts";
import { Keyframes } from "./keyframes.ts";
import { type Mismatch, Playhead } from "./playhead.ts";
import { setStage } from "./stage.ts";

export interface ReplayOptions {
  /** Any of Gunnery's plugins that the game used. Your own components are optional, and your systems are not run. */
  plugins?: readonly Plugin[];
}

/** A recording that can be played and scrubbed. Make one with `openReplay`. */
export class Replay {
  /** Draw it and listen to it like any other. If you change or step it, the replay's next move undoes that. */
  readonly world: World;
  readonly warnings: readonly string[];

  readonly #playhead: Playhead;
  readonly #keyframes = new Keyframes();
  /** The seconds played by the end of each step, after a first 0. */
  readonly #times = [0];
  /** Seconds that `advance` has yet to play. */
  #carry = 0;

  /** @internal */
  constructor(tape: Tape, plugins: readonly Plugin[]) {
    const { world, lookups } = setStage(tape, plugins);
    const versions = `version ${tape.simulation} of the simulation, and this is version ${SIMULATION_VERSION}`;
    this.world = world;
    this.warnings =
      tape.simulation === SIMULATION_VERSION ? [] : [`It was recorded with ${versions}, so it may differ.`];
    for (const { seconds } of tape.steps) this.#times.push(this.duration + seconds);
    this.#playhead = new Playhead(world, tape, lookups);
    this.#keyframes.offer(0, world);
    world.simulation.recorder = this.#playhead;
    world.simulation.use(Level).intercept = (segment) => this.#playhead.levelAnswer(segment);
  }

  /** How many steps were recorded. */
  get steps(): number {
    return this.#times.length - 1;
  }

  /** How many steps have been played, from 0 to `steps`. */
  get step(): number {
    return this.#playhead.step;
  }

  /** The seconds that all its steps take. */
  get duration(): number {
    return this.#times[this.steps];
  }

  /** The seconds played, from 0 to `duration`. The world's own `time` starts where the recording did. */
  get elapsed(): number {
    return this.#times[this.step];
  }

  /** The first step, of those played so far, that came out other than it was recorded. The replay plays on past it. */
  get mismatch(): Mismatch | undefined {
    return this.#playhead.mismatch;
  }

  /** Plays one step. Returns false if there was none left. */
  next(): boolean {
    this.world.requireRest();
    if (this.#playhead.isDisturbed) this.#jump(this.step);
    if (this.step === this.steps) return false;
    this.#takeStep();
    return true;
  }

  /** Like `World.advance`: plays the steps that fit in a frame, obeys `paused` and `timeScale`, and sets `alpha`. */
  advance(frameSeconds: number): number {
    const { world } = this;
    requireNumber("frameSeconds", frameSeconds, Number.MAX_VALUE);
    if (world.paused) return 0;
    const first = this.step;
    this.#carry += Math.min(frameSeconds, LONGEST_FRAME) * world.timeScale;
    while (this.step < this.steps && this.#carry >= this.#nextLength() - STEP_EDGE && !world.paused) {
      this.#carry = Math.max(0, this.#carry - this.#nextLength());
      this.next();
    }
    if (this.step === this.steps || world.paused) this.#showStepEnd();
    else world.carry = this.#carry / this.#nextLength() / world.hz;
    return this.step - first;
  }

  /**
   * Jumps to the end of a step, forward or back, rounded and kept within the replay. Listeners hear nothing of the steps
   * on the way, only `world.restored` on arrival. A step that has been played once is quick to reach again.
   */
  seek(step: number): void {
    if (typeof step !== "number" || Number.isNaN(step)) throw new RangeError("The step to seek must be a number.");
    this.world.requireRest();
    this.#jump(Math.min(this.steps, Math.max(0, Math.round(step))));
    this.#showStepEnd();
  }

  /** The last step that has ended by some seconds into the replay. */
  stepAt(seconds: number): number {
    let [low, high] = [0, this.steps];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.#times[middle] <= seconds + STEP_EDGE) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  #nextLength(): number {
    return this.#times[this.step + 1] - this.elapsed;
  }

  #showStepEnd(): void {
    this.#carry = 0;
    this.world.carry = 1 / this.world.hz;
  }

  #takeStep(): void {
    try {
      this.#playhead.takeStep();
    } finally {
      this.#keyframes.offer(this.step, this.world);
    }
  }

  #jump(target: number): void {
    const playhead = this.#playhead;
    const sim = this.world.simulation;
    const keyframe = this.#keyframes.before(target);
    const errors: unknown[] = [];
    sim.events.isMuted = true;
    try {
      if (playhead.isDisturbed || target < this.step || keyframe.step > this.step) {
        this.world.restore(keyframe.snapshot);
        playhead.step = keyframe.step;
        playhead.isDisturbed = false;
      }
      // As in a single step, an error waits until the move is done.
      for (let left = target - this.step; left > 0; left--) {
        try {
          this.#takeStep();
        } catch (error) {
          errors.push(error);
        }
      }
    } finally {
      sim.events.isMuted = false;
    }
    sim.act(() => sim.events.raise("world.restored", { time: sim.time }), undefined);
    if (errors.length > 0) throw errors[0];
  }
}

/** Opens the bytes of a recording, at its start. Throws if they are cut or corrupt. */
export function openReplay(bytes: Uint8Array | ArrayBuffer, { plugins = [] }: ReplayOptions = {}): Replay {
  return new Replay(readTape(bytes), plugins);
}
