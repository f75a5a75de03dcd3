import { button, element } from "./dom.ts";
import type { AnyGame, Note } from "./game.ts";
import type { Session } from "./session.ts";

function helpTable(game: AnyGame): HTMLElement {
  const row = (tag: "th" | "td", cells: readonly string[]) =>
    element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  const heads = row("th", ["", "Keyboard", "Mouse", "Gamepad"]);
  return element("table", {}, heads, ...game.help.map((cells) => row("td", cells)));
}

/** The card over the game: its title in the attract mode, the result at the end, and nothing during play. */
export function cardFor(game: AnyGame, session: Session, start: () => void): HTMLElement[] {
  const { phase, outcome } = session;
  if (phase === "playing") return [];
  const play = button(phase === "attract" ? "Play" : "Play again", start, "primary");
  const prompt = element(
    "p",
    { className: "prompt" },
    play,
    element("span", {}, "or press Enter, or Start on a gamepad"),
  );
  const hint = element("p", { className: "touch-hint" }, game.touch.hint);
  const content =
    phase === "attract"
      ? [element("h2", {}, game.title), element("p", {}, game.goal), helpTable(game), hint]
      : [element("h2", {}, phase === "won" ? "You win" : "Game over"), element("p", {}, outcome?.summary ?? "")];
  return [element("section", { className: `card ${phase}` }, ...content, prompt)];
}

const entriesOf = (values: Record<string, string>): HTMLElement[] =>
  Object.entries(values).map(([label, value]) =>
    element("div", {}, element("dt", {}, label), element("dd", {}, value)),
  );

/** An element that is given its content in every frame, and is rebuilt only when that changes. */
class Display<Content> {
  readonly element: HTMLElement;
  private readonly build: (content: Content) => HTMLElement[];
  private shown = "";

  constructor(container: HTMLElement, build: (content: Content) => HTMLElement[]) {
    this.element = container;
    this.build = build;
  }

  show(content: Content): void {
    const text = JSON.stringify(content);
    if (text === this.shown) return;
    this.shown = text;
    this.element.replaceChildren(...this.build(content));
  }
}

export class Scoreboard extends Display<Record<string, string>> {
  constructor() {
    super(element("dl", { className: "scoreboard" }), entriesOf);
  }
}

export class Noteboard extends Display<Note | undefined> {
  constructor() {
    super(element("aside", { className: "note" }), (note) =>
      note
        ? [element("h3", {}, note.title), element("p", {}, note.text), element("dl", {}, ...entriesOf(note.details))]
        : [],
    );
  }
}
