import { LIMITS } from "../schema/limits.ts";
import { adviceToImport } from "../schema/names.ts";
import type { Report } from "../schema/problems.ts";
import { type Path, type Place, SceneError } from "../schema/problems.ts";

export const TOO_MANY_ENTITIES = `the scene is past the limit of ${LIMITS.entities} entities and slots in a world`;

export const withoutMark = (text: string): string => text.replace(/^\uFEFF/, "");

export function checkLength(text: string): void {
  // A save's state comes last, and is outside the limit.
  const length = text.length <= LIMITS.textLength ? text.length : text.lastIndexOf('"$state"', LIMITS.textLength);
  if (length < 0) throw new SceneError([{ message: "the scene is past the limit of 64 MB of text" }]);
}

function parsePlainly(text: string): unknown {
  checkLength(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const advice = `for comments and trailing commas${adviceToImport("SceneTextPlugin").replace(";", ",")}`;
    throw new SceneError([{ message: `the scene is not plain JSON (${(error as Error).message}); ${advice}` }]);
  }
}

/** How a world reads scene text: as plain JSON, until SceneTextPlugin puts in the functions of text.ts. */
export class TextReader {
  parse: (text: string, onRepeat: (path: Path) => Place) => unknown = parsePlainly;
  locate: ((text: string, report: Report) => void) | undefined = undefined;
}
