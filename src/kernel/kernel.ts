import { CORNER_REACH } from "../collision/layout.ts";
import { Targets } from "../collision/targets.ts";
import type { FlightModel } from "../flight/model.ts";
import type { Pool } from "../world/pool.ts";
import type { Simulation } from "../world/simulation.ts";
import * as abi from "./abi.ts";
import { BINARY } from "./binary.ts";
import { Outlines } from "./outlines.ts";

// The core is typed without the DOM's library, which is where TypeScript keeps these.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Exports };
};

type Exports = Record<string, { value: number }> & {
  setGrid(levels: number, shift: number): void;
  stream(first: number, end: number, isCurved: number): number;
};
type Numbers = Float64Array | Int32Array;

const PAGE_BYTES = 65_536;
/**
 * A browser has address space for only about a hundred WebAssembly memories, so a world takes one only once it has
 * this many slots, or has moved this many rounds.
 */
const WORTHWHILE = 4096;

/** Compiled code, which holds no state; null where a page's policy or an old engine refuses it. */
let compiled: object | null | undefined;

function compile(): object | null {
  try {
    if (compiled === undefined) compiled = new WebAssembly.Module(new Uint8Array(BINARY));
  } catch {
    compiled = null;
  }
  return compiled;
}

/** Runs the vector kernel on a world's own arrays, which it moves into WebAssembly's memory. */
export class Kernel {
  /** After the kernel's list comes its scratch space. */
  listed = new Int32Array(abi.LONGEST_RUN + 80);
  private settings = new Float64Array(abi.SETTINGS_LENGTH);
  private readonly sim: Simulation;
  private readonly targets: Targets;
  private readonly outlines = new Outlines();
  private exports: Exports | undefined = undefined;
  private spareBytes = 0;
  private moved = 0;
  /** The arrays beside the columns that the kernel reads: each as its holder and its name there. */
  private readonly guests: readonly (readonly [Record<string, Numbers>, string])[];
  private housed: readonly Numbers[] = [];
  isEnabled = false;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.targets = sim.use(Targets);
    const guests = [
      [this, "listed settings"],
      [this.targets, "legs"],
      [this.targets.grid, "scales bits buckets entries"],
      [this.outlines, "outlines boxes"],
    ] as const;
    this.guests = guests.flatMap(([holder, names]) => names.split(" ").map((name) => [holder as never, name] as const));
  }

  enable(): void {
    this.isEnabled = compile() !== null;
    this.sim.store.provide = (bytes, capacity) => this.provide(bytes, capacity);
  }

  /** Call once targets are gathered. Returns whether `stream` may be called in this pass. */
  prepare(rounds: number): boolean {
    if (!this.isEnabled) return false;
    const { sim, targets } = this;
    if (this.exports === undefined) {
      this.moved += rounds;
      if (this.moved < WORTHWHILE) return false;
    }
    this.outlines.update(targets, sim.store.flags);
    if (!this.isHoused()) this.house();
    const { settings } = this;
    settings[abi.SET_DT] = sim.dt;
    settings[abi.SET_TIME] = sim.time;
    settings[abi.SET_ROUND_REACH] = targets.roundReach;
    this.exports?.setGrid(targets.grid.levels, targets.grid.shift);
    return this.isEnabled;
  }

  /** Streams a run of slots, whose steered rounds all fly `curve` if it is given. Returns how many it listed. */
  stream(pool: Pool, first: number, end: number, curve: FlightModel | undefined): number {
    const { settings, sim } = this;
    const { roundReach } = this.targets;
    const radius = sim.store.columns.radius[pool.blueprint.index];
    let sag = 0;
    if (curve !== undefined) {
      const { drag, push } = curve;
      settings[abi.SET_DRAG] = drag;
      settings[abi.SET_PUSH] = push.x;
      settings[abi.SET_PUSH + 1] = push.y;
      settings[abi.SET_PUSH + 2] = push.z;
      // A curve strays by a · dt² / 8, and a round that fits a cell goes less than 4 · roundReach.
      sag = ((Math.abs(push.x) + Math.abs(push.y) + Math.abs(push.z)) * sim.dt + 4 * drag * roundReach) * (sim.dt / 7);
    }
    settings[abi.SET_TOP_RADIUS] = radius;
    // The kernel compares only the first digits of a radius.
    settings[abi.SET_TOP_TRAVEL] = 2 * (roundReach - (1.0001 * radius + sag) * CORNER_REACH);
    return (this.exports as Exports).stream(first, end, curve === undefined ? 0 : 1);
  }

  private isHoused(): boolean {
    const { housed, outlines, targets } = this;
    return (
      housed.length > 0 &&
      housed[2] === targets.legs &&
      housed[4] === targets.grid.bits &&
      housed[7] === outlines.outlines &&
      housed[8] === outlines.boxes
    );
  }

  /** A new memory each time: growing one would empty every array that lies in it. */
  private provide(bytes: number, capacity: number): ArrayBuffer {
    this.exports = undefined;
    this.housed = [];
    if (!this.isEnabled || Math.max(capacity, this.moved) < WORTHWHILE) return new ArrayBuffer(bytes);
    try {
      this.spareBytes = Math.max(this.spareBytes, PAGE_BYTES + Math.min(64 * capacity, 16 * PAGE_BYTES));
      const memory = new WebAssembly.Memory({ initial: Math.ceil((bytes + this.spareBytes) / PAGE_BYTES) });
      this.exports = new WebAssembly.Instance(compiled as object, { env: { memory } }).exports;
      return memory.buffer;
    } catch {
      this.isEnabled = false;
      return new ArrayBuffer(bytes);
    }
  }

  /** Moves the guests in after the columns, and tells the kernel where everything is. */
  private house(): void {
    const { store } = this.sim;
    const contents = this.guests.map(([holder, name]) => holder[name].slice());
    const bytes = contents.reduce((sum, { byteLength }) => sum + byteLength + 64, 0);
    if (this.exports === undefined || bytes > this.spareBytes) {
      this.spareBytes = Math.max(this.spareBytes, 2 * bytes);
      this.moved = WORTHWHILE;
      store.relocate();
    }
    const { exports } = this;
    if (exports === undefined) return;
    let address = store.flags.byteOffset + store.flags.byteLength;
    this.housed = this.guests.map(([holder, name], at) => {
      address = (address + 63) & ~63;
      const array = new (contents[at].constructor as Float64ArrayConstructor)(
        store.flags.buffer,
        address,
        contents[at].length,
      );
      array.set(contents[at]);
      holder[name] = array;
      exports[name].value = address;
      address += array.byteLength;
      return array;
    });
    for (const [name, { byteOffset }] of Object.entries({ ...store.columns, flags: store.flags })) {
      if (name in exports) exports[name].value = byteOffset;
    }
  }
}
