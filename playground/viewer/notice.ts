import { button, element, onKey } from "../shell/dom.ts";

export interface Failure {
  heading: string;
  lines: string[];
}

/** The card over the picture. */
export class Notice {
  readonly element = element("section", { hidden: true });

  constructor() {
    onKey("Escape", () => this.element.role === "alert" && this.close());
  }

  fail({ heading, lines }: Failure): void {
    const close = button("Close", () => this.close(), "chip");
    this.show("failure", "alert", [element("h2", {}, heading), element("pre", {}, lines.join("\n")), close]);
  }

  askForReplay(pickFile: () => void): void {
    const command = element("code", {}, "gunnery run SCENE --record FILE");
    const hint = element("p", {}, "Drop one here. Your game can record one, and so can ", command, ".");
    const choose = button("Choose a file", pickFile, "primary");
    this.show("invitation", null, [element("h2", {}, "Watch a replay"), hint, choose]);
  }

  close(): void {
    this.element.hidden = true;
  }

  private show(kind: string, role: string | null, content: HTMLElement[]): void {
    Object.assign(this.element, { className: `card ${kind}`, role, hidden: false }).replaceChildren(...content);
  }
}
