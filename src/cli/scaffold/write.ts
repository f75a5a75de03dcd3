import { lstatSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { causeOf } from "../files.ts";
import type { FileSet } from "./plan.ts";

function writeAll(folder: string, files: FileSet): void {
  const made: string[] = [];
  try {
    for (const [name, contents] of files) {
      const path = join(folder, name);
      const newFolder = mkdirSync(dirname(path), { recursive: true });
      if (newFolder !== undefined) made.push(newFolder);
      writeFileSync(path, contents, { flag: "wx" });
      made.push(path);
    }
  } catch (error) {
    for (const path of made) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}

/** Writes all of the files or none. The folder may hold other things, but nothing of the same names. */
export function writeNewFiles(folder: string, files: FileSet): void {
  const topNames = new Set([...files.keys()].map((name) => name.split(sep)[0]));
  try {
    const taken = [...topNames].filter((name) => lstatSync(join(folder, name), { throwIfNoEntry: false }));
    if (taken.length > 0) throw new Error(`it already holds ${new Intl.ListFormat("en").format(taken.sort())}`);
    writeAll(folder, files);
  } catch (error) {
    throw new Error(`wrote nothing in ${folder}: ${causeOf(error)}`, { cause: error });
  }
}
