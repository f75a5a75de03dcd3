import type { WorldEvents } from "gunnery";
import { CircleGeometry, Mesh, MeshBasicMaterial, type Object3D } from "three";
import { entityNamed, positionOf, velocityOf } from "../../shell/entities.ts";
import { minus, plus, UP, unit, type Vector, vector } from "../../shell/vector.ts";
import type { Hands } from "./hands.ts";
import type { Material } from "./level.ts";
import type { BreachMatch } from "./match.ts";
import { ROUNDS } from "./models.ts";
import type { Particles, Spray } from "./particles.ts";

const chips = (color: string, stretch = 0): Spray => ({
  count: 6,
  color,
  size: 0.03,
  speed: 5,
  life: 0.6,
  gravity: 12,
  stretch,
});
const dust = (color: string): Spray => ({ count: 4, color, size: 0.11, speed: 2.2, life: 0.55, gravity: -0.6 });
const sparks = (color: string): Spray => ({
  count: 9,
  color,
  size: 0.016,
  speed: 8,
  life: 0.35,
  gravity: 9,
  glows: true,
  stretch: 0.014,
});

const BY_MATERIAL: Record<Material, Spray[]> = {
  sand: [dust("#d8c09a"), chips("#8d7856")],
  stone: [dust("#eee6d8"), chips("#8f887c")],
  wood: [dust("#c79a66"), chips("#f0c890", 0.018)],
  metal: [sparks("#ffe08a")],
};
const WOUND = [sparks("#ffd9a0"), { ...dust("#ff5a3c"), life: 0.3 }];
const MUZZLE: Spray[] = [{ count: 3, color: "#ffd27a", size: 0.13, speed: 1, life: 0.09, gravity: -1, glows: true }];
const BLAST: Spray[] = [
  { count: 8, color: "#fff3b0", size: 0.9, speed: 5, life: 0.28, gravity: -2, glows: true },
  { count: 16, color: "#ff8a24", size: 0.7, speed: 11, life: 0.55, gravity: -5, glows: true },
  { count: 16, color: "#57504c", size: 0.7, speed: 9, life: 1.8, gravity: -7 },
  { ...sparks("#ffd060"), count: 36, size: 0.035, speed: 20, life: 0.9 },
];
const MOST_MARKS = 90;

type Impact = WorldEvents["bullet.blocked" | "bullet.hit"];
const normalOf = ({ nx, ny, nz }: Impact): Vector => vector(nx, ny, nz);

/** What shots leave behind them: streaks, sprays, holes and arrows. It only listens. */
export class Impacts {
  private readonly match: BreachMatch;
  private readonly marks: Object3D[] = [];
  private readonly arrow = ROUNDS.arrow();
  private readonly hole = new Mesh(
    new CircleGeometry(0.045, 7),
    new MeshBasicMaterial({ color: "#201812", polygonOffset: true, polygonOffsetFactor: -2 }),
  );

  constructor(match: BreachMatch) {
    this.match = match;
  }

  listen(particles: Particles, hands: Hands): void {
    const { match } = this;
    const { world, player, sentry } = match;
    world.on("weapon.fired", ({ ownerId, bulletId }) => {
      if (ownerId === player.entity.id) hands.fire();
      else particles.emit(MUZZLE, positionOf(entityNamed(world, bulletId)));
    });
    world.on(
      "bullet.ended",
      (end) => entityNamed(world, end.bulletId).has("Hitscan") && particles.streak(hands.muzzle, end),
    );
    world.on("bullet.blocked", (hit) => {
      particles.emit(BY_MATERIAL[hit.material as Material], hit, normalOf(hit));
      this.mark(hit.obstacleId, hit.bulletId, hit, normalOf(hit));
    });
    // The event says where a round came out, and the player sees where it went in.
    world.on("bullet.penetrated", (exit) => {
      const back = unit(minus(player.eye, exit));
      const entry = world.raycast(player.eye, minus(exit, player.eye), undefined, { ignore: player.entity.id });
      if (entry?.entityId !== exit.obstacleId) return;
      particles.emit(BY_MATERIAL[exit.material as Material], entry, back);
      this.mark(exit.obstacleId, exit.bulletId, entry, vector(entry.nx, entry.ny, entry.nz));
    });
    world.on("bullet.hit", (hit) => {
      if (hit.targetId === player.entity.id) return;
      const isGuard = match.guards.some(({ post }) => post.id === hit.targetId);
      particles.emit(isGuard ? WOUND : BY_MATERIAL.metal, hit, normalOf(hit));
    });
    world.on("splash.burst", (blast) => particles.emit(BLAST, plus(blast, UP, 0.3)));
    world.on("health.died", ({ entityId }) => entityId === sentry.id && particles.emit(BLAST, positionOf(sentry)));
  }

  /** A mark is a child of what it is on, so that it moves with the door. */
  private mark(obstacleId: string, bulletId: string, at: Vector, normal: Vector): void {
    const round = entityNamed(this.match.world, bulletId);
    if (round.has("Splash")) return;
    const isArrow = round.hasTag("arrow");
    const mark = (isArrow ? this.arrow : this.hole).clone();
    const { x, y, z } = plus(at, isArrow ? unit(velocityOf(round)) : normal);
    mark.position.copy(at);
    mark.lookAt(x, y, z);
    mark.userData.isMark = true;
    this.match.level.root.getObjectByName(obstacleId)?.attach(mark);
    if (this.marks.push(mark) > MOST_MARKS) this.marks.shift()?.removeFromParent();
  }
}
