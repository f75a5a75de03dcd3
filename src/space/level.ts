import type { Point, VectorLike } from "../math/vector.ts";
import { vector } from "../schema/compound.ts";
import type { ValuesOf } from "../schema/field.ts";
import { number, optional, readArguments, text } from "../schema/field.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Clearances } from "./clearances.ts";
import type { Contact, Segment } from "./contact.ts";

export interface LevelHit {
  /** How far from `from` to `to` the round's centre is when it touches, from 0 to 1. */
  fraction: number;
  normal: VectorLike;
  /** Events name the surface by it. The default is "level". */
  id?: string | number;
  /** What it is made of. Events and ray hits report it. */
  material?: string;
}

/** Asks the game's own level for the first thing that a ball meets on its way between two points. */
export type LevelRaycast = (from: Point, to: Point, radius: number) => LevelHit | null | undefined;

/** What a level that stands still, or knows what has moved, can say of a path ahead of time. */
export interface LevelSurvey {
  /** Whether its shares allow for all of a segment's `radius`, so that a fat segment can stand for a curve. */
  readonly takesCurves: boolean;
  /** Catches up with the game, and returns a version, from 1, that goes up with each change. */
  refresh(): number;
  /** Takes everything to have changed. */
  forget(): void;
  /** The level as of the last `refresh`. */
  readonly cast: LevelRaycast;
  /** The share of a segment that surely meets nothing. */
  clearShare(segment: Segment): number;
  /** The share that surely meets nothing that has changed since an earlier version. */
  unchangedShare(segment: Segment, since: number): number;
}

export type SurveyedRaycast = LevelRaycast & { survey?: LevelSurvey };

// A library that works in single precision may answer a hair outside the segment.
const ANSWER = {
  fraction: number({ min: -1e-3 }),
  normal: vector(),
  id: text({ default: "level" }),
  material: optional(text()),
};

export type LevelAnswer = ValuesOf<typeof ANSWER>;

/** Throws if the game does, or if its answer makes no sense. */
function ask(raycast: LevelRaycast, { from, delta, ownRadius }: Segment): LevelAnswer | undefined {
  if (delta.isZero()) return undefined;
  const to = { x: from.x + delta.x + 0, y: from.y + delta.y + 0, z: from.z + delta.z + 0 };
  const hit = raycast(from.toPoint(), to, ownRadius);
  if (!hit) return undefined;
  const { fraction, normal, id, material } = hit;
  const { x, y, z } = (normal ?? {}) as Point;
  // The full reader costs more than a cast, and most answers have no need of it.
  const isPlain =
    isWithinOne(fraction) &&
    isWithinOne(x) &&
    isWithinOne(y) &&
    isWithinOne(z) &&
    fraction >= 0 &&
    typeof id === "string";
  if (isPlain && (material === undefined || typeof material === "string")) {
    return { fraction: fraction + 0, normal: [x + 0, y + 0, z + 0], id, material };
  }
  return readArguments("raycast", ANSWER, { fraction, normal, id, material }, ["fraction", "normal"]);
}

const isWithinOne = (value: unknown): boolean => typeof value === "number" && Math.abs(value) <= 1;

/** A long cast may be less exact than a step's, so this share of it is not trusted. */
const DOUBT = 1e-3;

/** The survey of a level that the game promises will give the same answers, until it says otherwise. */
function staticSurvey(raycast: LevelRaycast): LevelSurvey {
  let version = 1;
  return {
    takesCurves: false,
    refresh: () => version,
    forget: () => version++,
    cast: raycast,
    clearShare(segment) {
      try {
        return (ask(raycast, segment)?.fraction ?? 1) - DOUBT;
      } catch {
        // If a round ever gets there, its own question will bring the error out.
        return 0;
      }
    },
    unchangedShare: () => 0,
  };
}

/** What asks a level that has a survey about rounds' paths ahead of time. */
export interface LevelLookahead {
  readonly clearances: Clearances;
  /** Call at the start of each pass of the rounds. */
  begin(): void;
  /** Whether the level is known to hold nothing that a round could meet in this pass. */
  isClear(round: number): boolean;
}

/** The game's own walls, known only through its answers. */
export class Level {
  raycast: LevelRaycast | undefined = undefined;
  survey: LevelSurvey | undefined = undefined;
  /** Without one, even a level that stands still is asked in every step. The hits are the same. */
  lookahead: LevelLookahead | undefined = undefined;
  /** A recorder or a player. It is given each answer, and returns the one to act on. */
  intercept: ((segment: Segment, answer: LevelAnswer | undefined) => LevelAnswer | undefined) | undefined = undefined;
  private readonly sim: Simulation;
  private refreshedIn = -1;

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  open(raycast: SurveyedRaycast, isStatic: boolean): void {
    this.raycast = raycast;
    this.survey = raycast.survey ?? (isStatic ? staticSurvey(raycast) : undefined);
  }

  /** The game's checked answer, as its level is now. Throws if the game does, or if its answer makes no sense. */
  ask(segment: Segment): LevelAnswer | undefined {
    return this.raycast && ask(this.raycast, segment);
  }

  /** Every answer that the simulation acts on passes here. An error waits for the step's end, and counts as a miss. */
  askInStep(segment: Segment): LevelAnswer | undefined {
    const { sim, survey } = this;
    if (survey && (this.refreshedIn !== sim.passes || !sim.isStepping)) this.refresh();
    const answer = survey && this.lookahead?.clearances.covers(segment) ? undefined : this.askGuarded(segment);
    return this.intercept ? this.intercept(segment, answer) : answer;
  }

  /** The game says that its level has changed. */
  forget(): void {
    this.survey?.forget();
    this.refreshedIn = -1;
  }

  refresh(): void {
    this.refreshedIn = this.sim.passes;
    this.sim.guard(this.catchUp);
  }

  private readonly catchUp = (): void => {
    const version = (this.survey as LevelSurvey).refresh();
    if (this.lookahead) this.lookahead.clearances.version = version;
  };

  private askGuarded(segment: Segment): LevelAnswer | undefined {
    const raycast = this.survey?.cast ?? this.raycast;
    let answer: LevelAnswer | undefined;
    this.sim.guard(() => {
      answer = raycast && ask(raycast, segment);
    });
    return answer;
  }
}

/** Overwrites `contact` if the game's answer comes before it. */
export function takeLevelAnswer(
  { fraction, normal, id, material }: LevelAnswer,
  { delta }: Segment,
  contact: Contact,
): void {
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
  contact.levelMaterial = material ?? "";
  contact.depth = isBuried ? 1 : 0;
  contact.isSpinning = false;
  contact.surfaceVelocity.set(0, 0, 0);
}
