import { button, element, onKey } from "../../../shell/dom.ts";
import { CARDS, topRankOf, type UpgradeName } from "../armoury.ts";
import type { LanternMatch } from "../match.ts";
import type { Offer } from "../offer.ts";
import { iconOf } from "./sheet.ts";
import "./cards.css";

const pips = (name: UpgradeName, rank: number): string => "◆".repeat(rank) + "◇".repeat(topRankOf(name) - rank);

/** The page's part of the game: the cards of a new level, and the row of what has been taken. */
export class Cards {
  readonly element: HTMLElement;
  private readonly offer = element("div", { className: "offer", role: "group", ariaLabel: "Upgrades" });
  private readonly taken = element("div", { className: "taken" });
  private buttons: HTMLButtonElement[] = [];
  private shownOffer: Offer | undefined;
  private shownRanks = "";

  constructor() {
    this.element = element("div", { className: "lantern" }, this.taken, this.offer);
    for (const nth of [0, 1, 2]) onKey(`Digit${nth + 1}`, () => this.buttons[nth]?.click());
  }

  show(match: LanternMatch): void {
    const offer = match.world.paused ? match.offer : undefined;
    if (offer !== this.shownOffer) {
      this.shownOffer = offer;
      this.buttons = offer?.cards.map((name, nth) => this.createCard(match, name, nth)) ?? [];
      this.offer.replaceChildren(...(offer ? [element("h3", {}, `Level ${match.level}`)] : []), ...this.buttons);
    }
    for (const [nth, card] of this.buttons.entries()) card.classList.toggle("marked", nth === offer?.marked);

    const ranks = [...match.armoury.ranks];
    if (String(ranks) === this.shownRanks) return;
    this.shownRanks = String(ranks);
    this.taken.replaceChildren(
      ...ranks.map(([name, rank]) => element("span", { title: CARDS[name].title }, iconOf(name), String(rank))),
    );
  }

  private createCard(match: LanternMatch, name: UpgradeName, nth: number): HTMLButtonElement {
    const { title, texts, weapon } = CARDS[name];
    const rank = match.armoury.rankOf(name);
    const card = button("", () => match.pick(nth));
    card.append(
      iconOf(name),
      element("strong", {}, title, element("small", {}, weapon && rank === 0 ? "New weapon" : pips(name, rank + 1))),
      element("span", {}, texts[Math.min(rank, texts.length - 1)]),
      element("kbd", { ariaHidden: "true" }, String(nth + 1)),
    );
    return card;
  }
}
