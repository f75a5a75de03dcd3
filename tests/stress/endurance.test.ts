// For the whole hour: MINUTES=60 npx vitest run endurance --testTimeout 0
import { setImmediate } from "node:timers/promises";
import v8 from "node:v8";
import vm from "node:vm";
import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { fire, pattern, plugins, repeat, top, wait } from "../patterns/support.ts";
import { simulate } from "../support/running.ts";
import { body, fighter, shotPool } from "../support/scenes.ts";
import { Watch } from "./watch.ts";

const HZ = 50;
const SECONDS = 60 * Number(process.env.MINUTES ?? 6);

v8.setFlagsFromString("--expose-gc");
const collectGarbage = vm.runInNewContext("gc");

function liveBytes() {
  // Array buffers are let go by the collection after the one that finds them dead.
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Every ship has a new id, so whatever the engine keeps for each id or each life piles up. */
function enlist(world, team, number) {
  const id = `${team} ${number}`;
  const at = [number % 40, 0, team === "red" ? -60 : 60];
  const flying = { Team: { name: team }, Pilot: { speed: 30 }, Gunner: {}, Shield: { hp: 2, regenPerSecond: 1 } };
  world.createEntity(id, fighter({ at, tags: [team], ...flying, MachineGun: { pool: "Bullets" } }));
  const weapon = [
    { Cannon: { speed: 90 }, Heat: { perShot: 0.3, coolPerSecond: 0.5 } },
    { MachineGun: { pool: "Missiles", fireRate: 1, bulletSpeed: 80 }, Magazine: { size: 2, reloadSeconds: 2 } },
    { Beam: { range: 30 } },
    { Pattern: { bulletml: pattern(top(repeat(3, fire(), wait(40 + (number % 50))))), pool: "Bullets" } },
  ][number % 4];
  world.createEntity(`${id} turret`, body({ Mount: { parent: id, part: "lwing" }, Turret: {}, ...weapon }));
}

test("a long battle, with ships dying and joining all the time, lets go of the dead and does not grow", async () => {
  const missile = { life: 3, Homing: { targetTag: "blue", fuseRadius: 1 }, Splash: { radius: 5, damage: 3 } };
  const scene = {
    Bullets: shotPool({ size: 64 }, { life: 0.5, Pierce: {} }),
    Missiles: shotPool({ size: 8 }, missile),
  };
  const world = createWorld(scene, { plugins });
  const fallen = [];
  let ships = 0;
  for (const team of ["red", "blue"]) enlist(world, team, ships++);
  world.on("health.died", ({ entityId }) => {
    for (const id of [entityId, `${entityId} turret`]) {
      fallen.push(new WeakRef(world.getEntity(id)));
      world.removeEntity(id);
    }
    enlist(world, entityId.split(" ")[0], ships++);
  });

  const fight = async () => {
    simulate(world, SECONDS / 2, HZ);
    // A WeakRef holds on until the end of the turn in which it was made.
    await setImmediate();
    return liveBytes();
  };
  const halfWay = await fight();
  // Compiled code, and the pool of debris as it fills, take up to a megabyte.
  expect((await fight()) - halfWay).toBeLessThan(2e6);
  expect(fallen.length).toBeGreaterThan(50);
  // Scratch space may still name the last few.
  expect(fallen.filter((entity) => entity.deref()).length).toBeLessThan(25);
  expect(world.pools.length).toBeLessThan(8);
  new Watch(world).check();
});
