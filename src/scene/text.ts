import { type JSONPath, printParseErrorCode, visit } from "jsonc-parser";
import { LIMITS } from "../schema/limits.ts";
import type { Values } from "../schema/names.ts";
import { type Path, type Place, type Problem, type Report, SceneError } from "../schema/problems.ts";

const OPTIONS = { allowTrailingComma: true };

const SYNTAX_FAULTS: Record<string, string> = {
  InvalidSymbol: "this is not JSON; names and text go in straight double quotes",
  InvalidNumberFormat: "this number is malformed",
  PropertyNameExpected: "a name in double quotes was expected",
  ValueExpected: "a value was expected",
  ColonExpected: "a colon was expected",
  CommaExpected: "a comma was expected",
  CloseBraceExpected: "a closing } was expected",
  CloseBracketExpected: "a closing ] was expected",
  EndOfFileExpected: "the scene has already ended",
  UnexpectedEndOfComment: "this comment is never closed",
  UnexpectedEndOfString: "this text is never closed",
  UnexpectedEndOfNumber: "this number is cut short",
  InvalidUnicode: "a \\u escape needs four hex digits",
  InvalidEscapeCharacter: "a backslash must be written as \\\\",
  InvalidCharacter: "text cannot hold a raw tab or other control character",
};

export const withoutMark = (text: string): string => text.replace(/^\uFEFF/, "");

function refuse(message: string, line: number, column: number): never {
  throw new SceneError([{ message, line: line + 1, column: column + 1 }]);
}

function checkLength(text: string): void {
  // A save's state comes last, and is outside the limit.
  const length = text.length <= LIMITS.textLength ? text.length : text.lastIndexOf('"$state"', LIMITS.textLength);
  if (length < 0) throw new SceneError([{ message: "the scene is past the limit of 64 MB of text" }]);
}

/** Reads JSON with comments and trailing commas. A key given twice goes to `onRepeat`; other faults throw. */
export function parseText(text: string, onRepeat: (path: Path) => Place): unknown {
  checkLength(text);
  const top: unknown[] = [];
  const open: (Values | unknown[])[] = [top];
  let key = "";
  const add = (value: unknown): void => {
    const parent = open[open.length - 1];
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  };
  const begin = (container: Values | unknown[], line: number, column: number): void => {
    if (open.length > LIMITS.nesting) refuse(`nesting is past the limit of ${LIMITS.nesting} levels`, line, column);
    add(container);
    open.push(container);
  };
  const onObjectProperty = (
    name: string,
    _at: number,
    _size: number,
    _line: number,
    _column: number,
    path: () => JSONPath,
  ): void => {
    key = name;
    if (name in open[open.length - 1]) onRepeat([...path(), name]).error("is given twice");
  };
  const visitor: Parameters<typeof visit>[1] = {
    // With no prototype, `__proto__` is a key like any other.
    onObjectBegin: (_at, _size, line, column) => begin(Object.create(null), line, column),
    onArrayBegin: (_at, _size, line, column) => begin([], line, column),
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onObjectProperty,
    onLiteralValue: add,
    onError(code, at, size, line, column) {
      const found = at < text.length ? `at ${JSON.stringify(text.slice(at, at + Math.min(size, 30)))}` : "at the end";
      const fault = SYNTAX_FAULTS[printParseErrorCode(code)] ?? "this is not JSON";
      refuse(text.trim() === "" ? "the scene is empty" : `${fault} (${found})`, line, column);
    },
  };
  visit(text, visitor, OPTIONS);
  return top[0];
}

interface PathNode {
  children: Map<string | number, PathNode>;
  problems: Problem[];
}

/** Gives each problem the line and column of the deepest thing on its path that the text has. */
export function locateProblems(text: string, report: Report): void {
  if (report.paths.size === 0) return;
  const root: PathNode = { children: new Map(), problems: [] };
  for (const [problem, path] of report.paths) {
    Object.assign(problem, { line: 1, column: 1 });
    let node = root;
    for (const step of path) {
      if (!node.children.has(step)) node.children.set(step, { children: new Map(), problems: [] });
      node = node.children.get(step) as PathNode;
      node.problems.push(problem);
    }
  }
  const mark = (path: JSONPath, line: number, column: number): void => {
    const node = path.reduce<PathNode | undefined>((parent, step) => parent?.children.get(step), root);
    for (const problem of node?.problems ?? []) Object.assign(problem, { line: line + 1, column: column + 1 });
  };
  const markItem = (_at: number, _size: number, line: number, column: number, pathOf: () => JSONPath): void => {
    const path = pathOf();
    if (typeof path.at(-1) === "number") mark(path, line, column);
  };
  const visitor: Parameters<typeof visit>[1] = {
    onObjectProperty: (name, _at, _size, line, column, pathOf) => mark([...pathOf(), name], line, column),
    onObjectBegin: markItem,
    onLiteralValue: (_value, ...where) => markItem(...where),
  };
  visit(text, visitor, OPTIONS);
  for (const problems of [report.errors, report.warnings]) {
    problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
  }
}
