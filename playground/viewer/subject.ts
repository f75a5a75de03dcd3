import type { Entity, World } from "gunnery";
import type { WorldView } from "gunnery/three";
import { button } from "../shell/dom.ts";
import { drawnPose, isAlive } from "../shell/entities.ts";
import type { Sphere } from "./orbit.ts";

/** How much is shown round an entity that is followed. */
const CLOSE_UP = 16;
/** In a scene of a larger radius, a ship is only a speck. */
const TOO_WIDE = 150;

const followable = (world: World): Entity[] =>
  world.query({ required: ["Transform6DOF", "Health"], excludedTags: ["dead", "debris"] });

/** What the camera looks at: the whole scene, or each thing that can be shot in turn. */
export class Subject {
  readonly button = button("", () => this.pickNext());
  private world: World | undefined;
  private followed: Entity | undefined;

  /** Stays with the same id through a reload. */
  open(world: World, view: WorldView): void {
    const isFirst = this.world === undefined;
    const opensClose = isFirst && view.bounds().radius > TOO_WIDE;
    this.world = world;
    this.follow(followable(world).find((each) => (opensClose ? each.hasTag("player") : each.id === this.followed?.id)));
  }

  sphere(world: World, view: WorldView): Sphere {
    if (this.followed && !isAlive(this.followed)) this.follow(undefined);
    return this.followed
      ? { center: drawnPose(world, this.followed), radius: CLOSE_UP, isLocked: true }
      : view.bounds();
  }

  private pickNext(): void {
    const choices = this.world ? followable(this.world) : [];
    this.follow(choices.at(choices.findIndex(({ id }) => id === this.followed?.id) + 1));
  }

  private follow(entity: Entity | undefined): void {
    this.followed = entity;
    this.button.textContent = `View: ${entity?.id ?? "all"}`;
  }
}
