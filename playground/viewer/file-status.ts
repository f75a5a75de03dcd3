import { button, element, setText } from "../shell/dom.ts";
import type { Draft } from "./workbench.ts";

/** Says where the picture and the scene's file part: changes that are not saved, and a server that has stopped. */
export class FileStatus {
  readonly element = element("div", { className: "file-status", ariaLive: "polite" });
  private readonly count = element("span");
  private readonly save: HTMLButtonElement;
  private readonly unsaved: HTMLElement;
  private readonly stopped = element(
    "p",
    { className: "stopped", hidden: true },
    "gunnery play has stopped, so saves do not reload this page. To go on, start it again with ",
    element("code", {}, `--port ${location.port}`),
  );

  constructor({ save, discard }: { save(): Promise<void>; discard(): void }) {
    const saveOnce = async (): Promise<void> => {
      this.save.disabled = true;
      await save();
      this.save.disabled = false;
    };
    this.save = button("Save to file", saveOnce, "chip");
    const choices = element("span", { className: "choices" }, this.save, button("Discard", discard, "chip"));
    this.unsaved = element("p", { hidden: true }, this.count, choices);
    this.element.append(this.stopped, this.unsaved);
  }

  showConnection(isUp: boolean): void {
    this.stopped.hidden = isUp;
  }

  /** Call once a frame. */
  refresh(draft: Draft | undefined): void {
    const count = draft?.tuning.changes.length ?? 0;
    this.unsaved.hidden = count === 0;
    this.save.hidden = draft?.source.version === undefined;
    setText(this.count, `${count} ${count === 1 ? "change is" : "changes are"} not in ${draft?.source.name}`);
  }
}
