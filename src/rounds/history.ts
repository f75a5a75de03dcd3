import type { Collider } from "../collision/contact.ts";
import { LEG_LENGTH } from "../collision/layout.ts";
import { Targets } from "../collision/targets.ts";
import { partName } from "../damage/harm.ts";
import type { PartDef } from "../damage/part-defs.ts";
import { PartsComponent } from "../damage/parts.ts";
import type { Handle } from "../world/handle.ts";
import type { CoreSystem, Simulation } from "../world/simulation.ts";
import { gatherTargets } from "./solids.ts";

/** A leg, then the orientation at the frame's end and the spin. */
export const TURN_COLUMNS = ["qx", "qy", "qz", "qw", "wx", "wy", "wz"] as const;
export const PAST_LENGTH = LEG_LENGTH + TURN_COLUMNS.length;

/** A hull with the parts that it had. Frames share one until the hull changes. */
export interface PastHull {
  readonly id: string;
  /** Undefined if a save was made after it had gone. */
  readonly entity: Handle | undefined;
  readonly defs: readonly PartDef[];
  readonly collider: Collider & { readonly hp: readonly number[] };
}

/** Every hull's motion through one step. */
export class Frame {
  start = 0;
  length = 0;
  readonly hulls: PastHull[] = [];
  numbers = new Float64Array(0);
}

const isStanding = ({ hp }: Collider, part: number): number => (hp === undefined || hp[part] > 0 ? 1 : 0);

function sphereDef(entity: Handle, radius: number): PartDef {
  const size = { shape: "sphere", radius, center: [0, 0, 0], halfExtents: [radius, radius, radius] } as const;
  return { name: partName(entity, 0), ...size, maxHp: 1, critical: false, meshSuffixes: [] };
}

/** Where hulls have been for the last few seconds. */
export class History {
  seconds = 0;
  /** Oldest first. */
  frames: Frame[] = [];
  private readonly sim: Simulation;
  private readonly latest = new WeakMap<Handle, PastHull>();

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** Call when bodies have moved, and before anything is hit. */
  record(): void {
    const { sim, frames } = this;
    let frame: Frame | undefined;
    while (frames.length > 0 && frames[0].start + frames[0].length < sim.time - this.seconds) frame = frames.shift();
    frame ??= new Frame();
    frames.push(frame);
    frame.start = sim.time;
    frame.length = sim.dt;

    const targets = sim.use(Targets);
    gatherTargets(sim, targets);
    if (frame.numbers.length < targets.count * PAST_LENGTH)
      frame.numbers = new Float64Array(targets.count * PAST_LENGTH);
    let count = 0;
    for (let leg = 0; leg < targets.count; leg++) {
      if (targets.colliders[leg].isWall) continue;
      const entity = targets.entities[leg];
      let at = count * PAST_LENGTH;
      for (let member = 0; member < LEG_LENGTH; member++) frame.numbers[at++] = targets.legs[leg * LEG_LENGTH + member];
      for (const name of TURN_COLUMNS) frame.numbers[at++] = sim.store.columns[name][entity.index];
      frame.hulls[count++] = this.asItStands(entity, targets.colliders[leg]);
    }
    frame.hulls.length = count;
  }

  private asItStands(entity: Handle, collider: Collider): PastHull {
    const known = this.latest.get(entity);
    let isSame = known?.collider.shapes === collider.shapes;
    for (let part = 0; isSame && part < collider.shapes.length; part++) {
      isSame = known?.collider.hp[part] === isStanding(collider, part);
    }
    if (known && isSame) return known;
    const defs = entity.sheet.find(PartsComponent)?.defs ?? [sphereDef(entity, collider.reach)];
    const hp = defs.map((_, part) => isStanding(collider, part));
    const hull = { id: entity.id, entity, defs, collider: { ...collider, hp } };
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
