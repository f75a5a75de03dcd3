import { type JSONPath, type ParseErrorCode, parse, visit } from "jsonc-parser";
import { LIMITS } from "../schema/limits.ts";
import type { Values } from "../schema/names.ts";
import { type Path, type Place, type Problem, type Report, SceneError } from "../schema/problems.ts";
import { checkLength, TOO_MANY_ENTITIES } from "./text-reader.ts";
import { describeFault, FILLER, plainCopy } from "./typing.ts";

const OPTIONS = { allowTrailingComma: true };
const SECTION = /^\s*(entities|loadouts|name|\$schema|\$state)\s*$/i;
/** Under it, `__proto__` is a key like any other. Objects with no prototype at all take several times the memory. */
const NOTHING = Object.freeze(Object.create(null));

function refuse(message: string, line: number, column: number): never {
  throw new SceneError([{ message, line: line + 1, column: column + 1 }]);
}

/** A first pass that builds nothing, and so refuses quickly. Entities are the keys of the scene or of its section. */
function checkForm(plain: string): void {
  const keyCounts: number[] = [];
  const begin = (_at: number, _size: number, line: number, column: number): void => {
    if (keyCounts.push(0) > LIMITS.nesting)
      refuse(`nesting is past the limit of ${LIMITS.nesting} levels`, line, column);
  };
  const end = (): void => void keyCounts.pop();
  const onObjectProperty = (name: string, _at: number, _size: number, line: number, column: number): void => {
    if (keyCounts.length > 2 || SECTION.test(name) || ++keyCounts[keyCounts.length - 1] <= LIMITS.entities) return;
    refuse(TOO_MANY_ENTITIES, line, column);
  };
  const onError = (code: ParseErrorCode, at: number, size: number, line: number, column: number): void => {
    if (plain[at] !== FILLER) refuse(describeFault(code, plain, at, size), line, column);
  };
  const visitor = { onObjectBegin: begin, onArrayBegin: begin, onObjectEnd: end, onArrayEnd: end };
  visit(plain, { ...visitor, onObjectProperty, onError }, OPTIONS);
}

/** Reads JSON with comments and trailing commas. A key given twice goes to `onRepeat`; other faults throw. */
export function parseText(text: string, onRepeat: (path: Path) => Place): unknown {
  checkLength(text);
  const plain = plainCopy(text);
  checkForm(plain);
  const isPlain = plain === text;
  const asWritten = <T>(value: T, at: number, size: number): T =>
    isPlain || typeof value !== "string" ? value : parse(text.slice(at, at + size));
  const top: unknown[] = [];
  const open: (Values | unknown[])[] = [top];
  let key = "";
  const add = (value: unknown): void => {
    const parent = open[open.length - 1];
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  };
  const begin = (container: Values | unknown[]): void => {
    add(container);
    open.push(container);
  };
  const visitor: Parameters<typeof visit>[1] = {
    onObjectBegin: () => begin(Object.create(NOTHING)),
    onArrayBegin: () => begin([]),
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onObjectProperty(name, at, size, _line, _column, path) {
      key = asWritten(name, at, size);
      if (key in open[open.length - 1]) onRepeat([...path(), key]).error("is given twice");
    },
    onLiteralValue: (value, at, size) => add(asWritten(value, at, size)),
  };
  visit(plain, visitor, OPTIONS);
  return top[0];
}

interface PathNode {
  children: Map<string | number, PathNode>;
  problems: Problem[];
}

/** Gives each problem the line and column of the deepest thing on its path that the text has. */
export function locateProblems(text: string, report: Report): void {
  if (!report.paths) return;
  const root: PathNode = { children: new Map(), problems: [] };
  for (const [problem, path] of report.paths) {
    Object.assign(problem, { line: 1, column: 1 });
    let node = root;
    for (const written of path) {
      const step = typeof written === "string" ? plainCopy(written) : written;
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
  visit(plainCopy(text), visitor, OPTIONS);
  for (const problems of [report.errors, report.warnings]) {
    problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
  }
}
