import type { Handle } from "./handle.ts";

/** The pool name and slot number that an id spells, if it has that form. */
export function splitSlotId(id: string): [name: string, slot: number] | undefined {
  const dash = id.lastIndexOf("-");
  const digits = id.slice(dash + 1);
  return dash >= 0 && /^(0|[1-9]\d*)$/.test(digits) ? [id.slice(0, dash), Number(digits)] : undefined;
}

/** Entities by id. It knows which ids have the form of a slot's, so that a new pool need not look at the rest. */
export class Ids extends Map<string, Handle> {
  private readonly byStem = new Map<string, Map<string, number>>();

  override set(id: string, entity: Handle): this {
    const [stem, slot = 0] = splitSlotId(id) ?? [];
    if (stem !== undefined) this.byStem.set(stem, (this.byStem.get(stem) ?? new Map()).set(id, slot));
    return super.set(id, entity);
  }

  override delete(id: string): boolean {
    const [stem = ""] = splitSlotId(id) ?? [];
    const ids = this.byStem.get(stem);
    if (ids?.delete(id) && ids.size === 0) this.byStem.delete(stem);
    return super.delete(id);
  }

  /** An id that a slot of a pool with this name and size would have too, if there is one. */
  clashWith(name: string, size: number): string | undefined {
    for (const [id, slot] of this.byStem.get(name) ?? []) if (slot < size) return id;
    return undefined;
  }
}
