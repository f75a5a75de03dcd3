import type { Kernel } from "./kernel.ts";

/** Holds a world's kernel, if it was given one. The core knows no more of it, so a bundler can drop the rest. */
export class KernelSlot {
  kernel: Kernel | undefined = undefined;
}
