import type { Entity, World } from "gunnery";
import type { Controls } from "../../shell/controls.ts";
import { forwardOf, positionOf, viewOf } from "../../shell/entities.ts";
import { clamp, minus, shortestTurn, type Vector, yawOf } from "../../shell/vector.ts";
import { GUNNER } from "./scene.ts";

const TURRET_STEPS_A_SECOND = 18;
const DEGREES_FOR_FULL_LOCK = 8;

/** How hard to turn to the right in order to face a place. */
export function turnToward(gunner: Entity, place: Vector): number {
  const offBy = shortestTurn(yawOf(forwardOf(gunner)) - yawOf(minus(place, positionOf(gunner))));
  return clamp(offBy / DEGREES_FOR_FULL_LOCK);
}

/** The gunner either steers, and fires where it is headed, or stands as a turret that turns in whole steps. */
export class Driving {
  private readonly world: World;
  private readonly gunner: Entity;
  private stepWait = 0;

  constructor(world: World, gunner: Entity) {
    this.world = world;
    this.gunner = gunner;
  }

  drive({ moveX, moveY, aimX, aimY, fire, boost, pointer }: Controls, dt: number): void {
    const cannon = viewOf(this.gunner, "Cannon");
    const steering = viewOf(this.gunner, "Steering");
    const right = pointer ? turnToward(this.gunner, pointer.ground) : clamp(moveX + aimX);
    const throttle = boost ? 1 : clamp(moveY + aimY, -0.6, 1);
    cannon.isFiring = fire || pointer?.isDown === true;
    steering.turn = cannon.controlRotation ? 0 : -right;
    steering.speed = cannon.controlRotation ? 0 : GUNNER.speed * throttle;

    this.stepWait -= dt;
    if (!cannon.controlRotation || this.stepWait > 0 || Math.abs(right) < 0.7) return;
    this.stepWait = 1 / TURRET_STEPS_A_SECOND;
    this.world.emit("cannon.turn", { cannonId: this.gunner.id, steps: -Math.sign(right) });
  }

  setTurret(isTurret: boolean): void {
    const cannon = viewOf(this.gunner, "Cannon");
    if (isTurret && !cannon.controlRotation) cannon.rotation = (yawOf(forwardOf(this.gunner)) + 360) % 360;
    cannon.controlRotation = isTurret;
  }
}
