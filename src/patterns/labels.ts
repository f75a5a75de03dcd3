import { suggest } from "../schema/names.ts";
import { quote } from "../schema/problems.ts";
import type { Element } from "./document.ts";
import type { Source } from "./source.ts";

/** What references can name. Actions, bullets and fires each have labels of their own, at any depth. */
export class Labels {
  private readonly source: Source;
  private readonly byKind = new Map(["action", "bullet", "fire"].map((kind) => [kind, new Map<string, Element>()]));

  constructor(root: Element, source: Source) {
    this.source = source;
    this.gather(root);
  }

  resolve({ name, label, offset }: Element): Element | undefined {
    const kind = name.slice(0, -"Ref".length);
    const known = this.byKind.get(kind) as Map<string, Element>;
    if (label === undefined) return undefined;
    if (known.has(label) || this.source.isFull) return known.get(label);
    return this.source.error(offset, `no <${kind}> has the label ${quote(label)}${suggest(label, known.keys())}`);
  }

  private gather(element: Element): void {
    const { name, label, offset } = element;
    const known = this.byKind.get(name);
    if (known && label !== undefined) {
      if (known.has(label)) this.reportRepeat(name, label, offset);
      known.set(label, element);
    }
    for (const child of element.children) this.gather(child);
  }

  private reportRepeat(kind: string, label: string, offset: number): void {
    if (label.includes("\uFFFD")) this.source.error(offset, "this label cannot be read; save the file again as UTF-8");
    else this.source.warn(offset, `another <${kind}> has the label ${quote(label)}; references mean the last`);
  }
}
