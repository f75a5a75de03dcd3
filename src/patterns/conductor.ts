import type { Launcher } from "../launchers/launcher.ts";
import { keyOf } from "../math/random.ts";
import { Vec3 } from "../math/vector.ts";
import { IN_PLAY, MOVES } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { Motion } from "../world/motion.ts";
import type { Simulation } from "../world/simulation.ts";
import { STEP_EDGE } from "../world/timing.ts";
import {
  adoptVelocity,
  advanceChanges,
  directionOf,
  face,
  isSteeredFromOutside,
  setDirection,
  steer,
} from "./course.ts";
import { PatternEvents } from "./events.ts";
import { Interpreter } from "./interpreter.ts";
import { PatternLauncher } from "./launcher.ts";
import { Library } from "./library.ts";
import { NOWHERE } from "./program.ts";
import { copySettings, type PatternRecord, Run } from "./run.ts";
import * as Row from "./threads.ts";
import { Threads } from "./threads.ts";

/** Gives each emitter and each bullet its turn in a tick. */
export class Conductor {
  /** The run of each emitter that has begun one. */
  readonly runs = new Map<Handle, Run>();

  private readonly sim: Simulation;
  private readonly threads: Threads;
  private readonly interpreter: Interpreter;
  private readonly launcher: PatternLauncher;
  private readonly motion = new Motion();
  private readonly forward = new Vec3();
  /** Its threads must outlast the turn, even if its own shot takes its emitter's slot. */
  private playing: Run | undefined = undefined;
  private tick = 0;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.threads = sim.use(Threads);
    this.interpreter = new Interpreter(sim);
    this.launcher = sim.use(PatternLauncher);
  }

  tickEmitter(launcher: Launcher<PatternRecord>): void {
    const { sim, threads, interpreter } = this;
    const { entity: emitter, record: pattern } = launcher;
    const isYetToEnter = sim.store.columns.since[emitter.index] > sim.time + sim.instant + STEP_EDGE;
    if (isYetToEnter || !launcher.isAskedAt(sim.instant)) return;
    // A plain pull is one tick. Under a Trigger it lasts until something is fired.
    pattern.isPulled = false;
    if (pattern.bulletml === "") return;
    const run = this.runs.get(emitter) ?? this.begin(emitter, pattern);
    if (run.tops.length === 0 && pattern.loop && !run.hasFailed) this.startTops(run, emitter);
    if (run.tops.length === 0) return;

    const course = run.tops[0] * Row.ROW_LENGTH;
    run.readSettings(this.tick);
    this.followEmitter(run, emitter, course);
    this.launcher.takeEmitter(launcher);
    interpreter.hasVanished = false;
    let isSteering = false;
    let isOver = true;
    this.playing = run;
    for (let top = 0; top < run.tops.length && !run.hasFailed; top++) {
      const thread = run.tops[top];
      const at = thread * Row.ROW_LENGTH;
      isSteering ||= threads.rows[at + Row.CHANGING] !== 0;
      advanceChanges(threads.rows, at, course);
      if (--threads.rows[at + Row.SLEEP] <= 0) interpreter.resume(run, thread, course);
      isOver &&= this.hasEnded(at);
    }
    this.playing = undefined;
    if (!emitter.active) {
      this.endTops(run);
      return;
    }
    if (isSteering && sim.store.flags[emitter.index] & MOVES) steer(threads.rows, course, sim.store.columns, run);
    if (!isOver && !interpreter.hasVanished && !run.hasFailed) return;
    this.endTops(run);
    sim.events.raise(PatternEvents.ENDED, { emitterId: run.emitterId });
  }

  /** Ends a tick by running the first `count` bullets; those after them were fired in this tick. */
  tickBullets(count: number): void {
    const { threads } = this;
    let kept = 0;
    for (let place = 0; place < count; place++) {
      const thread = threads.bullets[place];
      if (this.tickBullet(thread)) threads.bullets[kept++] = thread;
      else threads.free(thread);
    }
    this.tick++;
    if (kept === count) return;
    threads.bullets.copyWithin(kept, count, threads.bulletCount);
    threads.bulletCount -= count - kept;
  }

  /** Ends an emitter's run, if it has one. The bullets go on with the props as they are now. */
  part(emitter: Handle): void {
    const run = this.runs.get(emitter);
    if (!run) return;
    this.runs.delete(emitter);
    run.settings = copySettings(run.settings);
    if (run !== this.playing) this.endTops(run);
  }

  /** A thread stays listed until the next tick, even if its bullet is spent or its pattern was stopped. */
  isRunning(thread: number): boolean {
    return this.isInPlay(thread * Row.ROW_LENGTH) && !this.threads.runs[thread]?.hasFailed;
  }

  hasRunningBullets(): boolean {
    const { bullets, bulletCount } = this.threads;
    for (let place = bulletCount - 1; place >= 0; place--) if (this.isRunning(bullets[place])) return true;
    return false;
  }

  /** Whether the life that a thread steers is still in play. */
  private isInPlay(at: number): boolean {
    const { rows } = this.threads;
    const { flags, columns } = this.sim.store;
    const index = rows[at + Row.INDEX] | 0;
    return (flags[index] & IN_PLAY) !== 0 && columns.life[index] === rows[at + Row.LIFE];
  }

  /** Returns whether the thread has more to do. */
  private tickBullet(thread: number): boolean {
    const { rows } = this.threads;
    const at = thread * Row.ROW_LENGTH;
    if (!this.isInPlay(at)) return false;
    const isDue = --rows[at + Row.SLEEP] <= 0 && rows[at + Row.ADDRESS] !== NOWHERE;
    const changing = rows[at + Row.CHANGING] | 0;
    if (!isDue && changing === 0) return true;

    const run = this.threads.runs[thread] as Run;
    if (run.hasFailed) return false;
    run.readSettings(this.tick);
    const { columns } = this.sim.store;
    if (isSteeredFromOutside(rows, at, columns)) adoptVelocity(rows, at, columns, run);
    if (changing !== 0) {
      advanceChanges(rows, at, at);
      steer(rows, at, columns, run);
      if (changing & (1 << Row.DIRECTION)) face(rows, at, columns);
    }
    return (!isDue || this.wakeBullet(run, thread)) && !this.hasEnded(at);
  }

  /** Returns false if it vanished. */
  private wakeBullet(run: Run, thread: number): boolean {
    const { interpreter } = this;
    const at = thread * Row.ROW_LENGTH;
    const index = this.threads.rows[at + Row.INDEX] | 0;
    this.launcher.takeBullet(index);
    interpreter.hasVanished = false;
    interpreter.resume(run, thread, at);
    if (interpreter.hasVanished && this.isInPlay(at)) this.sim.entities.remove(index, "vanished");
    return !interpreter.hasVanished;
  }

  private hasEnded(at: number): boolean {
    const { rows } = this.threads;
    return rows[at + Row.ADDRESS] === NOWHERE && rows[at + Row.CHANGING] === 0;
  }

  private begin(emitter: Handle, pattern: PatternRecord): Run {
    const { sim } = this;
    const run = new Run(sim.use(Library).compiled(pattern.bulletml), emitter.id, pattern.file, pattern);
    run.key = keyOf(pattern.seed === undefined ? `${sim.seed}/${emitter.id}/pattern` : String(pattern.seed));
    this.runs.set(emitter, run);
    this.startTops(run, emitter);
    return run;
  }

  private startTops(run: Run, emitter: Handle): void {
    const { threads } = this;
    for (const address of run.program.tops) run.tops.push(threads.start(run, address));
    threads.rows[run.tops[0] * Row.ROW_LENGTH + Row.INDEX] = emitter.index;
    run.facingX = Number.NaN;
  }

  private endTops(run: Run): void {
    while (run.tops.length > 0) this.threads.free(run.tops.pop() as number);
  }

  /** An emitter's direction is the way that it moves or, while it stands still, the way that it is turned to face. */
  private followEmitter(run: Run, emitter: Handle, course: number): void {
    const { rows } = this.threads;
    const { columns } = this.sim.store;
    if (isSteeredFromOutside(rows, course, columns)) adoptVelocity(rows, course, columns, run);
    const { x, z } = this.motion.load(columns, emitter.index).forward(this.forward);
    if ((x !== run.facingX || z !== run.facingZ) && rows[course + Row.CHANNELS + Row.SPEED] === 0) {
      rows[course + Row.CHANNELS + Row.DIRECTION] = directionOf(x, z);
      setDirection(rows, course);
    }
    run.facingX = x;
    run.facingZ = z;
  }
}
