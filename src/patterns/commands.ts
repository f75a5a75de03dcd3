import type { Simulation } from "../world/simulation.ts";
import { prepareTurn, wrap } from "./course.ts";
import { PatternLauncher } from "./launcher.ts";
import { AIM, NOWHERE, RELATIVE, SEQUENCE } from "./program.ts";
import type { Run } from "./run.ts";
import * as Row from "./threads.ts";
import { Threads } from "./threads.ts";

const DEFAULT_SPEED = 1;

/** What BulletML's commands do to the thread that is running. */
export class Commands {
  run!: Run;
  /** The starts of the thread's row, and of the row that holds its course. */
  at = 0;
  course = 0;
  // The operands of the next command. Hot paths pass numbers in fields, since V8 boxes a number that is an argument.
  value = 0;
  term = 0;

  private readonly threads: Threads;
  private readonly launcher: PatternLauncher;
  private hasDirection = false;
  private hasSpeed = false;

  constructor(sim: Simulation) {
    this.threads = sim.use(Threads);
    this.launcher = sim.use(PatternLauncher);
  }

  begin(run: Run, at: number, course: number): void {
    this.run = run;
    this.at = at;
    this.course = course;
    this.hasDirection = this.hasSpeed = false;
  }

  setShotDirection(type: number): void {
    this.resolveDirection(type);
    this.hasDirection = true;
  }

  setShotSpeed(type: number): void {
    this.resolveSpeed(type);
    this.hasSpeed = true;
  }

  /** Returns the thread that will run the bullet's routine, or -1. */
  fire(routine: number): number {
    const { threads, launcher, run, at } = this;
    const { course } = launcher;
    if (!this.hasDirection) {
      this.value = 0;
      this.resolveDirection(AIM);
    }
    if (!this.hasSpeed) threads.rows[at + Row.LAST_SPEED] = DEFAULT_SPEED;
    this.hasDirection = this.hasSpeed = false;
    course[Row.CHANNELS + Row.DIRECTION] = threads.rows[at + Row.LAST_DIRECTION];
    course[Row.CHANNELS + Row.SPEED] = threads.rows[at + Row.LAST_SPEED];
    if (!launcher.fire(run) || routine === NOWHERE) return -1;

    const thread = threads.start(run, run.program.routines[routine].address);
    const { rows } = threads;
    const row = thread * Row.ROW_LENGTH;
    rows[row + Row.INDEX] = course[Row.INDEX];
    rows[row + Row.LIFE] = course[Row.LIFE];
    for (let field = Row.CHANNELS; field < course.length; field++) rows[row + field] = course[field];
    threads.listBullet(thread);
    return thread;
  }

  changeDirection(type: number): void {
    const { rows } = this.threads;
    const { at, course } = this;
    wrap(rows, course + Row.CHANNELS + Row.DIRECTION);
    const from = rows[course + Row.CHANNELS + Row.DIRECTION];
    if (type === SEQUENCE) this.value = from + this.value * this.term;
    else {
      this.resolveDirection(type);
      const turn = rows[at + Row.LAST_DIRECTION] - from;
      this.value = from + (Math.abs(turn) < 180 ? turn : turn - 360 * Math.sign(turn));
    }
    this.startRamp(Row.DIRECTION);
    prepareTurn(rows, at, course);
  }

  changeSpeed(type: number): void {
    const { rows } = this.threads;
    if (type === SEQUENCE) this.value = rows[this.course + Row.CHANNELS + Row.SPEED] + this.value * this.term;
    else {
      this.resolveSpeed(type);
      this.value = rows[this.at + Row.LAST_SPEED];
    }
    this.startRamp(Row.SPEED);
  }

  accelerate(channel: number, type: number): void {
    const from = this.threads.rows[this.course + Row.CHANNELS + channel];
    if (type === SEQUENCE) this.value = from + this.value * this.term;
    else if (type === RELATIVE) this.value += from;
    this.startRamp(channel);
  }

  /** Makes `value` the direction that the next `sequence` adds to. The first `sequence` aims, whatever its value. */
  private resolveDirection(type: number): void {
    const { rows } = this.threads;
    const last = rows[this.at + Row.LAST_DIRECTION];
    let direction = this.value;
    if (type === RELATIVE) direction += rows[this.course + Row.CHANNELS + Row.DIRECTION];
    else if (type === SEQUENCE && !Number.isNaN(last)) direction += last;
    else if (type === SEQUENCE || type === AIM) {
      this.launcher.findAim(this.run);
      direction = this.launcher.aim + (type === AIM ? direction : 0);
    }
    rows[this.at + Row.LAST_DIRECTION] = direction;
    wrap(rows, this.at + Row.LAST_DIRECTION);
  }

  private resolveSpeed(type: number): void {
    const { rows } = this.threads;
    const last = rows[this.at + Row.LAST_SPEED];
    let speed = this.value;
    if (type === RELATIVE) speed += rows[this.course + Row.CHANNELS + Row.SPEED];
    else if (type === SEQUENCE) speed = Number.isNaN(last) ? DEFAULT_SPEED : speed + last;
    rows[this.at + Row.LAST_SPEED] = speed;
  }

  /** Takes a channel to `value` over `term` ticks, from the next one on. */
  private startRamp(channel: number): void {
    const { rows } = this.threads;
    const { at, value, term } = this;
    const ramp = at + Row.RAMPS + channel * Row.RAMP_LENGTH;
    rows[ramp + Row.LEFT] = term + rows[at + Row.SLEEP];
    rows[ramp + Row.SLOPE] = term > 0 ? (value - rows[this.course + Row.CHANNELS + channel]) / term : 0;
    rows[ramp + Row.GOAL] = value;
    rows[at + Row.CHANGING] |= 1 << channel;
  }
}
