import { type ComponentsJson, type Entity, follow, type World } from "gunnery";
import { type Hull, threeHull } from "gunnery/three";
import { Vector3 } from "three";
import { isAlive } from "../../shell/entities.ts";
import { clamp, DEGREES, easing, minus, shortestTurn, type Vector, yawOf } from "../../shell/vector.ts";
import { Figure, tailor } from "./figure.ts";
import type { Level } from "./level.ts";

export interface Post {
  readonly id: string;
  readonly at: readonly [x: number, y: number, z: number];
  /** It paces this far along X, and back. */
  readonly beat?: number;
  /** It has a blade and runs at the player, where the others have a gun. */
  readonly charges?: boolean;
}

const SKINS = { gunner: tailor("#d8452f"), charger: tailor("#8a4fd8") };
const SPEEDS = { walk: 1.5, run: 4.6 };
const SIGHT = 17;
const EARSHOT = 26;
const SECONDS_TO_REACT = 0.9;
const SECONDS_TO_FALL = 0.55;

const GUN: ComponentsJson = {
  Turret: { targetTag: "player", turnRate: 120, minYaw: -35, maxYaw: 35 },
  MachineGun: {
    pool: "Bolts",
    fireRate: 7,
    burst: 3,
    burstDelay: 1.9,
    bulletSpeed: 26,
    spread: 0.045,
    range: EARSHOT,
    muzzle: [0, 0, 0.8],
  },
};
const BLADE: ComponentsJson = { Hazard: { radius: 0.4, halfLength: 0.8, damage: 18, rehitSeconds: 0.7 } };

/** All guards are of one build, so one fit serves them all. */
function fitHull(): Hull {
  const hull = threeHull(new Figure(SKINS.gunner).mesh, { bones: true });
  return { ...hull, defs: hull.defs.map((def) => (def.name === "head" ? { ...def, multiplier: 3 } : def)) };
}

const HULL = fitHull();

/** The game walks and animates a guard. Gunnery follows its bones, and works its weapon. */
export class Guard {
  readonly post: Post;
  readonly entity: Entity;
  readonly figure: Figure;
  readonly velocity = new Vector3();
  /** From 1 at a hit, down to 0. */
  flinch = 0;
  private readonly level: Level;
  private readonly shove = new Vector3();
  private readonly stance = { stride: 0, pace: 0, sidestep: 0, fall: 0 };
  private yaw = 180;
  private way = 1;
  private alarm = 0;
  private weapon: Entity | undefined;

  constructor(world: World, level: Level, post: Post) {
    this.post = post;
    this.level = level;
    this.figure = new Figure(post.charges ? SKINS.charger : SKINS.gunner);
    this.feet.set(...post.at);
    this.animate(0);
    const components = { Team: { name: "guards" }, Health: { hp: 100 }, Parts: HULL };
    this.entity = world.createEntity(post.id, { tags: ["enemy"], components });
    follow(this.entity, this.figure.mesh);
  }

  get feet(): Vector3 {
    return this.figure.mesh.position;
  }

  /** Gunnery does not move what the game moves, so the knockback is ours to apply. */
  hurt(ix: number, iz: number): void {
    this.flinch = 1;
    this.alarm = Math.max(this.alarm, 0.01);
    if (this.feet.y === 0) this.shove.add({ x: ix, y: 0, z: iz });
  }

  /** A charger waits until it sees the player, since it knows no way round a wall. */
  hearShot(from: Vector): void {
    if (!this.post.charges && this.feet.distanceTo(from) < EARSHOT) this.alarm = Math.max(this.alarm, 0.01);
  }

  step(eye: Vector, dt: number): void {
    this.velocity.set(0, 0, 0);
    if (isAlive(this.entity)) this.think(eye, dt);
    else this.stance.fall = Math.min(1, this.stance.fall + dt / SECONDS_TO_FALL);
    this.feet.addScaledVector(this.velocity, dt).addScaledVector(this.shove, dt);
    this.shove.multiplyScalar(1 - easing(5, dt));
    this.level.keepOut(this.feet, 0.4);
    this.animate(dt);
  }

  private think(eye: Vector, dt: number): void {
    const { post, feet, velocity } = this;
    const toPlayer = new Vector3(eye.x - feet.x, 0, eye.z - feet.z);
    if (this.alarm > 0 || this.sees(eye)) this.alarm += dt;
    if (this.alarm > SECONDS_TO_REACT) this.weapon ??= this.drawWeapon();
    if (post.charges && this.weapon && toPlayer.length() > 1.3) velocity.copy(toPlayer).setLength(SPEEDS.run);
    if (post.beat) {
      if (feet.x > post.at[0] + post.beat) this.way = -1;
      if (feet.x < post.at[0]) this.way = 1;
      velocity.x = this.way * SPEEDS.walk;
    }
    velocity.multiplyScalar(1 - 0.8 * this.flinch);
    const wanted = this.alarm > 0 ? yawOf(toPlayer) : post.beat ? yawOf(velocity) : this.yaw;
    this.yaw += shortestTurn(wanted - this.yaw) * easing(6, dt);
  }

  private sees(eye: Vector): boolean {
    const { world, id } = this.entity;
    const from = { x: this.feet.x, y: this.feet.y + 1.6, z: this.feet.z };
    if (this.feet.distanceTo(eye) > SIGHT) return false;
    return world.raycast(from, minus(eye, from), SIGHT, { enemiesOf: id })?.entityId === "Player";
  }

  private drawWeapon(): Entity {
    const { world, id } = this.entity;
    const components: ComponentsJson = {
      Mount: { parent: id, offset: [0, 1.35, 0] },
      ...(this.post.charges ? BLADE : GUN),
    };
    return world.createEntity(`${id}Weapon`, { components });
  }

  private animate(dt: number): void {
    const { stance, velocity } = this;
    const speed = velocity.length();
    const offBy = speed > 0 ? shortestTurn(yawOf(velocity) - this.yaw) : 0;
    stance.stride += Math.sqrt(speed) * 5 * dt;
    stance.pace += (Math.sqrt(speed / SPEEDS.run) - stance.pace) * easing(10, dt);
    stance.sidestep += (clamp(offBy * DEGREES) - stance.sidestep) * easing(8, dt);
    this.flinch *= 1 - easing(7, dt);
    this.figure.mesh.rotation.y = this.yaw * DEGREES;
    this.figure.pose({ ...stance, flinch: this.flinch, hasGun: !this.post.charges });
  }
}
