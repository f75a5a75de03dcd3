import { checkScene, createWorld, type Problem, SceneError, type World } from "../index.ts";
import { causeOf, readText } from "./files.ts";
import { say } from "./terminal.ts";

export interface SceneFileOptions {
  strict?: boolean;
  seed?: number;
  hz?: number;
}

export interface Findings {
  errors: readonly Problem[];
  warnings: readonly Problem[];
}

/** One line for each finding, in the order of the file and in the form that editors turn into links. */
export function describeFindings(path: string, { errors, warnings }: Findings): string[] {
  return [...errors, ...warnings.map((warning) => ({ ...warning, message: `warning: ${warning.message}` }))]
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0))
    .map(({ line, column, message }) => `${path}${line === undefined ? "" : `:${line}:${column}`}: ${message}`);
}

function findingsOf(error: unknown): Findings {
  return { errors: error instanceof SceneError ? error.problems : [{ message: causeOf(error) }], warnings: [] };
}

export function checkSceneFile(path: string, options: SceneFileOptions): Promise<Findings> {
  return readText(path).then((text) => checkScene(text, options), findingsOf);
}

/** The world in a file, or `undefined` if it does not load. Either way, what is wrong with it goes to the terminal. */
export async function loadSceneFile(path: string, options: SceneFileOptions): Promise<World | undefined> {
  const report = (findings: Findings): void => describeFindings(path, findings).forEach(say);
  try {
    const text = await readText(path);
    const world = createWorld(text, options);
    // A world keeps only the words of its warnings; their places take a second look.
    if (world.warnings.length > 0) report(checkScene(text, options));
    return world;
  } catch (error) {
    report(findingsOf(error));
    return undefined;
  }
}
