import { readArguments } from "../schema/field.ts";
import type { Values } from "../schema/names.ts";
import { isObject, matchName } from "../schema/names.ts";
import { describeProblem, type Place, quote, Report } from "../schema/problems.ts";
import type { Rig } from "./carriers.ts";
import { Entities } from "./entities.ts";
import { Events } from "./events.ts";
import type { Handle } from "./handle.ts";
import type { Input, Recorder } from "./input.ts";
import type { WorldEffects } from "./modified.ts";
import { Pools } from "./pools.ts";
import { Registry } from "./registry.ts";
import type { Filter } from "./roster.ts";
import { Callbacks, Signal } from "./signal.ts";
import { Store } from "./store.ts";
import type { Sweeper } from "./sweeper.ts";
import { byRunningOrder, type CoreSystem, HIT_PRIORITY, Stage } from "./system.ts";
import { Tables } from "./tables.ts";
import { Timeline } from "./timeline.ts";
import { STEP_EDGE } from "./timing.ts";

/** All the state of one world, and its step. */
export class Simulation {
  readonly store = new Store();
  readonly entities = new Entities(this);
  readonly pools = new Pools(this);
  readonly events = new Events(this);
  readonly registry = new Registry(this);
  readonly tables = new Tables();
  readonly timeline = new Timeline(this);

  /** The game's `onDamage` hooks. The code that deals damage knows what they are given. */
  readonly damageHooks = new Callbacks<(damage: never) => void>();
  /** One of those is running, in the middle of a hit: the world may be read, but not changed. */
  isInHook = false;
  /** Damage is about to land, or "stats" to change. What has been holding its own back can deal that first. */
  readonly beforeDamage = new Signal<{ readonly target: Handle; readonly kind: string }>();
  readonly warnings: string[] = [];
  onWarning: (text: string) => void = () => {};
  seed = 0;
  /** If not, a save brings its own. */
  isSeedGiven = false;
  isStrict = false;
  /** Names the scene that this world was made from. */
  origin = "";
  recorder: Recorder | undefined;
  /** How entities ride each other, if any can. */
  rig: Rig | undefined = undefined;

  /** Undefined unless the world knows effects. */
  effects: WorldEffects | undefined = undefined;
  sweeper: Sweeper | undefined = undefined;
  /** The World that users know this simulation by. */
  facade: unknown = undefined;

  // Most steps are one pass of the systems. To a system, each pass of a step that was cut is a step of its own.
  /** The world time at which the present pass began, or the next will. */
  time = 0;
  /** The length of the present pass, or of the last. */
  dt = 0;
  /** The whole step's start and length, and how much of it lies beyond the present pass. */
  stepStart = 0;
  stepLength = 0;
  stepLeft = 0;
  /** How far the game's frame reaches beyond the step. Poses that the game wrote are those of the frame's end. */
  frameLeft = 0;
  /** Seconds into the pass at which things are now happening. The timeline sets it; events and new lives take it. */
  instant = 0;
  /** Seconds into the step for which bodies' poses hold: 0 until they have moved, then `dt`. */
  poseInstant = 0;
  isStepping = false;
  /** How many passes have begun. It is no part of the state, and only tells caches how old they are. */
  passes = 0;

  private stages: readonly Stage[] = [];
  private readonly services = new Map<unknown, unknown>();
  private readonly knownWarnings = new Set<string>();
  private readonly failures: unknown[] = [];
  private depth = 0;
  private readonly deferred: (() => void)[] = [];
  private isRunningDeferred = false;

  /** This world's one instance of a class: where a system keeps its scratch space. */
  use<T>(Service: new (sim: Simulation) => T): T {
    let service = this.services.get(Service) as T | undefined;
    if (service === undefined) {
      service = new Service(this);
      this.services.set(Service, service);
    }
    return service;
  }

  /** The entities in play that pass a filter, which must be a constant. */
  matching(filter: Filter): readonly Handle[] {
    return this.entities.roster(filter).entities;
  }

  /** In the order that they run. */
  get systems(): readonly CoreSystem[] {
    return this.stages.map(({ system }) => system);
  }

  addSystem(system: CoreSystem): void {
    if (!this.systems.includes(system)) this.stages = [...this.stages, new Stage(this, system)].sort(byRunningOrder);
  }

  removeSystem(system: CoreSystem): void {
    for (const stage of this.stages) stage.isRemoved ||= stage.system === system;
    this.stages = this.stages.filter(({ isRemoved }) => !isRemoved);
  }

  step(dt: number): void {
    this.stepStart = this.time;
    this.stepLength = this.stepLeft = dt;
    this.isStepping = true;
    try {
      do this.runPass();
      while (this.stepLeft > 0);
    } finally {
      this.time = this.stepStart + dt;
      this.timeline.rewind();
      this.stepLeft = this.frameLeft = 0;
      this.isStepping = false;
      this.recorder?.endStep();
    }
    if (this.deferred.length > 0) this.runDeferred();
    this.throwFailure();
  }

