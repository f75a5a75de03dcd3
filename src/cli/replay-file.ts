import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import type { FileKind } from "./output-file.ts";
import { figure } from "./terminal.ts";

const MOST_BYTES = 512 * 1024 * 1024;

export const REPLAY_FILE: FileKind = { name: "a replay", mark: "GUNNPLAY" };

export async function readReplayFile(path: string): Promise<Uint8Array> {
  const status = await stat(path);
  if (status.isDirectory()) throw new Error("this is a folder, not a file");
  // A pipe has no size to ask for, so the read itself stops one byte past the limit.
  const bytes = status.size > MOST_BYTES ? undefined : await buffer(createReadStream(path, { end: MOST_BYTES }));
  if (bytes && bytes.length <= MOST_BYTES) return bytes;
  throw new Error(`the file is over the limit on replays, ${figure(MOST_BYTES)} bytes`);
}
