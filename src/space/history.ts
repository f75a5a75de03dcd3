import type { PartDef } from "../damage/part-defs.ts";
import { partName } from "../damage/part-hp.ts";
import { PartsComponent } from "../damage/parts.ts";
import { gatherTargets } from "../rounds/solids.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import type { CoreSystem } from "../world/system.ts";
import { STEP_EDGE } from "../world/timing.ts";
import type { Collider } from "./contact.ts";
import { LEG_END, LEG_LENGTH, LEG_START, LEG_VELOCITY } from "./layout.ts";
import { Losses, WHOLE_HULL } from "./losses.ts";
import { PastFrame, type PastHull, ROW_END, ROW_ORIENTATION, ROW_SPIN, ROW_START, ROW_VELOCITY } from "./past-frame.ts";
import { Targets } from "./targets.ts";

const standing = ({ hp }: Collider, part: number): number => (hp === undefined || hp[part] > 0 ? 1 : 0);

function sphereDef(entity: Handle, radius: number): PartDef {
  const size = { shape: "sphere", radius, center: [0, 0, 0], halfExtents: [radius, radius, radius] } as const;
  return { name: partName(entity, 0), ...size, maxHp: 1, critical: false, meshSuffixes: [] };
}

function asItStands(entity: Handle, collider: Collider): PastHull {
  const defs = entity.sheet.find(PartsComponent)?.defs ?? [sphereDef(entity, collider.reach)];
  const hp = defs.map((_, part) => standing(collider, part));
  return { id: entity.id, entity, defs, collider: { ...collider, hp } };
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

/** Where hulls have been for the last few seconds. */
export class History {
  seconds = 0;
  /** Oldest first. */
  frames: PastFrame[] = [];
  private readonly sim: Simulation;
  private readonly latest = new WeakMap<Handle, PastHull>();

  constructor(sim: Simulation) {
    this.sim = sim;
    sim.use(Losses).add((entity, part) => this.noteLoss(entity, part));
  }

  /** The place of the frame in which a world time falls, or of the nearest; -1 if there are none. */
  placeOf(time: number): number {
    let at = this.frames.length - 1;
    while (at > 0 && this.frames[at].start > time + STEP_EDGE) at--;
    return at;
  }

  /** Call when bodies have moved, and before anything is hit. */
  record(): void {
    const { sim, frames } = this;
    let frame: PastFrame | undefined;
    while (frames.length > 0 && frames[0].start + frames[0].length < sim.time - this.seconds) frame = frames.shift();
    frame ??= new PastFrame();
    frames.push(frame);
    frame.start = sim.time;
    frame.length = sim.dt;
    frame.count = 0;

    const targets = sim.use(Targets);
    gatherTargets(sim);
    for (let leg = 0; leg < targets.count; leg++) if (!targets.colliders[leg].isWall) this.keepLeg(targets, leg, frame);
  }

  noteLoss(entity: Handle, part: number): void {
    const { sim, frames } = this;
    const frame = frames.at(-1);
    if (frame?.start === sim.time) {
      for (let row = frame.count - 1; row >= 0; row--) {
        if (frame.hulls[row].entity === entity) frame.changeHull(row, sim.instant, without(frame.hulls[row], part));
      }
    }
    if (part !== WHOLE_HULL) return;
    for (const { hulls } of frames) for (const hull of hulls) if (hull.entity === entity) hull.entity = undefined;
  }

  private keepLeg({ legs, entities, colliders }: Targets, leg: number, frame: PastFrame): void {
    const { index } = entities[leg];
    const { qx, qy, qz, qw, wx, wy, wz } = this.sim.store.columns;
    const from = leg * LEG_LENGTH;
    const at = frame.addRow(this.hullOf(entities[leg], colliders[leg]));
    const { rows } = frame;
    for (let axis = 0; axis < 3; axis++) {
      rows[at + axis] = legs[from + axis];
      rows[at + ROW_VELOCITY + axis] = legs[from + LEG_VELOCITY + axis];
    }
    rows[at + ROW_START] = legs[from + LEG_START];
    rows[at + ROW_END] = legs[from + LEG_END];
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
    if (known?.entity === entity && isUnchanged(known, collider)) return known;
    const hull = asItStands(entity, collider);
    this.latest.set(entity, hull);
    return hull;
  }
}

export const HistorySystem: CoreSystem = {
  name: "History",
  priority: 53,
  run(sim) {
    const history = sim.use(History);
    if (history.seconds > 0 && sim.dt > 0) history.record();
  },
};
