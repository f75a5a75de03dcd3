import type { Definition } from "./definition.ts";
import type { ExtensionPoint } from "./extension.ts";
import type { Handle } from "./handle.ts";
import type { Sheet } from "./sheet.ts";

export interface Filter {
  readonly required?: readonly Definition[];
  readonly excluded?: readonly Definition[];
  readonly anyOf?: readonly Definition[];
  readonly tags?: readonly string[];
  readonly excludedTags?: readonly string[];
  /** @internal Bits of `TRAITS` that it must have. */
  readonly traits?: number;
  /** @internal */
  readonly excludedTraits?: number;
  /** @internal */
  readonly excludesSlots?: boolean;
  /** @internal One of its components must plug in here. */
  readonly plugsInto?: ExtensionPoint<object>;
}

export function passes(filter: Filter, sheet: Sheet): boolean {
  const { required, excluded, anyOf, tags, excludedTags, traits = 0, excludedTraits = 0 } = filter;
  if ((filter.excludesSlots && sheet.isSlot) || filter.plugsInto?.of(sheet).length === 0) return false;
  if ((traits || excludedTraits) && (sheet.traits & (traits | excludedTraits)) !== traits) return false;
  const has = (definition: Definition): boolean => sheet.has(definition);
  const hasTag = (tag: string): boolean => sheet.tags.has(tag);
  if (required?.every(has) === false || tags?.every(hasTag) === false) return false;
  if (excluded?.some(has) || excludedTags?.some(hasTag)) return false;
  return !anyOf?.length || anyOf.some(has);
}

export const byLife = (a: Handle, b: Handle): number => a.life - b.life;

/** The entities in play that pass a filter, in the order that they entered play. */
export class Roster {
  readonly filter: Filter;
  /** Counts the edits to its members' sheets. */
  edits = 0;
  onJoin: ((entity: Handle) => void) | undefined;
  onLeave: ((entity: Handle) => void) | undefined;

  /** In no order. Only the roster changes it. */
  readonly members: Set<Handle>;
  private list: readonly Handle[] | undefined;

  constructor(filter: Filter, members: readonly Handle[]) {
    this.filter = filter;
    this.members = new Set(members);
  }

  /** A change makes a new array, so a loop over this one is never disturbed. */
  get entities(): readonly Handle[] {
    this.list ??= [...this.members].sort(byLife);
    return this.list;
  }

  has(entity: Handle): boolean {
    return this.members.has(entity);
  }

  join(entity: Handle): void {
    this.members.add(entity);
    this.list = undefined;
    this.onJoin?.(entity);
  }

  leave(entity: Handle): void {
    if (!this.members.delete(entity)) return;
    this.list = undefined;
    this.onLeave?.(entity);
  }
}
