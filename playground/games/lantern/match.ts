import { createWorld, type World } from "gunnery";
import type { Controls } from "../../shell/controls.ts";
import { entityNamed, positionOf, viewOf } from "../../shell/entities.ts";
import type { Match, Outcome } from "../../shell/game.ts";
import { seededRandom } from "../../shell/random.ts";
import { Armoury, CARDS, type UpgradeName } from "./armoury.ts";
import { autopilot, type Orders } from "./autopilot.ts";
import { Graveyard, SIDE } from "./graveyard.ts";
import { Hero } from "./hero.ts";
import { type Enemy, Horde } from "./horde.ts";
import { type Drop, Loot } from "./loot.ts";
import { Offer } from "./offer.ts";
import SCENE from "./scene.json" with { type: "json" };
import { Waves } from "./waves.ts";

declare module "gunnery" {
  interface WorldEvents {
    "hero.upgraded": { upgrade: UpgradeName };
    "hero.collected": { kind: Drop["kind"] };
  }
}

const KEG_BLAST = { radius: 130, innerRadius: 90, damage: 90, type: "powder", knockback: 320, ownerId: "Hero" };
const KEGS_IN_A_ROW = 3;
const DUEL_RANGE = 260;
const HEART_HP = 25;

const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

const figure = (count: number): string => Math.round(count).toLocaleString("en");

export class LanternMatch implements Match {
  readonly world: World;
  readonly yard: Graveyard;
  readonly hero: Hero;
  readonly horde: Horde;
  readonly waves: Waves;
  readonly armoury: Armoury;
  readonly loot = new Loot();
  offer: Offer | undefined;
  level = 1;
  kills = 0;
  seconds = 0;
  private readonly random: () => number;
  /** By type. */
  private readonly dealt = new Map<string, number>();
  private experience = 0;
  private isBossSlain = false;

  constructor(seed: number) {
    this.random = seededRandom(seed);
    this.yard = new Graveyard(this.random);
    const world = createWorld(SCENE, { seed, strict: true, raycast: this.yard.raycast, staticLevel: true });
    this.world = world;
    this.hero = new Hero(world, this.yard);
    this.horde = new Horde(world, this.yard);
    this.waves = new Waves(this.horde, this.yard, this.random);
    this.armoury = new Armoury(world);
    this.armoury.take("wand");
    this.layKegs();

    world.on("health.damaged", ({ entityId, type, damage }) => {
      if (entityId === "Hero") this.hero.dodge();
      else this.dealt.set(type, (this.dealt.get(type) ?? 0) + damage);
    });
    world.on("health.died", ({ entityId }) => {
      const enemy = this.horde.find(entityId);
      if (enemy) this.slay(entityId, enemy);
      else if (entityId !== "Hero") this.setOff(entityId);
    });
  }

  /** From 0 to 1, toward the next level. */
  get progress(): number {
    return Math.min(1, this.experience / this.price);
  }

  step(orders: Orders, dt: number): void {
    const { hero, armoury } = this;
    if (orders.pick !== undefined) this.pick(orders.pick);
    if (this.offer) this.world.paused = true;
    this.seconds += dt;
    hero.run(orders, 1 + 0.12 * armoury.rankOf("boots"), dt);
    armoury.step(dt);
    this.waves.step(this.seconds, hero, dt);
    this.horde.chase(hero, dt);
    this.aimAtBoss();
    this.bite();
    this.loot.gather(hero, 85 + 35 * armoury.rankOf("boots"), dt, (drop) => this.collect(drop));
    if (!this.offer && this.progress === 1) this.levelUp();
  }

  whilePaused(controls: Controls, seconds: number): void {
    if (this.offer?.browse(controls, seconds)) this.pick(this.offer.marked);
  }

  /** Takes a card of the offer, if there is such a card. */
  pick(index: number): void {
    const upgrade = this.offer?.cards[index];
    if (!upgrade) return;
    this.offer = undefined;
    this.world.paused = false;
    this.armoury.take(upgrade);
    // Time to get a thumb back on the stick.
    this.hero.dodge();
    this.world.emit("hero.upgraded", { upgrade });
  }

