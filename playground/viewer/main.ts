import { createWorld, SceneError, type World } from "gunnery";
import { bulletmlWith } from "gunnery/bulletml";
import type { WorldView } from "gunnery/three";
import { button, element, everyFrame, messageOf, onKey, showFailure, toggleButton } from "../shell/dom.ts";
import { Tuner, toolbar } from "../shell/toolbar.ts";
import { vector } from "../shell/vector.ts";
import { Viewport } from "../shell/viewport.ts";
import { Orbit } from "./orbit.ts";
import { drawScale } from "./scale.ts";
import { type Source, watchScene } from "./source.ts";
import { Subject } from "./subject.ts";

const LIGHTING = { from: vector(0.5, 0.8, 0.45), sun: "#fff4e4", sky: "#8a96bd", ground: "#4a4660" };

function problemsOf(error: unknown, file: string): string[] {
  if (!(error instanceof SceneError)) return [messageOf(error)];
  return error.problems.map(({ line, column, message }) => (line ? `${file}:${line}:${column}: ${message}` : message));
}

/** Plays one scene at a time. A broken one shows its problems over the last that worked. */
class Viewer {
  private readonly viewport: Viewport;
  private readonly orbit: Orbit;
  private readonly tuner = new Tuner();
  private readonly subject = new Subject();
  private readonly title = element("span");
  private readonly problems = element("section", { className: "card failure", role: "alert", hidden: true });
  private readonly warnings = element("pre", { className: "warnings", role: "status" });
  private showsHitboxes = false;
  private source: Source | undefined;
  private shown: { world: World; view: WorldView } | undefined;

  constructor(viewport: Viewport, root: HTMLElement) {
    this.viewport = viewport;
    this.orbit = new Orbit(viewport.surface);
    viewport.stage.light(LIGHTING);
    const restart = button("Restart", () => this.source && this.load(this.source));
    const hitboxes = toggleButton("Hitboxes", false, (isOn) => {
      this.showsHitboxes = isOn;
    });
    onKey("KeyR", () => restart.click());
    onKey("KeyV", () => this.subject.button.click());
    onKey("KeyH", () => hitboxes.click());
    onKey("KeyT", () => this.tuner.button.click());
    root.append(
      toolbar(this.title, restart, this.subject.button, hitboxes, this.tuner.button),
      this.warnings,
      this.tuner.container,
      this.problems,
    );
  }

  load(source: Source): void {
    this.source = source;
    this.title.textContent = source.name;
    document.title = `${source.name} · Gunnery`;
    try {
      if ("error" in source) throw new Error(source.error);
      this.show(createWorld(source.text, { plugins: [bulletmlWith(source.patterns ?? {})] }));
    } catch (error) {
      this.fail(`${source.name} did not load`, problemsOf(error, source.name));
    }
  }

  frame(seconds: number): void {
    if (!this.shown) return;
    const { world, view } = this.shown;
    try {
      world.advance(seconds);
    } catch (error) {
      world.paused = true;
      this.fail("The scene stopped", [messageOf(error)]);
    }
    view.debug = this.showsHitboxes;
    drawScale(this.viewport.render(this.orbit.frame(this.subject.sphere(world, view), seconds, this.viewport.aspect)));
  }

  private show(world: World): void {
    const last = this.shown;
    this.warnings.textContent = world.warnings.join("\n");
    const view = this.viewport.stage.show(world, { onError: (error) => this.warnings.append(`\n${messageOf(error)}`) });
    view.draw();
    this.shown = { world, view };
    this.problems.hidden = true;
    this.tuner.follow(world);
    this.subject.open(world, view);
    this.orbit.cut();
    window.playground = { world };
    last?.world.dispose();
  }

  private fail(heading: string, lines: string[]): void {
    this.problems.replaceChildren(element("h2", {}, heading), element("pre", {}, lines.join("\n")));
    this.problems.hidden = false;
  }
}

async function main(): Promise<void> {
  const root = element("main", { className: "screen" });
  document.body.append(root);
  // A scene names its models by paths that start in its own folder. The icon, which is fetched late, stays ours.
  for (const link of document.querySelectorAll<HTMLLinkElement>("link[rel=icon]")) link.setAttribute("href", link.href);
  document.head.append(element("base", { href: "scene/files/" }));
  const viewer = new Viewer(await Viewport.open(root), root);
  everyFrame((seconds) => viewer.frame(seconds));
  await watchScene((source) => viewer.load(source));
}

main().catch(showFailure);
