import { findPool } from "../../api/slips.ts";
import type { Entity } from "../../api/types.ts";
import type { World } from "../../api/world.ts";
import { IN_PLAY, IS_DEAD, ROUND, SPINS } from "../../world/flags.ts";
import type { Block } from "../../world/pool.ts";
import { POSE_LENGTH, PoseReader } from "../../world/read-poses.ts";
import { angleOf, rotationAt } from "./angle.ts";
import { alphaFor, type Look, pictureAngleOf } from "./look.ts";
import type { FlatPose } from "./plane.ts";

/** A host's sprites of one texture, drawn together. */
export interface SpriteGroup<Sprite, Container> {
  readonly container: Container;
  /** Its list of sprites, made at least this long. */
  reserve(count: number): readonly Sprite[];
  /** Shows the first so many, and no others. */
  show(count: number): void;
  destroy(): void;
}

/** Keeps a sprite on each living slot of a pool. */
export class Batch<Sprite extends FlatPose, Container> {
  readonly group: SpriteGroup<Sprite, Container>;
  private readonly reader: PoseReader;
  private readonly pictureAngle: number;
  /** Of one block of slots, so that they are still in the cache when they are used. */
  private poses = new Float64Array(0);
  /** The slot that each sprite shows. */
  private slots = new Int32Array(0);

  constructor(
    private readonly world: World,
    private readonly name: string,
    private readonly look: Look<unknown, Sprite>,
    createGroup: () => SpriteGroup<Sprite, Container>,
  ) {
    this.reader = new PoseReader(world.simulation);
    this.pictureAngle = pictureAngleOf(look);
    this.group = createGroup();
  }

  draw(alpha: number): void {
    const { stepLength } = this.world.simulation;
    const pool = findPool(this.world.simulation, this.name);
    const sprites = this.group.reserve(pool?.inPlay ?? 0);
    let count = 0;
    if (pool) {
      if (this.slots.length < pool.inPlay) this.slots = new Int32Array(2 * pool.inPlay);
      this.reader.lag = (1 - alphaFor(pool.blueprint as unknown as Entity, alpha)) * stepLength;
      for (const block of pool.blocks) {
        if (block.inPlay > 0) count = this.placeBlock(block, sprites, count);
      }
    }
    this.group.show(count);

    // Last, so that the game may change the world in it.
    const { slots, look } = this;
    if (look.update) for (let nth = 0; nth < count; nth++) look.update(sprites[nth], slots[nth]);
  }

  /** Uses the sprites from `placed` on, and returns how many are then in use. */
  private placeBlock(block: Block, sprites: readonly Sprite[], placed: number): number {
    const { start: first, end, toSlot } = block;
    if (this.poses.length < POSE_LENGTH * (end - first)) this.poses = new Float64Array(POSE_LENGTH * (end - first));
    const { poses, slots, pictureAngle } = this;
    const { rotates = true } = this.look;
    const { flags, columns } = this.world.simulation.store;
    const { vx, vz } = columns;
    this.reader.write(first, end, poses, 0);

    let count = placed;
    let at = -POSE_LENGTH;
    for (let index = first; index < end; index++) {
      if (!(flags[index] & IN_PLAY)) continue;
      at += POSE_LENGTH;
      if (flags[index] & IS_DEAD) continue;
      slots[count] = index + toSlot;
      const sprite = sprites[count++];
      sprite.x = poses[at];
      sprite.y = poses[at + 2];
      if (rotates) {
        // A round's pose does not turn when it bounces or falls, so one that does not spin points along its flight.
        const isFlying = (flags[index] & (ROUND | SPINS)) === ROUND && (vx[index] !== 0 || vz[index] !== 0);
        sprite.rotation = (isFlying ? angleOf(vz[index], vx[index]) : rotationAt(poses, at)) - pictureAngle;
      }
    }
    return count;
  }
}
