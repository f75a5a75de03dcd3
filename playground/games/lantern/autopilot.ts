import { type Controls, IDLE } from "../../shell/controls.ts";
import { positionOf, velocityOf } from "../../shell/entities.ts";
import type { UpgradeName } from "./armoury.ts";
import { SIDE, type Spot } from "./graveyard.ts";
import type { LanternMatch } from "./match.ts";

/** A player picks a card while the world waits. The autopilot needs no time. */
export interface Orders extends Controls {
  readonly pick?: number;
}

/** It takes the first of these that is on offer. */
const TASTE: UpgradeName[] = [
  "wand",
  "frost",
  "storm",
  "moon",
  "blades",
  "flask",
  "haste",
  "fangs",
  "keen",
  "heart",
  "boots",
];

const WAYS = Array.from({ length: 12 }, (_, nth) => ({
  x: Math.cos((nth * Math.PI) / 6),
  z: Math.sin((nth * Math.PI) / 6),
}));
const LOOK_AHEAD = 36;

const squaredGap = (a: Spot, b: Spot): number => (a.x - b.x) ** 2 + (a.z - b.z) ** 2;

function threatsTo({ world, hero, horde }: LanternMatch): Spot[] {
  const here = [hero.x, 0, hero.z] as const;
  // A large enemy is as near as its edge.
  const enemies = world.overlap(here, 90, { tags: ["enemy"], limit: 24 }).map(({ entityId, distance }) => {
    const enemy = horde.find(entityId) as Spot;
    const share = (distance + 8) / (Math.sqrt(squaredGap(enemy, hero)) || 1);
    return { x: hero.x + share * (enemy.x - hero.x), z: hero.z + share * (enemy.z - hero.z) };
  });
  const curses = world.roundsNear(here, 110, { enemiesOf: "Hero" }).map((curse) => {
    const [place, velocity] = [positionOf(curse), velocityOf(curse)];
    return { x: place.x + 0.25 * velocity.x, z: place.z + 0.25 * velocity.z };
  });
  return [...enemies, ...curses];
}

/** The boss, or else the best drop for its distance, or else the middle of the map. */
function goalOf({ hero, loot, horde }: LanternMatch): Spot {
  const [boss] = horde.breeds.Boss.enemies;
  if (boss?.isAlive && squaredGap(boss, hero) > 300 ** 2) return boss;
  let goal = { x: SIDE / 2, z: SIDE / 2 };
  let best = 0;
  for (const drop of loot.drops) {
    const appeal = (drop.kind === "gem" ? 1 : 30) / squaredGap(drop, hero);
    if (drop.speed === 0 && appeal > best) [goal, best] = [drop, appeal];
  }
  return goal;
}

/** Walks toward loot by the way with the least in it, and dashes out of a squeeze. */
export function autopilot(match: LanternMatch): Orders {
  const { hero, yard, offer } = match;
  const threats = threatsTo(match);
  const goal = goalOf(match);
  const costs = WAYS.map((way) => {
    const ahead = { x: hero.x + LOOK_AHEAD * way.x, z: hero.z + LOOK_AHEAD * way.z };
    if (!yard.isOpen(ahead.x, ahead.z) || !yard.isOpen(hero.x + 14 * way.x, hero.z + 14 * way.z)) return 1e9;
    const danger = threats.reduce((sum, threat) => sum + (1600 / (squaredGap(threat, ahead) + 400)) ** 2, 0);
    return danger + Math.sqrt(squaredGap(goal, ahead)) / LOOK_AHEAD - 0.6 * (way.x * hero.way.x + way.z * hero.way.z);
  });
  const { x, z } = WAYS[costs.indexOf(Math.min(...costs))];
  const fire = threats.some((threat) => squaredGap(threat, hero) < 22 ** 2);
  const pick = offer && TASTE.map((liked) => offer.cards.indexOf(liked)).find((index) => index >= 0);
  return { ...IDLE, moveX: x, moveY: -z, fire, pick };
}
