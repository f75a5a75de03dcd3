import { availableParallelism } from "node:os";
import { number, readArguments } from "../schema/field.ts";
import { suggest } from "../schema/names.ts";
import { quote } from "../schema/problems.ts";

/** The lab's numbers, with their defaults and bounds. */
export const SETTINGS = {
  runs: { default: 100, min: 1, max: 1e9, isWhole: true },
  seconds: { default: 120, min: 0, max: 1e9 },
  seed: { default: 0, min: 0, max: 2 ** 32 - 1, isWhole: true },
  hz: { default: 60, min: 0.1, max: 1e6 },
  jobs: { default: availableParallelism(), min: 1, max: 1024, isWhole: true },
};

type Settings = Record<keyof typeof SETTINGS, number>;

const NAMES = [...Object.keys(SETTINGS), "vary", "plugins", "patterns", "onRun", "onWarning", "signal"];

/** A misspelt option is an error: the lab would spend minutes answering another question. */
export function readSettings(given: Partial<Settings>): Settings {
  const unknown = Object.keys(given).find((name) => !NAMES.includes(name));
  if (unknown !== undefined) throw new TypeError(`runLab has no option ${quote(unknown)}${suggest(unknown, NAMES)}`);
  const fields = Object.fromEntries(Object.entries(SETTINGS).map(([name, bounds]) => [name, number(bounds)]));
  return readArguments("options", fields, given) as Settings;
}
