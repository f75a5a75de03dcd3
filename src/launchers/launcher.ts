import { type DamageProps, damageOf } from "../damage/hit.ts";
import type { Vec3 } from "../math/vector.ts";
import type { Values } from "../schema/names.ts";
import { PLAYER, sourceOf } from "../space/sides.ts";
import { DEAD } from "../world/archetype.ts";
import type { Definition, RecordOf } from "../world/definition.ts";
import { ExtensionPoint } from "../world/extension.ts";
import { MOUNTED, ROUND } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import type { Pool } from "../world/pool.ts";
import type { WhenFull } from "../world/pools.ts";
import type { Filter } from "../world/roster.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import { NO_SOURCE, type Source } from "../world/source.ts";
import { STEP_EDGE } from "../world/timing.ts";
import type { Shot } from "./shot.ts";

/** What is particular to one kind of launcher. `R` is its component's record. */
export interface LauncherKind<R = Values> {
  /** Fills in a shot, which starts at the launcher's centre. It draws its spread, plus `shot.bloom`, only if `shot.hasSpread`. */
  aim(shot: Shot, launcher: Launcher<R>): void;
  /** Where its shots come from, if not from the pool that its prop `pool` names. */
  poolOf?(launcher: Launcher<R>): Pool | undefined;
  /** Called when its pool has too few slots for a shot. It may make the pool grow. */
  makeRoom?(pool: Pool, wanted: number): void;
  /** The size to which `makeRoom` may bring a pool. */
  mostSlots?(pool: Pool): number;
  /** What it does when a pool that does not say is full. The default is "recycle". */
  whenFull?(pool: Pool): WhenFull;
  /** Called before each shot. If it returns true, the shot counts but nothing leaves. */
  misfires?(launcher: Launcher<R>): boolean;
  /** Whether it has run out of ammunition of its own. */
  isEmpty?(launcher: Launcher<R>): boolean;
  /** Called for each round that has left. */
  onLaunch?(launcher: Launcher<R>, round: number, shot: Shot): void;
  /** Seconds until its next shot could leave, if not its `cooldown`. */
  waitOf?(launcher: Launcher<R>): number;
  /** What `weapon.fire` does, if not to leave a pull for the next step. */
  pull?(launcher: Launcher<R>): void;
  /** The prop that a player holds to fire, if not `isFiring`. */
  readonly trigger?: string;
  /** How a Turret or a Gunner works a trigger that is not `isFiring`. */
  setTrigger?(launcher: Launcher<R>, isPulled: boolean): void;
  /** Takes a heading, in its parent's frame or else the world's. Returns true if the pose need not be turned too. */
  point?(launcher: Launcher<R>, heading: Vec3): boolean;
}

// biome-ignore lint/suspicious/noExplicitAny: each kind has a record of its own
export const LauncherKinds = new ExtensionPoint<LauncherKind<any>>();

/** What a component beside a launcher does to each of its shots. */
export interface ShotModifier {
  /** Before each round is aimed. It may change the shot's `pitch`, `yaw`, `bloom`, `speedFactor` and `damageFactor`. */
  adjust?(shot: Shot, launcher: Launcher): void;

  /** A shot has left, with all its pellets. */
  afterShot?(launcher: Launcher): void;
}

export const ShotModifiers = new ExtensionPoint<ShotModifier>();

/** A component that stands between a launcher's `isFiring` and its shots. */
export interface TriggerMode {
  /** While false, the launcher fires for as long as it is held, as any does. */
  governs(launcher: Launcher): boolean;
  /** Whether `isFiring` has changed since it was last read. */
  hasChanged(launcher: Launcher): boolean;
  /** Reads `isFiring`, in a frame that takes no step. */
  read(launcher: Launcher): void;
  /** The trigger is pressed and let go. */
  pull(launcher: Launcher): void;
  /** Whether a shot or a burst is asked for at an instant of the pass. */
  asksAt(launcher: Launcher, instant: number): boolean;
  /** What was asked for has begun. */
  spend(launcher: Launcher): void;
  /** The launcher has died or fallen silent. */
  cancel(launcher: Launcher): void;
  /** What a Turret or a Gunner that wants to keep firing must write to `isFiring` now. */
  keepsHeld(launcher: Launcher): boolean;
}

export const TriggerModes = new ExtensionPoint<TriggerMode>();

/** The props that mean the same on any launcher that has them. */
interface CommonProps {
  pool?: string;
  range?: number;
  cooldown?: number;
  isFiring?: boolean;
  isPulled?: boolean;
  burstShots?: number;
  fan?: number;
  latency?: number;
}

/** One launcher component of one entity. */
export class Launcher<R = Values> {
  readonly entity: Handle;
  readonly sim: Simulation;
  readonly kind: LauncherKind<R>;
  readonly definition: Definition | undefined;
  readonly record: R & CommonProps;
  /** Every shot would otherwise look up the tag. */
  readonly isPlayers: boolean;
  readonly modifiers: readonly ShotModifier[];
  private readonly modes: readonly TriggerMode[];
  private knownSource = NO_SOURCE;
  private knownEdits = -1;

  private knownPool: Pool | undefined = undefined;
  private knownPools = -1;

  constructor(entity: Handle, kind: LauncherKind<R>, definition?: Definition) {
    this.entity = entity;
    this.sim = entity.sim;
    this.kind = kind;
    this.definition = definition;
    this.record = definition ? entity.record(definition) : {};
    this.isPlayers = entity.hasTag(PLAYER);
    this.modifiers = ShotModifiers.of(entity.sheet);
    this.modes = TriggerModes.of(entity.sheet);
  }

