// Checks a pattern's XML against BulletML's grammar, and gives a tree that holds only what has a meaning.
import { type XmlElement, XmlText } from "@rgrove/parse-xml";
import { matchName, suggest } from "../schema/names.ts";
import { quote } from "../schema/problems.ts";
import { PATTERN_LIMITS } from "./limits.ts";
import { isElement, type Source } from "./source.ts";

export interface Element {
  readonly name: string;
  readonly offset: number;
  readonly label: string | undefined;
  readonly type: string | undefined;
  readonly children: readonly Element[];
  /** Its expression, if it is of a kind that holds one. */
  readonly text: string;
}

interface Rule {
  /** Children that may come any number of times. */
  many?: readonly string[];
  /** Children that may come once. Names that are listed together are alternatives. */
  once?: readonly (readonly string[])[];
  /** As `once`, but they must come. */
  needs?: readonly (readonly string[])[];
  types?: readonly string[];
  label?: "optional" | "required";
  isExpression?: boolean;
}

const COMMANDS = "repeat fire fireRef changeSpeed changeDirection accel wait vanish action actionRef".split(" ");
const COURSE = [["direction"], ["speed"]];
const REFERENCE: Rule = { many: ["param"], label: "required" };
const NUMBER: Rule = { isExpression: true };
const SPEED: Rule = { isExpression: true, types: ["absolute", "relative", "sequence"] };

const GRAMMAR: Record<string, Rule> = {
  bulletml: { many: ["action", "bullet", "fire"], types: ["none", "vertical", "horizontal"] },
  action: { many: COMMANDS, label: "optional" },
  bullet: { once: COURSE, many: ["action", "actionRef"], label: "optional" },
  fire: { once: COURSE, needs: [["bullet", "bulletRef"]], label: "optional" },
  repeat: { needs: [["times"]], many: COMMANDS },
  changeDirection: { needs: [["direction"], ["term"]] },
  changeSpeed: { needs: [["speed"], ["term"]] },
  accel: { once: [["horizontal"], ["vertical"]], needs: [["term"]] },
  vanish: {},
  actionRef: REFERENCE,
  bulletRef: REFERENCE,
  fireRef: REFERENCE,
  direction: { isExpression: true, types: ["aim", "absolute", "relative", "sequence"] },
  speed: SPEED,
  horizontal: SPEED,
  vertical: SPEED,
  wait: NUMBER,
  term: NUMBER,
  times: NUMBER,
  param: NUMBER,
};
const NAMES = Object.keys(GRAMMAR);

const localName = (xml: XmlElement): string => xml.name.slice(xml.name.indexOf(":") + 1);

function readAttributes(xml: XmlElement, name: string, source: Source): Pick<Element, "label" | "type"> {
  const rule = GRAMMAR[name];
  let label: string | undefined;
  let type: string | undefined;
  for (const [key, value] of Object.entries(xml.attributes)) {
    if (rule.label && matchName(key, ["label"])) label = value.trim();
    else if (rule.types && matchName(key, ["type"])) {
      type = matchName(value, rule.types);
      const fault = `the type of <${name}> must be one of ${rule.types.join(", ")}, not ${quote(value)}`;
      if (!type) source.error(xml.start, fault + suggest(value, rule.types));
    } else if (key !== "xmlns" && !key.includes(":")) {
      source.warn(xml.start, `<${name}> has no attribute ${quote(key)}`);
    }
  }
  if (rule.label === "required" && label === undefined) source.error(xml.start, `<${name}> needs a label`);
  return { label, type };
}

function readElement(xml: XmlElement, name: string, source: Source, depth: number, within?: string): Element {
  const { many = [], once = [], needs = [], isExpression } = GRAMMAR[name];
  const { label, type } = readAttributes(xml, name, source);
  const children: Element[] = [];
  const has = (group: readonly string[]): boolean => children.some((child) => group.includes(child.name));
  for (const node of xml.children) {
    if (node instanceof XmlText && !isExpression && node.text.trim() !== "") {
      source.warn(xml.start, `the text ${quote(node.text.trim())} in <${name}> is ignored`);
    }
    if (!isElement(node)) continue;
    const inner = matchName(localName(node), NAMES);
    const group = [...once, ...needs].find((names) => names.includes(inner ?? ""));
    if (!inner) source.error(node.start, `BulletML has no <${node.name}>${suggest(localName(node), NAMES)}`);
    else if (!group && !many.includes(inner)) source.error(node.start, `<${inner}> cannot be inside <${name}>`);
    else if (group && has(group)) source.warn(node.start, `<${inner}> is ignored: this <${name}> has one already`);
    else if (depth < PATTERN_LIMITS.nesting)
      children.push(readElement(node, inner, source, depth + 1, label ?? within));
    else source.error(node.start, `${quote(label ?? within ?? name)} nests past the limit of ${depth} levels`);
  }
  for (const group of name === "repeat" ? [...needs, COMMANDS] : needs) {
    const wanted = group === COMMANDS ? "<action> or <actionRef>" : `<${group.join("> or <")}>`;
    if (!has(group)) source.error(xml.start, `<${name}> needs ${wanted}`);
  }
  return { name, offset: xml.start, label, type, children, text: isExpression ? xml.text : "" };
}

export function readDocument(source: Source): Element | undefined {
  const root = source.parse();
  if (!root) return undefined;
  if (matchName(localName(root), ["bulletml"])) return readElement(root, "bulletml", source, 1);
  return source.error(root.start, `the root element must be <bulletml>, not <${root.name}>`);
}
