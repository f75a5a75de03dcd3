import { CORE_COMPONENTS } from "../api/core-components.ts";
import type { World } from "../api/world.ts";
import { number, readArguments } from "../schema/field.ts";
import type { Segment } from "../space/contact.ts";
import { Level, type LevelAnswer } from "../space/level.ts";
import { type Definition, ruleOf } from "../world/definition.ts";
import { FEATURE_NAMES } from "../world/feature-names.ts";
import { Handle } from "../world/handle.ts";
import type { Input, Recorder } from "../world/input.ts";
import type { Pool } from "../world/pool.ts";
import type { Simulation } from "../world/simulation.ts";
import type { CoreSystem } from "../world/system.ts";
import { type PoseLayout, strideOf } from "../world/write-poses.ts";
import { encodeDetail } from "./details.ts";
import { SIMULATION_VERSION, type Tape, writeTape } from "./format.ts";
import { Moments } from "./moments.ts";
import { PoseEncoder } from "./pose-track.ts";
import { Questions } from "./questions.ts";
import { outlineOf } from "./stand-ins.ts";
import { UserData } from "./user-data.ts";

export interface RecordingOptions {
  /** Steps from one hash to the next. The default, 1, lets a replay name the very step that differs. */
  hashEvery?: number;
}

export interface Recording {
  /** How many steps it holds. */
  readonly steps: number;
  /** The replay so far, as a file's bytes. Call it between steps; the recording goes on. */
  toBytes(): Uint8Array;
  /** Ends the recording: at once, or from inside a step, when that step ends. */
  stop(): void;
}

function isIdle([kind, entity, definition, name, value]: Input): boolean {
  if (!(entity instanceof Handle)) return false;
  // What is done to a parked slot is lost when it is next taken, and a replay may not have its last life.
  if (entity.isGone || (entity.sheet.isSlot && !entity.active)) return kind !== "debris";
  if (kind !== "write") return false;
  // Games write their triggers every frame, changed or not.
  const isPlain = !ruleOf(definition as Definition, name as string);
  return isPlain && entity.stored(definition as Definition, name as string) === value;
}

class TapeRecorder implements Recorder, Recording {
  private readonly world: World;
  private readonly sim: Simulation;
  private readonly hashEvery: number;
  private readonly tape: Tape;
  private readonly poseEncoders = new Map<string, PoseEncoder>();
  private readonly moments = new Moments();
  private readonly userData: UserData;
  private readonly definitionsAtStart: number;
  private frameLeft = 0;
  private readonly questions = new Questions();
  private hits = 0;
  private isStopping = false;

  constructor(world: World, hashEvery: number) {
    const sim = world.simulation;
    const isPlugin = ({ name, isUsers }: Definition): boolean =>
      !isUsers && !(name in CORE_COMPONENTS) && !FEATURE_NAMES.includes(name);
    this.world = world;
    this.sim = sim;
    this.hashEvery = hashEvery;
    this.userData = new UserData(sim);
    this.definitionsAtStart = sim.registry.definitions.length;
    this.tape = {
      simulation: SIMULATION_VERSION,
      options: { hz: world.hz },
      hasLevel: sim.use(Level).raycast !== undefined,
      components: [],
      plugins: { components: sim.registry.definitions.filter(isPlugin).map(({ name }) => name) },
      scene: world.serialize(),
      startHash: world.hash(),
      endHash: "",
      steps: [],
      inputs: [],
      answers: [],
      attachments: [],
    };
  }

  get steps(): number {
    return this.tape.steps.length;
  }

  toBytes(): Uint8Array {
    if (this.sim.recorder === this) {
      if (this.sim.isStepping) throw new Error("A recording cannot be read from inside a step; wait until it ends.");
      this.finish();
    }
    return writeTape(this.tape);
  }

  stop(): void {
    this.isStopping = true;
    if (this.sim.recorder !== this || this.sim.isStepping) return;
    this.finish();
    this.sim.recorder = this.sim.use(Level).intercept = undefined;
  }

  input(input: Input): void {
    this.userData.note(input);
    if (input[0] === "poses") this.keepPoses(...(input.slice(1) as [Pool, ArrayLike<number>, PoseLayout]));
    else if (!isIdle(input)) this.keep(input);
  }

  private keepPoses(pool: Pool, numbers: ArrayLike<number>, layout: PoseLayout): void {
    const key = `${layout} ${pool.name}`;
    const encoder = this.poseEncoders.get(key) ?? new PoseEncoder();
    this.poseEncoders.set(key, encoder);
    this.keep(["poses", pool.name, layout, encoder.count, encoder.encode(pool, numbers, strideOf(layout))]);
  }

  levelAnswer(segment: Segment, answer: LevelAnswer | undefined): LevelAnswer | undefined {
    const question = this.questions.nameOf(segment);
    if (answer) this.tape.answers.push([this.steps, question, answer]);
    return answer;
  }

  settleDamage(before: number, after: number): number {
    if (after !== before) {
      this.tape.amounts ??= [];
      this.tape.amounts.push([this.steps, this.hits, after]);
    }
    this.hits++;
    return after;
  }

  beginStep(): void {
    this.frameLeft = this.sim.frameLeft;
    this.moments.beginStep();
  }

  afterSystem(system: CoreSystem): void {
    this.moments.afterSystem(system);
  }

  endStep(): void {
    this.keepUserData();
    this.moments.endStep();
    this.questions.clear();
    this.hits = 0;
    const hash = (this.steps + 1) % this.hashEvery === 0 ? this.world.hash() : undefined;
    this.tape.steps.push({ seconds: this.sim.stepLength, frameLeft: this.frameLeft, hash });
    if (this.isStopping) this.stop();
  }

  private keep([kind, ...details]: Input): void {
    const { inputs, attachments } = this.tape;
    const encoded = details.map((detail) => encodeDetail(detail, this.sim.registry, attachments));
    const { now } = this.moments;
    const { time } = this.sim.events;
    inputs.push([this.steps, now && time !== undefined ? [now[0], now[1], time] : now, kind, ...encoded]);
  }

  private keepUserData(): void {
    for (const write of this.userData.takeChanges()) this.keep(write);
  }

  private finish(): void {
    this.keepUserData();
    this.tape.endHash = this.world.hash();
    this.tape.components = this.sim.registry.definitions.flatMap((definition, at) =>
      definition.isUsers ? [outlineOf(definition, at >= this.definitionsAtStart)] : [],
    );
  }
}

/** Records a world from now on: all that the game does to it, and each step. Call it between steps. */
export function startRecording(world: World, options: RecordingOptions = {}): Recording {
  const fields = { hashEvery: number({ default: 1, min: 1, isWhole: true }) };
  const { hashEvery } = readArguments("startRecording", fields, options);
  const sim = world.simulation;
  if (sim.isStepping) throw new Error("A recording cannot start inside a step.");
  if (sim.recorder) throw new Error("This world is already being recorded, or is a replay.");
  const recorder = new TapeRecorder(world, hashEvery);
  sim.recorder = recorder;
  sim.use(Level).intercept = (segment, answer) => recorder.levelAnswer(segment, answer);
  return recorder;
}
