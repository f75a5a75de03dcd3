import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import type { Problem } from "../schema/problems.ts";
import { PATTERN_LIMITS } from "./limits.ts";

export interface PatternFindings {
  errors: Problem[];
  warnings: Problem[];
}

/** A file's text, or its bytes as they lie on disk. */
export type PatternText = string | Uint8Array | ArrayBuffer;

/** Bytes are UTF-8. A library that honours the XML declaration would add 90 KB to a game, so only the command line has one. */
export const decode = (text: PatternText): string => (typeof text === "string" ? text : new TextDecoder().decode(text));

// BulletML's first parsers allowed "--" inside a comment and anything before the declaration, and files rely on it.
const COMMENT_OR_DECLARATION = /<!--[\s\S]*?(-->|$)|<\?xml\s[^<>]*\?>/g;
const blankOut = (found: string, end: string | undefined): string => (end === "" ? found : " ".repeat(found.length));
const MOST_PROBLEMS = 100;

/** A place in a pattern, as messages give it. */
export function describeAt(file: string, { line, column }: Pick<Problem, "line" | "column">): string {
  return file === "" ? `line ${line}, column ${column} of the XML` : `${file}:${line}:${column}`;
}

/** The text of one pattern, and what is wrong with it. */
export class Source implements PatternFindings {
  readonly errors: Problem[] = [];
  readonly warnings: Problem[] = [];

  private readonly text: string;
  private readonly reported = new Set<string>();

  constructor(text: string) {
    this.text = text.replace(/^\uFEFF/, "");
  }

  /** Whether it has stopped listing errors. */
  get isFull(): boolean {
    return this.errors.length === MOST_PROBLEMS;
  }

  /** The root element, unless the text is not XML. */
  parse(): XmlElement | undefined {
    const { text } = this;
    if (text.length > PATTERN_LIMITS.textLength) return this.error(0, "the pattern is past the limit of 4 MB of text");
    if (text.trim() === "") return this.error(0, "the pattern is empty");
    if (text.includes("\0")) return this.error(0, "this is not UTF-8 text; if it is UTF-16, save it again as UTF-8");
    try {
      return parseXml(text.replace(COMMENT_OR_DECLARATION, blankOut), { includeOffsets: true }).root ?? undefined;
    } catch (error) {
      if (error instanceof XmlError)
        return this.error(error.pos, `malformed XML: ${error.message.split(" (line ")[0]}`);
      // The parser recurses, so this is the end of the call stack.
      return this.error(0, `elements nest past the limit of ${PATTERN_LIMITS.nesting} levels`);
    }
  }

  locate(offset: number): { line: number; column: number } {
    const lines = this.text.slice(0, offset).split(/\r\n?|\n/);
    return { line: lines.length, column: lines[lines.length - 1].length + 1 };
  }

  error(offset: number, message: string): undefined {
    this.record(this.errors, offset, message);
  }

  warn(offset: number, message: string): void {
    this.record(this.warnings, offset, message);
  }

  private record(list: Problem[], offset: number, message: string): void {
    const key = `${offset} ${message}`;
    if (list.length === MOST_PROBLEMS || this.reported.has(key)) return;
    this.reported.add(key);
    list.push({ message, ...this.locate(offset) });
    list.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
  }
}

export const isElement = (node: unknown): node is XmlElement => node instanceof XmlElement;
