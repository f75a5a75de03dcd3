import { createWorld, type Entity, type World, type WorldEvents } from "gunnery";
import { threeRaycast } from "gunnery/three";
import { Box3, Vector3 } from "three";
import type { Controls } from "../../shell/controls.ts";
import { entityNamed, isAlive, positionOf, viewOf } from "../../shell/entities.ts";
import type { Match, Outcome } from "../../shell/game.ts";
import { Autopilot } from "./autopilot.ts";
import { Guard, type Post } from "./guard.ts";
import { Level } from "./level.ts";
import { Player } from "./player.ts";
import SCENE from "./weapons.json" with { type: "json" };

const HZ = 120;
const SECONDS_ALLOWED = 150;

const POSTS: readonly Post[] = [
  { id: "Patrol", at: [-4, 0, 19], beat: 4 },
  { id: "Gatekeeper", at: [3, 0, 23.5], beat: 4 },
  { id: "Lookout", at: [-7.5, 2.6, 23.6] },
  { id: "Doorman", at: [0.3, 0, 29.6] },
  { id: "FirstRunner", at: [-1.5, 0, 43], charges: true },
  { id: "SecondRunner", at: [1.5, 0, 47.5], charges: true },
  { id: "LeftTrench", at: [6.5, 0, 61], beat: 1.8 },
  { id: "RightTrench", at: [3.8, 0, 61.8], beat: 1.8 },
];
/** The door opens when the first so many are down. */
const GUARDS_OF_THE_DOOR = 4;

const BARRELS = [
  [8, 25],
  [-5, 21],
  [-2.4, 39.5],
  [1.6, 68],
];
const BARREL = { name: "drum", shape: "capsule", radius: 0.4, halfHeight: 0.2 } as const;

export class BreachMatch implements Match {
  readonly world: World;
  readonly level = new Level();
  readonly player: Player;
  readonly guards: readonly Guard[];
  readonly sentry: Entity;
  readonly barrels: readonly Entity[];
  private readonly pilot = new Autopilot(this);
  private headShots = 0;
  private seconds = 0;
  private carry = 0;

  constructor(seed: number) {
    // Bullet holes and arrows hang on the level's meshes, and must stop nothing.
    const raycast = threeRaycast(this.level.root, {
      filter: ({ userData }) => !userData.isMark,
      material: ({ userData }) => userData.material,
    });
    const world = createWorld(SCENE, { seed, strict: true, hz: HZ, raycast });
    this.world = world;
    this.player = new Player(world, this.level);
    this.guards = POSTS.map((post) => new Guard(world, this.level, post));
    this.sentry = entityNamed(world, "Sentry");
    world.teleport(this.sentry, { x: -1, y: 2.4, z: 69, q: { x: 0, y: 1, z: 0, w: 0 } });
    this.barrels = BARRELS.map(([x, z], index) => this.placeBarrel(`Barrel${index}`, x, z));
    world.on("health.damaged", (hit) => this.hear(hit));
    world.on("weapon.fired", ({ ownerId, launcherId }) => {
      if (ownerId !== this.player.entity.id || launcherId === "Bow") return;
      for (const guard of this.guards) guard.hearShot(this.player.eye);
    });
    // Apart from `step`, so that the last guard still falls once the match is won.
    world.addSystem({ name: "Guards", priority: 99, onUpdate: (_, dt) => this.moveGuards(dt) });
  }

  get chosen(): number {
    return this.player.held;
  }

  /** The living among the guards who keep the door shut. */
  get doorGuards(): Guard[] {
    return this.guards.slice(0, GUARDS_OF_THE_DOOR).filter(({ entity }) => isAlive(entity));
  }

  get enemies(): Entity[] {
    return [...this.guards.map(({ entity }) => entity), this.sentry].filter(isAlive);
  }

  choose(index: number): void {
    this.player.hold(index);
  }

  /** `follow` reads the figures once in each `advance`, and this game moves them in steps. So it gives one at a time. */
  advance(seconds: number): void {
    for (this.carry += seconds * HZ; this.carry >= 1; this.carry--) this.world.advance(1 / HZ);
  }

  step(controls: Controls, dt: number): void {
    this.seconds += dt;
    this.player.step(controls, dt);
    if (this.doorGuards.length === 0) this.level.openDoor(dt);
    if (this.outcome()) this.player.holster();
  }

  autopilot(): Controls {
    return this.pilot.controls();
  }

  outcome(): Outcome | undefined {
    const left = this.enemies.length;
    const time = `${Math.floor(this.seconds)} s`;
    if (!isAlive(this.player.entity)) return { won: false, summary: `You fell after ${time}. Enemies left: ${left}.` };
    if (left === 0) return { won: true, summary: `You took the fort in ${time}. Head shots: ${this.headShots}.` };
    return this.seconds < SECONDS_ALLOWED ? undefined : { won: false, summary: `Time ran out. Enemies left: ${left}.` };
  }

  readouts(): Record<string, string> {
    return {
      Time: String(Math.max(0, Math.ceil(SECONDS_ALLOWED - this.seconds))),
      Health: String(Math.ceil(viewOf(this.player.entity, "Health").hp)),
      Enemies: String(this.enemies.length),
      "Head shots": String(this.headShots),
    };
  }

  private moveGuards(dt: number): void {
    for (const guard of this.guards) guard.step(this.player.eye, dt);
  }

  private placeBarrel(id: string, x: number, z: number): Entity {
    const components = { Transform6DOF: { x, y: 0.6, z }, Health: { hp: 30 }, Parts: { defs: [BARREL] } };
    const barrel = this.world.createEntity(id, { components });
    this.level.obstacles.set(barrel, new Box3(new Vector3(x - 0.3, 0, z - 0.3), new Vector3(x + 0.3, 1, z + 0.3)));
    return barrel;
  }

  private hear(hit: WorldEvents["health.damaged"]): void {
    this.guards.find(({ entity }) => entity.id === hit.entityId)?.hurt(hit.ix, hit.iz);
    if (hit.killed && isHeadShot(hit)) this.headShots++;
    const barrel = this.barrels.find(({ id }) => id === hit.entityId);
    if (!barrel || !hit.killed) return;
    this.level.obstacles.delete(barrel);
    const blast = { radius: 5.5, innerRadius: 2, damage: 140, self: 0.4, type: "blast", knockback: 9 };
    this.world.explode({ ...blast, position: positionOf(barrel), ownerId: hit.shooterId });
  }
}

export const isHeadShot = ({ part, source }: WorldEvents["health.damaged"]): boolean =>
  part === "head" && source === "round";
