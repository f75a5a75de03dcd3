// Writes a sample of each stored format, which every later release must open. Build first, and give a name that no
// release has used: `node scripts/write-samples.mjs 0.2`. The samples of a published release are never written again.
import { writeFileSync } from "node:fs";
import * as gunnery from "gunnery";
import { bulletml } from "gunnery/bulletml";
import { playArmoury } from "./sample-armoury.mjs";

const name = process.argv[2];
if (!/^\d+\.\d+$/.test(name ?? "")) {
  console.error("Give the release that the samples are for, such as 0.1.");
  process.exit(1);
}

const at = (x, y, z) => ({ Transform6DOF: { x, y, z } });
const crate = { name: "crate", halfExtents: [1, 1, 1], maxHp: 7 };
const scene = {
  Bullets: { components: { Pool: { size: 8 }, SpaceShooterBullet: {}, Lifetime: { remaining: 1 } } },
  Hero: { tags: ["player"], components: { MachineGun: { fireRate: 10, bulletSpeed: 40, spread: 0 }, Cargo: {} } },
  Raider: {
    components: {
      Transform6DOF: { z: 10, yaw: 180 },
      ShipLoadout: { loadout: "kilrathi" },
      Weather: { unknown: true },
    },
  },
  Buoy: { components: { ...at(30, 0, 0), Velocity6DOF: { vy: 2 }, Health: { hp: 5, radius: 1 } } },
};

/** A floor at y = −5. */
function raycast(from, to) {
  return from.y > -5 && to.y <= -5
    ? { fraction: (from.y + 5) / (from.y - to.y), normal: [0, 1, 0], id: "floor" }
    : null;
}

const plugins = [gunnery.defineComponent("Cargo", { tons: 1, log: [] })];
const world = gunnery.createWorld(scene, { seed: 7, plugins, raycast });
const recording = gunnery.startRecording(world);
const hero = world.getEntity("Hero");
const run = (steps) => Array.from({ length: steps }, () => world.update(1 / 60));

// Between them, these are every kind of input.
const start = world.snapshot();
world.removeEntity("Raider");
run(3);
world.restore(start);
world.on("bullet.hit", () => hero.get("Cargo").log.push("hit"));
world.addSystem({ priority: 65, onUpdate: () => hero.get("Cargo").tons++ });
hero.get("MachineGun").isFiring = true;
hero.addTag("ace");
hero.removeTag("player");
hero.add("Team", { name: "red" });
world.getEntity("Buoy").remove("Health");
gunnery.registerLoadout(world, "barge", [crate]);
world.createEntity("Barge", { components: { ...at(-30, 0, 0), ShipLoadout: { loadout: "barge" } } });
gunnery.attachLoadout(world, "Barge");
gunnery.destroyShip(world, "Barge", "Hero");
gunnery.refit(world, "Barge");
world.revive("Barge");
world.emit("health.damage", { entityId: "Barge", damage: 3 });
world.getEntity("Barge").get("Parts").setPose("crate", { y: 2 });
world.teleport("Barge", { z: -9 });
gunnery.spawnDebrisHitbox(world, "Barge", crate);
gunnery.SceneLoader.load(world, { Beacon: { components: at(0, 50, 0) } });
gunnery.SceneLoader.load(world, gunnery.createWorld({ Relic: { components: at(0, 60, 0) } }).serialize());
world.acquire("Bullets", { y: 70 });
world.fire("Bullets", { position: [9, 0, 0], velocity: [0, -45, 0] });
run(30);

function writeAll(stem, game) {
  const write = (suffix, content) =>
    writeFileSync(new URL(`../tests/replay/samples/${stem}.${suffix}`, import.meta.url), content);
  write("scene.json", `${JSON.stringify(game.scene)}\n`);
  write("save.json", `${JSON.stringify(game.world.serialize())}\n`);
  write("snapshot", game.world.snapshot());
  write("replay", game.recording.toBytes());
}

writeAll(name, { scene, world, recording });
writeAll(`${name}.armoury`, playArmoury(gunnery, [...plugins, bulletml]));
