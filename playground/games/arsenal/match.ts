import { createWorld, type Entity, SceneLoader, type World } from "gunnery";
import { type Controls, IDLE } from "../../shell/controls.ts";
import { entityNamed, isAlive, viewOf } from "../../shell/entities.ts";
import type { Match, Note, Outcome } from "../../shell/game.ts";
import { type Drill, quotesOf, sceneOf } from "./drill.ts";
import { DRILLS } from "./drills.ts";
import { Gunlayer } from "./gunlayer.ts";

export const SECONDS_ALLOWED = 180;
const SECONDS_BETWEEN_DRILLS = 1.8;
const SWAY_RATE = 1.1;

const RANGE = {
  Emplacement: { tags: ["player"], components: { Transform6DOF: {} } },
  Ground: {
    components: {
      Transform6DOF: { y: -1 },
      Obstacle: { halfWidth: 400, halfDepth: 150, halfHeight: 1 },
      Renderable: { opacity: 0 },
    },
  },
};

/** One drill stands on the range at a time: a scene that is loaded into the running world, and taken out again. */
export class ArsenalMatch implements Match {
  readonly world: World;
  readonly cleared = new Set<Drill>();
  chosen = 0;
  gunlayer: Gunlayer;
  private seconds = 0;
  private secondsEmpty = 0;
  private lastDial = 0;

  constructor(seed: number) {
    this.world = createWorld(RANGE, { seed, strict: true });
    this.gunlayer = this.setUp();
  }

  get drill(): Drill {
    return DRILLS[this.chosen];
  }

  get targets(): Entity[] {
    return this.world.getEntitiesByTag("target").filter(isAlive);
  }

  choose(index: number): void {
    const { world } = this;
    for (const leftover of [...Object.keys(sceneOf(this.drill)), ...world.getEntitiesByTag("debris")]) {
      world.removeEntity(leftover);
    }
    this.chosen = (index + DRILLS.length) % DRILLS.length;
    this.secondsEmpty = 0;
    this.gunlayer = this.setUp();
  }

  isDone(index: number): boolean {
    return this.cleared.has(DRILLS[index]);
  }

  step(controls: Controls, dt: number): void {
    const dial = Math.sign(controls.dial);
    if (dial !== 0 && dial !== this.lastDial) this.choose(this.chosen + dial);
    this.lastDial = dial;
    this.seconds += dt;
    this.swayTargets();
    const { targets } = this;
    if (targets.length === 0) this.moveOn(dt);
    this.gunlayer.work(this.outcome() ? IDLE : controls, this.targets, dt);
  }

  autopilot(): Controls {
    const [target] = this.targets;
    return target ? this.gunlayer.controlsFor(target) : IDLE;
  }

  outcome(): Outcome | undefined {
    const { size } = this.cleared;
    if (size === DRILLS.length) return { won: true, summary: `All ${size} drills, in ${this.seconds.toFixed(1)} s.` };
    if (this.seconds < SECONDS_ALLOWED) return undefined;
    return { won: false, summary: `Time ran out with ${size} of ${DRILLS.length} drills cleared.` };
  }

  readouts(): Record<string, string> {
    return {
      Time: String(Math.max(0, Math.ceil(SECONDS_ALLOWED - this.seconds))),
      Drills: `${this.cleared.size} / ${DRILLS.length}`,
      Targets: String(this.targets.length),
    };
  }

  note(): Note {
    return { title: this.drill.title, text: this.drill.lesson, details: quotesOf(this.drill) };
  }

  private setUp(): Gunlayer {
    SceneLoader.load(this.world, sceneOf(this.drill));
    return new Gunlayer(this.world, this.drill);
  }

  private swayTargets(): void {
    this.drill.targets.forEach(({ sway }, index) => {
      if (!sway) return;
      const phase = SWAY_RATE * this.seconds + 2 * index;
      const velocity = { vx: sway * Math.cos(phase), vy: 0.4 * sway * Math.cos(2 * phase) };
      Object.assign(viewOf(entityNamed(this.world, `Target${index}`), "Velocity6DOF"), velocity);
    });
  }

  /** After a pause to watch the wreckage, sets up the next drill that is still to do. */
  private moveOn(dt: number): void {
    if (this.secondsEmpty === 0) this.world.emit("drill.cleared");
    this.cleared.add(this.drill);
    this.secondsEmpty += dt;
    if (this.secondsEmpty < SECONDS_BETWEEN_DRILLS) return;
    const toDo = DRILLS.flatMap((drill, index) => (this.cleared.has(drill) ? [] : [index]));
    this.choose(toDo.find((index) => index > this.chosen) ?? toDo[0]);
  }
}
