import { suggest } from "../schema/names.ts";
import { quote } from "../schema/problems.ts";
import { PATTERN_LIMITS } from "./limits.ts";
import * as Op from "./program.ts";

/** An expression in postfix order. A CONSTANT's operand is its value. */
export type Postfix = [operation: number, operand: number][];

export class ExpressionError extends Error {}

const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|\$?[\p{L}\d_.]+|\S/giu;

/** `operator` is a place in `OPERATORS`. */
export function calculate(operator: number, left: number, right: number): number {
  if (operator === 0) return left + right;
  if (operator === 1) return left - right;
  if (operator === 2) return left * right;
  return operator === 3 ? left / right : left % right;
}

export const isConstant = (terms: Postfix): boolean => terms.length === 1 && terms[0][0] === Op.CONSTANT;

function readValue(token: string): Postfix[number] {
  if (/^\.?\d/.test(token)) return [Op.CONSTANT, Number(token)];
  if (/^\$[1-9]\d{0,3}$/.test(token)) return [Op.PARAMETER, Number(token.slice(1)) - 1];
  if (token.toLowerCase() === "$rank") return [Op.RANK, 0];
  if (token.toLowerCase() === "$rand") return [Op.RANDOM, 0];
  const hint = suggest(token, ["$rank", "$rand"]);
  throw new ExpressionError(`${quote(token)} is not a number, $rank, $rand or a parameter from $1 up${hint}`);
}

/** Reads arithmetic by recursive descent, and works out at once whatever is constant. */
export function parseExpression(text: string): Postfix {
  const tokens = text.match(TOKEN) ?? ([] as string[]);
  if (tokens.length === 0) throw new ExpressionError("it is empty");
  if (tokens.join("").length > PATTERN_LIMITS.expressionLength) {
    throw new ExpressionError(`it is past the limit of ${PATTERN_LIMITS.expressionLength} characters`);
  }
  let at = 0;

  const unexpected = (): ExpressionError => {
    if (tokens[at] === ",") return new ExpressionError("write decimals with a point and no commas");
    return new ExpressionError(`an operator (+ - * / %) was expected before ${quote(tokens[at])}`);
  };
  const chain = (operators: string[], operand: () => Postfix) => (): Postfix => {
    let left = operand();
    while (operators.includes(tokens[at])) {
      const operator = Op.OPERATORS.indexOf(tokens[at++]);
      const right = operand();
      if (isConstant(left) && isConstant(right)) left = [[Op.CONSTANT, calculate(operator, left[0][1], right[0][1])]];
      else left.push(...right, [Op.CALCULATE, operator]);
    }
    return left;
  };
  const factor = (): Postfix => {
    if (at === tokens.length) throw new ExpressionError("a value is missing at the end");
    const token = tokens[at++];
    if (token === "+") return factor();
    if (token === "-") {
      const inner = factor();
      return isConstant(inner) ? [[Op.CONSTANT, 0 - inner[0][1]]] : [...inner, [Op.NEGATE, 0]];
    }
    if (token !== "(") return [readValue(token)];
    const inner = sum();
    if (at === tokens.length) throw new ExpressionError("a ( is never closed");
    if (tokens[at] !== ")") throw unexpected();
    at++;
    return inner;
  };
  const sum = chain(["+", "-"], chain(["*", "/", "%"], factor));

  const whole = sum();
  if (at < tokens.length) throw tokens[at] === ")" ? new ExpressionError("a ) closes nothing") : unexpected();
  return whole;
}
