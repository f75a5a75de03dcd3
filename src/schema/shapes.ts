// Quick checks that stored JSON is laid out as its format says, so that nothing which reads it can stop half way.
import { isObject } from "../schema/names.ts";

export type Check = (value: unknown) => boolean;

export const isText: Check = (value) => typeof value === "string";
export const isCount: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
export const isSeconds: Check = (value) => Number.isFinite(value) && (value as number) >= 0;

export const isListOf =
  (isMember: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(isMember);

export const isRecordOf =
  (members: Record<string, Check>): Check =>
  (value) =>
    isObject(value) && Object.entries(members).every(([name, check]) => check(value[name]));
