import type { Controls } from "../../shell/controls.ts";
import type { UpgradeName } from "./armoury.ts";

/** So that a dash which was meant for the horde takes no card. */
const SECONDS_TO_READ = 0.6;

/** The cards of one level, while the player chooses. */
export class Offer {
  readonly cards: readonly UpgradeName[];
  marked = 0;
  private seconds = 0;
  /** The stick must come back to rest before it moves the mark. */
  private isTilted = true;

  constructor(cards: readonly UpgradeName[]) {
    this.cards = cards;
  }

  /** Moves the mark by key or stick, and says whether the marked card is taken. */
  browse({ moveX, moveY, aimX, aimY, fire }: Controls, seconds: number): boolean {
    const way = Math.sign(Math.round(moveX + aimX - moveY - aimY));
    if (!this.isTilted) this.marked = (this.marked + way + this.cards.length) % this.cards.length;
    this.isTilted = way !== 0;
    this.seconds += seconds;
    return fire && this.seconds > SECONDS_TO_READ;
  }
}
