import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { planet } from "../flight/scenery.ts";
import { recordAll, simulate, view } from "../support/running.ts";
import { blueprint, body, sphere } from "../support/scenes.ts";
import { cannon, driver, rockPool } from "./rigs.ts";

const STREAM = { interval: 0.7, spread: 0.3 };

test.each([
  {
    name: "a wait that was just rescaled",
    scene: { Rocks: rockPool(), Chute: driver(STREAM) },
    beforeSave: (world) => Object.assign(view(world, "Chute", "MassDriver"), { interval: 1.1 }),
    event: "massdriver.launched",
  },
  {
    name: "a driver that was just switched on",
    scene: { Rocks: rockPool(), Chute: driver({ ...STREAM, active: false }) },
    beforeSave: (world) => world.emit("massdriver.active.set"),
    event: "massdriver.launched",
  },
  {
    name: "a pooled driver whose full pool recycles by age",
    scene: { Rocks: rockPool({ size: 2 }), Chute: driver(STREAM, { Pool: {} }) },
    beforeSave: (world) => {
      world.acquire("Chute", { x: 1, y: 2, z: 3 });
      simulate(world, 2.2);
    },
    event: "massdriver.launched",
  },
  {
    name: "rocks that bounce on a planet",
    scene: {
      Rocks: rockPool({ GravityBody: { releaseOnContact: false, maxSpeed: 14 } }),
      Chute: driver(STREAM),
      P: planet({ at: [12, 0, 0], mass: 400, radius: 4 }),
    },
    event: "gravity.body.contact",
  },
  {
    name: "a turned cannon with its own slots and a few rounds left",
    scene: { Gun: cannon({ isFiring: true, fireRate: 9, ammo: 30 }) },
    beforeSave: (world) => world.emit("cannon.turn", { steps: 4 }),
    event: "cannon.empty",
  },
  {
    name: "fading bullets among chasing biters",
    scene: {
      Gun: cannon({ pool: "Shots", isFiring: true }, { tags: ["player"] }),
      Shots: blueprint({}, { Bullet: {}, Range: { radius: 25, endOpacity: 0, endSpeed: 0.5 }, Renderable: {} }),
      Biter: sphere({ at: [3, 0, 30], hp: 4, Steering: { speed: 6, targetTag: "player" } }),
    },
    event: "health.died",
  },
  {
    name: "a bullet placed by hand, part way through its life",
    scene: { R: body({ Bullet: { lifetime: 3 } }) },
    event: "bullet.ended",
  },
])("a save holds $name", ({ scene, beforeSave, event }) => {
  const original = createWorld(scene);
  simulate(original, 1.55);
  beforeSave?.(original);
  const copy = createWorld(JSON.stringify(original.serialize()), { strict: true });
  const logs = [original, copy].map(recordAll);
  for (const world of [original, copy]) simulate(world, 5);
  expect(logs[0].map((entry) => entry.event)).toContain(event);
  expect(logs[1]).toEqual(logs[0]);
  expect(copy.serialize()).toEqual(original.serialize());
});
