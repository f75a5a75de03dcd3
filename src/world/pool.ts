import { asState, choice, number, optional, text } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import { quote } from "../schema/problems.ts";
import { define } from "./definition.ts";
import type { Entry } from "./draft.ts";
import { IN_PLAY, IS_DEAD, TARGET } from "./flags.ts";
import type { Handle } from "./handle.ts";
import { Transform6DOFComponent } from "./pose.ts";
import type { Store } from "./store.ts";

/** Makes its entity a blueprint: never in play, but copied into each slot that is acquired. */
export const PoolComponent = define({
  name: "Pool",
  fields: {
    /** What launchers call it. The entity's id if left out. */
    name: text(),
    /** How many can be in play at once. It may be raised at any time. */
    size: asState(number({ default: 16, min: 0, max: LIMITS.entities, isWhole: true })),
    /** With no slot free: skip the shot, or recycle the oldest. If left out, the launcher decides. */
    whenFull: optional(choice({ choices: ["skip", "recycle"] })),
  },
  state: {
    /** What the engine made this pool for; empty for a user's. */
    role: text(),
  },
  requires: [Transform6DOFComponent],
  rules: {
    name: { guard: (_entity, _name, place): void => place.error("cannot change once a pool exists") },
    size: {
      guard(blueprint, size, place): void {
        const refusal = poolOf(blueprint).refusalOf(size);
        if (refusal) place.error(refusal);
      },
      onWrite: (blueprint): void => poolOf(blueprint).grow(),
    },
  },
  prepare(_given, { base, place }) {
    if (base) place.error("cannot be laid over a slot");
  },
});

function poolOf(blueprint: Handle): Pool {
  return blueprint.sim.pools.named(blueprint.record(PoolComponent).name) as Pool;
}

const BLOCK_LENGTH = 256;
const NONE = -1;

/** Slots at adjacent indexes. Loops skip the empty blocks, and searches the full ones. */
export class Block {
  readonly pool: Pool;
  /** Its first index, and the one after its last. */
  readonly start: number;
  readonly end: number;
  /** An index plus this is its slot's number. */
  readonly toSlot: number;
  inPlay = 0;

  constructor(pool: Pool, start: number, length: number) {
    this.pool = pool;
    this.start = start;
    this.end = start + length;
    this.toSlot = pool.size - start;
  }
}

/** A blueprint's slots, and the order in which those in play were taken. */
export class Pool {
  readonly name: string;
  readonly blueprint: Handle;
  /** In the order of their slots. */
  readonly blocks: Block[] = [];
  size = 0;
  inPlay = 0;
  /** Whether the engine made it for itself. */
  isOwn = false;
  /** Where the search for a free slot begins. Taking slots in turn keeps those in play side by side. */
  cursor = 0;
  /** Whether a slot in play may have tags or components that the blueprint has not. */
  hasOwnSheets = false;
  /** Every trait that a slot has had, so that a system can pass over a pool that has nothing for it. */
  traits = 0;
  /** Whether a shot in this pass waits for a slot, so that slots must be freed at their exact instants. */
  isAwaited = false;
  /** Called as each slot is freed, while it is awaited. */
  onFreed: (() => void) | undefined = undefined;
  /** Whether a shot has ever found it full. */
  hasSkipped = false;
  private readonly store: Store;
  private oldest = NONE;
  private newest = NONE;
  private lastBlock = 0;
  private areAllLivingTargets = false;

  constructor(blueprint: Handle) {
    this.name = blueprint.record(PoolComponent).name;
    this.blueprint = blueprint;
    this.store = blueprint.sim.store;
    this.grow();
  }

  /** Why it cannot take on a size, if it cannot. */
  refusalOf(size: number): string | undefined {
    if (size < this.size) return `can be raised but not lowered, and is ${this.size}`;
    if (this.store.used + size - this.size > LIMITS.entities) {
      return `is past the limit of ${LIMITS.entities} entities and slots in a world`;
    }
    const clash = this.blueprint.sim.entities.byId.clashWith(this.name, size);
    return clash && `would give a slot the id of ${quote(clash)}`;
  }

