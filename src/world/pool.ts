import { choice, number, optional, text } from "../schema/field.ts";
import { LIMITS } from "../schema/limits.ts";
import { define, type FieldRule } from "./definition.ts";
import { IN_PLAY } from "./flags.ts";
import type { Handle } from "./handle.ts";
import { Transform6DOFComponent } from "./pose.ts";
import type { Store } from "./store.ts";

const FIXED: FieldRule<unknown> = {
  guard: (_entity, _value, place) => place.error("cannot change once a pool exists"),
};

/** Makes its entity a blueprint: never in play, but copied into each slot that is acquired. */
export const PoolComponent = define({
  name: "Pool",
  fields: {
    /** What launchers call it. The entity's id if left out. */
    name: text(),
    /** How many can be in play at once. */
    size: number({ default: 16, min: 0, max: LIMITS.entities, isWhole: true }),
    /** Whether to take the oldest back. If left out, the taker decides. */
    whenFull: optional(choice({ choices: ["skip", "recycle"] })),
  },
  state: {
    /** What the engine made this pool for; empty for a user's. */
    role: text(),
  },
  requires: [Transform6DOFComponent],
  rules: { name: FIXED as FieldRule<string>, size: FIXED as FieldRule<number> },
  prepare(_given, { base, place }) {
    if (base) place.error("cannot be laid over a slot");
  },
});

/** Slots are counted in blocks of 2^BLOCK_BITS, so that loops skip the empty ones and searches the full ones. */
const BLOCK_BITS = 8;
const NONE = -1;

/** A run of adjacent indexes, and the order in which those in play were taken. */
export class Pool {
  readonly name: string;
  readonly size: number;
  readonly start: number;
  readonly blueprint: Handle;
  readonly blocks: Int32Array;
  inPlay = 0;
  /** Whether the engine made it for itself. */
  isOwn = false;
  /** Where the search for a free slot begins. Taking slots in turn keeps those in play side by side. */
  cursor = 0;
  /** Whether a slot in play may have tags or components that the blueprint has not. */
  hasOwnSheets = false;
  /** Every trait that a slot has had, so that a system can pass over a pool that has nothing for it. */
  traits = 0;

  private oldest = NONE;
  private newest = NONE;
  private readonly older: Int32Array;
  private readonly newer: Int32Array;

  constructor(blueprint: Handle, start: number) {
    const { name, size } = blueprint.record(PoolComponent);
    this.name = name;
    // A number read from a record is a double, and would make one of every index.
    this.size = size | 0;
    this.start = start | 0;
    this.blueprint = blueprint;
    this.blocks = new Int32Array((size >> BLOCK_BITS) + 1);
    this.older = new Int32Array(size);
    this.newer = new Int32Array(size);
  }

  idOf(index: number): string {
    return `${this.name}-${index - this.start}`;
  }

  /** The first index of a block; for a block past the last, the end of the pool. */
  blockStart(block: number): number {
    return this.start + Math.min(this.size, block << BLOCK_BITS);
  }

  /** The next free index in turn. The pool must not be full. */
  findFree({ flags }: Store): number {
    let slot = this.cursor;
    for (;;) {
      if (slot >= this.size) slot = 0;
      if (this.blocks[slot >> BLOCK_BITS] === 1 << BLOCK_BITS) slot = ((slot >> BLOCK_BITS) + 1) << BLOCK_BITS;
      else if (flags[this.start + slot] & IN_PLAY) slot++;
      else return this.start + slot;
    }
  }

  /** The oldest index in play, or the next after `index`; -1 when there is none. */
  nextOldest(index?: number): number {
    const slot = index === undefined ? this.oldest : this.newer[index - this.start];
    return slot === NONE ? NONE : this.start + slot;
  }

  /** The indexes in play, oldest first. */
  indexes(): number[] {
    const found: number[] = [];
    for (let index = this.nextOldest(); index !== NONE; index = this.nextOldest(index)) found.push(index);
    return found;
  }

  /** Takes every slot out of play, and tells nobody. */
  empty({ flags }: Store): void {
    flags.fill(0, this.start, this.start + this.size);
    this.blocks.fill(0);
    this.oldest = this.newest = NONE;
    this.inPlay = 0;
    this.hasOwnSheets = false;
  }

  noteTaken(index: number): void {
    const slot = index - this.start;
    this.older[slot] = this.newest;
    this.newer[slot] = NONE;
    if (this.newest === NONE) this.oldest = slot;
    else this.newer[this.newest] = slot;
    this.newest = slot;
    this.cursor = slot + 1;
    this.blocks[slot >> BLOCK_BITS]++;
    this.inPlay++;
  }

  noteParked(index: number): void {
    const slot = index - this.start;
    const older = this.older[slot];
    const newer = this.newer[slot];
    if (older === NONE) this.oldest = newer;
    else this.newer[older] = newer;
    if (newer === NONE) this.newest = older;
    else this.older[newer] = older;
    this.blocks[slot >> BLOCK_BITS]--;
    this.inPlay--;
  }
}
