import { createWorld, follow } from "gunnery";
import { GridHorde } from "../peers/grid.mjs";
import { PhaserHorde } from "../peers/phaser.mjs";
import { ENEMY, HordeGame, QUERY_RADIUS, ROUND } from "./horde-game.mjs";
import { timeInTurns } from "./timing.mjs";
import { STEP } from "./workload.mjs";

const HEROES = { name: "heroes" };
const AURA = { radius: 50, damage: 0.01 };
const BURN = { tickSeconds: 0.5, damagePerTick: 0.01, type: "fire", tags: ["burning"] };

function sceneOf({ enemies, guns }, isAfire) {
  const MachineGun = {
    pool: "Rounds",
    isFiring: true,
    fireRate: 60,
    bulletSpeed: ROUND.speed,
    spread: 0,
    muzzle: [0, 0, 0],
  };
  const entities = {
    Enemies: {
      components: {
        Pool: { size: enemies },
        Kinematic: {},
        Team: { name: "horde" },
        Health: { hp: ENEMY.hp, radius: ENEMY.radius },
      },
    },
    Rounds: {
      components: {
        Pool: { size: 64 * guns.length },
        SpaceShooterBullet: { radius: ROUND.radius },
        Lifetime: { remaining: ROUND.seconds },
      },
    },
  };
  for (const [at, { x, z, spin }] of guns.entries()) {
    const components = { Transform6DOF: { x, z }, Velocity6DOF: { wy: spin }, Team: HEROES, MachineGun };
    entities[`Gun${at}`] = { components: isAfire ? { ...components, Hazard: AURA } : components };
  }
  return isAfire ? { entities, effects: { burn: BURN } } : entities;
}

/** The three ways to hand places over. Each gives what to do for a new enemy, and what in each step. */
const HANDOVERS = {
  writePoses: (world, { places }) => ({ enlist() {}, handOver: () => world.writePoses("Enemies", places, "xz") }),
  views(_world, { places }) {
    const views = [];
    return {
      enlist(enemy, slot) {
        views[slot] = enemy.get("Transform6DOF");
      },
      handOver() {
        for (let slot = 0; slot < views.length; slot++) {
          views[slot].x = places[2 * slot];
          views[slot].z = places[2 * slot + 1];
        }
      },
    };
  },
  follow(_world, { places, enemies }) {
    const sprites = Array.from({ length: enemies }, () => ({ x: 0, y: 0, rotation: 0 }));
    const place = (slot) => Object.assign(sprites[slot], { x: places[2 * slot], y: places[2 * slot + 1] });
    return {
      enlist: (enemy, slot) => follow(enemy, place(slot)),
      handOver() {
        for (let slot = 0; slot < enemies; slot++) {
          sprites[slot].x = places[2 * slot];
          sprites[slot].y = places[2 * slot + 1];
        }
      },
    };
  },
};

export function gunneryHorde(enemies, { by = "writePoses", isAfire = false, ...options } = {}) {
  const game = new HordeGame(enemies);
  const world = createWorld(sceneOf(game, isAfire), { strict: true, ...options });
  const { enlist, handOver } = HANDOVERS[by](world, game);
  let [hits, deaths, answers] = [0, 0, 0];
  world.on("bullet.hit", () => hits++);
  world.on("health.died", () => deaths++);

  // The pool chooses the slot, so the game's numbers follow it there.
  const spare = new HordeGame(1, 2);
  spare.side = game.side;
  const spawn = () => {
    spare.respawn(0);
    const enemy = world.acquire("Enemies", { x: spare.places[0], z: spare.places[1] });
    const slot = enemy.slot;
    game.places.set(spare.places, 2 * slot);
    game.velocities.set(spare.velocities, 2 * slot);
    enlist(enemy, slot);
    if (isAfire) world.emit("effect.apply", { entityId: enemy.id, effect: "burn" });
  };
  for (let enemy = 0; enemy < enemies; enemy++) spawn();

  return {
    world,
    step() {
      game.move();
      handOver();
      world.update(STEP);
      for (; deaths > 0; deaths--) spawn();
      for (const { x, z } of game.askers) {
        answers += world.nearest([x, 0, z]).distance + world.overlap([x, 0, z], QUERY_RADIUS).length;
      }
      return answers;
    },
    count: () => hits,
    inFlight: () => world.pools.find(({ name }) => name === "Rounds").inPlay,
  };
}

export function timeHorde(enemies) {
  return timeInTurns(
    {
      Gunnery: () => gunneryHorde(enemies),
      "Gunnery, with hazards and burns": () => gunneryHorde(enemies, { isAfire: true }),
      "Gunnery, through views": () => gunneryHorde(enemies, { by: "views" }),
      "Gunnery, through follow": () => gunneryHorde(enemies, { by: "follow" }),
      "a grid by hand": () => new GridHorde(enemies),
      Phaser: () => new PhaserHorde(enemies),
    },
    3,
  );
}
