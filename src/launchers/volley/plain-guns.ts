import * as abi from "../../kernel/abi.ts";
import { Kernel } from "../../kernel/kernel.ts";
import { grown } from "../../math/arrays.ts";
import { turnsLittle } from "../../math/small-turn.ts";
import {
  CURVED,
  FRESH,
  GATED,
  IN_BARREL,
  KINEMATIC,
  MOUNTED,
  OWN_AIM,
  ROUND,
  SOLID,
  TRACER,
} from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import type { Pool } from "../../world/pool.ts";
import type { Simulation } from "../../world/simulation.ts";
import type { Source } from "../../world/source.ts";
import { STEP_EDGE } from "../../world/timing.ts";
import { pauseAfterShot, type ScheduledShot } from "../cadence.ts";
import { type Launcher, TriggerModes } from "../launcher.ts";
import { firesTracers, type Gun } from "../machine-gun.ts";

const UNUSUAL = MOUNTED | GATED | CURVED | ROUND | KINEMATIC | OWN_AIM;

// In `flags`, for a gun that has no row.
const NOT_LOOKED_AT = 0;
const NOT_PLAIN = -1;

export const hasRoom = (pool: Pool): boolean => pool.inPlay < pool.size && !pool.isAwaited;

/** Whether a gun fires single shots at an even rate, with nothing beside it to change them. */
function hasPlainProps({ entity, modifiers, record }: Launcher<Gun>): boolean {
  const { fireRate, pellets, fan, burst, burstShots, latency, shots } = record;
  if (entity.sheet.traits & UNUSUAL) return false;
  const isEven = fireRate > 0 && burst <= 1 && burstShots === 0 && TriggerModes.of(entity.sheet).length === 0;
  // The kernel counts shots as whole numbers, and a save may hold any.
  return isEven && pellets === 1 && fan === 0 && latency === 0 && modifiers.length === 0 && shots === (shots | 0);
}

/** Whether a pool's slots are rounds that nothing needs to hear of before they are aimed. */
function hasPlainRounds({ entities }: Simulation, { blueprint }: Pool): boolean {
  const sheet = blueprint.sheet.forSlots;
  const { traits, entering, rosters } = entities.archetype(sheet);
  const isRound = (traits & (ROUND | SOLID)) === ROUND;
  return isRound && sheet.isShared && entering.length === 0 && rosters.length === 0;
}

/**
 * Which MachineGuns a volley may fire, and what it needs of each, in columns by the gun's place in its roster. Each
 * test here stands for a step of `DueShot.run`, `fireSalvo` or `Shot.launch` that a volley leaves out.
 */
export class PlainGuns {
  /** If all of them fired. */
  shotsPerSecond = 0;
  readonly tasks: ScheduledShot[] = [];
  readonly records: Gun[] = [];
  readonly entities: Handle[] = [];
  // These hold only for a gun that `takeUp` has taken, as does its row of the kernel's `gunRows`.
  readonly pools: Pool[] = [];
  readonly sources: Source[] = [];
  /** Those that its rounds start with, or else NOT_LOOKED_AT or NOT_PLAIN. */
  flags = new Int32Array(0);
  /** Seconds between its shots. */
  pauses = new Float64Array(0);

  private readonly sim: Simulation;
  private readonly kernel: Kernel;
  private edits = -1;
  /** The last that was found to have plain rounds in this pass. */
  private plainPool: Pool | undefined = undefined;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.kernel = sim.use(Kernel);
  }

  /** Whether no prop, side or pool has changed since `update`. */
  get isCurrent(): boolean {
    return this.edits === this.sim.entities.edits + this.sim.pools.version;
  }

  /** Call in each pass. Whenever a gun comes, goes or is edited, all have new tasks. */
  update(tasks: readonly ScheduledShot[]): void {
    if (tasks[0] !== this.tasks[0]) this.list(tasks);
    else if (!this.isCurrent) this.flags.fill(NOT_LOOKED_AT);
    this.edits = this.sim.entities.edits + this.sim.pools.version;
    this.plainPool = undefined;
  }

  /** Whether a gun is known to do nothing in this pass but cool down. */
  rests(gun: number): boolean {
    const record = this.records[gun];
    return this.flags[gun] > NOT_LOOKED_AT && !record.isPulled && !this.isDue(record);
  }

  /** Whether a gun is due in this pass, and will only coast and fire through it. */
  takeUp(gun: number): boolean {
    const { dt, store } = this.sim;
    const record = this.records[gun];
    if (!this.isDue(record)) return false;
    if (this.flags[gun] === NOT_LOOKED_AT) this.describe(gun);
    if (this.flags[gun] === NOT_PLAIN) return false;

    const { index, effects } = this.entities[gun];
    const { wx, wy, wz, remaining } = store.columns;
    const coasts = remaining[index] >= dt && turnsLittle(wx[index], wy[index], wz[index], dt);
    if (!coasts || effects !== undefined) return false;

    const pool = this.pools[gun];
    if (!hasRoom(pool) || (pool !== this.plainPool && !hasPlainRounds(this.sim, pool))) return false;
    this.plainPool = pool;
    this.kernel.gunRows[gun * abi.GUN_LENGTH + abi.GUN_SHOTS] = record.shots;
    return true;
  }

  private isDue(record: Gun): boolean {
    return record.isFiring && record.cooldown < this.sim.dt - STEP_EDGE;
  }

  private list(tasks: readonly ScheduledShot[]): void {
    const { kernel } = this;
    const count = tasks.length;
    if (count > this.flags.length) {
      this.flags = new Int32Array(2 * count);
      this.pauses = new Float64Array(2 * count);
      kernel.gunRows = grown(kernel.gunRows, 2 * count * abi.GUN_LENGTH);
    }
    this.flags.fill(NOT_LOOKED_AT);
    this.shotsPerSecond = 0;
    for (let gun = 0; gun < count; gun++) {
      const { entity, record } = tasks[gun].launcher;
      this.tasks[gun] = tasks[gun];
      this.records[gun] = record as Gun;
      this.entities[gun] = entity;
      this.shotsPerSecond += record.fireRate;
    }
    this.tasks.length = this.records.length = this.entities.length = this.pools.length = this.sources.length = count;
  }

  private describe(gun: number): void {
    const launcher = this.tasks[gun].launcher as Launcher<Gun>;
    const { entity, record, pool } = launcher;
    this.flags[gun] = NOT_PLAIN;
    if (pool === undefined || !hasPlainProps(launcher)) return;
    const { source } = launcher;
    this.pools[gun] = pool;
    this.sources[gun] = source;
    this.flags[gun] = FRESH | IN_BARREL | (firesTracers(launcher) ? TRACER : 0);
    // With no burst, counting a shot changes nothing.
    this.pauses[gun] = pauseAfterShot(record);
    const { gunRows } = this.kernel;
    const at = gun * abi.GUN_LENGTH;
    gunRows[at] = entity.index;
    gunRows[at + abi.GUN_BLUEPRINT] = pool.blueprint.index;
    gunRows[at + abi.GUN_OWNER] = source.ownerLife;
    gunRows[at + abi.GUN_KEY] = record.key | 0;
    gunRows[at + abi.GUN_SPREAD] = record.spread;
    gunRows[at + abi.GUN_SPEED] = record.bulletSpeed;
    gunRows[at + abi.GUN_DAMAGE] = record.bulletDamage ?? -1;
    for (let axis = 0; axis < 3; axis++) gunRows[at + abi.GUN_MUZZLE + axis] = record.muzzle[axis];
  }
}
