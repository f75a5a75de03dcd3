import { createWorld, type Entity, type World } from "gunnery";
import { bulletml } from "gunnery/bulletml";
import { type Controls, IDLE } from "../../shell/controls.ts";
import { entityNamed, isAlive, positionOf, velocityOf, viewOf } from "../../shell/entities.ts";
import type { GameFile, Match, Outcome } from "../../shell/game.ts";
import { clamp, length, minus, plus, scaled, type Vector, vector } from "../../shell/vector.ts";
import { Dodger } from "./dodger.ts";
import { emitterOnBoss, FIELD, SHIP, sceneWith } from "./scene.ts";
import { BULLETS, WAVES, type Wave, wavesOf } from "./waves.ts";

const SECONDS_SAFE = 2;
const SECONDS_BETWEEN_WAVES = 1;
const FOCUSED_SPEED = 0.4;
/** About what a phone shows, so that the ship keeps pace with the finger. */
const UNITS_PER_SWIPED_PIXEL = 0.15;
const BOSS_SWAY = { reach: 11, rate: 0.45 };

const hpOf = (waves: readonly Wave[]): number => waves.reduce((sum, { hp }) => sum + hp, 0);

const onField = ({ x, z }: Vector): Vector =>
  vector(clamp(x, 1 - FIELD.halfWidth, FIELD.halfWidth - 1), 0, clamp(z, 1 - FIELD.halfDepth, FIELD.halfDepth - 1));

export class BarrageMatch implements Match {
  readonly world: World;
  readonly ship: Entity;
  readonly boss: Entity;
  readonly waves: readonly Wave[];
  waveIndex = 0;
  /** Seconds for which bullets still pass through the ship. */
  safeFor = 0;
  private readonly dodger: Dodger;
  private lull = SECONDS_BETWEEN_WAVES;
  private seconds = 0;
  /** Where a finger has led the ship, which may be quicker than it can follow. */
  private swipedTo: Vector | undefined;

  constructor(seed: number, file?: GameFile) {
    this.waves = file ? wavesOf(file) : WAVES;
    // Not strict, since a player's pattern may have strays that are only worth a warning.
    this.world = createWorld(sceneWith(hpOf(this.waves)), { seed, plugins: [bulletml] });
    this.ship = entityNamed(this.world, "Ship");
    this.boss = entityNamed(this.world, "Boss");
    this.dodger = new Dodger(this.world);
    this.world.on("bullet.hit", ({ targetId }) => targetId === this.ship.id && this.loseLife());
  }

  get wave(): Wave {
    return this.waves[this.waveIndex];
  }

  /** What the boss has left of this wave's HP. */
  get waveHp(): number {
    return viewOf(this.boss, "Health").hp - hpOf(this.waves.slice(this.waveIndex + 1));
  }

  get lives(): number {
    return viewOf(this.ship, "Health").hp;
  }

  get bulletCount(): number {
    return this.world.pools.reduce((sum, { name, inPlay }) => sum + (name in BULLETS ? inPlay : 0), 0);
  }

  step(controls: Controls, dt: number): void {
    const isOver = this.outcome() !== undefined;
    this.seconds += dt;
    this.safeFor = Math.max(0, this.safeFor - dt);
    viewOf(this.ship, "Health").radius = this.safeFor > 0 ? 0 : SHIP.radius;
    viewOf(this.boss, "Velocity6DOF").vx = isOver
      ? 0
      : BOSS_SWAY.reach * BOSS_SWAY.rate * Math.cos(BOSS_SWAY.rate * this.seconds);
    this.fly(isOver ? IDLE : controls, dt);
    if (this.waveHp <= 0) this.endWave();
    if (this.lull > 0 && this.lull <= dt && !isOver) this.beginWave();
    this.lull -= dt;
  }

  autopilot(): Controls {
    const under = plus(positionOf(this.boss), velocityOf(this.boss), 0.5);
    return this.dodger.steer(positionOf(this.ship), { ...under, z: SHIP.z - 4 });
  }

  outcome(): Outcome | undefined {
    if (!isAlive(this.ship)) return { won: false, summary: `Shot down by ${this.wave.title}.` };
    if (isAlive(this.boss)) return undefined;
    return {
      won: true,
      summary: `The boss fell in ${Math.round(this.seconds)} s, with ${this.lives} of ${SHIP.lives} lives left.`,
    };
  }

  readouts(): Record<string, string> {
    return {
      Lives: `${this.lives} / ${SHIP.lives}`,
      Wave: `${this.waveIndex + 1} / ${this.waves.length}`,
      Bullets: String(this.bulletCount),
    };
  }

  private fly({ moveX, moveY, aimX, aimY, fire, boost, pointer, swipe }: Controls, dt: number): void {
    const place = positionOf(this.ship);
    this.swipedTo =
      swipe && onField(plus(this.swipedTo ?? place, vector(swipe.x, 0, -swipe.y), UNITS_PER_SWIPED_PIXEL));
    const goal = this.swipedTo ?? pointer?.ground;
    const wish = goal ? scaled(minus(goal, place), 1 / (SHIP.speed * dt)) : vector(moveX + aimX, 0, -moveY - aimY);
    const next = plus(place, wish, ((boost ? FOCUSED_SPEED : 1) * SHIP.speed * dt) / Math.max(1, length(wish)));
    const { x: vx, z: vz } = scaled(minus(onField(next), place), 1 / dt);
    Object.assign(viewOf(this.ship, "Velocity6DOF"), { vx, vz });
    for (const gun of this.world.getEntitiesByTag("gun")) {
      viewOf(gun, "MachineGun").isFiring = fire || pointer?.isDown === true || swipe !== undefined;
    }
  }

  /** Several bullets may land in one step, and together they cost one life. */
  private loseLife(): void {
    if (this.safeFor > 0) return;
    this.safeFor = SECONDS_SAFE;
    this.world.emit("health.damage", { entityId: this.ship.id, damage: 1, shooterId: this.boss.id });
    this.world.emit("ship.struck");
  }

  private beginWave(): void {
    this.wave.emitters.forEach((emitter, index) => {
      this.world.createEntity(`Emitter${index}`, emitterOnBoss(emitter));
    });
  }

  private endWave(): void {
    const { world } = this;
    world.emit("wave.ended");
    for (const entity of ["emitter", "danger"].flatMap((tag) => world.getEntitiesByTag(tag)))
      world.removeEntity(entity);
    this.waveIndex = Math.min(this.waveIndex + 1, this.waves.length - 1);
    this.lull = SECONDS_BETWEEN_WAVES;
  }
}
