import { createHash } from "node:crypto";
import { constants } from "node:fs";
import { access, realpath } from "node:fs/promises";
import { checkScene } from "../../index.ts";
import { isObject } from "../../schema/names.ts";
import { type Change, withChanges } from "../../tuning/change.ts";
import { readText } from "../files.ts";
import { replaceFile } from "../output-file.ts";
import { pluginsFor } from "../patterns.ts";

export const versionOf = (text: string): string => createHash("sha256").update(text).digest("hex");

const isChange = (change: unknown): boolean =>
  isObject(change) && [change.entity, change.component, change.prop].every((name) => typeof name === "string");

export function isSaveRequest(body: unknown): body is { version: string; changes: Change[] } {
  if (!isObject(body)) return false;
  return typeof body.version === "string" && Array.isArray(body.changes) && body.changes.every(isChange);
}

async function readVersion(path: string, version: string): Promise<string> {
  const text = await readText(path);
  if (versionOf(text) === version) return text;
  throw new Error("The file has been edited since this page read it. Look at the scene as it is now, and save again.");
}

function requireSound(path: string, text: string): void {
  const [error] = checkScene(text, { plugins: pluginsFor(path) }).errors;
  if (error) throw new Error(`The scene would not load: ${error.message}`);
}

/** Writes changes into one version of a scene's file, whole or not at all. Throws the reason for a refusal. */
export async function saveChanges(given: string, version: string, changes: readonly Change[]): Promise<void> {
  const path = await realpath(given);
  const text = await readVersion(path, version);
  requireSound(path, text);
  const tuned = withChanges(text, changes);
  requireSound(path, tuned);
  await access(path, constants.W_OK);
  await replaceFile(
    path,
    (append) => append(tuned),
    () => readVersion(path, version),
  );
}