  autopilot(): Orders {
    return autopilot(this);
  }

  outcome(): Outcome | undefined {
    if (this.hero.hp > 0 && !this.isBossSlain) return undefined;
    const ending = this.isBossSlain ? "The Hollow King fell" : "The lantern went out";
    const shares = this.armoury.weapons
      .map((name) => ({ title: CARDS[name].title, damage: this.dealt.get(CARDS[name].type ?? "") ?? 0 }))
      .sort((a, b) => b.damage - a.damage)
      .map(({ title, damage }) => `${title} ${figure(damage)}`);
    const tally = `at ${clock(this.seconds)}, with ${figure(this.kills)} slain at level ${this.level}`;
    return { won: this.isBossSlain, summary: `${ending} ${tally}. Damage: ${shares.join(", ")}.` };
  }

  readouts(): Record<string, string> {
    const { seconds, level, kills, horde } = this;
    return { Time: clock(seconds), Level: String(level), Slain: figure(kills), Horde: figure(horde.count) };
  }

  private get price(): number {
    return 6 + 5 * this.level + 0.07 * this.level ** 3;
  }

  private layKegs(): void {
    const { size } = viewOf(entityNamed(this.world, "Kegs"), "Pool");
    for (let row = 0; row < size / KEGS_IN_A_ROW; row++) {
      const [x, z] = [0, 0].map(() => SIDE * (0.15 + 0.7 * this.random()));
      const angle = 2 * Math.PI * this.random();
      for (let nth = 0; nth < KEGS_IN_A_ROW; nth++) {
        const spot = { x: x + 70 * nth * Math.cos(angle), z: z + 70 * nth * Math.sin(angle) };
        if (this.yard.isOpen(spot.x, spot.z)) this.world.acquire("Kegs", spot);
      }
    }
  }

  private setOff(keg: string): void {
    const position = positionOf(entityNamed(this.world, keg));
    this.world.removeEntity(keg);
    this.world.explode({ position, ...KEG_BLAST });
  }

  /** Or the wand would find a nearer target for ever. */
  private aimAtBoss(): void {
    const { world, hero, horde } = this;
    const [boss] = horde.breeds.Boss.enemies;
    if (!boss) return;
    const isNear = boss.isAlive && Math.hypot(boss.x - hero.x, boss.z - hero.z) < DUEL_RANGE;
    viewOf(entityNamed(world, "wand"), "Turret").targetId = isNear ? "Boss-0" : "";
  }

  /** One question a step costs less than a Hazard on each of thousands. */
  private bite(): void {
    const { world, hero } = this;
    if (hero.entity.hasTag("safe")) return;
    const biter = world.nearest([hero.x, 0, hero.z], { tags: ["enemy"], maxDistance: 7 });
    if (!biter) return;
    const damage = this.horde.find(biter.entityId)?.breed.bite ?? 0;
    world.emit("health.damage", { entityId: "Hero", damage, shooterId: biter.entityId });
  }

  private slay(id: string, enemy: Enemy): void {
    const { name, worth } = enemy.breed;
    this.horde.bury(id, enemy);
    this.kills++;
    this.isBossSlain ||= name === "Boss" && this.hero.hp > 0;
    this.loot.drop("gem", enemy, worth);
    if (name === "Pumpkins") this.loot.drop("magnet", enemy);
    else if (this.random() < 0.004) this.loot.drop("heart", enemy);
    const fangs = this.armoury.rankOf("fangs");
    if (fangs > 0) this.world.emit("health.heal", { entityId: "Hero", amount: 0.03 * fangs });
  }

  private collect({ kind, worth }: Drop): void {
    this.experience += worth;
    if (kind === "heart") this.world.emit("health.heal", { entityId: "Hero", amount: HEART_HP });
    this.world.emit("hero.collected", { kind });
  }

  private levelUp(): void {
    this.experience -= this.price;
    this.level++;
    const cards = this.armoury.deal(this.random);
    if (cards.length > 0) this.offer = new Offer(cards);
  }
}
