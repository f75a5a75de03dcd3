import { grown } from "../math/arrays.ts";
import type { Segment } from "./contact.ts";
import type { LevelSurvey } from "./level.ts";

// A clearance is a cylinder: where it starts, its axis of length 1, its length, and how far from the axis it reaches.
const AXIS = 3;
const LENGTH = 6;
const SLACK = 7;
/** Of the ball whose centre may go anywhere in it. */
const RADIUS = 8;
/** Of the level for which it holds. */
const VERSION = 9;
const SIZE = 10;

/**
 * For each index, a stretch of space in which the level is known to have nothing. Each is a fact about the level, not
 * about a round, so no write, bounce, restore or reuse of a slot can make one false. They are no part of the state.
 */
export class Clearances {
  /** The index in question. */
  index = 0;
  /** The level's, as last seen. */
  version = 0;
  private numbers = new Float64Array(0);

  reserve(capacity: number): void {
    if (this.numbers.length < capacity * SIZE) this.numbers = grown(this.numbers, capacity * SIZE);
  }

  /** Whether a segment runs forward within the clearance, with all that its radius allows for a curve. */
  covers({ from, delta, radius, ownRadius }: Segment): boolean {
    const { numbers } = this;
    const at = this.index * SIZE;
    if (at >= numbers.length || numbers[at + VERSION] !== this.version || numbers[at + RADIUS] !== ownRadius)
      return false;
    const ux = numbers[at + AXIS];
    const uy = numbers[at + AXIS + 1];
    const uz = numbers[at + AXIS + 2];
    let x = from.x - numbers[at];
    let y = from.y - numbers[at + 1];
    let z = from.z - numbers[at + 2];
    const start = x * ux + y * uy + z * uz;
    const advance = delta.x * ux + delta.y * uy + delta.z * uz;
    const bend = radius - ownRadius;
    const room = numbers[at + SLACK] - bend;
    if (!(start >= 0 && advance > 0 && room >= 0 && start + advance + bend <= numbers[at + LENGTH])) return false;
    x -= ux * start;
    y -= uy * start;
    z -= uz * start;
    if (!(x * x + y * y + z * z <= room * room)) return false;
    x += delta.x - ux * advance;
    y += delta.y - uy * advance;
    z += delta.z - uz * advance;
    return x * x + y * y + z * z <= room * room;
  }

  /** Keeps the first `share` of a segment. Its slack is what its radius has beyond its own. */
  keep({ from, delta, radius, ownRadius }: Segment, share: number): void {
    const { numbers } = this;
    const at = this.index * SIZE;
    const length = delta.length();
    numbers[at] = from.x;
    numbers[at + 1] = from.y;
    numbers[at + 2] = from.z;
    numbers[at + AXIS] = delta.x / length;
    numbers[at + AXIS + 1] = delta.y / length;
    numbers[at + AXIS + 2] = delta.z / length;
    numbers[at + LENGTH] = Math.min(1, share) * length;
    numbers[at + SLACK] = radius - ownRadius;
    numbers[at + RADIUS] = ownRadius;
    numbers[at + VERSION] = this.version;
  }

  /** Cuts a clearance that held for the version `since` down to what holds now. `scratch` is overwritten. */
  renew(survey: LevelSurvey, since: number, scratch: Segment): void {
    const { numbers } = this;
    const at = this.index * SIZE;
    const length = numbers[at + LENGTH];
    if (numbers[at + VERSION] !== since || !(length > 0)) return;
    scratch.from.set(numbers[at], numbers[at + 1], numbers[at + 2]);
    scratch.delta.set(numbers[at + AXIS], numbers[at + AXIS + 1], numbers[at + AXIS + 2]).scale(length);
    scratch.radius = numbers[at + RADIUS] + numbers[at + SLACK];
    numbers[at + LENGTH] = length * survey.unchangedShare(scratch, since);
    numbers[at + VERSION] = this.version;
  }
}
