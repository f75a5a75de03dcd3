import { NullEngine } from "@babylonjs/core/Engines/nullEngine.js";
import { Scene as BabylonScene } from "@babylonjs/core/scene.js";
import { createWorld } from "gunnery";
import { Scene } from "three";
import { expect, test } from "vitest";
import { attachBabylon } from "../../src/render/babylon/index.ts";
import { attachThree } from "../../src/render/three/index.ts";

const SLAB = {
  Slab: { components: { Transform6DOF: { x: 10, yaw: 90 }, Renderable: { shape: "box", sx: 6, sy: 4, sz: 12 } } },
  Round: { components: { Transform6DOF: { x: 900 }, SpaceShooterBullet: {}, Renderable: { shape: "sphere" } } },
};

test("bounds pass through the corners of a box, and leave out rounds", () => {
  const { center, radius } = attachThree(createWorld(SLAB), new Scene()).bounds();
  expect(center).toEqual({ x: expect.closeTo(10), y: expect.closeTo(0), z: expect.closeTo(0) });
  expect(radius).toBeCloseTo(7);
});

test("a left-handed scene mirrors X in points and in bounds", () => {
  const view = attachBabylon(createWorld(SLAB), new BabylonScene(new NullEngine()));
  expect(view.toScene({ x: 1, y: 2, z: 3 })).toEqual({ x: -1, y: 2, z: 3 });
  expect(view.toWorld({ x: -1, y: 2, z: 3 })).toEqual({ x: 1, y: 2, z: 3 });
  expect(view.bounds().center.x).toBeCloseTo(-10);
});

test("an alpha outside the step is refused", () => {
  expect(() => attachThree(createWorld({}), new Scene()).draw(16.7)).toThrow(/alpha.*16\.7/);
});

test("a battle that is drawn, overlay and all, goes exactly as one that is not", async () => {
  const { default: scene } = await import("../../scenes/dogfight.json?raw");
  const [watched, unseen] = [createWorld(scene), createWorld(scene)];
  const view = attachThree(watched, new Scene(), { debug: true });
  for (let frame = 0; frame < 150; frame++) {
    for (const world of [watched, unseen]) world.advance(0.11);
    view.draw();
  }
  expect(watched.getEntitiesByTag("debris").length).toBeGreaterThan(0);
  expect(watched.serialize()).toEqual(unseen.serialize());
});
