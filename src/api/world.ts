import { revive } from "../damage/commands.ts";
import { Explosions } from "../damage/explosions.ts";
import type { DamageHook } from "../damage/hooks.ts";
import type { ExplodeOptions } from "../features/splash/explode.ts";
import { KernelSlot } from "../kernel/slot.ts";
import { latchTriggers } from "../launchers/pulls.ts";
import type { Quaternion } from "../math/quaternion.ts";
import type { VectorLike } from "../math/vector.ts";
import { loadEntity } from "../scene/load.ts";
import { Saves } from "../scene/saves.ts";
import { LIMITS } from "../schema/limits.ts";
import { adviceToImport, readKeys } from "../schema/names.ts";
import { quote } from "../schema/problems.ts";
import { Level } from "../space/level.ts";
import { hashWorld } from "../state/hash.ts";
import type { restoreSnapshot } from "../state/restore.ts";
import type { takeSnapshot } from "../state/snapshot.ts";
import type { Component } from "../world/definition.ts";
import { applyDraft, Draft, readComponents } from "../world/draft.ts";
import type { Listener } from "../world/events.ts";
import { Handle } from "../world/handle.ts";
import type { ActiveEffect, WorldEffects } from "../world/modified.ts";
import type { Pool } from "../world/pool.ts";
import { Transform6DOFComponent } from "../world/pose.ts";
import type { PoseInput } from "../world/pose-input.ts";
import { type PoseArray, readPoolPoses, type readSlots, type SlotArray } from "../world/read-poses.ts";
import { Callbacks } from "../world/signal.ts";
import type { Simulation } from "../world/simulation.ts";
import { STEP_EDGE } from "../world/timing.ts";
import type { PoseLayout, writePoses } from "../world/write-poses.ts";
import type { AreaHit, nearest, overlap, roundsNear } from "./area-queries.ts";
import { type FireOptions, fire } from "./fire.ts";
import type { AreaFilter, RaycastOptions } from "./query-filter.ts";
import { type RayHit, raycast, type raycastAll } from "./ray-queries.ts";
import { checkEventName, findPool } from "./slips.ts";
import { teleport } from "./teleport.ts";
import type {
  ComponentKey,
  ComponentsJson,
  Entity,
  EntityJson,
  PoolInfo,
  Query,
  SavedScene,
  Scene,
  WorldEvents,
} from "./types.ts";
import { asEntities, type SystemFor, toFilter, UserSystems } from "./user-systems.ts";

/** The most that one call of `advance` makes up, so that a stall does not feed on itself. */
export const LONGEST_FRAME = 0.25;

export type System = SystemFor<World>;

/** @internal */
interface Snapshots {
  take: typeof takeSnapshot;
  restore: typeof restoreSnapshot;
}

interface Crowds {
  overlap: typeof overlap;
  nearest: typeof nearest;
  roundsNear: typeof roundsNear;
  raycastAll: typeof raycastAll;
  readSlots: typeof readSlots;
  writePoses: typeof writePoses;
}

export interface AcquireOptions {
  x?: number;
  y?: number;
  z?: number;
  /** The orientation, so that what `poseOf` gives can be passed whole. */
  q?: Quaternion;
  /** Laid over the blueprint's. */
  components?: ComponentsJson;
}

export function requireNumber(name: string, value: number, max: number): void {
  if (typeof value === "number" && value >= 0 && value <= max) return;
  const range = max === Number.MAX_VALUE ? "a finite number, 0 or more" : `from 0 to ${max}`;
  throw new RangeError(`${name} must be ${range}, not ${quote(value)}.`);
}

/** @internal */
export function acquireChecked(sim: Simulation, pool: Pool, overlay: Draft): Handle | null {
  return sim.act(() => {
    const index = sim.pools.take(pool, "spareLiving");
    if (index < 0) return null;
    const entity = sim.entities.handle(index);
    applyDraft(entity, overlay);
    sim.entities.enter(index);
    sim.entities.arrive(entity);
    return entity;
  }, ["acquire", pool.name, overlay]);
}

/** A running scene. Make one with `createWorld`. */
export class World {
  /** Fixed steps a second, for `advance`. */
  readonly hz: number;

