import type { Handle } from "../world/handle.ts";
import { Signal } from "../world/signal.ts";

/** Stands for every part of a hull that dies. */
export const WHOLE_HULL = -1;

/** Tells of each lost part and each death, at the instant that it happens. */
export class Losses extends Signal<Handle, number> {}
