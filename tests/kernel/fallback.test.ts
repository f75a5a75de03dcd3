import { afterEach, expect, test, vi } from "vitest";
import { shotPool } from "../support/scenes.ts";

afterEach(() => vi.unstubAllGlobals());

/** Whether WebAssembly compiles is remembered, so each test loads the library anew. */
async function worldWith(changes, size = 5000) {
  vi.resetModules();
  const { Module, Memory, Instance } = WebAssembly;
  vi.stubGlobal("WebAssembly", { Module, Memory, Instance, ...changes });
  const { createWorld } = await import("gunnery");
  return createWorld({
    Bullets: shotPool({ size }),
    Gun: {
      components: { MachineGun: { isFiring: true, fireRate: 600, bulletSpeed: 100, spread: 0, muzzle: [0, 0, 0] } },
    },
    Target: { components: { Transform6DOF: { z: 50.99 }, Health: { hp: 1000, radius: 1 } } },
  });
}

function hitsInASecond(world) {
  for (let step = 0; step < 60; step++) world.update(1 / 60);
  return 1000 - world.getEntity("Target").get("Health").hp;
}

// Rounds take 0.4999 s to arrive, so the 301 fired by 0.5 s hit within the second.
const HITS = 301;

function refuse() {
  throw new Error("refused");
}

test.each([
  ["a page's policy forbids WebAssembly", { Module: refuse }],
  ["there is no memory to be had", { Memory: refuse }],
])("TypeScript takes over when %s", async (_, changes) => {
  const world = await worldWith(changes);
  expect(hitsInASecond(world)).toBe(HITS);
  expect(world.kernel).toBe("typescript");
});

test("a small world takes WebAssembly memory only once it is busy, and then runs the kernel", async () => {
  const real = WebAssembly.Instance;
  let instances = 0;
  let calls = 0;
  function Instance(module, imports) {
    const { exports } = new real(module, imports);
    const stream = (...run) => {
      calls++;
      return exports.stream(...run);
    };
    instances++;
    return { exports: { ...exports, stream } };
  }
  const world = await worldWith({ Instance }, 400);
  expect(instances).toBe(0);
  expect(hitsInASecond(world)).toBe(HITS);
  expect(instances).toBe(1);
  expect(calls).toBeGreaterThan(20);
});
