import { readFileSync, statSync } from "node:fs";
import { dirname, extname, isAbsolute, join } from "node:path";
import { decodeBuffer } from "encoding-sniffer";
import type { Plugin } from "../index.ts";
import { bulletmlWith, PATTERN_LIMITS } from "../patterns/index.ts";
import { causeOf } from "./files.ts";
import { figure } from "./terminal.ts";

export const isPatternFile = (path: string): boolean => extname(path).toLowerCase() === ".xml";

/** Where the file lies that a scene names in `Pattern.file`. A scene written on Windows may use its backslashes. */
export function besideScene(scenePath: string, file: string): string {
  return isAbsolute(file) ? file : join(dirname(scenePath), file.replaceAll("\\", "/"));
}

/**
 * A scene is read in one go, so its patterns are read without waiting, each in the encoding that it declares.
 * Throws the cause in words.
 */
export function readPattern(path: string): string {
  const { textLength } = PATTERN_LIMITS;
  try {
    const status = statSync(path);
    if (!status.isFile()) throw new Error("this is not a file");
    if (status.size > textLength)
      throw new Error(`the file is over the limit on a pattern, ${figure(textLength)} bytes`);
    return decodeBuffer(readFileSync(path), { defaultEncoding: "utf-8" });
  } catch (error) {
    throw new Error(causeOf(error));
  }
}

/** The plugins that the command line loads for a scene file. */
export function pluginsFor(scenePath: string): Plugin[] {
  return [bulletmlWith((file) => readPattern(besideScene(scenePath, file)))];
}