  /** Adds slots, up to the size that its blueprint now has. Those in play keep their indexes. */
  grow(): void {
    const { store } = this;
    // A number read from a record is a double, and would make one of every index.
    const added = (this.blueprint.record(PoolComponent).size | 0) - this.size;
    const first = added > 0 ? store.allocate(added) : 0;
    for (let start = first; start < first + added; start += BLOCK_LENGTH) {
      const block = new Block(this, start, Math.min(BLOCK_LENGTH, first + added - start));
      this.blocks.push(block);
      store.blocks.fill(block, start, block.end);
      this.size += block.end - start;
    }
  }

  slotOf(index: number): number {
    return index + (this.store.blocks[index] as Block).toSlot;
  }

  indexOf(slot: number): number {
    return slot - this.blockOf(slot).toSlot;
  }

  idOf(index: number): string {
    return `${this.name}-${this.slotOf(index)}`;
  }

  /** The next free index in turn. The pool must not be full. */
  findFree(): number {
    const { flags } = this.store;
    for (let slot = this.cursor; ; ) {
      if (slot >= this.size) slot = 0;
      const { start, end, inPlay, toSlot } = this.blockOf(slot);
      for (let index = slot - toSlot; index < end && inPlay < end - start; index++) {
        if (!(flags[index] & IN_PLAY)) return index;
      }
      slot = end + toSlot;
    }
  }

  /** The oldest index in play, or the next after `index`; -1 when there is none. */
  nextOldest(index?: number): number {
    return index === undefined ? this.oldest : this.store.newer[index];
  }

  /** The oldest index in play that is not a living target, or -1. */
  oldestExpendable(): number {
    const { flags, newer } = this.store;
    let index = this.areAllLivingTargets ? NONE : this.oldest;
    while (index !== NONE && (flags[index] & (TARGET | IS_DEAD)) === TARGET) index = newer[index];
    this.areAllLivingTargets = index === NONE;
    return index;
  }

  /** The indexes in play, oldest first. */
  indexes(): number[] {
    const found: number[] = [];
    for (let index = this.nextOldest(); index !== NONE; index = this.nextOldest(index)) found.push(index);
    return found;
  }

  /** Takes every slot out of play, and tells nobody. */
  empty(): void {
    for (const block of this.blocks) {
      this.store.flags.fill(0, block.start, block.end);
      block.inPlay = 0;
    }
    this.oldest = this.newest = NONE;
    this.inPlay = 0;
    this.hasOwnSheets = false;
  }

  noteTraits(traits: number): void {
    this.traits |= traits;
    this.areAllLivingTargets = false;
  }

  noteTaken(index: number): void {
    const { older, newer, blocks, flags } = this.store;
    const block = blocks[index] as Block;
    older[index] = this.newest;
    newer[index] = NONE;
    if (this.newest === NONE) this.oldest = index;
    else newer[this.newest] = index;
    this.newest = index;
    this.cursor = index + block.toSlot + 1;
    block.inPlay++;
    this.inPlay++;
    this.noteTraits(flags[index]);
  }

  noteParked(index: number): void {
    const { older, newer, blocks } = this.store;
    if (older[index] === NONE) this.oldest = newer[index];
    else newer[older[index]] = newer[index];
    if (newer[index] === NONE) this.newest = older[index];
    else older[newer[index]] = older[index];
    (blocks[index] as Block).inPlay--;
    this.inPlay--;
    if (this.isAwaited) this.onFreed?.();
  }

  /** Slots are mostly asked for in turn, so the search starts at the last answer. */
  private blockOf(slot: number): Block {
    const { blocks } = this;
    let low = 0;
    let high = blocks.length - 1;
    for (let at = this.lastBlock; ; at = (low + high) >> 1) {
      const block = blocks[at];
      if (slot < block.start + block.toSlot) high = at - 1;
      else if (slot >= block.end + block.toSlot) low = at + 1;
      else {
        this.lastBlock = at;
        return block;
      }
    }
  }
}

/** The pool that an entry makes, if it is a blueprint. */
export function poolMadeBy({ id, draft }: Omit<Entry, "place">): { name: string; size: number } | undefined {
  const given = draft.components.get(PoolComponent);
  return given && { name: (given.name as string) || id, size: (given.size as number) ?? PoolComponent.defaults.size };
}