  /** The scene's name, if it gave one. */
  name: string | undefined = undefined;

  /** @internal */
  readonly simulation!: Simulation;
  /** @internal The first scene that was loaded, as it was given, into which the panel writes its changes. */
  source: Scene | undefined = undefined;
  /** @internal Seconds that `advance` has yet to step. */
  carry = 0;

  /** @internal SavesPlugin brings them. */
  snapshots: Snapshots | undefined = undefined;

  /** @internal CrowdsPlugin brings them. */
  crowds: Crowds | undefined = undefined;

  #paused = false;
  #timeScale = 1;
  readonly #frameHooks = new Callbacks<() => void>();
  readonly #systems: UserSystems<World>;

  /** @internal */
  constructor(simulation: Simulation, hz: number) {
    Object.defineProperty(this, "simulation", { value: simulation });
    simulation.facade = this;
    this.hz = hz;
    this.#systems = new UserSystems<World>(simulation, this);
  }

  /** Simulated seconds so far. Within a step, the time at which it began. */
  get time(): number {
    const { isStepping, stepStart, time } = this.simulation;
    return isStepping ? stepStart : time;
  }

  /** The simulated instant of the event that a listener is hearing; otherwise `time`. */
  get eventTime(): number {
    return this.simulation.events.time ?? this.time;
  }

  /** What all its chances are drawn from: spread, critical hits and debris. */
  get seed(): number {
    return this.simulation.seed;
  }

  /**
   * What moves rounds in bulk: "typescript" if the option `kernel` is false, the page forbids WebAssembly, or a
   * world from `gunnery/core` has no KernelPlugin.
   */
  get kernel(): "wasm" | "typescript" {
    return this.simulation.use(KernelSlot).kernel?.memory.isAvailable ? "wasm" : "typescript";
  }

  /** How far `advance` has come toward its next step, from 0 to 1. Draw with it. */
  get alpha(): number {
    return Math.min(1, this.carry * this.hz);
  }

  /** While true, `advance` takes no steps. `update` still does. */
  get paused(): boolean {
    return this.#paused;
  }

  set paused(isPaused: boolean) {
    this.#jumpIfStopped();
    this.#paused = isPaused;
  }

  /** Multiplies the time given to `advance`. */
  get timeScale(): number {
    return this.#timeScale;
  }

  set timeScale(scale: number) {
    requireNumber("timeScale", scale, Number.MAX_VALUE);
    this.#jumpIfStopped();
    this.#timeScale = scale;
  }

  /** Each warning that `onWarning` has been given. */
  get warnings(): readonly string[] {
    return this.simulation.warnings;
  }

  /** Every component that this world knows. */
  get components(): Component[] {
    return [...this.simulation.registry.definitions];
  }

  /** Every pool, with its size and the number of its slots in play. */
  get pools(): readonly PoolInfo[] {
    return this.simulation.pools.all as unknown as readonly PoolInfo[];
  }

  /** Takes exactly one step of `dt` seconds, from 0 to 60. */
  update(dt: number): void {
    requireNumber("dt", dt, LIMITS.stepSeconds);
    this.#beginFrame();
    this.simulation.step(dt);
  }

