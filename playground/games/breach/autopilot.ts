import { solveArc } from "gunnery";
import { Vector3 } from "three";
import { type Controls, IDLE } from "../../shell/controls.ts";
import { entityNamed, isAlive, positionOf, viewOf } from "../../shell/entities.ts";
import {
  clamp,
  DEGREES,
  distance,
  dot,
  heading,
  length,
  minus,
  mix,
  plus,
  shortestTurn,
  UP,
  type Vector,
  vector,
  yawOf,
} from "../../shell/vector.ts";
import type { BreachMatch } from "./match.ts";
import { TURN_RATE, WEAPONS, type Weapon } from "./player.ts";

/** Walk to a place, and from there deal with a target, if there is one. */
type Errand = readonly [x: number, z: number, weapon: Weapon, target?: string];

const ERRANDS: readonly Errand[] = [
  [0, 9, "Rifle", "Patrol"],
  [0.5, 12, "Bow", "Lookout"],
  [0.5, 17, "Pistol", "Gatekeeper"],
  [0, 22, "Rifle", "Doorman"],
  [0, 30, "Shotgun"],
  [0, 32, "Shotgun", "FirstRunner"],
  [0, 35, "Shotgun", "SecondRunner"],
  [0.5, 45.5, "Grenades"],
  [2, 47.5, "Grenades", "LeftTrench"],
  [2.5, 48, "Rifle", "RightTrench"],
  [3, 52, "Rockets", "Sentry"],
];

/** The share of its error that the aim closes in a second. */
const GAIN = 7;
const STROLL = 0.7;
/** It admires each kill for so long, and gives each weapon so long before it turns to the rifle. */
const SECONDS = { pause: 0.9, patience: 8 };

/** Plays the level through the same controls as a person, and shows each weapon on the way. */
export class Autopilot {
  private readonly match: BreachMatch;
  private errand = 0;
  private since = 0;
  private busyUntil = 0;
  private tick = 0;

  constructor(match: BreachMatch) {
    this.match = match;
  }

  controls(): Controls {
    const { world, player } = this.match;
    const [x, z, planned, id] = ERRANDS[this.errand];
    const way = minus(vector(x, 0, z), player.body.position);
    const target = id && isAlive(entityNamed(world, id)) ? id : undefined;
    const weapon = target && world.time > this.since + SECONDS.patience ? "Rifle" : planned;
    const isThere = length(way) < 0.6;
    const toward = (yaw: number): number => clamp(dot(way, heading(yaw)), -STROLL, STROLL);
    const walk = { moveX: toward(player.yaw - 90), moveY: toward(player.yaw) };
    const dial = this.tick++ % 2 === 0 ? Math.sign(WEAPONS.indexOf(weapon) - player.held) : 0;
    if (target) {
      this.busyUntil = world.time + SECONDS.pause;
      return { ...IDLE, ...walk, dial, ...this.attack(target, weapon, isThere) };
    }
    if (world.time < this.busyUntil) return { ...IDLE, ...walk };
    if (isThere && this.errand < ERRANDS.length - 1) [this.errand, this.since] = [this.errand + 1, world.time];
    return { ...IDLE, ...walk, dial, ...this.turnTo(heading(0)) };
  }

  private attack(id: string, weapon: Weapon, isThere: boolean): Partial<Controls> {
    const { world, player } = this.match;
    const mark = this.markOn(id, weapon);
    const range = distance(mark, player.eye);
    if (world.getEntitiesByTag("grenade").length > 0) return this.turnTo(minus(mark, player.eye));
    const turn = this.turnTo(this.lineTo(mark, weapon));
    const offBy = (Math.hypot(turn.aimX, turn.aimY) * TURN_RATE * DEGREES * range) / GAIN;
    const isReady = player.weapon.id === weapon && (weapon === "Shotgun" ? range < 6 : isThere);
    const isOnTarget = isReady && offBy < (weapon === "Rifle" ? 0.8 : 0.25);
    if (weapon === "Rifle") return { ...turn, fire: isOnTarget };
    if (weapon === "Bow")
      return { ...turn, fire: !(isReady && offBy < 0.05 && player.weapon.get("Trigger")?.charge === 1) };
    const isWaiting = viewOf(player.weapon, "MachineGun").cooldown > 0;
    const isSteady = weapon === "Shotgun" || (player.velocity.length() < 0.5 && offBy < 0.3);
    return { ...turn, fire: isOnTarget && isSteady && !isWaiting && this.tick % 2 === 0 };
  }

  /** Ahead of a walker, by as much as the aim lags. */
  private markOn(id: string, weapon: Weapon): Vector {
    const { world, guards, player } = this.match;
    const guard = guards.find(({ post }) => post.id === id);
    if (!guard) return positionOf(entityNamed(world, id));
    if (weapon === "Grenades") return mix(player.body.position, guard.feet, 1.05);
    const bone = guard.figure.bones[weapon === "Pistol" || weapon === "Bow" ? "head" : "chest"];
    return plus(plus(bone.getWorldPosition(new Vector3()), UP, 0.15), guard.velocity, 1 / GAIN);
  }

  private lineTo(target: Vector, weapon: Weapon): Vector {
    const { world, player } = this.match;
    const { bulletSpeed: speed, pool } = viewOf(entityNamed(world, weapon), "MachineGun");
    const gravity = entityNamed(world, pool).get("Ballistic")?.gravity;
    const arc = gravity && solveArc({ origin: player.eye, target, speed, gravity }).at(0);
    return arc?.direction ?? minus(target, player.eye);
  }

  private turnTo(way: Vector): { aimX: number; aimY: number } {
    const { yaw, pitch } = this.match.player.aim;
    const rise = Math.atan2(way.y, Math.hypot(way.x, way.z)) / DEGREES;
    return {
      aimX: clamp((GAIN * shortestTurn(yaw - yawOf(way))) / TURN_RATE),
      aimY: clamp((GAIN * (rise - pitch)) / TURN_RATE),
    };
  }
}