  /** A call that is deferred by a deferred one waits for the next step, so that one may defer itself for ever. */
  afterStep(call: () => void): void {
    const isBusy = this.isStepping || this.isRunningDeferred;
    this.deferred.push(call);
    if (isBusy) return;
    this.runDeferred(this.deferred.length - 1);
    if (!this.events.isDelivering) this.throwFailure();
  }

  private runDeferred(first = 0): void {
    const { isRunningDeferred } = this;
    // Errors are kept aside, or the first change that a call made would throw them.
    const failures = this.failures.splice(0);
    this.isRunningDeferred = true;
    for (const call of this.deferred.splice(first)) {
      this.guard(call);
      failures.push(...this.failures.splice(0));
    }
    this.isRunningDeferred = isRunningDeferred;
    this.failures.push(...failures);
  }

  private runPass(): void {
    const { stages } = this;
    const isFirst = this.stepLeft === this.stepLength;
    this.passes++;
    this.dt = this.stepLeft;
    for (let at = 0; at < stages.length; at++) {
      const next = stages[at].nextBreak?.(this);
      if (next !== undefined && next > STEP_EDGE && next < this.dt - STEP_EDGE) this.dt = next;
    }
    this.stepLeft -= this.dt;
    if (isFirst) this.recorder?.beginStep();
    for (let at = 0; at < stages.length; at++) {
      const stage = stages[at];
      if (stage.isRemoved) continue;
      if (stage.isUsers && !(stage.system.priority > HIT_PRIORITY ? isFirst : this.stepLeft === 0)) continue;
      stage.run?.(this, stage.entities);
      this.instant = this.poseInstant;
      this.recorder?.afterSystem(stage.system);
      this.events.deliver();
    }
    this.time += this.dt;
    this.timeline.rewind();
  }

  /**
   * Every change from outside passes here, with its description for a replay if it has any effect on the world.
   * Between steps, its events are heard before it returns.
   */
  act<T>(change: () => T, input: Input | undefined): T {
    if (this.isInHook) throw new Error("An onDamage hook cannot change the world; listen to health.damaged for that.");
    let result: T;
    if (input && this.depth === 0) this.recorder?.input(input);
    this.depth++;
    try {
      result = change();
    } finally {
      this.depth--;
    }
    if (this.depth === 0 && !this.isStepping && !this.events.isDelivering) {
      this.events.deliver();
      this.throwFailure();
    }
    return result;
  }

  /** Whether a write that raises no event may be made without `act`: nothing records it or forbids it. */
  get isUnwatched(): boolean {
    return this.recorder === undefined && !this.isInHook;
  }

  /** Reads input, and throws if any of it is wrong. */
  read<T>(reader: (place: Place) => T): T {
    const report = new Report(this.isStrict);
    const result = reader(report.root);
    this.accept(report);
    return result;
  }

  accept(report: Report): void {
    report.throwErrors();
    for (const problem of report.warnings) this.hint(describeProblem(problem));
  }

  /** Warns, and never throws. A call made every frame would repeat its warning for ever, so each is given once. */
  hint(text: string): void {
    if (this.knownWarnings.has(text)) return;
    this.knownWarnings.add(text);
    this.warnings.push(text);
    this.guard(() => this.onWarning(text));
  }

  /** A command's checked payload, or undefined for an event that is none. Throws if it cannot be obeyed. */
  readCommand(name: string, payload: unknown): Values | undefined {
    const command = this.registry.commands.get(name);
    const values = command && readArguments(name, command.fields, payload, command.required);
    if (values) command?.check?.(this, values);
    // A game may add keys of its own. But with none of ours, a command meant for one entity would go to all.
    const keys = values && isObject(payload) ? Object.keys(payload) : [];
    const known = keys.length > 0 ? Object.keys(command?.fields ?? {}) : keys;
    if (known.length > 0 && !keys.some((key) => matchName(key, known)))
      this.hint(`${name}: ${quote(keys[0])} is unknown; it takes ${known.join(", ")}`);
    return values;
  }

  /** Sends a user's event to its listeners, and obeys it if it is a command. */
  emit(name: string, payload: unknown, isPaused = false): void {
    const checked = this.readCommand(name, payload);
    const values = isPaused && this.registry.commands.get(name)?.isLostInPause ? undefined : checked;
    this.act(() => {
      this.events.enqueue(name, payload);
      if (values) this.registry.commands.get(name)?.run(this, values);
    }, values && ["command", name, values]);
  }

  /** Runs a user's code. If it throws, the error waits until the world is whole again. */
  guard(call: () => void): void {
    try {
      call();
    } catch (error) {
      this.failures.push(error);
    }
  }

  throwFailure(): void {
    if (this.failures.length > 0) throw this.failures.splice(0)[0];
  }
}
