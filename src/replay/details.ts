// The arguments of an input, to JSON and back. Either way they are copied, since the world may change them in place.
import type { Values } from "../schema/names.ts";
import type { Definition } from "../world/definition.ts";
import { Draft } from "../world/draft.ts";
import { Handle } from "../world/handle.ts";
import type { Registry } from "../world/registry.ts";

/** What JSON cannot say by itself is an object of one key. With none, it is `undefined`. */
interface Tagged {
  entity?: string;
  component?: string;
  draft?: [tags: string[], components: Detail, foreign: Detail];
  /** A place among the attachments. */
  bytes?: number;
  /** One that is not finite. */
  number?: string;
  frozen?: Detail;
  object?: Record<string, Detail>;
}

export type Detail = null | boolean | number | string | Detail[] | Tagged;

function mapValues<A, B>(object: Record<string, A>, map: (value: A) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value)]));
}

export function encodeDetail(value: unknown, registry: Registry, attachments: Uint8Array[]): Detail {
  const encode = (member: unknown): Detail => encodeDetail(member, registry, attachments);
  if (typeof value === "number") return Number.isFinite(value) ? value : { number: String(value) };
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value !== "object") return {};
  if (value instanceof Handle) return { entity: value.id };
  if (value instanceof Draft)
    return { draft: [[...value.tags], encode([...value.components]), encode([...value.foreign])] };
  if (value instanceof Uint8Array) return { bytes: attachments.push(value.slice()) - 1 };
  if (registry.definitions.includes(value as Definition)) return { component: (value as Definition).name };
  const copy = Array.isArray(value) ? Array.from(value, encode) : { object: mapValues(value as Values, encode) };
  return Object.isFrozen(value) ? { frozen: copy } : copy;
}

/** Finds what details name. Each throws if there is no such thing. */
export interface Lookups {
  entity(id: string): Handle;
  component(name: string): Definition;
  bytes(attachment: number): Uint8Array;
}

export function decodeDetail(detail: Detail, lookups: Lookups): unknown {
  const decode = (member: Detail): unknown => decodeDetail(member, lookups);
  if (typeof detail !== "object" || detail === null) return detail;
  if (Array.isArray(detail)) return detail.map(decode);
  if (detail.entity !== undefined) return lookups.entity(detail.entity);
  if (detail.component !== undefined) return lookups.component(detail.component);
  if (detail.bytes !== undefined) return lookups.bytes(detail.bytes);
  if (detail.number !== undefined) return Number(detail.number);
  if (detail.frozen) return Object.freeze(decode(detail.frozen));
  if (detail.object) return mapValues(detail.object, decode);
  if (!detail.draft) return undefined;

  const [tags, components, foreign] = detail.draft;
  const draft = new Draft();
  for (const tag of tags) draft.tags.push(tag);
  for (const [definition, given] of decode(components) as [Definition, Values][]) draft.with(definition, given);
  for (const [name, props] of decode(foreign) as [string, unknown][]) draft.foreign.set(name, props);
  return draft;
}
