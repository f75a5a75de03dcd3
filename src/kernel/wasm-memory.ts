import type { Store } from "../world/store.ts";
import { HEX } from "./binary.ts";

// The core is typed without the DOM's library, which is where TypeScript keeps these.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Exports };
};

/** The kernel's functions, and for each array that it reads a variable of the same name, which holds its address. */
type Exports = Record<string, { value: number }> & {
  setGrid(levels: number, shift: number): void;
  stream(first: number, end: number, barred: number, flight: number, arePushesOwn: boolean): number;
  misses(): number;
  coast(count: number): number;
  sweep(first: number, end: number): number;
  launch(count: number): void;
};

const PAGE_BYTES = 65_536;
const CACHE_LINE = 64;
/**
 * A browser has address space for only about a hundred WebAssembly memories, so a world takes one only once it has
 * many slots, or has moved many rounds.
 */
const MANY_SLOTS = 4096;
export const MANY_MOVES = 1024;

/** Compiled code, which holds no state; null where a page's policy or an old engine refuses it. */
let compiled: object | null | undefined;

function compile(): object | null {
  try {
    if (compiled !== undefined) return compiled;
    compiled = new WebAssembly.Module(Uint8Array.from(HEX.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16)));
  } catch {
    compiled = null;
  }
  return compiled;
}

/** Keeps a world's arrays in WebAssembly's memory, so that the kernel works on them where they lie. */
export class WasmMemory {
  isAvailable = false;
  exports: Exports | undefined = undefined;
  private readonly store: Store;
  private spareBytes = 0;

  constructor(store: Store) {
    this.store = store;
  }

  open(): void {
    this.isAvailable = compile() !== null;
    this.store.provide = (bytes, capacity) => this.provide(bytes, capacity);
  }

  /** Moves arrays in after the store's columns. Each is named by its holder and its key there, and is replaced. */
  adopt(holders: readonly (readonly [holder: object, keys: string])[]): void {
    const { store } = this;
    const arrays = holders.flatMap(([holder, keys]) =>
      keys.split(" ").map((key) => ({ holder, key, copy: (holder as Record<string, Float64Array>)[key].slice() })),
    );
    const bytes = arrays.reduce((sum, { copy }) => sum + copy.byteLength + CACHE_LINE, 0);
    if (this.exports === undefined || bytes > this.spareBytes) {
      this.spareBytes = Math.max(this.spareBytes, 2 * bytes);
      store.relocate();
    }
    const { exports } = this;
    if (exports === undefined) return;
    const { buffer, byteOffset, byteLength } = store.flags;
    const placed: Record<string, Float64Array | Int32Array> = { ...store.columns, flags: store.flags };
    let address = byteOffset + byteLength;
    for (const { holder, key, copy } of arrays) {
      address += -address & (CACHE_LINE - 1);
      placed[key] = new (copy.constructor as Float64ArrayConstructor)(buffer, address, copy.length);
      placed[key].set(copy);
      Object.assign(holder, { [key]: placed[key] });
      address += copy.byteLength;
    }
    for (const key in placed) if (key in exports) exports[key].value = placed[key].byteOffset;
  }

  /** A new memory each time: growing one would empty every array that lies in it. */
  private provide(bytes: number, capacity: number): ArrayBuffer {
    this.exports = undefined;
    if (this.isAvailable && (capacity >= MANY_SLOTS || this.spareBytes > 0)) {
      this.spareBytes = Math.max(this.spareBytes, Math.min(64 * capacity, 16 * PAGE_BYTES));
      try {
        const memory = new WebAssembly.Memory({ initial: Math.ceil((bytes + this.spareBytes) / PAGE_BYTES) });
        this.exports = new WebAssembly.Instance(compiled as object, { env: { memory } }).exports;
        return memory.buffer;
      } catch {
        this.isAvailable = false;
      }
    }
    return new ArrayBuffer(bytes);
  }
}
