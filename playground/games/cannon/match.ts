import { createWorld, type Entity, type World } from "gunnery";
import { type Controls, IDLE } from "../../shell/controls.ts";
import { entityNamed, positionOf, velocityOf, viewOf } from "../../shell/entities.ts";
import type { Match, Outcome } from "../../shell/game.ts";
import { seededRandom } from "../../shell/random.ts";
import { distance, nearest, plus, type Vector, vector } from "../../shell/vector.ts";
import { ARENA, freePlace } from "./arena.ts";
import { Driving, turnToward } from "./driving.ts";
import { Horde, radiusOf, standAt } from "./horde.ts";
import { ARENA_SCENE, GUNNER } from "./scene.ts";
import { bulletComponents } from "./variations.ts";

export const SECONDS_TO_HOLD = 60;
const FULL_AMMO = 40;
const CRATE_REACH = 2;

export class CannonMatch implements Match {
  readonly world: World;
  readonly gunner: Entity;
  readonly horde: Horde;
  switches: ReadonlySet<string> = new Set();
  /** Where the next load of ammunition lies, while it is limited. */
  crate: Vector | undefined;
  private readonly driving: Driving;
  private readonly random: () => number;
  private kills = 0;
  private seconds = 0;

  constructor(seed: number) {
    this.world = createWorld(ARENA_SCENE, { seed, strict: true });
    this.random = seededRandom(seed);
    this.gunner = entityNamed(this.world, "Gunner");
    this.horde = new Horde(this.world, this.random);
    this.driving = new Driving(this.world, this.gunner);
    this.world.on("health.died", ({ killerId }) => {
      if (killerId === this.gunner.id && !this.outcome()) this.kills++;
    });
    // After bodies move and before rounds are swept.
    this.world.addSystem({ name: "Walls", priority: 55, onUpdate: () => this.keepOutOfWalls() });
  }

  /** Each mix of variations is a pool of its own, so bullets in flight keep the rules that they left with. */
  setSwitches(on: ReadonlySet<string>): void {
    this.switches = new Set(on);
    const pool = ["Bullets", ...[...on].sort()].join(" ");
    if (!this.world.getEntity(pool)) {
      this.world.createEntity(pool, { components: { Pool: { size: 20 }, ...bulletComponents(on) } });
    }
    const cannon = viewOf(this.gunner, "Cannon");
    cannon.pool = pool;
    this.driving.setTurret(on.has("turret"));
    if (on.has("ammo") === (this.crate !== undefined)) return;
    cannon.ammo = on.has("ammo") ? FULL_AMMO : Number.POSITIVE_INFINITY;
    this.crate = on.has("ammo") ? this.placeForCrate() : undefined;
  }

  step(controls: Controls, dt: number): void {
    const place = positionOf(this.gunner);
    this.seconds += dt;
    this.driving.drive(controls, dt);
    this.horde.breed(this.seconds / SECONDS_TO_HOLD, place, dt);
    for (const biter of this.horde.biters) {
      if (distance(positionOf(biter), place) < GUNNER.radius + radiusOf(biter)) this.bite(biter);
    }
    if (this.crate && distance(this.crate, place) < CRATE_REACH) this.reload();
    if (this.outcome()) this.driving.drive(IDLE, dt);
  }

  autopilot(): Controls {
    const place = positionOf(this.gunner);
    const biters = this.horde.biters.map((biter) => ({ ...positionOf(biter), velocity: velocityOf(biter) }));
    const threat = nearest(biters, place);
    const range = threat ? distance(threat, place) : Number.POSITIVE_INFINITY;
    const errand = viewOf(this.gunner, "Cannon").ammo < 8 ? this.crate : undefined;
    if (errand || !threat || range > 15) {
      const goal = errand ?? vector(5 * Math.sin(this.seconds), 0, 2 * Math.cos(this.seconds));
      return { ...IDLE, moveX: turnToward(this.gunner, goal), moveY: errand ? 1 : 0.6 };
    }
    const moveX = turnToward(this.gunner, plus(threat, threat.velocity, range / 30));
    return { ...IDLE, moveX, fire: !this.crate || Math.abs(moveX) < 1 };
  }

  outcome(): Outcome | undefined {
    const tally = `with ${this.kills} biters shot`;
    if (this.hp <= 0) return { won: false, summary: `You were eaten after ${Math.floor(this.seconds)} s, ${tally}.` };
    return this.seconds >= SECONDS_TO_HOLD ? { won: true, summary: `You held out, ${tally}.` } : undefined;
  }

  readouts(): Record<string, string> {
    return {
      Time: String(Math.max(0, Math.ceil(SECONDS_TO_HOLD - this.seconds))),
      Lives: `${this.hp} / ${GUNNER.hp}`,
      Shot: String(this.kills),
      Ammo: this.crate ? String(viewOf(this.gunner, "Cannon").ammo) : "∞",
    };
  }

  private get hp(): number {
    return viewOf(this.gunner, "Health").hp;
  }

  private keepOutOfWalls(): void {
    this.horde.jostle(positionOf(this.gunner));
    standAt(this.gunner, positionOf(this.gunner), GUNNER.radius);
  }

  /** A biter gets one bite, and bursts. */
  private bite(biter: Entity): void {
    this.world.removeEntity(biter);
    viewOf(this.gunner, "Health").hp = Math.max(0, this.hp - 1);
    this.world.emit("gunner.bitten");
  }

  private reload(): void {
    viewOf(this.gunner, "Cannon").ammo = FULL_AMMO;
    this.crate = this.placeForCrate();
    this.world.emit("gunner.reloaded");
  }

  private placeForCrate(): Vector {
    const [x, z] = [ARENA.halfWidth, ARENA.halfDepth].map((half) => 1.4 * half * (this.random() - 0.5));
    return freePlace(vector(x, 0, z), CRATE_REACH);
  }
}
