import { isObject, suggest } from "../schema/names.ts";
import { quote } from "../schema/problems.ts";

/** Refuses a misspelt key in a call's options, which would otherwise do nothing and say nothing. */
export function requireKeys(what: string, given: unknown, keys: readonly string[]): void {
  if (!isObject(given)) throw new TypeError(`${what}: must be an object, not ${quote(given)}`);
  const unknown = Object.keys(given).find((key) => !keys.includes(key));
  if (unknown !== undefined) throw new TypeError(`${what}: ${quote(unknown)} is unknown${suggest(unknown, keys)}`);
}
