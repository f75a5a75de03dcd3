import { type Point, Vec3, type VectorLike } from "../math/vector.ts";
import { vector } from "../schema/compound.ts";
import type { ValuesOf } from "../schema/field.ts";
import { number, readArguments, text } from "../schema/field.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Contact, Segment } from "./contact.ts";

export interface LevelHit {
  /** How far from `from` to `to` the round's centre is when it touches, from 0 to 1. */
  fraction: number;
  normal: VectorLike;
  /** Events name the surface by it. The default is "level". */
  id?: string | number;
}

/** Asks the game's own level for the first thing that a ball meets on its way between two points. */
export type LevelRaycast = (from: Point, to: Point, radius: number) => LevelHit | null | undefined;

// A library that works in single precision may answer a hair outside the segment.
const ANSWER = { fraction: number({ min: -1e-3 }), normal: vector(), id: text({ default: "level" }) };

export type LevelAnswer = ValuesOf<typeof ANSWER>;

/** The game's own walls, known only through its answers. */
export class Level {
  raycast: LevelRaycast | undefined = undefined;
  /** A recorder or a player. It is given each answer, and returns the one to act on. */
  intercept: ((answer: LevelAnswer | undefined) => LevelAnswer | undefined) | undefined = undefined;
  private readonly sim: Simulation;
  private readonly end = new Vec3();

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** The game's checked answer. Throws if the game does, or if its answer makes no sense. */
  ask(segment: Segment): LevelAnswer | undefined {
    if (this.raycast === undefined || segment.delta.isZero()) return undefined;
    const to = this.end.copy(segment.from).add(segment.delta).toPoint();
    const hit = this.raycast(segment.from.toPoint(), to, segment.ownRadius);
    if (!hit) return undefined;
    const answer = { fraction: hit.fraction, normal: hit.normal, id: hit.id };
    return readArguments("raycast", ANSWER, answer, ["fraction", "normal"]);
  }

  /** Every answer that the simulation acts on passes here. An error waits for the step's end, and counts as a miss. */
  askInStep(segment: Segment): LevelAnswer | undefined {
    let answer: LevelAnswer | undefined;
    this.sim.guard(() => {
      answer = this.ask(segment);
    });
    return this.intercept ? this.intercept(answer) : answer;
  }
}

/** Overwrites `contact` if the game's answer comes before it. */
export function takeLevelAnswer({ fraction, normal, id }: LevelAnswer, { delta }: Segment, contact: Contact): void {
  const along = Math.min(1, Math.max(0, fraction));
  if (fraction > 1 + 1e-6 || along >= contact.fraction) return;
  const isLeaving = normal[0] * delta.x + normal[1] * delta.y + normal[2] * delta.z > 0;
  if (isLeaving && along === 0) return;
  // The back of a triangle is a surface too, and a ray that starts inside a solid may be given no normal.
  contact.normal.fromTriple(normal).scale(isLeaving ? -1 : 1);
  const isBuried = contact.normal.isZero();
  if (isBuried) contact.normal.subtract(delta);
  contact.normal.normalize();
  contact.kind = "level";
  contact.fraction = along;
  contact.entity = undefined;
  contact.levelId = id;
  contact.depth = isBuried ? 1 : 0;
  contact.isSpinning = false;
  contact.surfaceVelocity.set(0, 0, 0);
}
