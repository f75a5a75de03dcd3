import type { Handle } from "../world/handle.ts";
import { NO_SOURCE } from "../world/source.ts";
import { type Collider, colliderOf, Hulls } from "./collider.ts";
import type { Contact, Segment } from "./contact.ts";
import type { Level, LevelAnswer } from "./level.ts";
import type { PastHull } from "./past-frame.ts";
import { isOwner, spares } from "./sides.ts";

const NO_TAGS: readonly string[] = [];

/** Says what a round, a beam, a blast or a query can meet. */
export class HitFilter {
  /** Its owner is passed through, and its side too unless it has friendly fire. */
  source = NO_SOURCE;
  /** The index of what is asking, if that might meet itself. */
  self = -1;
  /** Hulls that have one of these are passed through. */
  ignoredTags = NO_TAGS;
  /** It meets hulls where they stood this many seconds ago, and walls as they are. */
  latency = 0;
  meetsHulls = true;
  /** Whether it also passes out of what it starts in. */
  leavesFreely = false;
  /** Whether it passes a wall that only its radius touches, unless it moves into it. From a breech, a hull too. */
  leavesGrazes = false;
  /** Whether the game is asking, so that the level's answers are no part of a replay. */
  isQuery = false;

  /** What is left of a hull or a wall to be met, if anything. */
  sift(entity: Handle, collider: Collider): Collider | undefined {
    if (!entity.isAlive || entity.index === this.self) return undefined;
    if (collider.isWall) return isOwner(this.source, entity) ? undefined : collider;
    for (let at = 0; at < this.ignoredTags.length; at++) if (entity.hasTag(this.ignoredTags[at])) return undefined;
    return this.source !== NO_SOURCE && spares(this.source, entity) ? undefined : collider;
  }

  /** The same for a hull as it once stood. */
  siftPast({ life: { entity }, collider }: PastHull): Collider | undefined {
    const remains = entity && remainsOf(entity, collider);
    return remains && this.sift(entity, remains);
  }

  /** Sees each contact before it is compared with the nearest so far, and may refuse it. */
  accepts(contact: Contact): boolean {
    return !this.leavesFreely || contact.fraction > 0;
  }

  /** The first piece of the level that it does not pass through. */
  askLevel(level: Level, segment: Segment): LevelAnswer | undefined {
    return this.isQuery ? level.ask(segment) : level.askInStep(segment);
  }

  /** Whether a segment is already known to meet no hull and no wall. */
  missesSolids(_segment: Segment): boolean {
    return false;
  }

  /** Overwrites `contact` if something that is neither a hull, a wall nor the level comes before it. */
  findOther(_segment: Segment, _contact: Contact): void {}
}

/** The parts of a past hull that can be hurt: what has been lost since then cannot be lost again. */
function remainsOf(entity: Handle, then: Collider): Collider | undefined {
  const now = entity.isAlive ? colliderOf(Hulls, entity) : undefined;
  if (now === undefined) return undefined;
  let hp: number[] | undefined;
  for (let part = 0; part < then.parts.length; part++) {
    if (then.hp?.[part] === 0 || (now.parts[part]?.name === then.parts[part].name && now.hp?.[part] !== 0)) continue;
    hp ??= [...(then.hp ?? [1])];
    hp[part] = 0;
  }
  return hp === undefined ? then : { ...then, hp };
}
