import { type Place, type Problem, quote } from "../schema/problems.ts";
import { compile } from "./compile.ts";
import type { Program } from "./program.ts";
import { decode, describeAt, type PatternText } from "./source.ts";

/** Gives the file at a path, as a scene spells it. It may throw, to say why it cannot. */
export type PatternReader = (path: string) => PatternText | undefined;

/** A problem of a scene that lies in a pattern's file. */
export interface ProblemInFile extends Problem {
  inFile?: { path: string; problem: Problem };
}

/** An editor writes a new text at each keystroke. Runs hold their own programs, so forgetting one loses only time. */
const MOST_PROGRAMS = 1024;

/** A world's patterns, each compiled once, and its way to their files. */
export class Library {
  reader: PatternReader | undefined = undefined;

  private readonly programs = new Map<string, Program>();

  compiled(xml: string): Program {
    const { programs } = this;
    const program = programs.get(xml) ?? compile(xml);
    programs.set(xml, program);
    if (programs.size > MOST_PROGRAMS) programs.delete(programs.keys().next().value as string);
    return program;
  }

  /** Reads a pattern's file and reports what is wrong with it. */
  open(path: string, place: Place): string {
    const xml = this.read(path, place);
    if (xml !== undefined) this.check(xml, path, place);
    return xml ?? "";
  }

  private read(path: string, place: Place): string | undefined {
    if (!this.reader) {
      return place.error(
        `cannot read ${quote(path)}: use the plugin bulletmlWith(files), or give the XML as "bulletml"`,
      );
    }
    try {
      const text: unknown = this.reader(path);
      if (text instanceof Promise) throw new Error("the reader must give the file itself, not a promise of it");
      if (text === undefined) throw new Error("it is not among the files that the plugin was given");
      return decode(text as PatternText);
    } catch (error) {
      return place.error(`cannot read ${quote(path)}: ${error instanceof Error ? error.message : error}`);
    }
  }

  /** Reports what is wrong with a pattern. `path` is empty if it came from no file. */
  check(xml: string, path: string, place: Place): void {
    const { source } = this.compiled(xml);
    const { errors, warnings } = place.report;
    const tell = (level: "error" | "warn", problem: Problem): void => {
      const before = errors.length;
      place[level](`${describeAt(path, problem)}: ${problem.message}`);
      const told = (errors.length > before ? errors : warnings).at(-1) as ProblemInFile;
      if (path !== "") told.inFile = { path, problem };
    };
    for (const problem of source.errors) tell("error", problem);
    for (const problem of source.warnings) tell("warn", problem);
  }
}
