import { InvalidArgumentError, Option } from "commander";
import { SETTINGS } from "../lab/settings.ts";
import { figure } from "./terminal.ts";

function numberThat(isAcceptable: (value: number) => boolean, expectation: string): (text: string) => number {
  return (text) => {
    if (text.trim() === "" || !isAcceptable(Number(text))) throw new InvalidArgumentError(`Give ${expectation}.`);
    return Number(text);
  };
}

export function numberFrom(min: number, max: number): (text: string) => number {
  return numberThat((value) => value >= min && value <= max, `a number from ${figure(min)} to ${figure(max)}`);
}

export function wholeNumberFrom(min: number, max: number): (text: string) => number {
  const isAcceptable = (value: number): boolean => Number.isInteger(value) && value >= min && value <= max;
  return numberThat(isAcceptable, `a whole number from ${figure(min)} to ${figure(max)}`);
}

export function hzOption(): Option {
  const { min, max, default: usual } = SETTINGS.hz;
  return new Option("--hz <rate>", "steps in a simulated second").argParser(numberFrom(min, max)).default(usual);
}

export function strictOption(): Option {
  return new Option("--strict", "treat warnings as errors");
}
