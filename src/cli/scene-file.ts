import { basename } from "node:path";
import { QUIET } from "../api/create-world.ts";
import { checkScene, createWorld, type Plugin, SceneError, type World } from "../index.ts";
import { bulletmlWith, checkPattern, sceneAround } from "../patterns/index.ts";
import type { ProblemInFile } from "../patterns/library.ts";
import { causeOf, readText } from "./files.ts";
import { besideScene, isPatternFile, pluginsFor, readPattern } from "./patterns.ts";
import { say } from "./terminal.ts";

export interface SceneFileOptions {
  strict?: boolean;
  seed?: number;
  hz?: number;
}

export interface Findings {
  errors: readonly ProblemInFile[];
  warnings: readonly ProblemInFile[];
}

/** One line for each finding, in the order of the file and in the form that editors turn into links. */
export function describeFindings(path: string, { errors, warnings }: Findings): string[] {
  const warned = new Set(warnings);
  const describe = (found: ProblemInFile): string => {
    const { line, column, message } = found.inFile?.problem ?? found;
    const file = found.inFile ? besideScene(path, found.inFile.path) : path;
    return `${file}${line === undefined ? "" : `:${line}:${column}`}: ${warned.has(found) ? "warning: " : ""}${message}`;
  };
  return [...errors, ...warnings]
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0))
    .map(describe);
}

/** Emitters that share a pattern's file each report its faults. */
function distinct(problems: readonly ProblemInFile[]): ProblemInFile[] {
  return [...new Map(problems.map((each) => [each.inFile ? JSON.stringify(each.inFile) : each, each])).values()];
}

function checkWith(plugins: Plugin[], text: string, options?: SceneFileOptions): Findings {
  const { errors, warnings } = checkScene(text, { ...options, plugins });
  return { errors: distinct(errors), warnings: distinct(warnings) };
}

function findingsOf(error: unknown): Findings {
  return {
    errors: error instanceof SceneError ? distinct(error.problems) : [{ message: causeOf(error) }],
    warnings: [],
  };
}

function checkText(path: string, text: string, options: SceneFileOptions): Findings {
  if (!isPatternFile(path)) return checkWith(pluginsFor(path), text, options);
  const { errors, warnings } = checkPattern(text);
  return options.strict ? { errors: [...errors, ...warnings], warnings: [] } : { errors, warnings };
}

const readAny = async (path: string): Promise<string> => (isPatternFile(path) ? readPattern(path) : readText(path));

/** Checks a scene with the patterns that it names, or a bare pattern. */
export function checkSceneFile(path: string, options: SceneFileOptions): Promise<Findings> {
  return readAny(path).then((text) => checkText(path, text, options), findingsOf);
}

/** The world in a file, or `undefined` if it does not load. Either way, what is wrong with it goes to the terminal. */
export async function loadSceneFile(path: string, options: SceneFileOptions): Promise<World | undefined> {
  const report = (findings: Findings): void => describeFindings(path, findings).forEach(say);
  try {
    const text = await readAny(path);
    const errors = isPatternFile(path) ? checkText(path, text, options).errors : [];
    if (errors.length > 0) throw new SceneError(errors);
    const scene = isPatternFile(path) ? sceneAround(text, basename(path)) : text;
    const world = createWorld(scene, { ...options, ...QUIET, plugins: pluginsFor(path) });
    // A world keeps only the words of its warnings; their places take a second look.
    if (world.warnings.length > 0) report(checkText(path, text, options));
    world.simulation.onWarning = (warning) => say(`${path}: warning: ${warning}`);
    return world;
  } catch (error) {
    report(findingsOf(error));
    return undefined;
  }
}

export interface SceneToShow {
  /** The scene's text, or that of a scene around a bare pattern. */
  text: string;
  /** For `bulletmlWith`: the XML of each file that the scene names. */
  patterns: Record<string, string>;
  /** The paths of those files, found or not, to watch for saves. */
  patternPaths: string[];
  /** What is wrong in those files or in a bare pattern, a line each. The text of such a file is not given out. */
  faults: string[];
}

/** All that a page needs to show a file. Throws if the file itself cannot be read. */
export async function sceneToShow(path: string): Promise<SceneToShow> {
  const text = await readAny(path);
  if (isPatternFile(path)) {
    const faults = describeFindings(path, { errors: checkPattern(text).errors, warnings: [] });
    return { text: JSON.stringify(sceneAround(text, basename(path)), null, 2), patterns: {}, patternPaths: [], faults };
  }
  const files = new Map<string, string>();
  const patternPaths = new Set<string>();
  const read = (file: string): string | undefined => {
    patternPaths.add(besideScene(path, file));
    return files.set(file, readPattern(besideScene(path, file))).get(file);
  };
  const errors = checkWith([bulletmlWith(read)], text).errors.filter(({ field }) => field === "file");
  for (const { inFile } of errors) if (inFile) files.delete(inFile.path);
  const faults = describeFindings(path, { errors, warnings: [] });
  return { text, patterns: Object.fromEntries(files), patternPaths: [...patternPaths], faults };
}
