import type { Handle } from "../world/handle.ts";
import { byLife } from "../world/roster.ts";
import type { Simulation } from "../world/simulation.ts";
import type { CoreSystem } from "../world/system.ts";
import type { Collider } from "./collider.ts";
import { History } from "./history.ts";
import { CHORD_LENGTH, LEG_END, LEG_LENGTH } from "./layout.ts";
import { Losses, WHOLE_HULL } from "./losses.ts";
import { PastFrame, type PastHull, ROW_ORIENTATION, ROW_SPIN } from "./past-frame.ts";
import { Targets } from "./targets.ts";

const standing = ({ hp }: Collider, part: number): number => (hp === undefined || hp[part] > 0 ? 1 : 0);

function asItStands(entity: Handle, life: PastHull["life"], collider: Collider): PastHull {
  const hp = collider.shapes.map((_, part) => standing(collider, part));
  return { id: entity.id, life, collider: { ...collider, hp } };
}

function isUnchanged({ collider: then }: PastHull, now: Collider): boolean {
  if (then.shapes !== now.shapes) return false;
  for (let part = 0; part < then.hp.length; part++) if (then.hp[part] !== standing(now, part)) return false;
  return true;
}

function without(hull: PastHull, lost: number): PastHull {
  const hp = hull.collider.hp.map((stood, part) => (lost === WHOLE_HULL || lost === part ? 0 : stood));
  return { ...hull, collider: { ...hull.collider, hp } };
}

/** Writes a world's history. */
export class HistoryKeeper {
  private readonly history: History;
  private readonly sim: Simulation;
  /** In the order of their lives, so that equal worlds keep equal frames. */
  private hullRows: number[] = [];
  private version = -1;
  private latest = new WeakMap<Handle, PastHull>();

  constructor(sim: Simulation) {
    this.sim = sim;
    this.history = sim.use(History);
    sim.use(Losses).add((entity, part) => this.noteLoss(entity, part));
  }

  /** Call when bodies have moved, and before anything is hit. */
  record(): void {
    const { sim } = this;
    const { frames } = this.history;
    let frame: PastFrame | undefined;
    while (frames.length > 0 && frames[0].start + frames[0].length < sim.time - this.history.seconds)
      frame = frames.shift();
    frame ??= new PastFrame();
    frames.push(frame);
    frame.start = sim.time;
    frame.length = sim.dt;
    frame.clear();

    const targets = sim.use(Targets);
    targets.sweep();
    if (this.version !== targets.version) this.listHulls(targets);
    for (const row of this.hullRows)
      if (targets.legs[row * LEG_LENGTH + LEG_END] >= 0) this.keepRow(targets, row, frame);
  }

  /** Takes up frames that were stored, or with none forgets everything. */
  adopt(frames: PastFrame[]): void {
    this.history.frames = frames;
    this.latest = new WeakMap();
    for (const { hulls } of frames)
      for (const hull of hulls) if (hull.life.entity) this.latest.set(hull.life.entity, hull);
  }

  private listHulls({ grid, indexes, entities, colliders, version }: Targets): void {
    const isHull = (row: number): boolean =>
      indexes[row] >= 0 && !colliders[row].isWall && colliders[row].shapes.length > 0;
    this.hullRows = Array.from({ length: grid.rows }, (_, row) => row)
      .filter(isHull)
      .sort((a, b) => byLife(entities[a], entities[b]));
    this.version = version;
  }

  private noteLoss(entity: Handle, part: number): void {
    const { sim } = this;
    const { frames } = this.history;
    const life = this.latest.get(entity)?.life;
    const frame = frames.at(-1);
    if (life && frame?.start === sim.time) {
      for (let row = frame.count - 1; row >= 0; row--) {
        if (frame.hulls[row].life === life) frame.changeHull(row, sim.instant, without(frame.hulls[row], part));
      }
    }
    if (life && part === WHOLE_HULL) life.entity = undefined;
  }

  private keepRow({ legs, entities, colliders, trails }: Targets, row: number, frame: PastFrame): void {
    const hull = this.hullOf(entities[row], colliders[row]);
    const trail = trails.size > 0 ? trails.get(entities[row]) : undefined;
    if (!trail?.length) this.keepChord(legs, row * LEG_LENGTH, entities[row].index, hull, frame);
    else
      for (let at = 0; at < trail.length; at += CHORD_LENGTH)
        this.keepChord(trail, at, entities[row].index, hull, frame);
  }

  private keepChord(chords: ArrayLike<number>, from: number, index: number, hull: PastHull, frame: PastFrame): void {
    const { qx, qy, qz, qw, wx, wy, wz } = this.sim.store.columns;
    const at = frame.addRow(hull);
    const { rows } = frame;
    for (let member = 0; member < CHORD_LENGTH; member++) rows[at + member] = chords[from + member];
    rows[at + ROW_ORIENTATION] = qx[index];
    rows[at + ROW_ORIENTATION + 1] = qy[index];
    rows[at + ROW_ORIENTATION + 2] = qz[index];
    rows[at + ROW_ORIENTATION + 3] = qw[index];
    rows[at + ROW_SPIN] = wx[index];
    rows[at + ROW_SPIN + 1] = wy[index];
    rows[at + ROW_SPIN + 2] = wz[index];
  }

  private hullOf(entity: Handle, collider: Collider): PastHull {
    const known = this.latest.get(entity);
    const life = known?.life.entity ? known.life : undefined;
    if (known && life && isUnchanged(known, collider)) return known;
    const hull = asItStands(entity, life ?? { entity }, collider);
    this.latest.set(entity, hull);
    return hull;
  }
}

export const HistorySystem: CoreSystem = {
  name: "History",
  priority: 53,
  run(sim) {
    if (sim.use(History).seconds > 0 && sim.dt > 0) sim.use(HistoryKeeper).record();
  },
};
