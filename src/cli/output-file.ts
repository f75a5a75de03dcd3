import { randomUUID } from "node:crypto";
import { constants, createReadStream, rmSync } from "node:fs";
import { access, open, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { onExit } from "signal-exit";
import { about } from "./files.ts";

/** A kind of file that a flag writes. */
export interface FileKind {
  /** What messages call it, such as "a replay". */
  name: string;
  /** The ASCII text with which every file of the kind begins. */
  mark: string;
}

type Append = (content: string | Uint8Array) => Promise<void>;

const statIfPresent = (path: string) => stat(path).catch(() => undefined);

/**
 * Puts what `fill` appends in a file's place. The file is either as it was or whole, whenever the program is stopped.
 * `confirm` has the last word, just before the exchange. If it or `fill` throws, the file stays as it was.
 */
export async function replaceFile<T>(
  path: string,
  fill: (append: Append) => Promise<T>,
  confirm: () => Promise<unknown>,
): Promise<T> {
  const temporary = join(dirname(path), `.${randomUUID()}.tmp`);
  const stopGuarding = onExit(() => rmSync(temporary, { force: true }));
  try {
    const file = await about(path, () => open(temporary, "wx"));
    let result: T;
    try {
      const former = await statIfPresent(path);
      if (former) await file.chmod(former.mode);
      result = await fill((content) => about(path, () => file.appendFile(content)));
      await about(path, () => file.sync());
    } finally {
      await file.close();
    }
    await confirm();
    await about(path, () => rename(temporary, path));
    return result;
  } finally {
    await rm(temporary, { force: true });
    stopGuarding();
  }
}

/** Where a file for `path` will go, links followed. Throws unless what is there is nothing, empty or of that kind. */
async function placeFor(path: string, { name, mark }: FileKind): Promise<string> {
  if (path === "" || /[\\/]$/.test(path)) throw new Error(`give the name of a file for ${name}`);
  const existing = await statIfPresent(path);
  if (existing && !existing.isFile()) throw new Error(`${name} can only take the place of an ordinary file`);
  if (existing?.size && (await text(createReadStream(path, { end: mark.length - 1 }))) !== mark) {
    throw new Error(`this file is not ${name}, so it is not replaced; give another name, or delete it first`);
  }
  const place = existing ? await realpath(path) : join(await realpath(dirname(path)), basename(path));
  if (existing) await access(place, constants.W_OK);
  await access(dirname(place), constants.W_OK);
  return place;
}

/** The file that a flag names. It replaces only an empty file, or one of its own kind. */
export class OutputFile {
  readonly path: string;
  readonly #kind: FileKind;

  /** Throws now, rather than after a long run, if the file cannot be written. */
  static async at(path: string, kind: FileKind): Promise<OutputFile> {
    return new OutputFile(await about(path, () => placeFor(path, kind)), kind);
  }

  private constructor(path: string, kind: FileKind) {
    this.path = path;
    this.#kind = kind;
  }

  write(content: string | Uint8Array): Promise<void> {
    return this.stream((append) => append(content));
  }

  stream<T>(fill: (append: Append) => Promise<T>): Promise<T> {
    // Something else may have been saved under this name during a long run.
    return replaceFile(this.path, fill, () => OutputFile.at(this.path, this.#kind));
  }
}
