import type { World } from "gunnery";
import { type Controls, IDLE } from "../../shell/controls.ts";
import type { Vector } from "../../shell/vector.ts";
import { BULLET_RADIUS, FIELD, POOL_SIZE, SHIP } from "./scene.ts";
import { BULLETS } from "./waves.ts";

const POSE_LENGTH = 7;
const LOOK_AHEAD = 0.3;
/** Nothing farther off can arrive in that time. */
const NOTICE = 20;
const MOVES = [0, 0.4, 1].flatMap((speed) =>
  Array.from({ length: speed ? 8 : 1 }, (_, way) => [Math.sin, Math.cos].map((f) => speed * f((way * Math.PI) / 4))),
);

/** A bullet's place from the ship, and its velocity. */
type Threat = readonly [x: number, z: number, vx: number, vz: number];

/** The attract mode's pilot: it tries each move against the bullets nearby, and takes the safest toward a goal. */
export class Dodger {
  private readonly world: World;
  private readonly before = new Float64Array(POSE_LENGTH * POOL_SIZE);
  private readonly now = new Float64Array(POSE_LENGTH * POOL_SIZE);

  constructor(world: World) {
    this.world = world;
  }

  steer(ship: Vector, goal: Vector): Controls {
    const threats = Object.keys(BULLETS).flatMap((pool) => this.threatsIn(pool, ship));
    const costs = MOVES.map(([right, down]) => {
      const [vx, vz] = [right * SHIP.speed, down * SHIP.speed];
      const [x, z] = [ship.x + vx * LOOK_AHEAD, ship.z + vz * LOOK_AHEAD];
      const outside = Math.max(0, Math.abs(x) - FIELD.halfWidth + 2, Math.abs(z) - FIELD.halfDepth + 2);
      const errand = Math.hypot(x - goal.x, 0.5 * (z - goal.z));
      return threats.reduce((sum, threat) => sum + danger(threat, vx, vz), errand + 5 * outside);
    });
    const [right, down] = MOVES[costs.indexOf(Math.min(...costs))];
    return { ...IDLE, moveX: right, moveY: -down, fire: true };
  }

  /** The poses at both ends of the last step give each bullet's velocity, with no entity made for it. */
  private threatsIn(pool: string, ship: Vector): Threat[] {
    const { world, before, now } = this;
    const threats: Threat[] = [];
    world.readPoses(pool, before, 0);
    const end = POSE_LENGTH * world.readPoses(pool, now, 1);
    for (let at = 0; at < end; at += POSE_LENGTH) {
      const x = now[at] - ship.x;
      const z = now[at + 2] - ship.z;
      if (x * x + z * z > NOTICE ** 2) continue;
      threats.push([x, z, (now[at] - before[at]) * world.hz, (now[at + 2] - before[at + 2]) * world.hz]);
    }
    return threats;
  }
}

/** High for a bullet that would pass near a ship of this velocity, and soon. */
function danger(threat: Threat, shipVx: number, shipVz: number): number {
  const x = threat[0];
  const z = threat[1];
  const vx = threat[2] - shipVx;
  const vz = threat[3] - shipVz;
  const when = Math.min(LOOK_AHEAD, Math.max(0.02, -(x * vx + z * vz) / (vx * vx + vz * vz || 1)));
  const gap = Math.sqrt((x + vx * when) ** 2 + (z + vz * when) ** 2) - SHIP.radius - BULLET_RADIUS;
  return gap > 1 ? 0 : (gap < 0.1 ? 40 : 3 * (1 - gap) ** 2) / (when + 0.05);
}
