import { createWorld, type Recording, SceneError, type World } from "gunnery";
import { bulletmlWith } from "gunnery/bulletml";
import type { WorldView } from "gunnery/three";
import { button, element, messageOf, onKey, toggleButton } from "../shell/dom.ts";
import { Tuner, toolbar } from "../shell/toolbar.ts";
import { vector } from "../shell/vector.ts";
import type { Viewport } from "../shell/viewport.ts";
import { type ReplayFile, receiveFiles, recordLightly } from "../timeline/files.ts";
import { Reel } from "../timeline/reel.ts";
import { Timeline } from "../timeline/timeline.ts";
import { Orbit } from "./orbit.ts";
import { drawScale } from "./scale.ts";
import type { Source } from "./source.ts";
import { Subject } from "./subject.ts";

const LIGHTING = { from: vector(0.5, 0.8, 0.45), sun: "#fff4e4", sky: "#8a96bd", ground: "#4a4660" };

function problemsOf(error: unknown, file: string): string[] {
  if (!(error instanceof SceneError)) return [messageOf(error)];
  return error.problems.map(({ line, column, message }) => (line ? `${file}:${line}:${column}: ${message}` : message));
}

/** Plays one scene or one replay at a time. A broken one shows its problems over the last that worked. */
export class Viewer {
  private readonly viewport: Viewport;
  private readonly orbit: Orbit;
  private readonly tuner = new Tuner();
  private readonly subject = new Subject();
  private readonly timeline = new Timeline((id) => this.subject.follow(id));
  private readonly title = element("span");
  private readonly notice = element("section", { hidden: true });
  private readonly warnings = element("pre", { className: "warnings", role: "status" });
  private readonly rewind = button("Replay", () => this.toggleReplay());
  private readonly pickFile = receiveFiles((file) => this.openReplay(file));
  private showsHitboxes = false;
  private source: Source | undefined;
  /** The scene's own world, which waits while a replay is shown. */
  private live: { name: string; world: World; recording: Recording } | undefined;
  private shown: { world: World; view: WorldView; reel: Reel | undefined } | undefined;

  constructor(viewport: Viewport, root: HTMLElement) {
    this.viewport = viewport;
    this.orbit = new Orbit(viewport.surface);
    viewport.stage.light(LIGHTING);
    const restart = button("Restart", () => this.restart());
    const hitboxes = toggleButton("Hitboxes", false, (isOn) => {
      this.showsHitboxes = isOn;
    });
    const keys = { R: restart, V: this.subject.button, H: hitboxes, T: this.tuner.button, P: this.rewind };
    for (const [key, control] of Object.entries(keys)) onKey(`Key${key}`, () => control.click());
    this.rewind.hidden = true;
    root.append(
      toolbar(this.title, ...Object.values(keys), button("Open…", this.pickFile)),
      this.warnings,
      this.timeline.element,
      this.tuner.container,
      this.notice,
    );
  }

  load(source: Source): void {
    this.source = source;
    this.name(source.name);
    try {
      if ("error" in source) throw new Error(source.error);
      const world = createWorld(source.text, { plugins: [bulletmlWith(source.patterns ?? {})] });
      this.live = { name: source.name, world, recording: recordLightly(world) };
      this.show(source.name, world);
    } catch (error) {
      this.fail(`${source.name} did not load`, problemsOf(error, source.name));
    }
  }

  async openReplay({ name, read }: ReplayFile): Promise<void> {
    try {
      const reel = new Reel(new Uint8Array(await read()));
      this.show(name, reel.replay.world, reel);
    } catch (error) {
      this.fail(`${name} did not open`, [messageOf(error)]);
    }
  }

  askForReplay(): void {
    const command = element("code", {}, "gunnery run SCENE --record FILE");
    const hint = element("p", {}, "Drop one here. Your game can record one, and so can ", command, ".");
    const content = [element("h2", {}, "Watch a replay"), hint, button("Choose a file", this.pickFile, "primary")];
    this.notify("invitation", null, content);
  }

  frame(seconds: number): void {
    if (!this.shown) return;
    const { world, view, reel } = this.shown;
    try {
      (reel ?? world).advance(seconds);
    } catch (error) {
      world.paused = true;
      this.fail("The scene stopped", [messageOf(error)]);
    }
    this.timeline.refresh();
    view.debug = this.showsHitboxes;
    drawScale(this.viewport.render(this.orbit.frame(this.subject.sphere(world, view), seconds, this.viewport.aspect)));
  }

  private restart(): void {
    if (this.shown?.reel) this.shown.reel.goTo(0);
    else if (this.source) this.load(this.source);
  }

  private toggleReplay(): void {
    if (!this.live) return;
    const { name, world, recording } = this.live;
    if (this.shown?.reel) this.show(name, world);
    else this.openReplay({ name: `${name.replace(/\.\w+$/, "")}.replay`, read: async () => recording.toBytes() });
  }

  private show(name: string, world: World, reel?: Reel): void {
    this.name(name);
    this.warnings.textContent = world.warnings.join("\n");
    const view = this.viewport.stage.show(world, { onError: (error) => this.warnings.append(`\n${messageOf(error)}`) });
    view.draw();
    this.shown = { world, view, reel };
    this.notice.hidden = true;
    Object.assign(this.rewind, { hidden: !this.live, ariaPressed: String(reel !== undefined) });
    this.timeline.show(reel, name);
    this.tuner.follow(world);
    this.subject.open(world, view);
    this.orbit.cut();
    window.playground = { world };
  }

  private name(name: string): void {
    this.title.textContent = name;
    document.title = `${name} · Gunnery`;
  }

  private fail(heading: string, lines: string[]): void {
    this.notify("failure", "alert", [element("h2", {}, heading), element("pre", {}, lines.join("\n"))]);
  }

  private notify(kind: string, role: string | null, content: HTMLElement[]): void {
    Object.assign(this.notice, { className: `card ${kind}`, role, hidden: false }).replaceChildren(...content);
  }
}
