import type { ComponentsJson, Entity, World } from "gunnery";
import { entityNamed, viewOf } from "../../shell/entities.ts";
import SCENE from "./scene.json" with { type: "json" };
import UPGRADES from "./upgrades.json" with { type: "json" };

/** Also the name of its effect and, for a weapon, of its entity. */
export type UpgradeName = keyof typeof UPGRADES;

interface Upgrade {
  readonly title: string;
  /** For the first time that it is taken, and for the rest. */
  readonly texts: readonly string[];
  /** The first rank mounts this, and the rest stack the effect on it. With none, all stack the effect on the hero. */
  readonly weapon?: object;
  /** The type of its damage. */
  readonly type?: string;
  /** A pool, of which each rank sets one more circling the weapon. */
  readonly orbits?: string;
  readonly heals?: number;
}

export const CARDS: Readonly<Record<UpgradeName, Upgrade>> = UPGRADES;
const NAMES = Object.keys(CARDS) as UpgradeName[];

/** Fewer than there are, so that no match has them all. */
const MOST_WEAPONS = 4;
const ORBIT = { radius: 66, degreesPerSecond: 230 };

export const topRankOf = (name: UpgradeName): number => SCENE.effects[name].maxStacks + Number("weapon" in CARDS[name]);

/** The hero's weapons and upgrades. What each does is in the JSON. */
export class Armoury {
  readonly ranks = new Map<UpgradeName, number>();
  private readonly world: World;
  private readonly orbiters: Entity[] = [];
  private hub: Entity | undefined;

  constructor(world: World) {
    this.world = world;
  }

  get weapons(): UpgradeName[] {
    return [...this.ranks.keys()].filter((name) => CARDS[name].weapon);
  }

  rankOf(name: UpgradeName): number {
    return this.ranks.get(name) ?? 0;
  }

  /** Up to three that can still be taken. Weapons come up more often. */
  deal(random: () => number): UpgradeName[] {
    const hasRoom = this.weapons.length < MOST_WEAPONS;
    return NAMES.filter((name) => this.rankOf(name) < topRankOf(name))
      .filter((name) => hasRoom || this.ranks.has(name) || !CARDS[name].weapon)
      .map((name) => ({ name, luck: random() * (CARDS[name].weapon ? 1.6 : 1) }))
      .sort((a, b) => b.luck - a.luck)
      .slice(0, 3)
      .map(({ name }) => name);
  }

  take(name: UpgradeName): void {
    const { world } = this;
    const { weapon, orbits, heals } = CARDS[name];
    const rank = this.rankOf(name) + 1;
    this.ranks.set(name, rank);
    if (weapon && rank === 1) world.createEntity(name, { components: weapon as ComponentsJson });
    else world.emit("effect.apply", { entityId: weapon ? name : "Hero", effect: name });
    if (heals) world.emit("health.heal", { entityId: "Hero", amount: heals });
    if (orbits) this.orbit(entityNamed(world, name), orbits, rank + 1);
  }

  step(dt: number): void {
    if (!this.hub) return;
    const mount = viewOf(this.hub, "Mount");
    mount.yaw = (mount.yaw + ORBIT.degreesPerSecond * dt) % 360;
  }

  private orbit(hub: Entity, pool: string, count: number): void {
    this.hub = hub;
    while (this.orbiters.length < count) this.orbiters.push(this.world.acquire(pool) as Entity);
    for (const [nth, orbiter] of this.orbiters.entries()) {
      const angle = (2 * Math.PI * nth) / count;
      const offset = [ORBIT.radius * Math.sin(angle), 0, ORBIT.radius * Math.cos(angle)] as const;
      orbiter.add("Mount", { parent: hub.id, offset, yaw: (360 * nth) / count });
    }
  }
}
