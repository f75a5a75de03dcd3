// Fields made of several values. All but `data` are stored frozen, so that many entities can share one.
import { type Quaternion, quatOf } from "../math/quaternion.ts";
import type { Triple, VectorLike } from "../math/vector.ts";
import { type Field, type FieldOptions, type NumberOptions, readNumber } from "./field.ts";
import { LIMITS } from "./limits.ts";
import { isObject, readKeys, type Values } from "./names.ts";
import { type Place, quote } from "./problems.ts";

export const AXES = ["x", "y", "z"] as const;
export const QUATERNION_AXES = ["x", "y", "z", "w"] as const;

/** The members of `[a, b, c]` or `{ x, y, z }`, unread. An absent one is undefined. */
function membersOf(raw: unknown, axes: readonly string[], place: Place): unknown[] | undefined {
  if (Array.isArray(raw) && raw.length === axes.length) return Array.from(raw, (member) => member ?? null);
  if (!isObject(raw)) return place.error(`must be [${axes.join(", ")}] or { ${axes.join(", ")} }, not ${quote(raw)}`);
  // An engine's own vector class has other keys, and may keep these behind getters.
  if (axes.every((axis) => axis in raw)) return axes.map((axis) => raw[axis]);
  const members: unknown[] = axes.map(() => undefined);
  readKeys(raw, axes, place, (axis, value) => {
    members[axes.indexOf(axis)] = value;
  });
  return members;
}

function readMembers(members: unknown[], axes: readonly string[], place: Place, options?: NumberOptions): number[] {
  const read = (member: unknown, at: number): number =>
    readNumber(member, place.field(axes[at]), options) ?? Number.NaN;
  return members.map((member, at) => (member === undefined ? 0 : read(member, at)));
}

export function readTuple<T = Triple>(
  raw: unknown,
  axes: readonly string[],
  place: Place,
  options?: NumberOptions,
): T | undefined {
  const members = membersOf(raw, axes, place);
  return members && (Object.freeze(readMembers(members, axes, place, options)) as T);
}

export function tupleSchema(axes: readonly string[], minimum?: number): Values {
  const items = { type: "number", minimum };
  const properties = Object.fromEntries(axes.map((axis) => [axis, items]));
  const asList = { type: "array", items, minItems: axes.length, maxItems: axes.length };
  return { anyOf: [asList, { type: "object", properties, additionalProperties: false }] };
}

export function vector(options: FieldOptions<Triple> & { min?: number } = {}): Field<Triple, VectorLike> {
  const { min, doc } = options;
  let last = Object.freeze([...(options.default ?? [0, 0, 0])]) as Triple;
  return {
    kind: "vector",
    default: last,
    ...{ doc, min },
    schema: tupleSchema(AXES, min),
    read(raw, place) {
      const triple = readTuple(raw, AXES, place, { min });
      // A fleet that is given one value shares one array, which stays in the processor's cache.
      if (triple?.some((member, at) => !Object.is(member, last[at]))) last = triple;
      return triple && last;
    },
  };
}

/** A vector that takes its default when it is zero or holds a NaN, which JSON writes as null. */
export function direction(options: FieldOptions<Triple>): Field<Triple, VectorLike> {
  const plain = vector(options);
  const read = (raw: unknown, place: Place): Triple | undefined => {
    const members = membersOf(raw, AXES, place);
    if (!members) return undefined;
    if (members.some((member) => member === null || member === "NaN" || Number.isNaN(member))) return plain.default;
    const numbers = readMembers(members, AXES, place);
    return numbers.every((value) => value === 0) ? plain.default : (Object.freeze(numbers) as Triple);
  };
  return { ...plain, read };
}

export function quaternion(): Field<Quaternion, Readonly<Quaternion> | readonly number[]> {
  const read = (raw: unknown, place: Place): Quaternion | undefined => {
    if (isObject(raw) && !("w" in raw) && Object.keys(raw).length === 0) return identity;
    const [x, y, z, w] = readTuple<number[]>(raw, QUATERNION_AXES, place) ?? [0, 0, 0, 1];
    if (x * x + y * y + z * z + w * w < 1e-200) return place.error("a zero quaternion is no orientation");
    return Object.freeze(quatOf({ x, y, z, w }).toQuaternion());
  };
  const identity = Object.freeze({ x: 0, y: 0, z: 0, w: 1 });
  return { kind: "quaternion", default: identity, schema: tupleSchema(QUATERNION_AXES), read };
}

/** Red, green and blue from 0 to 1, which may also be written as in CSS: "#f80" or "#ff8800". */
export function color(options: FieldOptions<Triple>): Field<Triple, readonly number[] | string> {
  const channels = ["r", "g", "b"];
  const read = (raw: unknown, place: Place): Triple | undefined => {
    if (typeof raw !== "string") return readTuple(raw, channels, place, { min: 0 });
    const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(raw.trim())?.[1];
    if (!digits) return place.error(`must be [r, g, b] or "#rrggbb", not ${quote(raw)}`);
    const pairs = digits.length === 3 ? [...digits].map((digit) => digit + digit) : (digits.match(/../g) ?? []);
    return Object.freeze(pairs.map((pair) => Number.parseInt(pair, 16) / 255)) as Triple;
  };
  const schema = { anyOf: [tupleSchema(channels, 0), { type: "string" }] };
  return { kind: "color", default: vector(options).default, doc: options.doc, schema, read };
}

/** A deep copy of what JSON can hold. The limit on nesting also stops a cycle. */
export function copyJson(raw: unknown, place: Place): unknown {
  let fault: string | undefined;
  const copy = (value: unknown, depth: number): unknown => {
    if (fault || value === undefined || value === null || typeof value === "string") return value;
    if (typeof value === "boolean" || Number.isFinite(value)) return value;
    if (typeof value !== "object") fault = `must hold only JSON values, not ${quote(value)}`;
    else if (depth >= LIMITS.nesting) fault = `is nested deeper than the limit of ${LIMITS.nesting} levels`;
    else if (Array.isArray(value)) return value.map((item) => copy(item, depth + 1));
    else return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(item, depth + 1)]));
  };
  // A component's props lie three levels into a scene.
  const result = copy(raw, 3);
  return fault ? place.error(fault) : result;
}

/** Any JSON value. */
export function data<T>({ default: value, doc }: FieldOptions<T> = {}): Field<T> {
  const read = (raw: unknown, place: Place): T => copyJson(raw, place) as T;
  return { kind: "data", default: structuredClone(value) as T, doc, schema: {}, read };
}

/** A list that records can share. `items` is the schema of each. */
export function frozenList<T, Input>(
  items: Values,
  readItem: (raw: unknown, place: Place) => T | undefined,
): Field<readonly T[], readonly Input[]> {
  const read = (raw: unknown, place: Place): readonly T[] | undefined =>
    Array.isArray(raw)
      ? Object.freeze(Array.from(raw, (item, at) => readItem(item, place.field(at)) as T))
      : place.error(`must be a list, not ${quote(raw)}`);
  return { kind: "data", default: Object.freeze([]), schema: { type: "array", items }, read };
}