  /** Takes the whole fixed steps that fit in a frame, carries the rest over, and returns how many it took. */
  advance(frameSeconds: number): number {
    requireNumber("frameSeconds", frameSeconds, Number.MAX_VALUE);
    this.#beginFrame();
    if (this.paused) return 0;
    const dt = 1 / this.hz;
    let steps = 0;
    const kept = Math.min(frameSeconds, LONGEST_FRAME) * this.#timeScale;
    const dropped = Math.max(0, frameSeconds - LONGEST_FRAME) * this.#timeScale;
    this.carry += kept;
    // The game has moved its entities through the whole frame, and the part that is not stepped is not swept either.
    if (dropped > 0) this.simulation.sweeper?.skip(1 - this.carry / (this.carry + dropped));
    for (; this.carry >= dt - STEP_EDGE && !this.paused; steps++) {
      this.carry = Math.max(0, this.carry - dt);
      this.simulation.frameLeft = this.carry;
      this.simulation.step(dt);
    }
    // A listener that paused the world does not leave a backlog for when it resumes.
    if (this.paused) this.carry %= dt;
    else if (steps === 0 && this.#timeScale > 0) latchTriggers(this.simulation);
    return steps;
  }

  /** Listens to an event, or with "*" to all. Returns a function that stops listening. */
  on<Name extends keyof WorldEvents>(
    name: Name,
    listener: (payload: WorldEvents[Name], name: Name) => void,
  ): () => void;
  on<Payload = unknown>(name: string, listener: (payload: Payload, name: string) => void): () => void;
  on(name: string, listener: (payload: never, name: never) => void): () => void {
    checkEventName(this.simulation, name);
    if (typeof listener !== "function") throw new TypeError(`A listener must be a function, not ${quote(listener)}.`);
    return this.simulation.events.on(name, listener as Listener);
  }

  /** Calls a function at the start of each `advance` or `update`: the time to write poses. Returns one that stops it. */
  onFrame(call: () => void): () => void {
    if (typeof call !== "function") throw new TypeError(`onFrame takes a function, not ${quote(call)}.`);
    return this.#frameHooks.add(call);
  }

  /**
   * Calls a function once, when the present step has ended: the time for a listener or a system to save, snapshot or
   * restore. Between steps it calls it at once.
   */
  afterStep(call: () => void): void {
    if (typeof call !== "function") throw new TypeError(`afterStep takes a function, not ${quote(call)}.`);
    this.simulation.afterStep(call);
  }

  /** Hears all damage before it lands, and may set its `amount`, but change nothing else. Returns a function that stops it. */
  onDamage(hook: DamageHook): () => void {
    if (typeof hook !== "function") throw new TypeError(`onDamage takes a function, not ${quote(hook)}.`);
    return this.simulation.damageHooks.add(hook);
  }

  /** Gives a command, or sends an event of your own. */
  emit<Name extends string>(name: Name, payload?: Name extends keyof WorldEvents ? WorldEvents[Name] : unknown): void {
    checkEventName(this.simulation, name);
    this.simulation.emit(name, payload, this.paused || this.#timeScale === 0);
  }

  /** The entity with an id, in play or not. */
  getEntity(id: string): Entity | undefined {
    const { events, entities } = this.simulation;
    if (typeof id !== "string") return undefined;
    return (events.ghost(id) ?? entities.find(id)) as Entity | undefined;
  }

  /** The entities in play that have a tag. */
  getEntitiesByTag(tag: string): Entity[] {
    return this.query({ tags: [tag] });
  }

  /** The entities in play that match, in the order that they entered play. */
  query(query: Query | readonly ComponentKey[] = {}): Entity[] {
    return asEntities(this.simulation.entities.select(toFilter(this.simulation, query)));
  }

  /** Adds an entity, given as in a scene. Its id must be new. */
  createEntity(id: string, entity: EntityJson = {}): Entity {
    if (typeof id !== "string") throw new TypeError(`An id must be text, not ${quote(id)}.`);
    return loadEntity(this.simulation, id, entity) as unknown as Entity;
  }

  /** Parks a pooled entity and deletes any other. Removing a blueprint removes its pool. */
  removeEntity(entityOrId: Entity | string): void {
    const sim = this.simulation;
    const entity = this.handleOf(entityOrId);
    if (entity && !entity.isGone) sim.act(() => sim.entities.remove(entity.index, "removed"), ["delete", entity]);
  }

  /** Puts a slot into play, reset to its blueprint. Null if there is no such pool, or it has nothing to give. */
  acquire(poolName: string, options: AcquireOptions = {}): Entity | null {
    const sim = this.simulation;
    const pool = findPool(sim, poolName);
    if (!pool) return null;
    return acquireChecked(sim, pool, this.#readOverlay(pool, options)) as Entity | null;
  }

  /** Launches one round, for a game with its own triggers. Null if there is no such pool, or it has nothing to give. */
  fire(poolName: string, options: FireOptions): Entity | null {
    return (fire(this.simulation, poolName, options) as Entity | undefined) ?? null;
  }

  /** Sets off a blast that has no round: a barrel, a bomb or a spell. A listener may call it. */
  explode(options: ExplodeOptions): void {
    this.simulation.use(Explosions).explode(options);
  }

  /** The first hull, wall or piece of the game's level along a ray, or null. It hurts nothing. */
  raycast(
    origin: VectorLike,
    direction: VectorLike,
    maxDistance = Number.POSITIVE_INFINITY,
    options: RaycastOptions = {},
  ): RayHit | null {
    return raycast(this.simulation, { origin, direction, maxDistance }, options);
  }

  /** The first part of each hull along a ray, nearest first, and then the wall that stops it, if any. */
  raycastAll(
    origin: VectorLike,
    direction: VectorLike,
    maxDistance = Number.POSITIVE_INFINITY,
    options: RaycastOptions = {},
  ): RayHit[] {
    return this.#crowds().raycastAll(this.simulation, { origin, direction, maxDistance }, options);
  }

  /** Each living hull that has a part within a radius, nearest first. Of equals, the older comes first. */
  overlap(center: VectorLike, radius: number, filter: AreaFilter = {}): AreaHit[] {
    return this.#crowds().overlap(this.simulation, center, radius, filter);
  }

  /** The living hull whose surface is nearest to a point, or null. */
  nearest(point: VectorLike, filter: AreaFilter = {}): AreaHit | null {
    return this.#crowds().nearest(this.simulation, point, filter);
  }

  /** The rounds in flight whose centres are within a radius, nearest first. */
  roundsNear(center: VectorLike, radius: number, filter: AreaFilter = {}): Entity[] {
    return asEntities(this.#crowds().roundsNear(this.simulation, center, radius, filter));
  }

  /** Says that a level given with `staticLevel` has changed. Rounds in flight then look at it again. */
  levelChanged(): void {
    this.simulation.use(Level).forget();
  }

  /** Moves an entity without sweeping it through what lies between. What the pose leaves out stays as it is. */
  teleport(entityOrId: Entity | string, pose: PoseInput): void {
    teleport(this.requireHandle(entityOrId), pose);
  }

  /** Restores every part and the shield, and brings a dead entity back to life. */
  revive(entityOrId: Entity | string): void {
    const entity = this.requireHandle(entityOrId);
    this.simulation.act(() => revive(entity), ["revive", entity]);
  }

  /** An entity's own effects, in the order that they started. One that is not in play has none. */
  effectsOf(entityOrId: Entity | string): ActiveEffect[] {
    const effects = this.#effects;
    const entity = this.handleOf(entityOrId);
    return entity ? effects.effectsOf(entity) : [];
  }

  /** The value of a number prop, such as "MachineGun.fireRate", after all modifiers. A view shows it before them. */
  statOf(entityOrId: Entity | string, path: string): number {
    return this.#effects.statOf(this.requireHandle(entityOrId), path);
  }

  get #effects(): WorldEffects {
    const { effects, registry } = this.simulation;
    if (effects) return effects;
    throw new Error(`This world has no effects${registry.suggest("Effects")}.`);
  }

  /**
   * Writes x, y, z, qx, qy, qz, qw for each slot in play, as they were `alpha` of the way through the last step.
   * Returns how many it wrote.
   */
  readPoses(poolName: string, out: PoseArray, alpha = 1): number {
    const pool = findPool(this.simulation, poolName);
    return pool ? readPoolPoses(this.simulation, pool, out, alpha) : 0;
  }

  /** Writes the number of each slot in play, in the order of `readPoses`. Returns how many it wrote. */
  readSlots(poolName: string, out: SlotArray): number {
    const pool = findPool(this.simulation, poolName);
    return pool ? this.#crowds().readSlots(this.simulation, pool, out) : 0;
  }

  /**
   * Poses every slot in play from one array, which is indexed by slot. A slot has 2, 3, 3 or 7 numbers under "xz",
   * "xzYaw", "xyz" and "xyzq", and keeps what the layout leaves out. If any number is wrong, it throws and changes nothing.
   */
  writePoses(poolName: string, numbers: ArrayLike<number>, layout: PoseLayout = "xyzq"): void {
    const pool = findPool(this.simulation, poolName);
    if (pool) this.#crowds().writePoses(this.simulation, pool, numbers, layout);
  }

  /** Adds a system of your own. Returns a function that removes it. */
  addSystem(system: System): () => void {
    this.#systems.add(system);
    return () => this.removeSystem(system);
  }

  /** Removes a system of your own, and calls its `onShutdown`. */
  removeSystem(system: System): void {
    this.#systems.remove(system);
  }

  /** Removes your systems, last first, so that each gets its `onShutdown`. */
  dispose(): void {
    this.#systems.removeAll();
  }

  /** The world as a scene. Loaded again with no seed given, it goes on exactly as this one does. */
  serialize(): SavedScene {
    this.#requireWhole("serialize");
    return this.simulation.use(Saves).write(this.simulation, this) as unknown as SavedScene;
  }

  /** Sixteen hexadecimal digits that stand for the whole state. Equal states give equal hashes, on any machine. */
  hash(): string {
    return hashWorld(this.simulation);
  }

  /** The whole state as bytes, for `restore`. */
  snapshot(): Uint8Array {
    this.#requireWhole("snapshot");
    return this.#snapshots().take(this.simulation, this.carry);
  }

  /**
   * Brings back a snapshot of this world, or of another made from the same scene, and emits `world.restored`.
   * Listeners and systems stay. Bytes that are cut, corrupt or foreign throw and change nothing.
   */
  restore(snapshot: Uint8Array | ArrayBuffer): void {
    this.requireRest("restored");
    this.#snapshots().restore(this.simulation, snapshot, (carry) => {
      this.carry = Math.min(carry, 1 / this.hz);
    });
  }

  /** @internal */
  handleOf(entityOrId: Entity | string): Handle | undefined {
    const entity: unknown = typeof entityOrId === "string" ? this.getEntity(entityOrId) : entityOrId;
    if (entity === undefined || entity === null) return undefined;
    if (entity instanceof Handle && entity.sim === this.simulation) return entity;
    throw new TypeError(`Expected an entity of this world or its id, not ${quote(entity)}.`);
  }

  /** @internal */
  requireHandle(entityOrId: Entity | string): Handle {
    const entity = this.handleOf(entityOrId);
    if (!entity) throw new Error(`There is no entity ${quote(entityOrId)}.`);
    entity.assertPresent();
    return entity;
  }

  #readOverlay(pool: Pool, options: AcquireOptions): Draft {
    const { registry } = this.simulation;
    return this.simulation.read((root) => {
      const place = root.about({ entity: pool.name });
      const draft = new Draft();
      const position: Record<string, unknown> = {};
      readKeys(options, ["x", "y", "z", "q", "components"], place, (name, value, key) => {
        if (name === "components") readComponents(draft, value, registry, place, pool.blueprint);
        else position[name] = Transform6DOFComponent.fields[name].read(value, place.field(key, name));
      });
      return draft.with(Transform6DOFComponent, position);
    });
  }

