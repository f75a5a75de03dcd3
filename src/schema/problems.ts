/** One thing wrong with a scene or a value. `message` already names the entity, component and field. */
export interface Problem {
  message: string;
  entity?: string;
  component?: string;
  field?: string;
  /** From 1, when the scene came as text. */
  line?: number;
  column?: number;
}

export type Path = readonly (string | number)[];

export function describeProblem({ message, line, column }: Problem): string {
  return line === undefined ? message : `line ${line}, column ${column}: ${message}`;
}

/** Thrown for a wrong scene or a wrong value. Nothing was changed. */
export class SceneError extends Error {
  override readonly name = "SceneError";
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(problems.map(describeProblem).join("\n"));
    this.problems = problems;
  }
}

/** Gathers all the problems of one reading, so that the user sees them together. */
export class Report {
  readonly errors: Problem[] = [];
  readonly warnings: Problem[] = [];
  /** Where in the JSON each problem lies, for finding its line. */
  paths: Map<Problem, Path> | undefined = undefined;
  isStrict: boolean;
  /** Whether the values now being read are ones that modifiers may have changed. */
  isModified = false;

  constructor(isStrict = false) {
    this.isStrict = isStrict;
  }

  get root(): Place {
    return new Place(this);
  }

  /** Makes checks of which only the errors count. */
  withoutWarnings(check: () => void): void {
    const { isStrict, warnings } = this;
    const { length } = warnings;
    this.isStrict = false;
    check();
    this.isStrict = isStrict;
    warnings.length = length;
  }

  throwErrors(): void {
    if (this.errors.length > 0) throw new SceneError(this.errors);
  }
}

type Subject = Pick<Problem, "entity" | "component" | "field">;

/** A spot in the input, against which problems are reported. It is only spelt out when there is one. */
export class Place {
  readonly report: Report;
  private readonly outer: Place | undefined;
  private readonly key: string | number | undefined;
  /** What it adds to the subject; text or a number is a field, or a piece of one. */
  private readonly step: Subject | string | number | undefined;

  constructor(report: Report, outer?: Place, key?: string | number, step?: Subject | string | number) {
    this.report = report;
    this.outer = outer;
    this.key = key;
    this.step = step;
  }

  /** Goes into a key of the JSON that messages do not name, or that names what `subject` says. */
  at(key: string | number, subject?: Subject): Place {
    return new Place(this.report, this, key, subject);
  }

  about(subject: Subject): Place {
    return new Place(this.report, this, undefined, subject);
  }

  /** Goes into a field, or a piece of one. `key` is as the user spelt it, and `name` as we do. */
  field(key: string | number, name = key): Place {
    return new Place(this.report, this, key, name);
  }

  private get path(): Path {
    return [...(this.outer?.path ?? []), ...(this.key === undefined ? [] : [this.key])];
  }

  private get subject(): Subject {
    const { step } = this;
    const outer = this.outer?.subject ?? {};
    if (typeof step === "number") return { ...outer, field: `${outer.field ?? ""}[${step}]` };
    if (typeof step === "string")
      return { ...outer, field: outer.field === undefined ? step : `${outer.field}.${step}` };
    return { ...outer, ...step };
  }

  error(message: string): undefined {
    this.record(this.report.errors, message);
  }

  warn(message: string): void {
    this.record(this.report.isStrict ? this.report.errors : this.report.warnings, message);
  }

  /** A warning that is never an error. */
  hint(message: string): void {
    this.record(this.report.warnings, message);
  }

  private record(list: Problem[], message: string): void {
    const { entity, component, field } = this.subject;
    const member = [component, field].filter((name) => name !== undefined).join(".");
    const where = [entity === undefined ? "" : quote(entity), member].filter(Boolean).join(" ");
    const problem = { message: where ? `${where}: ${message}` : message, ...this.subject };
    list.push(problem);
    this.report.paths ??= new Map();
    this.report.paths.set(problem, this.path);
  }
}

/** A user's value as it should appear in a message: short, and on one line. */
export function quote(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 200 ? `${value.slice(0, 200)}…` : value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
