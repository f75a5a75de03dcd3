// The rules. Nothing here draws, so the same game runs in a page and in a test.
import { createWorld } from "gunnery";
import { ARRIVALS, Creep, followRoad, ROAD } from "./creeps.js";
import { SCENE, TOWERS } from "./scene.js";

export const PRICE = 40;

export function createGame() {
  const world = createWorld(SCENE, { plugins: [Creep, followRoad], strict: true });
  const score = { gold: 3 * PRICE, lives: 10, arrived: 0 };

  world.addSystem({
    name: "waves",
    onUpdate() {
      while (ARRIVALS[score.arrived]?.time <= world.time) {
        const { pool, maxHp } = ARRIVALS[score.arrived++];
        world.acquire(pool, { ...ROAD[0], components: { Health: { maxHp } } });
      }
    },
  });

  world.on("health.died", ({ entityId }) => {
    score.gold += world.getEntity(entityId).get(Creep).bounty;
  });
  world.on("splash.hit", ({ targetId }) => {
    const target = world.getEntity(targetId);
    if (target.active && target.hasTag("walker")) target.get(Creep).speed = 3.5;
  });
  world.on("creep.escaped", () => {
    score.lives--;
  });

  function build(kind, x, z) {
    const id = `tower at ${x}, ${z}`;
    if (score.gold < PRICE || world.getEntity(id)) return undefined;
    score.gold -= PRICE;
    return world.createEntity(id, { components: { ...TOWERS[kind], Transform6DOF: { x, y: 2, z } } });
  }

  function outcome() {
    if (score.lives <= 0) return "lost";
    if (score.arrived === ARRIVALS.length && world.getEntitiesByTag("creep").length === 0) return "won";
    return undefined;
  }

  return { world, score, build, outcome };
}