  get pool(): Pool | undefined {
    const { pools } = this.sim;
    if (this.knownPools !== pools.version) {
      const { pool } = this.record;
      this.knownPool = this.kind.poolOf ? this.kind.poolOf(this) : pool === undefined ? pool : pools.named(pool);
      this.knownPools = pools.version;
    }
    return this.knownPool;
  }

  /** Who is behind what it sends now. */
  get source(): Source {
    const { entity } = this;
    const { entities, store } = this.sim;
    const edits = entities.edits + store.epoch;
    // A rider or a round takes its side from another, which may go without any edit.
    if (edits !== this.knownEdits || store.flags[entity.index] & (MOUNTED | ROUND)) this.knownSource = sourceOf(entity);
    this.knownEdits = edits;
    return this.knownSource;
  }

  /** What sort of damage its rounds deal or, if it fires none, it deals itself. */
  get damage(): DamageProps {
    return damageOf((this.pool?.blueprint ?? this.entity).sheet);
  }

  /** The farthest that it is worth firing. */
  get range(): number {
    return this.record.range ?? Number.MAX_VALUE;
  }

  get wait(): number {
    return this.kind.waitOf ? this.kind.waitOf(this) : (this.record.cooldown ?? 0);
  }

  /** What governs its trigger, if it does not simply fire while that is held. */
  get mode(): TriggerMode | undefined {
    return this.modes.length > 0 && this.modes[0].governs(this as Launcher) ? this.modes[0] : undefined;
  }

  /** For a Turret or a Gunner, which decides anew in each pass. */
  setTrigger(isWanted: boolean): void {
    const { kind, record } = this;
    if (kind.setTrigger) kind.setTrigger(this, isWanted);
    else {
      // What it held in the last pass may have been latched since, but was no player's pull.
      if (record.isFiring && record.isPulled) record.isPulled = false;
      record.isFiring = isWanted && (this.mode?.keepsHeld(this as Launcher) ?? true);
    }
  }

  /** Whether its trigger asks for a shot at an instant of the pass: it is held, or a pull waits. */
  isAskedAt(instant: number): boolean {
    const { mode, record } = this;
    return mode ? mode.asksAt(this as Launcher, instant) : record.isFiring === true || record.isPulled === true;
  }

  /** Call as the shot or the burst that was asked for begins. */
  spendPull(): void {
    this.record.isPulled = false;
    this.mode?.spend(this as Launcher);
  }

  /** Call when it will fire no more in this pass. A pull lasts for one step that takes any time. */
  endPass(): void {
    const { record, sim } = this;
    if (record.isPulled && sim.stepLeft === 0 && sim.stepLength > STEP_EDGE) record.isPulled = false;
  }

  /** Call once a shot has left. */
  afterShot(): void {
    const { modifiers } = this;
    for (let at = 0; at < modifiers.length; at++) modifiers[at].afterShot?.(this as Launcher);
  }
}

/** The sheet of a launcher's rounds, as any modifiers leave it. */
export function roundSheetOf({ entity, pool }: Pick<Launcher, "entity" | "pool">): Sheet | undefined {
  return pool && (entity.effects?.rounds?.sheetFor(pool) ?? pool.blueprint.sheet);
}

/** A launcher's sheet is its entity's alone, so what is derived from it may hold the entity. */
const launcherCache = (): { entity?: Handle; launchers: Launcher[] } => ({ entity: undefined, launchers: [] });

/** All of an entity's launchers. Turrets, gunners and previews use the first. */
export function launchersOf(entity: Handle): readonly Launcher[] {
  const { sheet } = entity;
  const cache = sheet.derive(launcherCache, entity.sim);
  if (cache.entity !== entity) listLaunchers(entity, cache);
  return cache.launchers;
}

function listLaunchers(entity: Handle, cache: ReturnType<typeof launcherCache>): void {
  const { definitions } = entity.sheet.archetype;
  cache.entity = entity;
  cache.launchers = LauncherKinds.of(entity.sheet).map((kind) => {
    const definition = definitions.find(({ extensions }) => extensions?.some(({ value }) => value === kind));
    return new Launcher(entity, kind, definition);
  });
}

/** The launcher that one of an entity's components is. */
export function launcherOf<D extends Definition>(entity: Handle, definition: D): Launcher<RecordOf<D>> {
  const launchers = launchersOf(entity);
  let at = 0;
  while (launchers[at].definition !== definition) at++;
  return launchers[at] as Launcher<RecordOf<D>>;
}

/** To those who aim it, a ray is a round too fast to need any lead. */
export const LIGHT_SPEED = 3e8;

/** The kind of what is pointed straight at its target, and takes no rounds from a pool as it is. */
export const LINE_OF_SIGHT: LauncherKind<unknown> = {
  aim: (shot) => void shot.pose.forward(shot.velocity).scale(LIGHT_SPEED),
  poolOf: () => undefined,
  waitOf: ({ entity }) => entity.sim.dt / 2,
};

/** The living entities that have a launcher of any kind. */
export const LAUNCHERS: Filter = { plugsInto: LauncherKinds, excludedTags: [DEAD] };

/** The filter for the launchers of one kind that can fire. */
export const livingWith = (component: Definition): Filter => ({ required: [component], excludedTags: [DEAD] });

/** The launchers that a command reaches: the one that it names, or all. Those out of play answer nothing. */
export function addressed(sim: Simulation, filter: Filter, id: string | undefined): readonly Handle[] {
  const launchers = sim.matching(filter);
  return id === undefined ? launchers : launchers.filter((launcher) => launcher.id === id);
}
