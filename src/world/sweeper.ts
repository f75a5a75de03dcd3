import type { Motion } from "./motion.ts";

/** How entities with the trait KINEMATIC are swept to the poses that the game writes. */
export interface Sweeper {
  /** Makes the pose that an entity now has the one that its next sweep starts from. */
  settle(index: number): void;
  /** Aim is not swept: gives a motion the orientation that the game last wrote, and no spin. */
  aim(index: number, motion: Motion): void;
  /** Leaves out a share of the way from where each sweep has come to the game's pose. */
  jump(share: number): void;
  /** Does so as an input, unless it would change nothing. */
  skip(share: number): void;
}
