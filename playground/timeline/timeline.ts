import { button, element, onKey, setText } from "../shell/dom.ts";
import { download } from "./files.ts";
import type { Death, Reel } from "./reel.ts";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
/** Seconds before a death from which its mark plays. */
const LEAD_IN = 1;
/** More marks than this would only merge into a bar. */
const MOST_MARKS = 300;

/** The bar under a replay: a slider with a mark for each death, and the buttons of a player. */
export class Timeline {
  readonly element = element("footer", { className: "timeline", ariaLabel: "Timeline", hidden: true });
  private readonly play = button("", () => this.togglePlay(), "play");
  private readonly slider = element("input", { type: "range", min: "0", ariaLabel: "Step" });
  private readonly marks = element("div", { className: "marks" });
  private readonly clock = element("span", { className: "clock" });
  private readonly speed = element("select", { ariaLabel: "Speed" });
  private readonly doubts = element("p", { className: "doubts", role: "status" });
  private readonly follow: (entityId: string) => void;
  private reel: Reel | undefined;
  private name = "";

  /** `follow` turns the camera to an entity. */
  constructor(follow: (entityId: string) => void) {
    this.follow = follow;
    const { slider, speed } = this;
    const back = Object.assign(
      button("‹", () => this.stepBy(-1)),
      { ariaLabel: "Step back", title: "Step back (,)" },
    );
    const on = Object.assign(
      button("›", () => this.stepBy(1)),
      { ariaLabel: "Step on", title: "Step on (.)" },
    );
    const save = button("Save", () => this.reel && download(this.name, this.reel.bytes));
    const track = element("div", { className: "track" }, slider, this.marks);
    speed.append(...SPEEDS.map((factor) => new Option(`${factor}×`, String(factor))));
    this.element.append(this.doubts, this.play, back, on, track, this.clock, speed, save);

    slider.addEventListener("input", () => this.stopAt(slider.valueAsNumber));
    // A control that kept the focus would keep the keys too.
    slider.addEventListener("pointerup", () => slider.blur());
    speed.addEventListener("change", () => {
      if (this.reel) this.reel.replay.world.timeScale = Number(speed.value);
      speed.blur();
    });
    onKey("Space", () => this.togglePlay());
    onKey("Comma", () => this.stepBy(-1));
    onKey("Period", () => this.stepBy(1));
  }

  /** `name` is for the file that Save writes. With no reel, the bar is hidden. */
  show(reel: Reel | undefined, name = ""): void {
    this.reel = reel;
    this.name = name;
    this.element.hidden = !reel;
    this.slider.max = String(reel?.replay.steps ?? 0);
    this.marks.replaceChildren();
  }

  /** Call once a frame. */
  refresh(): void {
    const { reel, slider, marks, speed } = this;
    if (!reel) return;
    const { elapsed, duration, step, steps, world } = reel.replay;
    slider.valueAsNumber = reel.step;
    slider.ariaValueText = `${elapsed.toFixed(2)} seconds`;
    slider.style.setProperty("--played", String(step / (steps || 1)));
    if (document.activeElement !== speed) speed.value = String(world.timeScale);
    setText(this.play, reel.isPlaying ? "Pause" : "Play");
    setText(this.clock, `${elapsed.toFixed(2)} / ${duration.toFixed(2)} s · step ${step}`);
    setText(this.doubts, reel.doubts.join(" "));
    marks.append(...reel.deaths.slice(marks.childElementCount, MOST_MARKS).map((death) => this.markOf(death, reel)));
  }

  private markOf({ step, entityId, killerId }: Death, reel: Reel): HTMLElement {
    const mark = button("", () => {
      reel.goTo(step - LEAD_IN * reel.replay.world.hz);
      reel.isPlaying = true;
      this.follow(entityId);
    });
    mark.title = mark.ariaLabel = killerId ? `${killerId} kills ${entityId}` : `${entityId} dies`;
    mark.style.left = `${(100 * step) / reel.replay.steps}%`;
    return mark;
  }

  private togglePlay(): void {
    if (this.reel) this.reel.isPlaying = !this.reel.isPlaying;
  }

  private stepBy(steps: number): void {
    if (this.reel) this.stopAt(this.reel.step + steps);
  }

  private stopAt(step: number): void {
    if (!this.reel) return;
    this.reel.isPlaying = false;
    this.reel.goTo(step);
  }
}
