import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { LIMITS } from "../index.ts";
import { figure } from "./terminal.ts";

/** Why something failed, in words: "no such file or directory" rather than "ENOENT: …, open '…'". */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

async function readAtMost(path: string, limit: number): Promise<Uint8Array> {
  const tooLarge = `the file is over the limit on text, ${figure(limit)} bytes`;
  const status = await stat(path);
  if (status.isDirectory()) throw new Error("this is a folder, not a file");
  if (status.size > limit) throw new Error(tooLarge);
  // A pipe has no size to ask for, so the read itself stops one byte past the limit.
  const bytes = await buffer(createReadStream(path, { end: limit }));
  if (bytes.length > limit) throw new Error(tooLarge);
  return bytes;
}

/** Reads a user's text file. `causeOf` puts what it throws into words. */
export async function readText(path: string): Promise<string> {
  const bytes = await readAtMost(path, LIMITS.textLength);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("the file is not UTF-8 text; if it was saved as UTF-16 or in a code page, save it again as UTF-8");
  }
}
