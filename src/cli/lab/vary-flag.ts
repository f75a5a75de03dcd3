import { InvalidArgumentError } from "commander";

export type Vary = Record<string, unknown[]>;

/** A value runs to the next comma that is outside quotes and brackets. */
function splitValues(text: string): string[] {
  const values = [""];
  let depth = 0;
  for (const [piece] of text.matchAll(/"(?:[^"\\]|\\.)*"|./gs)) {
    depth += Number(piece === "[" || piece === "{") - Number(piece === "]" || piece === "}");
    if (piece === "," && depth === 0) values.push("");
    else values[values.length - 1] += piece;
  }
  return values.map((value) => value.trim());
}

/** JSON, or else a number as people type it, such as .5, or else a bare word. */
function readValue(text: string): unknown {
  if (Number.isFinite(Number(text))) return Number(text);
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Reads one `--vary ID.Component.prop=a,b,c`, and adds it to those before. */
export function addVary(text: string, before: Vary = {}): Vary {
  const [, given, list] = /^(.*?\.[^.]*?)=(.*)$/s.exec(text) ?? /^(.+?)=(.*)$/s.exec(text) ?? [];
  const values = splitValues(list ?? "");
  if (values.includes(""))
    throw new InvalidArgumentError("Give a path and its values: Blue.MachineGun.fireRate=6,9,12");
  const path = given.trim();
  if (Object.hasOwn(before, path)) throw new InvalidArgumentError("This path is varied twice; list its values once.");
  return { ...before, [path]: values.map(readValue) };
}
