import { createWorld, type Entity, type World } from "gunnery";
import { type Controls, IDLE } from "../../shell/controls.ts";
import { entityNamed, isAlive, viewOf } from "../../shell/entities.ts";
import type { Match, Outcome } from "../../shell/game.ts";
import { clamp, unrotated } from "../../shell/vector.ts";
import { type Cockpit, type Lead, leadOf } from "./cockpit.ts";
import { Flight } from "./flight.ts";
import { battleScene, CARS, RAIDERS } from "./scene.ts";

export class WingmanMatch implements Match, Cockpit {
  readonly world: World;
  readonly player: Entity;
  readonly freighter: Entity;
  readonly flight: Flight;
  private shots = 0;
  private hits = 0;

  constructor(seed: number) {
    this.world = createWorld(battleScene(seed), { seed, strict: true });
    this.player = entityNamed(this.world, "Player");
    this.freighter = entityNamed(this.world, "Freighter");
    this.flight = new Flight(this.player);
    this.world.on("weapon.fired", ({ ownerId }) => {
      if (ownerId === this.player.id) this.shots++;
    });
    this.world.on("bullet.hit", ({ shooterId, part }) => {
      if (shooterId === this.player.id && part !== "debris") this.hits++;
    });
    this.world.on("health.died", () => {
      if (this.outcome()) this.flight.coast();
    });
  }

  get raiders(): Entity[] {
    return this.world.getEntitiesByTag("raider").filter(isAlive);
  }

  step(controls: Controls, dt: number): void {
    if (!this.outcome()) this.flight.fly(controls, dt);
  }

  lead(): Lead | undefined {
    return leadOf(this.player, this.raiders);
  }

  autopilot(): Controls {
    const lead = this.lead();
    if (!lead) return IDLE;
    const { x, y, z } = unrotated(lead.direction, viewOf(this.player, "Transform6DOF").q);
    // It breaks off short of a collision, and holds its fire until the target is close enough to be seen.
    if (lead.range < 16 && z > 0) return { ...IDLE, moveY: 1 };
    return {
      ...IDLE,
      moveX: clamp(-9 * Math.atan2(x, z)),
      moveY: clamp(9 * Math.atan2(y, Math.abs(z))),
      fire: lead.range < 85 && z > 0.99,
      boost: lead.range > 200 && z > 0.9 && this.world.time > 4,
    };
  }

  outcome(): Outcome | undefined {
    if (!isAlive(this.player)) return { won: false, summary: "You were shot down." };
    if (!isAlive(this.freighter)) return { won: false, summary: "The raiders destroyed the freighter." };
    if (this.raiders.length > 0) return undefined;
    return { won: true, summary: `${this.cars} of ${CARS} cars got through, and ${this.accuracy} of your rounds hit.` };
  }

  readouts(): Record<string, string> {
    return { Raiders: `${this.raiders.length} / ${RAIDERS}`, Cars: `${this.cars} / ${CARS}`, Accuracy: this.accuracy };
  }

  private get cars(): number {
    return this.world.getEntitiesByTag("freighter").filter((car) => car !== this.freighter && isAlive(car)).length;
  }

  private get accuracy(): string {
    return `${Math.round((100 * this.hits) / Math.max(1, this.shots))}%`;
  }
}
