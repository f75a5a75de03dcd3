import { type Entity, follow, type World } from "gunnery";
import { Object3D, Vector3 } from "three";
import type { Controls } from "../../shell/controls.ts";
import { entityNamed, viewOf } from "../../shell/entities.ts";
import {
  clamp,
  DEGREES,
  easing,
  heading,
  plus,
  scaled,
  shortestTurn,
  UP,
  type Vector,
  yawOf,
} from "../../shell/vector.ts";
import type { Level } from "./level.ts";

/** Their ids in weapons.json. */
export const WEAPONS = ["Rifle", "Pistol", "Shotgun", "Bow", "Grenades", "Rockets"] as const;
export type Weapon = (typeof WEAPONS)[number];

export const TURN_RATE = 170;
export const ZOOM = 1.7;
const EYE_HEIGHT = 1.65;
const SPEED = 5.5;
const DEGREES_A_PIXEL = { mouse: 0.13, finger: 0.3 };
const SECONDS_TO_DRAW = 0.3;
/** A free mouse this far from the middle, in degrees, goes on turning the view, since it cannot go much farther. */
const EDGE = 35;

/** Walks, looks and holds a weapon. Of shooting it knows only `isFiring`. */
export class Player {
  readonly entity: Entity;
  readonly body = new Object3D();
  readonly velocity = new Vector3();
  yaw = 0;
  pitch = 0;
  /** Its place in `WEAPONS`. */
  held = 0;
  /** From 1 to 0, as a weapon is drawn. */
  lowered = 1;
  isZoomed = false;
  private readonly level: Level;
  private dial = 0;

  constructor(world: World, level: Level) {
    this.entity = entityNamed(world, "Player");
    this.level = level;
    this.body.position.set(0, 0, 1);
    follow(this.entity, this.body);
  }

  get weapon(): Entity {
    return entityNamed(this.entity.world, WEAPONS[this.held]);
  }

  get eye(): Vector {
    return plus(this.body.position, UP, EYE_HEIGHT);
  }

  /** Where the next shot goes, in degrees: the look, and the weapon's recoil. */
  get aim(): { yaw: number; pitch: number } {
    const recoil = this.weapon.get("Recoil");
    return { yaw: this.yaw + (recoil?.yaw ?? 0), pitch: this.pitch + (recoil?.pitch ?? 0) };
  }

  hold(index: number): void {
    if (index === this.held) return;
    this.holster();
    this.held = index;
    this.lowered = 1;
  }

  /** A drawn bow is let down, and not shot. */
  holster(): void {
    viewOf(this.weapon, "MachineGun").isFiring = false;
    const trigger = this.weapon.get("Trigger");
    if (trigger) trigger.charge = 0;
  }

  step(controls: Controls, dt: number): void {
    // The look comes last: `follow` reads the body before the step, and the pitch must be of that same moment.
    this.handleWeapon(controls, dt);
    this.walk(controls, dt);
    this.look(controls, dt);
  }

  private handleWeapon({ dial, fire, pointer, reload, boost }: Controls, dt: number): void {
    if (dial !== this.dial) this.hold((this.held + dial + WEAPONS.length) % WEAPONS.length);
    this.dial = dial;
    this.lowered = Math.max(0, this.lowered - dt / SECONDS_TO_DRAW);
    this.isZoomed = boost;
    const { weapon } = this;
    viewOf(weapon, "Mount").pitch = this.pitch;
    viewOf(weapon, "MachineGun").isFiring = this.lowered === 0 && (fire || pointer?.isDown === true);
    if (reload) weapon.world.emit("weapon.reload", { launcherId: weapon.id });
  }

  private walk({ moveX, moveY }: Controls, dt: number): void {
    const way = plus(scaled(heading(this.yaw), moveY), heading(this.yaw - 90), moveX);
    const speed = (this.isZoomed ? SPEED / 2 : SPEED) / Math.max(1, Math.hypot(moveX, moveY));
    this.velocity.lerp(scaled(way, speed), easing(14, dt));
    this.body.position.addScaledVector(this.velocity, dt);
    this.level.keepOut(this.body.position, 0.45);
  }

  private look({ aimX, aimY, swipe, pointer }: Controls, dt: number): void {
    const care = this.isZoomed ? 1 / ZOOM : 1;
    const perPixel = swipe?.isMouse ? DEGREES_A_PIXEL.mouse : DEGREES_A_PIXEL.finger;
    const offCentre = pointer ? shortestTurn(this.yaw - yawOf(pointer.ray)) : 0;
    const edge = Math.sign(offCentre) * clamp((Math.abs(offCentre) - EDGE) / 15, 0, 1);
    this.yaw -= care * ((aimX + edge) * TURN_RATE * dt + (swipe?.x ?? 0) * perPixel);
    this.pitch = clamp(this.pitch + care * (aimY * TURN_RATE * dt + (swipe?.y ?? 0) * perPixel), -80, 75);
    this.body.rotation.y = this.yaw * DEGREES;
  }
}