  #requireWhole(method: string): void {
    if (!this.simulation.isStepping) return;
    throw new Error(`A step is half done, so ${method}() must wait: use world.afterStep(() => world.${method}()).`);
  }

  #crowds(): Crowds {
    if (this.crowds) return this.crowds;
    throw new Error(`This world has none of the calls for crowds${adviceToImport("CrowdsPlugin")}.`);
  }

  #snapshots(): Snapshots {
    if (this.snapshots) return this.snapshots;
    throw new Error(`This world takes no snapshots${adviceToImport("SavesPlugin")}.`);
  }

  #beginFrame(): void {
    this.requireRest();
    const hooks = this.#frameHooks.all;
    for (let at = 0; at < hooks.length; at++) if (!hooks[at].isRemoved) hooks[at].call();
    this.#jumpIfStopped();
  }

  /** What the game writes to a Kinematic pose while time stands still is a jump. */
  #jumpIfStopped(): void {
    const isStopped = this.#paused || this.#timeScale === 0;
    if (isStopped && !this.simulation.isStepping) this.simulation.sweeper?.skip(1);
  }

  /** @internal */
  requireRest(verb = "stepped"): void {
    const { isStepping, isInHook, events } = this.simulation;
    if (isStepping || isInHook || events.isDelivering)
      throw new Error(`A world cannot be ${verb} from its own listeners or systems.`);
  }
}
