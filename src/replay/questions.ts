import { SeamProbe } from "../flight/seams.ts";
import type { Segment } from "../space/contact.ts";
import { Digest, toHex } from "../state/digest.ts";

/**
 * Names the questions of one step by what they ask. A game's world skips those that it knows to be misses, and a
 * replay's does not, so their numbers would not agree.
 */
export class Questions {
  private readonly digest = new Digest();
  private readonly counts = new Map<string, number>();
  private asked = 0;

  clear(): void {
    if (this.counts.size > 0) this.counts.clear();
    this.asked = 0;
  }

  /** A level may answer the same question in two ways, so a repeat has a name of its own. */
  nameOf({ from, delta, ownRadius, start }: Segment): string {
    const { digest } = this;
    const name = toHex(
      digest.sum(() => {
        digest.number(from.x).number(from.y).number(from.z).number(start);
        digest.number(delta.x).number(delta.y).number(delta.z).number(ownRadius);
      }),
    );
    const count = this.counts.get(name) ?? 0;
    this.counts.set(name, count + 1);
    return count === 0 ? name : `${name}+${count}`;
  }

  /** Version 1 of the format numbered them, and had no probes of seams. */
  numberOf(segment: Segment): number {
    return segment instanceof SeamProbe ? -1 : this.asked++;
  }
}
