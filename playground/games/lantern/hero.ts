import type { Entity, World } from "gunnery";
import type { Controls } from "../../shell/controls.ts";
import { entityNamed, viewOf } from "../../shell/entities.ts";
import { type Graveyard, SIDE, type Spot } from "./graveyard.ts";

const SPEED = 125;
const DASH = { speed: 520, seconds: 0.22, cooldown: 2.2 };

/** The way that the controls point on the ground, at most 1 long. */
function wishOf({ moveX, moveY, aimX, aimY, pointer }: Controls, from: Spot): Spot {
  const { x, z } = pointer?.isDown
    ? { x: (pointer.ground.x - from.x) / 30, z: (pointer.ground.z - from.z) / 30 }
    : { x: moveX + aimX, z: -moveY - aimY };
  const length = Math.max(1, Math.hypot(x, z));
  return { x: x / length, z: z / length };
}

/** The keeper of the lantern, who runs and dashes. The weapons look after themselves. */
export class Hero implements Spot {
  readonly entity: Entity;
  x = SIDE / 2;
  z = SIDE / 2;
  /** As of the last step. */
  way: Spot = { x: 0, z: 0 };
  private readonly world: World;
  private readonly yard: Graveyard;
  private sinceDash = DASH.cooldown;

  constructor(world: World, yard: Graveyard) {
    this.world = world;
    this.yard = yard;
    this.entity = entityNamed(world, "Hero");
    world.teleport("Hero", { x: this.x, z: this.z });
  }

  get hp(): number {
    return viewOf(this.entity, "Health").hp;
  }

  get maxHp(): number {
    return this.world.statOf("Hero", "Health.maxHp");
  }

  get isDashing(): boolean {
    return this.sinceDash < DASH.seconds;
  }

  /** From 0 just after a dash, to 1 when the next is ready. */
  get breath(): number {
    return Math.min(1, this.sinceDash / DASH.cooldown);
  }

  /** Nothing can hurt it for a moment. */
  dodge(): void {
    this.world.emit("effect.apply", { entityId: "Hero", effect: "dodge" });
  }

  run(controls: Controls, pace: number, dt: number): void {
    this.sinceDash += dt;
    if (!this.isDashing) this.way = wishOf(controls, this);
    const tilt = Math.hypot(this.way.x, this.way.z);
    if ((controls.fire || controls.boost) && this.breath === 1 && tilt > 0) {
      this.way = { x: this.way.x / tilt, z: this.way.z / tilt };
      this.sinceDash = 0;
      this.dodge();
      this.world.emit("hero.dashed");
    }
    const stride = (this.isDashing ? DASH.speed : SPEED * pace) * dt;
    this.yard.walk(this, this.way.x * stride, this.way.z * stride, 10);
    Object.assign(viewOf(this.entity, "Transform6DOF"), { x: this.x, z: this.z });
  }
}
