import { distance } from "fastest-levenshtein";
import type { Place } from "./problems.ts";
import { quote } from "./problems.ts";

export type Values = Record<string, unknown>;

export function isObject(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const WIDE_FORM = /[−－．０-９：，｛｝［］]/g;
const WIDE_TO_ASCII = 0xfee0;

/** Text with the typographer's minus, and full-width digits and punctuation, made plain, each in its place. */
export function narrowed(text: string): string {
  return text.replace(WIDE_FORM, (char) =>
    char === "−" ? "-" : String.fromCharCode(char.charCodeAt(0) - WIDE_TO_ASCII),
  );
}

/** The one of `names` that `given` spells, in any letter case. */
export function matchName<T extends string>(given: string, names: readonly T[]): T | undefined {
  if (names.includes(given as T)) return given as T;
  const folded = given.trim().toLowerCase();
  return names.find((name) => name.toLowerCase() === folded);
}

/** The end of a message that offers the nearest of `names`, or nothing if none is near. */
export function suggest(given: string, names: Iterable<string>): string {
  const folded = given.slice(0, 100).toLowerCase();
  let nearest: string | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const name of names) {
    const known = name.toLowerCase();
    const isPartOf = folded.length > 2 && known.length > 2 && (known.includes(folded) || folded.includes(known));
    // A plural or a whole last word is better than any slip: "speed" is "bulletSpeed", and not "seed".
    const isLastWord =
      name
        .split(/(?=[A-Z])/)
        .at(-1)
        ?.toLowerCase() === folded;
    const bonus = known === `${folded}s` ? 0.25 : isLastWord ? 0.5 : isPartOf ? 2.5 : Number.POSITIVE_INFINITY;
    const edits = Math.min(distance(folded, known), bonus);
    if (edits < least && edits <= Math.max(2.5, known.length / 2)) [nearest, least] = [name, edits];
  }
  return nearest === undefined ? "" : `; did you mean ${quote(nearest)}?`;
}

/** Visits an object's known keys, in any letter case. Warns of unknown keys, and refuses one that is given twice. */
export function readKeys<T extends string>(
  raw: unknown,
  names: readonly T[],
  place: Place,
  visit: (name: T, value: unknown, key: string) => void,
): void {
  if (!isObject(raw)) {
    place.error(`must be an object, not ${quote(raw)}`);
    return;
  }
  const seen: T[] = [];
  for (const key of Object.keys(raw)) {
    const value = raw[key];
    if (value === undefined) continue;
    const name = matchName(key, names);
    if (name === undefined) place.field(key).warn(`unknown field${suggest(key, names)}`);
    else if (seen.includes(name)) place.field(key, name).error("is given twice");
    else {
      seen.push(name);
      visit(name, value, key);
    }
  }
}

export function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null) for (const member of Object.values(value)) deepFreeze(member);
  return Object.freeze(value);
}

/** Like `suggest`, for a name that may well be meant: only a slip of a letter or two counts. */
export function suggestForSlip(given: string, names: Iterable<string>): string {
  const folded = given.toLowerCase();
  const most = given.length < 8 ? 1 : 2;
  const isNear = (name: string): boolean =>
    Math.abs(name.length - given.length) <= most && distance(folded, name.toLowerCase()) <= most;
  return suggest(given, [...names].filter(isNear));
}

/** The end of a message about what `gunnery/core` was not given. */
export const adviceToImport = (name: string): string => `; import ${name} and give it in the option "plugins"`;
