import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { getSystemErrorMap } from "node:util";
import { LIMITS } from "../index.ts";
import { figure } from "./terminal.ts";

/** Near the longest string that Node can hold. */
const LONGEST_SAVE = 500 * 2 ** 20;

/** Why something failed, in words: "no such file or directory" rather than "ENOENT: …, open '…'". */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** Runs `work`, and puts the path before the cause of any failure. */
export async function about<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new Error(`${path}: ${causeOf(error)}`, { cause: error });
  }
}

async function readWithinLimit(path: string): Promise<Uint8Array> {
  if ((await stat(path)).isDirectory()) throw new Error("this is a folder, not a file");
  // A pipe has no size to ask for, so the read itself stops once it is past the limit.
  const chunks: Buffer[] = [];
  let limit: number = LIMITS.textLength;
  let length = 0;
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) {
    chunks.push(chunk);
    length += chunk.length;
    // A save's state comes last, and is outside the limit.
    if (length > limit && limit < LONGEST_SAVE && Buffer.concat(chunks).includes('"$state"')) limit = LONGEST_SAVE;
    if (length > limit) throw new Error(`the file is over the limit on text, ${figure(limit / 2 ** 20)} MB`);
  }
  return Buffer.concat(chunks);
}

/** Reads a user's text file, with its byte-order mark if it has one. `causeOf` puts what it throws into words. */
export async function readText(path: string): Promise<string> {
  const bytes = await readWithinLimit(path);
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Error("the file is not UTF-8 text; if it was saved as UTF-16 or in a code page, save it again as UTF-8");
  }
}
