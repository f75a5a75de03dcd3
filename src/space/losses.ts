import type { Handle } from "../world/handle.ts";

/** Stands for every part of a hull that dies. */
export const WHOLE_HULL = -1;

/** Tells a world's history of each lost part and each death, at the instant that it happens. */
export class Losses {
  witness: { noteLoss(entity: Handle, part: number): void } | undefined = undefined;
}
