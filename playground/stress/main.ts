import { createWorld } from "gunnery";
import { button, element, everyFrame, onKey, showFailure, toggleButton } from "../shell/dom.ts";
import { drawnPose } from "../shell/entities.ts";
import { Scoreboard } from "../shell/screens.ts";
import { toolbar } from "../shell/toolbar.ts";
import { ORIGIN, vector } from "../shell/vector.ts";
import { Viewport } from "../shell/viewport.ts";
import { Orbit, type Sphere } from "../viewer/orbit.ts";
import { drawChart } from "./chart.ts";
import { Dial, whole } from "./dials.ts";
import { Samples } from "./samples.ts";
import { Swarm, type SwarmSettings } from "./swarm.ts";

const ROUNDS = [256, 1000, 3000, 10_000, 30_000, 100_000, 200_000, 300_000, 500_000, 750_000, 1_000_000];
/** With fewer, a million rounds would pass the limit on one gun's shots a second. */
const SHIPS = [100, 200, 500, 1000];
const LIGHTING = { from: vector(0.5, 0.8, 0.45), sun: "#fff4e4", sky: "#a8b4dd", ground: "#6a6080" };

const tenths = (value: number, unit = ""): string => (Number.isNaN(value) ? "…" : value.toFixed(1) + unit);
const milliseconds = (value: number): string => tenths(value, " ms");

const isOn = (toggle: HTMLElement): boolean => toggle.ariaPressed === "true";

class StressPage {
  private readonly viewport: Viewport;
  private readonly orbit: Orbit;
  private readonly scoreboard = new Scoreboard();
  private readonly ride = toggleButton("Ride a ship", false, () => {});
  private readonly rounds: Dial;
  private readonly ships: Dial;
  private readonly kernel: HTMLElement;
  private readonly drawing: HTMLElement;
  private swarm: Swarm;
  private drawMs = new Samples();

  constructor(viewport: Viewport, root: HTMLElement) {
    const query = new URLSearchParams(location.search);
    const restart = () => {
      this.swarm = new Swarm(this.settings);
      this.show();
    };
    this.viewport = viewport;
    this.orbit = new Orbit(viewport.surface);
    this.rounds = new Dial("Rounds", ROUNDS, Number(query.get("rounds")) || 100_000, restart);
    this.ships = new Dial("Ships", SHIPS, Number(query.get("ships")) || 1000, restart);
    this.kernel = toggleButton("WebAssembly kernel", query.get("kernel") !== "false", restart);
    this.drawing = toggleButton("Draw the swarm", query.get("draw") !== "false", () => this.show());
    this.swarm = new Swarm(this.settings);
    this.show();
    viewport.stage.light(LIGHTING);
    onKey("KeyR", restart);
    onKey("KeyK", () => this.kernel.click());
    onKey("KeyD", () => this.drawing.click());
    onKey("KeyV", () => this.ride.click());
    root.append(
      toolbar("Stress test", button("Restart", restart), this.ride),
      this.scoreboard.element,
      element(
        "section",
        { className: "card dials" },
        this.rounds.element,
        this.ships.element,
        element("div", {}, this.kernel, this.drawing),
      ),
    );
  }

  frame(seconds: number): void {
    const { swarm, viewport } = this;
    swarm.advance(seconds);
    const camera = this.orbit.frame(this.subject(), seconds, viewport.aspect);
    const start = performance.now();
    const overlay = viewport.render(camera);
    if (!swarm.isFilling) this.drawMs.add(performance.now() - start);
    drawChart(overlay, swarm.stepMs);
    this.scoreboard.show({
      "In flight": whole(swarm.inFlight),
      "Median step": milliseconds(swarm.stepMs.median),
      "Slowest step": milliseconds(swarm.stepMs.most),
      Draw: milliseconds(this.drawMs.median),
      "Hits a step": tenths(swarm.hits.mean),
      Kernel: swarm.world.kernel,
    });
  }

  private subject(): Sphere {
    const { world, halfSide, ships } = this.swarm;
    if (!isOn(this.ride)) return { center: ORIGIN, radius: 1.25 * halfSide };
    return { center: drawnPose(world, ships[0]), radius: 10, isLocked: true };
  }

  private get settings(): SwarmSettings {
    return { rounds: this.rounds.value, ships: this.ships.value, kernel: isOn(this.kernel) };
  }

  private show(): void {
    const { world } = this.swarm;
    const draw = isOn(this.drawing);
    // Sparks listen to every hit, which would be counted in the step.
    this.viewport.stage.show(draw ? world : createWorld({}), { effects: false });
    this.drawMs = new Samples();
    window.playground = { world };
    // So that the link to the other renderer, and a reload, keep the settings.
    const address = new URL(location.href);
    for (const [name, value] of Object.entries({ ...this.settings, draw })) address.searchParams.set(name, `${value}`);
    history.replaceState(null, "", address);
  }
}

async function main(): Promise<void> {
  const root = element("main", { className: "screen stress" });
  document.body.append(root);
  const page = new StressPage(await Viewport.open(root), root);
  everyFrame((seconds) => page.frame(seconds));
}

main().catch(showFailure);
