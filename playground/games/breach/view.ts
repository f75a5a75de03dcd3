import type { Entity } from "gunnery";
import { MeshLambertMaterial, type Object3D } from "three";
import { entityNamed, isAlive, positionOf, velocityOf, viewOf } from "../../shell/entities.ts";
import type { View } from "../../shell/game.ts";
import type { Overlay } from "../../shell/overlay.ts";
import { DEGREES, distance, easing, heading, plus, scaled, UP } from "../../shell/vector.ts";
import type { Camera } from "../../stage/camera.ts";
import { Hands } from "./hands.ts";
import { Hud } from "./hud.ts";
import { Impacts } from "./impacts.ts";
import type { Material } from "./level.ts";
import type { BreachMatch } from "./match.ts";
import { barrel, blade, ROUNDS, rifle, sentryHead, sentryPost } from "./models.ts";
import { Particles, type Spray } from "./particles.ts";
import { ZOOM } from "./player.ts";
import type { BreachStage } from "./stage.ts";
import { SURFACES } from "./surfaces.ts";

const FOV = 66;
const EXHAUST: Spray[] = [
  { count: 1, color: "#ffc060", size: 0.1, speed: 1, life: 0.1, gravity: -1, glows: true },
  { count: 3, color: "#ffffff", size: 0.055, speed: 1.5, life: 0.7, gravity: -1.5 },
];

export class BreachView implements View {
  private readonly match: BreachMatch;
  private readonly scenery: Object3D;
  private readonly hands: Hands;
  private readonly particles: Particles;
  private readonly hud: Hud;
  /** Each is drawn where its entity is, for as long as the second lives. */
  private readonly props: [Object3D, Entity, Entity][] = [];
  private readonly rounds = Object.entries(ROUNDS).map(([tag, make]) => ({ tag, make, models: [] as Object3D[] }));
  /** The recoil as the camera has it, which is a little smoother than the weapon's own. */
  private readonly recoil = { yaw: 0, pitch: 0 };
  private zoom = 0;
  private shake = 0;
  private slump = 0;

  constructor(match: BreachMatch, { scenery, lens }: BreachStage) {
    const { world, player } = match;
    this.match = match;
    this.scenery = scenery;
    this.hands = new Hands(player, lens);
    this.particles = new Particles(scenery);
    this.hud = new Hud(match);
    new Impacts(match).listen(this.particles, this.hands);
    this.dress();
    world.on("splash.burst", (blast) => {
      this.shake += 12 / (4 + distance(blast, player.eye));
    });
    world.on("health.damaged", ({ entityId }) => {
      if (entityId === player.entity.id) this.shake += 0.35;
    });
  }

  update(seconds: number, aspect: number): Camera {
    const { player, guards } = this.match;
    for (const [prop, entity, owner] of this.props) {
      const { x, y, z, q } = viewOf(entity, "Transform6DOF");
      prop.position.set(x, y, z);
      prop.quaternion.set(q.x, q.y, q.z, q.w);
      prop.visible = isAlive(owner);
    }
    for (const { figure, flinch } of guards) figure.mesh.material.emissive.setScalar(0.7 * flinch ** 4);
    this.moveRounds(seconds);
    this.zoom += (Number(player.isZoomed) - this.zoom) * easing(14, seconds);
    this.hands.update(seconds, aspect, this.zoom);
    this.particles.update(seconds);
    return this.camera(seconds, aspect);
  }

  drawHud(overlay: Overlay): void {
    this.hud.draw(overlay);
  }

  private camera(seconds: number, aspect: number): Camera {
    const { world, player } = this.match;
    const { recoil } = this;
    for (const axis of ["yaw", "pitch"] as const)
      recoil[axis] += (player.aim[axis] - player[axis] - recoil[axis]) * easing(35, seconds);
    this.shake *= 1 - easing(7, seconds);
    if (!isAlive(player.entity)) this.slump += (1 - this.slump) * easing(4, seconds);
    const yaw = player.yaw + recoil.yaw;
    const pitch = (player.pitch + recoil.pitch + this.shake * Math.sin(61 * world.time)) * DEGREES;
    const position = plus(player.eye, UP, -1.3 * this.slump);
    const target = plus(plus(position, UP, Math.sin(pitch)), scaled(heading(yaw), Math.cos(pitch)));
    const up = plus(UP, heading(yaw + 90), 0.8 * this.slump + 0.015 * this.shake * Math.sin(43 * world.time));
    // An upright picture needs a taller view to be wide enough.
    const fov = (aspect < 1.2 ? 1.15 * FOV : FOV) / (1 + (ZOOM - 1) * this.zoom);
    return { position, target, up, fov, near: 0.03, far: 400 };
  }

  private dress(): void {
    const { world, level, guards, barrels, sentry } = this.match;
    for (const block of level.blocks) {
      block.material = new MeshLambertMaterial({ map: SURFACES[block.userData.material as Material]() });
      block.castShadow = block.receiveShadow = true;
    }
    for (const { figure, post } of guards) {
      const weapon = post.charges ? blade() : rifle().translateY(0.25).translateZ(0.3);
      figure.bones[post.charges ? "rightForearm" : "chest"].add(weapon);
      world.on("health.died", ({ entityId }) => entityId === post.id && weapon.removeFromParent());
      this.scenery.add(figure.mesh);
    }
    this.props.push(...barrels.map((entity): [Object3D, Entity, Entity] => [barrel(), entity, entity]));
    this.props.push([sentryHead(), entityNamed(world, "SentryGun"), sentry]);
    const post = sentryPost();
    post.position.copy(positionOf(sentry));
    for (const [prop] of this.props) for (const part of prop.children) part.castShadow = true;
    this.scenery.add(level.root, post, ...this.props.map(([prop]) => prop));
  }

  private moveRounds(seconds: number): void {
    for (const { tag, make, models } of this.rounds) {
      const flying = this.match.world.getEntitiesByTag(tag);
      while (models.length < flying.length) this.scenery.add(models[models.push(make()) - 1]);
      for (const [index, model] of models.entries()) {
        model.visible = index < flying.length;
        if (!model.visible) continue;
        const { x, y, z } = plus(model.position.copy(positionOf(flying[index])), velocityOf(flying[index]));
        model.lookAt(x, y, z);
        if (tag === "rocket" && seconds > 0) this.particles.emit(EXHAUST, model.position);
      }
    }
  }
}
