import type { Entity, World } from "gunnery";
import type { WorldView } from "gunnery/three";
import { button, setText } from "../shell/dom.ts";
import { drawnPose } from "../shell/entities.ts";
import type { Sphere } from "./orbit.ts";

/** How much is shown round an entity that is followed. */
const CLOSE_UP = 16;
/** In a scene of a larger radius, a ship is only a speck. */
const TOO_WIDE = 150;
/** Seconds for which the camera stays with a wreck. */
const MOURNING = 3;

const followable = (world: World): Entity[] =>
  world.query({ required: ["Transform6DOF", "Health"], excludedTags: ["dead", "debris"] });

/** What the camera looks at: the whole scene, or each thing that can be shot in turn. */
export class Subject {
  readonly button = button("View: all", () => this.pickNext());
  private world: World | undefined;
  /** An id outlasts a reload, and a removal that a replay undoes. */
  private followedId: string | undefined;
  private aliveAt = 0;

  open(world: World, view: WorldView): void {
    const opensClose = this.world === undefined && view.bounds().radius > TOO_WIDE;
    this.world = world;
    if (opensClose) this.followedId = followable(world).find((each) => each.hasTag("player"))?.id;
  }

  follow(id: string): void {
    this.followedId = id;
  }

  sphere(world: World, view: WorldView): Sphere {
    const named = this.followedId === undefined ? undefined : world.getEntity(this.followedId);
    let followed = named?.active && named.has("Transform6DOF") ? named : undefined;
    if (!followed?.hasTag("dead")) this.aliveAt = world.time;
    if (Math.abs(world.time - this.aliveAt) > MOURNING) followed = undefined;
    setText(this.button, `View: ${followed?.id ?? "all"}`);
    return followed ? { center: drawnPose(world, followed), radius: CLOSE_UP, isLocked: true } : view.bounds();
  }

  private pickNext(): void {
    const choices = this.world ? followable(this.world) : [];
    this.followedId = choices.at(choices.findIndex(({ id }) => id === this.followedId) + 1)?.id;
  }
}
