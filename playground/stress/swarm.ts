import { createWorld, type Entity, type World } from "gunnery";
import { swarmScene } from "../../bench/support/scenes.mjs";
import { planSwarm, ROUND_LIFE, STEP } from "../../bench/support/workload.mjs";
import { entityNamed, positionOf, viewOf } from "../shell/entities.ts";
import { length } from "../shell/vector.ts";
import { Samples } from "./samples.ts";

export interface SwarmSettings {
  readonly ships: number;
  readonly rounds: number;
  readonly kernel: boolean;
}

/** Up to this many rounds are drawn at full strength. More are dimmed, or they would be one sheet of light. */
const BRIGHT_ROUNDS = 20_000;
const SHIPS_HERDED_A_STEP = 10;

/** The benchmark's swarm, and how long its steps take. */
export class Swarm {
  readonly world: World;
  /** Half the side of the cube that the ships start in. */
  readonly halfSide: number;
  /** The one that starts nearest to the middle comes first. */
  readonly ships: readonly Entity[];
  readonly stepMs = new Samples();
  readonly hits = new Samples();
  private hitsInStep = 0;
  private herded = 0;

  constructor(settings: SwarmSettings) {
    const plan = planSwarm(settings);
    this.halfSide = plan.halfSide;
    this.world = createWorld(swarmScene(plan), { seed: 1, strict: true, kernel: settings.kernel });
    this.world.on("bullet.hit", () => this.hitsInStep++);
    const opacity = Math.min(1, (BRIGHT_ROUNDS / settings.rounds) ** 0.55);
    entityNamed(this.world, "Bullets").add("Renderable", { shape: "tracer", r: 1, g: 0.45, b: 0.12, sz: 0.4, opacity });
    this.ships = this.world.query(["Parts"]).sort((a, b) => length(positionOf(a)) - length(positionOf(b)));
    for (const ship of this.ships) ship.add("Renderable", { shape: "kilrathi" });
  }

  get inFlight(): number {
    return this.world.pools.find(({ name }) => name === "Bullets")?.inPlay ?? 0;
  }

  /** Until the first rounds expire, fewer are in flight than were asked for. */
  get isFilling(): boolean {
    return this.world.time < ROUND_LIFE;
  }

  /** Takes at most one step, so that a machine that cannot keep up slows the swarm and not the page. */
  advance(seconds: number): void {
    const start = performance.now();
    if (this.world.advance(Math.min(seconds, STEP)) === 0) return;
    const elapsed = performance.now() - start;
    if (!this.isFilling) {
      this.stepMs.add(elapsed);
      this.hits.add(this.hitsInStep);
    }
    this.hitsInStep = 0;
    for (let turn = 0; turn < SHIPS_HERDED_A_STEP; turn++) this.herd(this.ships[this.herded++ % this.ships.length]);
  }

  /** The benchmark is over in seconds. Left for minutes, its ships would drift apart and the work would dwindle. */
  private herd(ship: Entity): void {
    const [place, velocity] = [positionOf(ship), viewOf(ship, "Velocity6DOF")];
    for (const axis of ["x", "y", "z"] as const) {
      if (Math.abs(place[axis]) > this.halfSide && place[axis] * velocity[`v${axis}`] > 0) velocity[`v${axis}`] *= -1;
    }
  }
}
