import { button, element, messageOf } from "./dom.ts";
import type { FileKind, GameFile } from "./game.ts";
import { xmlTextOf } from "./xml.ts";

/** Takes a file that is dropped on the page or picked. A bad one shows its problems, and changes nothing. */
export class FileTray {
  readonly element = element("div", { className: "tray" });
  private readonly kind: FileKind;
  private readonly use: (file: GameFile | undefined) => void;
  private readonly problems = element("section", { className: "card failure", role: "alert", hidden: true });
  private readonly eject = button("", () => this.accept(undefined));
  private readonly open: HTMLButtonElement;
  /** The file that is being checked. A later one takes its place. */
  private pending: File | undefined;

  constructor(kind: FileKind, use: (file: GameFile | undefined) => void) {
    this.kind = kind;
    this.use = use;
    this.eject.hidden = true;
    const picker = element("input", { type: "file", accept: kind.accept, hidden: true });
    picker.onchange = () => {
      void this.read(picker.files?.[0]);
      // So that the same file, once mended, can be picked again.
      picker.value = "";
    };
    this.open = button("", () => picker.click());
    this.setPending(undefined);
    const hint = element("p", {}, "or drop one anywhere on the page");
    this.element.append(element("div", { className: "slot" }, this.eject, this.open, hint, picker), this.problems);

    for (const name of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(name, (event) => {
        event.preventDefault();
        this.element.classList.toggle("hovered", name === "dragover");
        if (name === "drop") void this.read(event.dataTransfer?.files[0]);
      });
    }
  }

  fail(heading: string, lines: readonly string[]): void {
    const close = button("Close", () => {
      this.problems.hidden = true;
    });
    this.problems.replaceChildren(element("h2", {}, heading), element("pre", {}, lines.join("\n")), close);
    this.problems.hidden = false;
  }

  private async read(given: File | undefined): Promise<void> {
    if (!given) return;
    this.setPending(given);
    const { file, problems } = await this.check(given);
    if (this.pending !== given) return;
    this.setPending(undefined);
    if (problems.length > 0) this.fail(`${given.name} did not load`, problems);
    else this.accept(file);
  }

  private async check(given: File): Promise<{ file?: GameFile; problems: string[] }> {
    try {
      const file = { name: given.name, text: await xmlTextOf(given) };
      return { file, problems: await this.kind.problemsOf(file) };
    } catch (error) {
      return { problems: [messageOf(error)] };
    }
  }

  private setPending(file: File | undefined): void {
    this.pending = file;
    this.open.textContent = file ? `Checking ${file.name}…` : `Open ${this.kind.label}…`;
  }

  private accept(file: GameFile | undefined): void {
    this.problems.hidden = true;
    Object.assign(this.eject, { hidden: !file, textContent: `Put away ${file?.name}` });
    this.use(file);
  }
}
