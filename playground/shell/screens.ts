import { button, element } from "./dom.ts";
import type { Game } from "./game.ts";
import type { Session } from "./session.ts";

function helpTable(game: Game): HTMLElement {
  const row = (tag: "th" | "td", cells: readonly string[]) =>
    element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  const heads = row("th", ["", "Keyboard", "Mouse", "Gamepad"]);
  return element("table", {}, heads, ...game.help.map((cells) => row("td", cells)));
}

/** The card over the game: its title in the attract mode, the result at the end, and nothing during play. */
export function cardFor(game: Game, session: Session, start: () => void): HTMLElement[] {
  const { phase, outcome } = session;
  if (phase === "playing") return [];
  const play = button(phase === "attract" ? "Play" : "Play again", start, "primary");
  const prompt = element("p", { className: "prompt" }, play, "or press Enter, or Start on a gamepad");
  const content =
    phase === "attract"
      ? [element("h2", {}, game.title), element("p", {}, game.goal), helpTable(game)]
      : [element("h2", {}, phase === "won" ? "You win" : "Game over"), element("p", {}, outcome?.summary ?? "")];
  return [element("section", { className: `card ${phase}` }, ...content, prompt)];
}

export class Scoreboard {
  readonly element = element("dl", { className: "scoreboard" });
  private shown = "";

  show(readouts: Record<string, string>): void {
    const text = JSON.stringify(readouts);
    if (text === this.shown) return;
    this.shown = text;
    const entries = Object.entries(readouts).map(([label, value]) =>
      element("div", {}, element("dt", {}, label), element("dd", {}, value)),
    );
    this.element.replaceChildren(...entries);
  }
}
