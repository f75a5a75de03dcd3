import { Vec3 } from "../math/vector.ts";
import type { Handle } from "../world/handle.ts";
import type { Collider } from "./collider.ts";
import { ObstacleComponent } from "./obstacle.ts";

/** A timed, straight piece of a path. Times are seconds into the step; a piece may take no time at all. */
export class Segment {
  readonly from = new Vec3();
  readonly delta = new Vec3();
  start = 0;
  duration = 0;
  radius = 0;
  /** The radius without what it allows for the curve that the segment stands for. */
  ownRadius = 0;
}

export type ContactKind = "hull" | "wall" | "level" | "other";

/** What found a contact of the kind "other", and will settle it. */
export interface ContactOwner {
  /** Whether an earlier contact has left this one something to meet. */
  stillStands?(contact: Contact): boolean;
}

/** Where a segment first meets something. */
export class Contact {
  kind: ContactKind = "hull";
  /** How far along the segment. Above 1 while nothing has been met. */
  fraction = 2;
  entity: Handle | undefined = undefined;
  owner: ContactOwner | undefined = undefined;
  /** The id of what has no entity: a piece of the level, or a hull of the past that is gone. */
  levelId = "";
  levelMaterial = "";
  /** The shape whose surface was crossed, and the one that takes the hit. */
  entered = 0;
  part = 0;
  /** How far inside the segment starts, or 0. */
  depth = 0;
  readonly normal = new Vec3();
  readonly surfaceVelocity = new Vec3();
  isSpinning = false;
  /** The table in which `part` is a place. */
  parts: Collider["parts"] = [];

  get surfaceId(): string {
    return this.entity?.id ?? this.levelId;
  }

  /** What the wall or the piece of the level is made of; empty if nothing says. */
  get material(): string {
    if (this.kind === "level") return this.levelMaterial;
    return (this.kind === "wall" && this.entity?.sheet.find(ObstacleComponent)?.material) || "";
  }

  copy(other: Contact): void {
    this.kind = other.kind;
    this.fraction = other.fraction;
    this.entity = other.entity;
    this.owner = other.owner;
    this.levelId = other.levelId;
    this.levelMaterial = other.levelMaterial;
    this.entered = other.entered;
    this.part = other.part;
    this.parts = other.parts;
    this.depth = other.depth;
    this.normal.copy(other.normal);
    this.surfaceVelocity.copy(other.surfaceVelocity);
    this.isSpinning = other.isSpinning;
  }

  /** Makes it one that is neither with a hull nor with a wall. */
  claim(owner: ContactOwner, entity?: Handle): void {
    this.kind = "other";
    this.owner = owner;
    this.entity = entity;
  }

  /** Ties go to the older entity, so that the order of the search never shows. */
  isBefore(other: Contact): boolean {
    if (this.fraction !== other.fraction) return this.fraction < other.fraction;
    if (this.entity === other.entity) return this.kind === "hull" && other.kind === "wall";
    return (this.entity?.life ?? 0) < (other.entity?.life ?? 0);
  }
}
