import { type Recording, SceneError, type World } from "gunnery";
import type { WorldView } from "gunnery/three";
import { button, element, messageOf, onKey, setText, toggleButton } from "../shell/dom.ts";
import { Tuner, toolbar } from "../shell/toolbar.ts";
import { vector } from "../shell/vector.ts";
import type { Viewport } from "../shell/viewport.ts";
import { type ReplayFile, recordLightly } from "../timeline/files.ts";
import { Reel } from "../timeline/reel.ts";
import { Timeline } from "../timeline/timeline.ts";
import { FileStatus } from "./file-status.ts";
import type { Handover } from "./handover.ts";
import { type Failure, Notice } from "./notice.ts";
import { isReplay, mainFileOf, receiveFiles, sourceOf } from "./opening.ts";
import { Orbit } from "./orbit.ts";
import { drawScale } from "./scale.ts";
import { saveChanges } from "./server.ts";
import type { Source } from "./source.ts";
import { Subject } from "./subject.ts";
import { type Draft, startWorld, Workbench } from "./workbench.ts";

const LIGHTING = { from: vector(0.5, 0.8, 0.45), sun: "#fff4e4", sky: "#8a96bd", ground: "#4a4660" };

function problemsOf(error: unknown, file: string): string[] {
  if (!(error instanceof SceneError)) return [messageOf(error)];
  return error.problems.map(({ line, column, message }) => (line ? `${file}:${line}:${column}: ${message}` : message));
}

/** Plays one scene or one replay at a time. A broken one shows its problems over the last that worked. */
export class Viewer {
  readonly workbench = new Workbench();
  private readonly viewport: Viewport;
  private readonly orbit: Orbit;
  private readonly tuner = new Tuner();
  private readonly subject = new Subject();
  private readonly timeline = new Timeline((id) => this.subject.follow(id));
  private readonly title = element("span");
  private readonly notice = new Notice();
  private readonly status = new FileStatus({ save: () => this.save(), discard: () => this.discard() });
  private readonly warnings = element("pre", { className: "warnings", role: "status" });
  private readonly rewind = button("Replay", () => this.toggleReplay());
  private readonly pickFile = receiveFiles((files) => this.open(files));
  private showsHitboxes = false;
  private source: Source | undefined;
  /** The last scene that loaded by itself, whether or not it does with its changes. */
  private draft: Draft | undefined;
  /** Why `source` is not running, if it is not. */
  private fault: Failure | undefined;
  /** The scene's own world, which waits while a replay is shown. */
  private live: { name: string; world: World; recording: Recording; draft: Draft } | undefined;
  private shown: { world: World; view: WorldView; reel: Reel | undefined; viewErrors: string[] } | undefined;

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
      element("div", { className: "notices" }, this.status.element, this.notice.element),
    );
  }

  get hasUnsavedChanges(): boolean {
    return this.workbench.hasChanges;
  }

  load(source: Source): void {
    const { name } = source;
    this.source = source;
    this.fault = undefined;
    let isSoundAlone = false;
    this.name(name);
    try {
      if ("error" in source) throw new Error(source.error);
      this.draft = this.workbench.draftOf(source);
      isSoundAlone = true;
      const world = startWorld(this.draft);
      this.live = { name, world, recording: recordLightly(world), draft: this.draft };
      this.show(name, world);
      this.notice.close();
    } catch (error) {
      const heading = isSoundAlone ? `${name} does not load with your changes` : `${name} did not load`;
      this.fault = { heading, lines: problemsOf(error, name) };
      this.notice.fail(this.fault);
    }
  }

  showConnection(isUp: boolean): void {
    this.status.showConnection(isUp);
  }

  async openReplay({ name, read }: ReplayFile): Promise<void> {
    try {
      const reel = new Reel(new Uint8Array(await read()));
      this.show(name, reel.replay.world, reel);
      this.notice.close();
    } catch (error) {
      this.notice.fail({ heading: `${name} did not open`, lines: [messageOf(error)] });
    }
  }

  askForReplay(): void {
    this.notice.askForReplay(this.pickFile);
  }

  handOver(): Handover {
    const reel = this.shown?.reel;
    const name = this.title.textContent ?? "";
    const replay = reel && { name, bytes: reel.bytes, step: reel.step, isPlaying: reel.isPlaying };
    return { drafts: this.workbench.store(), source: this.source, replay };
  }

  async resume({ source, replay }: Handover): Promise<void> {
    // The served file has just been read again, and may be newer.
    if (source && !("stamp" in source)) this.load(source);
    if (!replay) return;
    await this.openReplay({ name: replay.name, read: async () => replay.bytes });
    const reel = this.shown?.reel;
    if (!reel) return;
    reel.goTo(replay.step);
    reel.isPlaying = replay.isPlaying;
  }

  frame(seconds: number): void {
    this.status.refresh(this.shown?.reel ? undefined : this.draft);
    if (!this.shown) return;
    const { world, view, reel, viewErrors } = this.shown;
    try {
      (reel ?? world).advance(seconds);
    } catch (error) {
      world.paused = true;
      this.notice.fail({ heading: "The scene stopped", lines: [messageOf(error)] });
    }
    this.timeline.refresh();
    setText(this.warnings, [...world.warnings, ...viewErrors].join("\n"));
    view.debug = this.showsHitboxes;
    drawScale(this.viewport.render(this.orbit.frame(this.subject.sphere(world, view), seconds, this.viewport.aspect)));
  }

  private async open(files: File[]): Promise<void> {
    const file = mainFileOf(files);
    if (await isReplay(file)) await this.openReplay({ name: file.name, read: () => file.arrayBuffer() });
    else this.load(await sourceOf(file, files));
  }

  private restart(): void {
    if (this.shown?.reel) this.shown.reel.goTo(0);
    else if (this.source) this.load(this.source);
  }

  /** The file's reload then takes the saved changes off the list. */
  private async save(): Promise<void> {
    const { draft } = this;
    if (draft?.source.version === undefined) return;
    const { name, text, version } = draft.source;
    const changes = draft.tuning.changesIn(text);
    try {
      if (changes.length === 0) throw new Error("The scene has no place for these changes; the panel lists them.");
      await saveChanges(version, changes);
    } catch (error) {
      this.notice.fail({ heading: `${name} was not saved`, lines: [messageOf(error)] });
    }
  }

  private discard(): void {
    if (this.draft) this.draft.tuning.changes = [];
    this.restart();
  }

  private toggleReplay(): void {
    if (!this.live) return;
    const { name, world, recording } = this.live;
    if (!this.shown?.reel) {
      this.openReplay({ name: `${name.replace(/\.\w+$/, "")}.replay`, read: async () => recording.toBytes() });
      return;
    }
    this.show(name, world);
    if (this.fault) this.notice.fail(this.fault);
    else this.notice.close();
  }

  private show(name: string, world: World, reel?: Reel): void {
    this.name(name);
    const viewErrors: string[] = [];
    const view = this.viewport.stage.show(world, { onError: (error) => viewErrors.push(messageOf(error)) });
    view.draw();
    this.shown = { world, view, reel, viewErrors };
    Object.assign(this.rewind, { hidden: !this.live, ariaPressed: String(reel !== undefined) });
    this.timeline.show(reel, name);
    this.tuner.follow(world, { tuning: this.live?.draft.tuning, replay: reel?.replay });
    this.subject.open(world, view);
    this.orbit.cut();
    window.playground = { world };
  }

  private name(name: string): void {
    this.title.textContent = name;
    document.title = `${name} · Gunnery`;
  }
}
