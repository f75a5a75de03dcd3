import { AdditiveBlending, Group, type Object3D, PointLight, Sprite, SpriteMaterial, Vector3 } from "three";
import { isAlive } from "../../shell/entities.ts";
import { easing, type Vector } from "../../shell/vector.ts";
import { HELD } from "./models.ts";
import { type Player, WEAPONS } from "./player.ts";
import { FLASH } from "./surfaces.ts";

/** Small and close, so that it looks its size and yet never reaches into a wall. */
const SCALE = 0.25;
const FLASH_SECONDS = 0.05;

/** The weapon that the player sees: it bobs, lags behind a turn, kicks, flashes and dips to reload. */
export class Hands {
  private readonly player: Player;
  private readonly grip = new Group();
  private readonly models = WEAPONS.map((name) => HELD[name]());
  private readonly flash = new Sprite(
    new SpriteMaterial({ map: FLASH(), blending: AdditiveBlending, depthWrite: false }),
  );
  private readonly light = new PointLight("#ffb060", 0, 12);
  private kick = 0;
  private flashLeft = 0;
  private dip = 0;
  private stride = 0;
  private laggingYaw = 0;

  constructor(player: Player, lens: Object3D) {
    this.player = player;
    const rig = new Group().add(this.grip.add(this.flash));
    rig.scale.setScalar(SCALE);
    rig.rotation.y = Math.PI;
    this.light.position.set(0.2, 0, -1.2);
    lens.add(rig, this.light);
    for (const { body, load } of this.models) this.grip.add(load ? body.add(load) : body);
  }

  /** A point of the world that is seen where the muzzle is, for a streak to start from. */
  get muzzle(): Vector {
    return this.flash.getWorldPosition(new Vector3()).sub(this.player.eye).setLength(1).add(this.player.eye);
  }

  fire(): void {
    const { kick, muzzle } = this.models[this.player.held];
    this.kick = kick;
    this.flashLeft = muzzle ? FLASH_SECONDS : 0;
    this.flash.material.rotation = 7 * Math.random();
  }

  /** `zoom` runs from 0 to 1. */
  update(seconds: number, aspect: number, zoom: number): void {
    const { player, grip, flash } = this;
    const { load, muzzle = 0, kick } = this.models[player.held];
    const magazine = player.weapon.get("Magazine");
    const charge = player.weapon.get("Trigger")?.charge ?? 0;
    const pace = (player.velocity.length() / 5) * (1 - 0.8 * zoom);
    this.stride += 2 * player.velocity.length() * seconds;
    this.dip += (Number(magazine?.isReloading ?? false) - this.dip) * easing(10, seconds);
    this.laggingYaw += (player.yaw - this.laggingYaw) * easing(14, seconds);

    const aside = 0.21 * Math.min(1, aspect / 1.5) * (1 - 0.3 * zoom) * (1 - 0.3 * charge);
    const down = 0.19 - 0.02 * zoom - 0.05 * charge + 0.3 * player.lowered ** 2 + 0.02 * this.dip;
    const bob = 0.008 * pace;
    grip.position.set(
      -aside + bob * Math.sin(this.stride),
      -down + bob * Math.cos(2 * this.stride),
      0.54 - 0.06 * this.kick,
    );
    grip.rotation.set(
      0.2 * this.dip - 0.08 * this.kick,
      0.03 + 0.006 * (this.laggingYaw - player.yaw) + 0.25 * this.dip,
      -0.5 * this.dip,
    );
    for (const [index, { body }] of this.models.entries()) body.visible = index === player.held;
    grip.visible = isAlive(player.entity);
    if (load) {
      load.visible = magazine ? magazine.rounds > 0 : player.weapon.get("MachineGun")?.cooldown === 0;
      load.position.z = -0.18 * charge;
    }

    flash.visible = this.flashLeft > 0;
    flash.position.set(0, 0.02, muzzle);
    flash.scale.setScalar(0.24 + 0.08 * kick);
    this.light.intensity = flash.visible ? 4 : 0;
    this.flashLeft -= seconds;
    this.kick *= 1 - easing(11, seconds);
  }
}
