import type { CoreSystem } from "../world/system.ts";
import type { Moment } from "./format.ts";

/**
 * Follows a step from one built-in system to the next. Listeners and users' systems all run in the gaps between them,
 * so naming the gap says when an input came, with none of the game's code there.
 */
export class Moments {
  now: Moment = null;
  private readonly runs = new Map<string, number>();

  beginStep(): void {
    this.runs.clear();
    this.now = ["", 0];
  }

  afterSystem({ name, isUsers }: CoreSystem): void {
    if (isUsers) return;
    const nth = (this.runs.get(name) ?? 0) + 1;
    this.runs.set(name, nth);
    this.now = [name, nth];
  }

  endStep(): void {
    this.now = null;
  }

  hasCome(moment: Moment): boolean {
    if (moment === null) return true;
    return this.now !== null && (this.runs.get(moment[0]) ?? 0) >= moment[1];
  }
}
