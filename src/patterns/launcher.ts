import { Candidates } from "../aiming/candidates.ts";
import { BulletComponent } from "../features/bullet.ts";
import { Present } from "../flight/present.ts";
import type { Launcher } from "../launchers/launcher.ts";
import { Shot } from "../launchers/shot.ts";
import { RenderableComponent } from "../looks/renderable.ts";
import { Vec3 } from "../math/vector.ts";
import { sourceOf } from "../space/sides.ts";
import { Draft } from "../world/draft.ts";
import { type Pool, PoolComponent } from "../world/pool.ts";
import type { Simulation } from "../world/simulation.ts";
import { NO_SOURCE } from "../world/source.ts";
import { DOWN, directionOf, face, setDirection, steer } from "./course.ts";
import { PatternEvents } from "./events.ts";
import type { PatternRecord, Run } from "./run.ts";
import * as Row from "./threads.ts";

function ownBullets(): Draft {
  const draft = Draft.of(PoolComponent, { size: 4096 })
    .with(BulletComponent, { lifetime: 10 })
    .with(RenderableComponent, { shape: "sphere", sx: 0.6, sy: 0.6, sz: 0.6, r: 1, g: 0.35, b: 0.7, glow: true });
  draft.tags.push("bullet");
  return draft;
}

export function poolNamed({ pools }: Simulation, name: string): Pool | undefined {
  return name === "" ? pools.own("pattern.bullet", ownBullets) : pools.named(name);
}

/** Aims and fires for the emitter or the bullet whose commands are running. */
export class PatternLauncher {
  /** The course of the next shot, laid out as a thread's row. */
  readonly course = new Float64Array(Row.SEEN_VZ + 1);
  /** What `findAim` found. */
  aim = DOWN;

  private readonly sim: Simulation;
  private readonly shot: Shot;
  private readonly targets: Candidates;
  // Kept from the start of the turn, since a full pool may take a bullet's own slot for one that it fires.
  private readonly position = new Vec3();
  private source = NO_SOURCE;
  private emitter: Launcher<PatternRecord> | undefined = undefined;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.shot = sim.use(Shot);
    this.targets = new Candidates(sim);
    this.targets.nearby.isFromAbove = true;
  }

  takeEmitter(emitter: Launcher<PatternRecord>): void {
    this.emitter = emitter;
    this.position.copy(this.sim.use(Present).of(emitter.entity.index).position);
  }

  takeBullet(index: number): void {
    const { columns, sources } = this.sim.store;
    this.emitter = undefined;
    this.source = sources[index];
    this.position.x = columns.x[index];
    this.position.y = columns.y[index];
    this.position.z = columns.z[index];
  }

  /** Sets `aim` at the nearest target as seen from above, or straight down the screen if there is none. */
  findAim(run: Run): void {
    const { x, z } = this.sim.store.columns;
    const { position, emitter, targets } = this;
    const { targetTag } = run.settings;
    const target = targets.takeUp(emitter ? sourceOf(emitter.entity) : this.source, targetTag).nearestTo(position);
    this.aim = target ? directionOf(x[target.index] - position.x, z[target.index] - position.z) : directionOf(0, 0);
  }

  /** Fires along the direction and speed in `course`, and completes it. Returns false if no bullet left. */
  fire(run: Run): boolean {
    const { sim, course } = this;
    const pool = poolNamed(sim, run.settings.pool);
    const index = pool ? this.launch(pool) : -1;
    if (index < 0) return false;
    const { columns } = sim.store;
    course[Row.INDEX] = index;
    course[Row.LIFE] = columns.life[index];
    steer(course, 0, columns, run);
    face(course, 0, columns);
    if (sim.events.isHeard(PatternEvents.FIRED)) {
      sim.events.raise(PatternEvents.FIRED, { emitterId: run.emitterId, bulletId: sim.entities.idOf(index) });
    }
    return true;
  }

  private launch(pool: Pool): number {
    const { shot, emitter, position } = this;
    setDirection(this.course, 0);
    shot.startAt(position);
    shot.velocity.set(0, 0, 0);
    shot.orientation.set(0, 0, 0, 1);
    shot.pellet = 0;
    if (emitter) return this.launchFrom(emitter, pool);
    // What a bullet fires costs its emitter no ammunition or heat.
    const index = shot.take(pool, "skip");
    if (index >= 0) shot.release(index, this.source);
    return index;
  }

  private launchFrom(emitter: Launcher<PatternRecord>, pool: Pool): number {
    this.shot.latency = emitter.record.latency;
    const index = this.shot.launch(emitter, pool, "skip");
    if (index >= 0) emitter.spendPull();
    return index;
  }
}
