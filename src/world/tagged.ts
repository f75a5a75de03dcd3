import type { Archetype } from "./archetype.ts";
import type { Entities } from "./entities.ts";
import { IS_DEAD, TARGET } from "./flags.ts";
import type { Handle } from "./handle.ts";
import { Transform6DOFComponent } from "./pose.ts";

/** The living entities that have a tag and a pose. */
export class TagMembers {
  /** Those with Health, which the spatial index also has. */
  readonly targets = new Set<Handle>();
  readonly others = new Set<Handle>();
}

/** Keeps the members of each tag that has been asked about. An entity pays only for the tags that it has. */
export class TagIndex {
  private readonly entities: Entities;
  private readonly byTag = new Map<string, TagMembers>();
  private sizeToPruneAt = 64;

  constructor(entities: Entities) {
    this.entities = entities;
  }

  /** The answer is good until another tag is asked about. */
  membersOf(tag: string): TagMembers {
    return this.byTag.get(tag) ?? this.watch(tag);
  }

  add(index: number, archetype: Archetype): void {
    if (this.byTag.size === 0 || archetype.traits & IS_DEAD) return;
    for (let at = 0; at < archetype.tags.length; at++) {
      const members = this.byTag.get(archetype.tags[at]);
      if (members === undefined || !archetype.definitions.includes(Transform6DOFComponent)) continue;
      (archetype.traits & TARGET ? members.targets : members.others).add(this.entities.handle(index));
    }
  }

  delete(index: number, { tags, traits }: Archetype): void {
    if (this.byTag.size === 0) return;
    for (let at = 0; at < tags.length; at++) {
      const members = this.byTag.get(tags[at]);
      (traits & TARGET ? members?.targets : members?.others)?.delete(this.entities.handle(index));
    }
  }

  clear(): void {
    this.byTag.clear();
  }

  private watch(tag: string): TagMembers {
    if (this.byTag.size >= this.sizeToPruneAt) this.prune();
    const members = new TagMembers();
    this.byTag.set(tag, members);
    for (const { index, sheet } of this.entities.select({ tags: [tag] })) this.add(index, sheet.archetype);
    return members;
  }

  private prune(): void {
    for (const [tag, { targets, others }] of this.byTag) if (targets.size + others.size === 0) this.byTag.delete(tag);
    this.sizeToPruneAt = 2 * this.byTag.size + 64;
  }
}
