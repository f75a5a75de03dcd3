import type { Plugin, Setup } from "../api/create-world.ts";
import { compile } from "./compile.ts";
import { Library, type PatternReader } from "./library.ts";
import { PatternComponent } from "./pattern.ts";
import { decode, type PatternFindings, type PatternText } from "./source.ts";

/** The plugin that brings `Pattern`. To use its `file`, take `bulletmlWith` instead. */
export const bulletml: Plugin = PatternComponent;

export type PatternFiles = Readonly<Record<string, PatternText>> | ReadonlyMap<string, PatternText> | PatternReader;

/** One spelling of a path, so that "./boss.xml" and "boss.xml" are the same file. */
const plain = (path: string): string => path.replaceAll("\\", "/").replace(/^(\.\/)+/, "");

function readerOf(files: PatternFiles): PatternReader {
  if (typeof files === "function") return files;
  return (path) => {
    const entries: [string, PatternText][] = files instanceof Map ? [...files] : Object.entries(files);
    return entries.find(([name]) => plain(name) === plain(path))?.[1];
  };
}

/** The plugin, with the files that `Pattern.file` may name: by path, or through a function that gives each at once. */
export function bulletmlWith(files: PatternFiles): Plugin {
  const setup: Setup = { install: (sim) => void Object.assign(sim.use(Library), { reader: readerOf(files) }) };
  return [PatternComponent, setup as Plugin];
}

/** What is wrong with a pattern, each problem with its line and column. */
export function checkPattern(xml: PatternText): PatternFindings {
  const { errors, warnings } = compile(decode(xml)).source;
  return { errors, warnings };
}
