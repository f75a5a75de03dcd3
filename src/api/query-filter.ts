import type { VectorLike } from "../math/vector.ts";
import { vector } from "../schema/compound.ts";
import { amount, boolean, bound, number, optional, readArguments, readText, type ValuesOf } from "../schema/field.ts";
import { requireKeys } from "../schema/keys.ts";
import { suggest } from "../schema/names.ts";
import { type Place, quote } from "../schema/problems.ts";
import { reader } from "../schema/records.ts";
import type { Collider } from "../space/collider.ts";
import { Segment } from "../space/contact.ts";
import { History } from "../space/history.ts";
import { HitFilter } from "../space/hit-filter.ts";
import type { Level, LevelAnswer } from "../space/level.ts";
import type { PastHull } from "../space/past-frame.ts";
import { sourceOf, spares } from "../space/sides.ts";
import type { Handle } from "../world/handle.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Entity } from "./types.ts";

/** What every query takes. */
export interface QueryFilter {
  /** What it passes over. */
  ignore?: Entity | string | readonly (Entity | string)[];
  /** Keeps the hulls that have all of these. */
  tags?: readonly string[];
  /** Passes over whatever has one of these. */
  excludedTags?: readonly string[];
  /** Keeps the hulls that this entity's rounds could hit, or the rounds that could hit it. */
  enemiesOf?: Entity | string;
  /** Tests hulls as they stood at this world time, which must lie within the world's `history`. */
  at?: number;
  /** The most answers. */
  limit?: number;
}

export interface RaycastOptions extends QueryFilter {
  /** Casts a ball, as a round of this radius would fly. */
  radius?: number;
}

export interface AreaFilter extends QueryFilter {
  /** Keeps only what lies within this distance of the point. */
  maxDistance?: number;
  /** Keeps only what no wall or level hides from the point. */
  lineOfSight?: boolean;
  /** With `cone`, keeps only what lies that way from the point. */
  direction?: VectorLike;
  /** A half angle around `direction`, in degrees. */
  cone?: number;
}

const names = reader((raw, place) => [raw].flat().map((name, at) => readText(name, place.field(at)) ?? ""));

function readId(entity: unknown, place: Place, wanted = "an entity or its id"): string | undefined {
  const id = typeof entity === "string" ? entity : (entity as Entity | undefined)?.id;
  return typeof id === "string" ? id : place.error(`must be ${wanted}, not ${quote(entity)}`);
}

const COMMON = {
  ignore: reader((raw, place) => [raw].flat().map((entity) => readId(entity, place, "entities or their ids"))),
  tags: names,
  excludedTags: names,
  enemiesOf: reader((raw, place) => readId(raw, place)),
  at: optional(number()),
  limit: bound({ isWhole: true }),
};
export const RAY_FILTER = { ...COMMON, radius: amount(0) };
export const AREA_FILTER = {
  ...COMMON,
  maxDistance: bound(),
  lineOfSight: boolean(),
  direction: optional(vector()),
  cone: optional(number({ min: 0, max: 180 })),
};

/** Reads a query's filter, and throws if any of it is wrong. */
export function readFilter<F extends typeof COMMON>(call: string, fields: F, given: QueryFilter): ValuesOf<F> {
  requireKeys(call, given, Object.keys(fields));
  return readArguments(call, fields, given);
}

/** How far beyond a face the level is asked again. It may well be in single precision. */
const LEVEL_SKIN = 2e-4;
const MOST_QUESTIONS = 1000;

/** The filter that the game gave, as the searches take it. */
export class GameFilter extends HitFilter {
  /** The entity that `enemiesOf` names. */
  readonly viewer: Handle | undefined;
  private readonly sim: Simulation;
  private readonly ignored: ReadonlySet<string | undefined>;
  private readonly tags: readonly string[];
  private readonly excludedTags: readonly string[];

  constructor(sim: Simulation, call: string, { ignore, tags, excludedTags, enemiesOf, at }: ValuesOf<typeof COMMON>) {
    super();
    this.sim = sim;
    this.isQuery = true;
    this.ignored = new Set(ignore);
    this.tags = tags ?? [];
    this.excludedTags = excludedTags ?? [];

    const id = enemiesOf;
    this.viewer = id === undefined ? id : sim.entities.find(id);
    if (this.viewer?.active) this.source = sourceOf(this.viewer);
    else if (id !== undefined)
      throw new Error(`${call}.enemiesOf: ${quote(id)} is not in play${suggest(id, sim.entities.byId.keys())}`);

    const { seconds, frames } = sim.use(History);
    const ago = at === undefined ? 0 : sim.time + sim.instant - at;
    if (ago < -1e-6 || ago > seconds + 1e-6) {
      throw new RangeError(`${call}.at: must lie within the world's history, the last ${seconds} s, not ${ago} s ago`);
    }
    this.latency = ago > 1e-6 && frames.length > 0 ? ago : 0;
  }

  /** A level gives one answer, so it is asked again from beyond each piece that is ignored. */
  override askLevel(level: Level, { from, delta, ownRadius }: Segment): LevelAnswer | undefined {
    const rest = new Segment();
    const skin = LEVEL_SKIN / delta.length();
    rest.ownRadius = ownRadius;
    // All before `passed` is clear or ignored. Inside a piece the stride grows, and it shrinks if it leads out.
    for (let asked = 0, passed = 0, stride = 0; asked < MOST_QUESTIONS; asked++) {
      const start = Math.min(1, passed + stride);
      rest.from.copy(from).addScaled(delta, start);
      rest.delta.copy(delta).scale(1 - start);
      const answer = level.ask(rest);
      const fraction = start + (answer?.fraction ?? 1) * (1 - start);
      const isIgnored = answer !== undefined && this.ignored.has(answer.id);
      const isInside = isIgnored && fraction <= start;
      if (!isInside && stride > skin) stride = Math.max(skin, stride / 8);
      else if (!isIgnored) return answer && { ...answer, fraction };
      else [passed, stride] = [fraction, Math.max(skin, isInside ? 2 * stride : 0)];
    }
    return undefined;
  }

  /** Whether its ids and tags let an entity through. A wall needs none of `tags`. */
  keeps(entity: Handle, isWall = false): boolean {
    if (this.ignored.size + this.tags.length + this.excludedTags.length === 0) return true;
    const has = (tag: string): boolean => entity.hasTag(tag);
    return !this.ignored.has(entity.id) && !this.excludedTags.some(has) && (isWall || this.tags.every(has));
  }

  override sift(entity: Handle, collider: Collider): Collider | undefined {
    return this.keeps(entity, collider.isWall) ? super.sift(entity, collider) : undefined;
  }

  /** The game sees the past as it was, with all that has since been lost. Tags and sides are those of the present. */
  override siftPast({ id, life, collider }: PastHull): Collider | undefined {
    const entity = life.entity ?? this.sim.entities.find(id);
    const isKept = entity
      ? this.keeps(entity) && !spares(this.source, entity)
      : !this.ignored.has(id) && this.tags.length === 0;
    return isKept ? collider : undefined;
  }
}
