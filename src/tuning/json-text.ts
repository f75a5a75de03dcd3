// Edits to JSON text that leave its comments, layout and line endings alone. jsonc-parser's own `modify` reformats the
// lines that it touches, and drops the comments beside what it removes.
import { createScanner, type Node, parse, parseTree } from "jsonc-parser";
import { parseText } from "../scene/text.ts";
import { plainCopy } from "../scene/typing.ts";
import { isObject } from "../schema/names.ts";
import { Report } from "../schema/problems.ts";

/** Takes a value's text, or undefined if it is absent, and gives the same. */
export type Edit = (text: string | undefined) => string | undefined;

const endOf = ({ offset, length }: Node): number => offset + length;
const splice = (text: string, from: number, to: number, inserted = ""): string =>
  text.slice(0, from) + inserted + text.slice(to);

/** The plain copy has every character in its place, so the tree's offsets hold for the text itself. */
const treeOf = (text: string): Node => parseTree(plainCopy(text), [], { allowTrailingComma: true }) as Node;

export const readValue = (text: string): unknown => parseText(text, () => new Report().root);

/** JSON on one line, spaced as people write it. */
export function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.entries(value).map(([key, inner]) => `${JSON.stringify(key)}: ${inline(inner)}`);
  return members.length === 0 ? "{}" : `{ ${members.join(", ")} }`;
}

/** The comments, commas, line breaks and braces that follow a place, up to the next property. */
function* tokensAfter(text: string, place: number): Generator<{ at: number; token: string }> {
  const plain = plainCopy(text);
  const scanner = createScanner(plain);
  scanner.setPosition(place);
  while (scanner.getPosition() < plain.length) {
    scanner.scan();
    const at = scanner.getTokenOffset();
    if (plain[at] === '"') return;
    yield { at, token: plain.slice(at, scanner.getPosition()) };
  }
}

/** The text of a JSON object. Each edit gives a new text. */
export class ObjectText {
  readonly #text: string;
  readonly #root: Node;
  readonly #properties = new Map<string, Node>();

  /** Text that holds anything but an object has no keys. */
  constructor(text: string) {
    this.#text = text;
    this.#root = treeOf(text);
    for (const property of this.isObject ? (this.#root.children ?? []) : []) {
      this.#properties.set(parse(this.#slice((property.children as Node[])[0])), property);
    }
  }

  get isObject(): boolean {
    return this.#root?.type === "object";
  }

  get keys(): string[] {
    return [...this.#properties.keys()];
  }

  get(key: string): string | undefined {
    const value = this.#properties.get(key)?.children?.[1];
    return value && this.#slice(value);
  }

  edit(key: string, edit: Edit): string {
    const property = this.#properties.get(key);
    const edited = edit(this.get(key));
    if (!property) return edited === undefined ? this.#text : this.#append(`${JSON.stringify(key)}: ${edited}`);
    if (edited === undefined) return this.#remove(property);
    return splice(this.#text, (property.children as Node[])[1].offset, endOf(property), edited);
  }

  #slice(node: Node): string {
    return this.#text.slice(node.offset, endOf(node));
  }

  /** The line break and indentation before a property that begins a line. */
  #leadOf({ offset }: Node): string | undefined {
    const before = this.#text.slice(0, offset);
    return /(\r\n|\r|\n)[^\r\n]*$/.exec(before.slice(before.trimEnd().length))?.[0];
  }

  #append(member: string): string {
    const text = this.#text;
    const last = this.#root.children?.at(-1);
    const inside = this.#root.offset + 1;
    if (!last) return splice(text, inside, inside, text[inside] === "}" ? ` ${member} ` : ` ${member}`);
    const end = endOf(last);
    const lead = this.#leadOf(last);
    let hasComma = false;
    for (const { at, token } of lead === undefined ? [] : tokensAfter(text, end)) {
      hasComma ||= token === ",";
      if (token === "}") break;
      if (!/^[\r\n]/.test(token)) continue;
      // After any comment on the last line, which is about the property before.
      return splice(splice(text, at, at, `${lead}${member}${hasComma ? "," : ""}`), end, end, hasComma ? "" : ",");
    }
    return splice(text, end, end, `, ${member}`);
  }

  #remove(property: Node): string {
    const siblings = this.#root.children as Node[];
    const commaAfter = (node: Node | undefined): number | undefined =>
      node && [...tokensAfter(this.#text, endOf(node))].find(({ token }) => token === ",")?.at;
    const comma = commaAfter(property) ?? commaAfter(siblings[siblings.indexOf(property) - 1]);
    const isAloneOnLine = /^,?[ \t]*[\r\n]/.test(this.#text.slice(endOf(property)));
    const gap = (isAloneOnLine && this.#leadOf(property)) || (this.#text[property.offset - 1] === " " ? " " : "");
    const cuts = [
      [property.offset - gap.length, endOf(property)],
      ...(comma === undefined ? [] : [[comma, comma + 1]]),
    ];
    return cuts.sort(([a], [b]) => b - a).reduce((text, [from, to]) => splice(text, from, to), this.#text);
  }
}

/** The text with another value in it. Whatever inside it keeps its value also keeps its spelling and its comments. */
export function rewritten(text: string | undefined, value: unknown): string | undefined {
  if (value === undefined) return undefined;
  if (text === undefined) return inline(value);
  const former = readValue(text);
  if (inline(former) === inline(value)) return text;
  if (isObject(former) && isObject(value)) {
    const members = new Map(Object.entries(value));
    return [...new Set([...members.keys(), ...Object.keys(former)])].reduce(
      (result, key) => new ObjectText(result).edit(key, (inner) => rewritten(inner, members.get(key))),
      text,
    );
  }
  if (!Array.isArray(former) || !Array.isArray(value) || former.length !== value.length) return inline(value);
  return (treeOf(text).children as Node[]).reduceRight((result, item, at) => {
    return splice(result, item.offset, endOf(item), rewritten(text.slice(item.offset, endOf(item)), value[at]));
  }, text);
}
