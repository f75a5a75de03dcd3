import { createWorld, type Entity, predictPath, type World } from "gunnery";
import { type Controls, IDLE } from "../../shell/controls.ts";
import { entityNamed, viewOf } from "../../shell/entities.ts";
import type { Match, Outcome } from "../../shell/game.ts";
import { clamp, heading, type Vector } from "../../shell/vector.ts";
import { Aiming } from "./aiming.ts";
import { COURSE_SCENE, Course } from "./course.ts";
import { HOLES, type Hole } from "./holes.ts";

export const ROCKS_A_HOLE = 12;
export const ROCKS_TO_SINK = 3;
/** Shorter than a whole shot: the last stretch is the player's to judge. */
const PREVIEW_SECONDS = 3.5;
const SECONDS_BETWEEN_HOLES = 1.5;
const INTERVALS = { min: 0.25, max: 4 };

export class GolfMatch implements Match {
  readonly world: World;
  readonly chute: Entity;
  aiming = new Aiming();
  /** Of this hole. */
  sunk = 0;
  launched = 0;
  private readonly holes: readonly Hole[];
  private holeIndex = 0;
  private course: Course;
  private strokes = 0;
  private secondsSinceSunk = 0;
  private wasPressed = false;

  constructor(seed: number, holes = HOLES) {
    this.holes = holes;
    this.world = createWorld(COURSE_SCENE, { seed, strict: true });
    this.chute = entityNamed(this.world, "Chute");
    this.course = new Course(this.world, this.hole);
    this.world.on("massdriver.launched", () => {
      this.strokes++;
      if (++this.launched === ROCKS_A_HOLE) this.setRunning(false);
    });
    this.world.on("capture.entered", () => {
      if (++this.sunk === ROCKS_TO_SINK) this.setRunning(false);
    });
    this.placeChute();
  }

  get hole(): Hole {
    return this.holes[this.holeIndex];
  }

  get isRunning(): boolean {
    return viewOf(this.chute, "MassDriver").active;
  }

  get isSunk(): boolean {
    return this.sunk >= ROCKS_TO_SINK;
  }

  step(controls: Controls, dt: number): void {
    const before = this.aiming.shot;
    this.aiming.adjust(controls, dt);
    // Written only on a change, which leaves the tune panel free to set the chute too.
    if (JSON.stringify(before) !== JSON.stringify(this.aiming.shot)) this.placeChute();
    const driver = viewOf(this.chute, "MassDriver");
    if (controls.dial)
      driver.interval = clamp(driver.interval * 0.3 ** (controls.dial * dt), INTERVALS.min, INTERVALS.max);

    const isPressed = controls.fire || (controls.boost && controls.pointer !== undefined);
    if (isPressed && !this.wasPressed && !this.isSunk && this.launched < ROCKS_A_HOLE) this.setRunning(!this.isRunning);
    this.wasPressed = isPressed;

    if (this.isSunk) this.secondsSinceSunk += dt;
    if (this.secondsSinceSunk > SECONDS_BETWEEN_HOLES && this.hole !== this.holes.at(-1)) this.nextHole();
    if (this.outcome()) this.course.stopMoons();
    else this.course.moveMoons(dt);
  }

  preview(): readonly Vector[] {
    return predictPath(this.world, this.chute.id, PREVIEW_SECONDS);
  }

  autopilot(): Controls {
    return this.aiming.controlsToward(this.hole.solution) ?? { ...IDLE, fire: !this.isRunning };
  }

  outcome(): Outcome | undefined {
    if (this.isSunk) {
      const isOver = this.hole === this.holes.at(-1) && this.secondsSinceSunk > SECONDS_BETWEEN_HOLES;
      const best = this.holes.length * ROCKS_TO_SINK;
      return isOver
        ? { won: true, summary: `You went round in ${this.strokes} rocks. A perfect round takes ${best}.` }
        : undefined;
    }
    if (this.launched < ROCKS_A_HOLE || this.world.getEntitiesByTag("rock").length > 0) return undefined;
    return { won: false, summary: `You ran out of rocks on hole ${this.holeIndex + 1}, ${this.hole.name}.` };
  }

  readouts(): Record<string, string> {
    return {
      Hole: `${this.holeIndex + 1} / ${this.holes.length}`,
      Sunk: `${Math.min(this.sunk, ROCKS_TO_SINK)} / ${ROCKS_TO_SINK}`,
      Rocks: String(ROCKS_A_HOLE - this.launched),
      Interval: `${viewOf(this.chute, "MassDriver").interval.toFixed(2)} s`,
      Strokes: String(this.strokes),
    };
  }

  private setRunning(active: boolean): void {
    this.world.emit("massdriver.active.set", { driverId: this.chute.id, active });
  }

  private placeChute(): void {
    const { z, yaw, speed } = this.aiming.shot;
    viewOf(this.chute, "Transform6DOF").z = z;
    Object.assign(viewOf(this.chute, "MassDriver"), { direction: heading(yaw), speed });
  }

  private nextHole(): void {
    this.course.clear();
    this.holeIndex++;
    this.course = new Course(this.world, this.hole);
    this.aiming = new Aiming();
    this.sunk = this.launched = this.secondsSinceSunk = 0;
    this.placeChute();
  }
}
