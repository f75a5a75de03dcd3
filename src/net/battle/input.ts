// An input travels as one whole number for each control, so that every machine reads the very same value.
import { clamp } from "../../math/elementary.ts";
import { quote } from "../../schema/problems.ts";
import type { Controls, Input } from "./rules.ts";

export type PackedInput = readonly number[];

const FULL_AXIS = 32_767;

export class InputFormat<C extends Controls = Controls> {
  /** Nothing pressed. */
  readonly idle: PackedInput;
  private readonly names: string[];
  private readonly isAxis: boolean[];

  constructor(controls: C) {
    for (const [name, kind] of Object.entries(controls)) {
      if (kind === "axis" || kind === "button") continue;
      throw new TypeError(`The control ${quote(name)} must be "axis" or "button", not ${quote(kind)}.`);
    }
    this.names = Object.keys(controls);
    this.isAxis = this.names.map((name) => controls[name] === "axis");
    this.idle = this.names.map(() => 0);
  }

  /** A control that is left out is at rest. */
  pack(input: Partial<Input<C>>): PackedInput {
    const unknown = Object.keys(input).find((name) => !this.names.includes(name));
    if (unknown !== undefined) {
      throw new TypeError(`There is no control ${quote(unknown)}. The controls are: ${this.names.join(", ")}.`);
    }
    return this.names.map((name, at) => {
      const value: unknown = input[name] ?? 0;
      if (!this.isAxis[at]) return value ? 1 : 0;
      if (typeof value === "number" && !Number.isNaN(value)) return Math.round(clamp(value, -1, 1) * FULL_AXIS) + 0;
      throw new TypeError(`The axis ${quote(name)} must be a number, not ${quote(value)}.`);
    });
  }

  unpack(packed: PackedInput): Input<C> {
    const entries = this.names.map((name, at) => [name, this.isAxis[at] ? packed[at] / FULL_AXIS : packed[at] === 1]);
    return Object.fromEntries(entries);
  }

  /** Whether something from the network is what `pack` could have made. */
  accepts(raw: unknown): raw is PackedInput {
    if (!Array.isArray(raw) || raw.length !== this.names.length) return false;
    return this.isAxis.every((isAxis, at) => {
      const value = raw[at];
      if (!Number.isInteger(value) || Object.is(value, -0)) return false;
      return isAxis ? Math.abs(value) <= FULL_AXIS : value === 0 || value === 1;
    });
  }

  /** Two inputs that fall in one step. A press in either counts, so that no recorder is lost. */
  merge(earlier: PackedInput | undefined, later: PackedInput): PackedInput {
    return earlier ? later.map((value, at) => (this.isAxis[at] ? value : value | earlier[at])) : later;
  }
}

export const isSameInput = (a: PackedInput, b: PackedInput): boolean => a.every((value, at) => value === b[at]);
