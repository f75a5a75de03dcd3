import { randomUUID } from "node:crypto";
import { constants, createReadStream } from "node:fs";
import { access, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { causeOf } from "./files.ts";
import { figure } from "./terminal.ts";

const MOST_BYTES = 512 * 1024 * 1024;

/** Runs `work`, and puts the path before the cause of any failure. */
export async function about<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new Error(`${path}: ${causeOf(error)}`, { cause: error });
  }
}

export async function readReplayFile(path: string): Promise<Uint8Array> {
  const status = await stat(path);
  if (status.isDirectory()) throw new Error("this is a folder, not a file");
  // A pipe has no size to ask for, so the read itself stops one byte past the limit.
  const bytes = status.size > MOST_BYTES ? undefined : await buffer(createReadStream(path, { end: MOST_BYTES }));
  if (bytes && bytes.length <= MOST_BYTES) return bytes;
  throw new Error(`the file is over the limit on replays, ${figure(MOST_BYTES)} bytes`);
}

/** Where a replay for `path` will go, links followed. Throws now, rather than after a long run, if it cannot. */
export async function replayTarget(path: string, scenePath: string): Promise<string> {
  if (path === "" || /[\\/]$/.test(path)) throw new Error("--record needs the name of a file");
  const existing = await stat(path).catch(() => undefined);
  const scene = await stat(scenePath);
  if (existing && !existing.isFile()) throw new Error("a replay can only take the place of an ordinary file");
  if (existing?.dev === scene.dev && existing.ino === scene.ino) {
    throw new Error("this is the scene itself; record to another file");
  }
  const target = existing ? await realpath(path) : path;
  await access(dirname(target), constants.W_OK);
  return target;
}

/** The file is either as it was or whole, whenever the program is stopped. */
export async function writeAtomically(path: string, bytes: Uint8Array): Promise<void> {
  const temporary = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    await writeFile(temporary, bytes, { flag: "wx", flush: true });
    await rename(temporary, path);
  } finally {
    await rm(temporary, { force: true });
  }
}
