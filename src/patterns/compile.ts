import { LIMITS } from "../schema/limits.ts";
import { quote } from "../schema/problems.ts";
import { type Element, readDocument } from "./document.ts";
import { ExpressionError, isConstant, type Postfix, parseExpression } from "./expression.ts";
import { Labels } from "./labels.ts";
import type { Program, Routine } from "./program.ts";
import * as Op from "./program.ts";
import { Source } from "./source.ts";

const named = (element: Element, ...names: string[]): Element[] =>
  names.flatMap((name) => element.children.filter((child) => child.name === name));

const typeOf = ({ name, type }: Element): number =>
  Op.TYPES.indexOf(type ?? (name === "direction" ? "aim" : "absolute"));

class Compiler {
  readonly code: number[] = [];
  readonly constants: number[] = [];
  readonly routines: Routine[] = [];
  readonly tops: number[];

  private readonly source: Source;
  private readonly labels: Labels;
  /** The screen of a horizontal shooter is that of a vertical one, turned by a right angle. */
  private readonly isHorizontal: boolean;
  private readonly queue: { element: Element; label: string; isFlight: boolean }[] = [];
  private readonly numbers = new Map<Element, number>();
  private label = "";

  constructor(root: Element, source: Source) {
    this.source = source;
    this.labels = new Labels(root, source);
    this.isHorizontal = root.type === "horizontal";
    const tops = named(root, "action").filter(({ label }) => label?.startsWith("top"));
    if (tops.length === 0) source.error(root.offset, `no <action> has a label that starts with "top", so nothing runs`);
    for (const element of root.children) this.routineOf(element);
    // Compiling one routine queues those that it uses.
    for (const { element, label, isFlight } of this.queue) {
      this.routines.push({ address: this.code.length, label, offset: element.offset });
      this.label = label;
      if (isFlight) this.flight(element);
      else this.command(element);
      this.emit(Op.RETURN);
    }
    this.tops = tops.map((top) => this.routines[this.routineOf(top)].address);
  }

  private emit(operation: number, operand = 0): void {
    this.code.push(operation, operand);
  }

  private enqueue(element: Element, isFlight: boolean): number {
    return this.queue.push({ element, label: element.label ?? this.label, isFlight }) - 1;
  }

  private routineOf(element: Element): number {
    if (!this.numbers.has(element)) this.numbers.set(element, this.enqueue(element, false));
    return this.numbers.get(element) as number;
  }

  private command(element: Element): void {
    switch (element.name) {
      case "action":
        for (const child of element.children) this.command(child);
        // Every action then runs a command, so none can repeat without being counted.
        if (element.children.length === 0) this.pause();
        break;
      case "fire":
      case "bullet":
        this.shot(element);
        break;
      case "repeat":
        this.repeat(element);
        break;
      case "wait":
        this.count(element);
        this.emit(Op.WAIT);
        break;
      case "vanish":
        this.emit(Op.VANISH);
        break;
      case "changeDirection":
      case "changeSpeed":
      case "accel":
        this.change(element);
        break;
      default:
        this.reference(element);
    }
  }

  private pause(): void {
    this.push([[Op.CONSTANT, 0]]);
    this.emit(Op.WAIT);
  }

  private shot(element: Element): void {
    for (const part of named(element, "speed", "direction")) {
      this.value(part);
      this.emit(part.name === "speed" ? Op.SHOT_SPEED : Op.SHOT_DIRECTION, typeOf(part));
    }
    for (const bullet of named(element, "bullet", "bulletRef")) this.command(bullet);
    if (element.name === "fire") return;
    const hasActions = named(element, "action", "actionRef").length > 0;
    this.emit(Op.FIRE, hasActions ? this.enqueue(element, true) : Op.NOWHERE);
  }

  /** A bullet's actions run one after another, the references last, and no two start in the same tick. */
  private flight(bullet: Element): void {
    for (const [at, action] of named(bullet, "action", "actionRef").entries()) {
      if (at > 0) this.emit(Op.YIELD);
      this.command(action);
    }
  }

  private repeat(element: Element): void {
    for (const times of named(element, "times")) this.count(times);
    const start = this.code.length;
    for (const child of element.children) if (child.name !== "times") this.command(child);
    this.emit(Op.LOOP, start);
  }

  private change(element: Element): void {
    const [term] = named(element, "term");
    const parts = named(element, "direction", "speed", "horizontal", "vertical");
    for (const part of parts) {
      if (term) this.count(term);
      this.value(part);
      this.emit(this.changeOf(part.name), typeOf(part));
    }
    if (parts.length === 0) this.pause();
  }

  private changeOf(name: string): number {
    if (name === "direction") return Op.CHANGE_DIRECTION;
    if (name === "speed") return Op.CHANGE_SPEED;
    return (name === "horizontal") !== this.isHorizontal ? Op.ACCELERATE_X : Op.ACCELERATE_Z;
  }

  private reference(element: Element): void {
    const target = this.labels.resolve(element);
    for (const parameter of element.children) this.value(parameter);
    this.emit(Op.ARGUMENTS, element.children.length);
    this.emit(Op.CALL, target ? this.routineOf(target) : Op.NOWHERE);
  }

  private count(element: Element): void {
    const terms = this.parse(element);
    this.push(isConstant(terms) ? [[Op.CONSTANT, Math.trunc(terms[0][1])]] : [...terms, [Op.TRUNCATE, 0]]);
  }

  private value(element: Element): void {
    const terms = this.parse(element);
    if (this.isHorizontal && element.name === "horizontal") terms.push([Op.NEGATE, 0]);
    if (this.isHorizontal && element.name === "direction" && element.type === "absolute") {
      terms.push([Op.CONSTANT, 90], [Op.CALCULATE, Op.OPERATORS.indexOf("-")]);
    }
    this.push(terms);
    if (!isConstant(terms)) this.emit(Op.CHECK, element.offset);
  }

  private parse({ name, offset, text }: Element): Postfix {
    try {
      const terms = parseExpression(text);
      if (!isConstant(terms) || Math.abs(terms[0][1]) <= LIMITS.magnitude) return terms;
      throw new ExpressionError(`it comes to ${terms[0][1]}`);
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      this.source.error(offset, `bad expression ${quote(text.trim())} in <${name}>: ${error.message}`);
      return [];
    }
  }

  private push(terms: Postfix): void {
    for (const [operation, operand] of terms) {
      this.emit(operation, operation === Op.CONSTANT ? this.constants.push(operand) - 1 : operand);
    }
  }
}

/** Never throws. The program can run only if its `source` has no errors. */
export function compile(xml: string): Program {
  const source = new Source(xml);
  const root = readDocument(source);
  const { code = [], constants = [], routines = [], tops = [] } = root ? new Compiler(root, source) : {};
  return { xml, source, code: Int32Array.from(code), constants: Float64Array.from(constants), routines, tops };
}
