import type { Entity } from "../../api/types.ts";
import { requireKeys } from "../../schema/keys.ts";
import { quote } from "../../schema/problems.ts";
import { POSE_LENGTH } from "../../world/read-poses.ts";
import { rotationAt } from "./angle.ts";
import { alphaFor, pictureAngleOf, TURN_KEYS, type TurnOptions } from "./look.ts";
import { isDestroyed, isFlat } from "./objects.ts";
import type { FlatPose } from "./plane.ts";

interface Binding {
  readonly entity: Entity;
  readonly sprite: FlatPose;
  readonly rotates: boolean;
  readonly pictureAngle: number;
}

/** The game's own sprites that go where an entity does. */
export class Bindings {
  private readonly bySprite = new Map<FlatPose, Binding>();
  private readonly pose = new Float64Array(POSE_LENGTH);
  private alpha = 1;

  add(entity: Entity, sprite: FlatPose, options: TurnOptions): () => void {
    if (!entity?.active) throw new TypeError(`bind: takes an entity in play, not ${quote(entity?.id ?? entity)}`);
    if (!isFlat(sprite)) throw new TypeError("bind: takes an entity, and then a sprite");
    requireKeys("bind", options, TURN_KEYS);
    const binding = { entity, sprite, rotates: options.rotates !== false, pictureAngle: pictureAngleOf(options) };
    this.bySprite.set(sprite, binding);
    this.place(binding);
    return () => {
      if (this.bySprite.get(sprite) === binding) this.bySprite.delete(sprite);
    };
  }

  draw(alpha: number): void {
    this.alpha = alpha;
    this.bySprite.forEach(this.place);
  }

  clear(): void {
    this.bySprite.clear();
  }

  private readonly place = ({ entity, sprite, rotates, pictureAngle }: Binding): void => {
    if (!entity.active || isDestroyed(sprite)) return void this.bySprite.delete(sprite);
    const { pose } = this;
    entity.readPose(pose, alphaFor(entity, this.alpha));
    sprite.x = pose[0];
    sprite.y = pose[2];
    if (rotates) sprite.rotation = rotationAt(pose, 0) - pictureAngle;
  };
}
