import { describe, expect, test } from "vitest";
import { EYE_HEIGHT, PIXELS_PER_UNIT, SIDE } from "./pages/lens.ts";
import { HOSTS, measure, useStudios } from "./studio-support.ts";
import { colorAt, difference } from "./support/index.ts";

const studioOf = useStudios();

const isDrawn = (red, green, blue) => red + green + blue > 40;
const isRed = (red, green, blue) => red > 90 && red > 2 * green && red > 2 * blue;
const isGreen = (red, green, blue) => green > 90 && green > 2 * red && green > 2 * blue;
const isBlue = (red, green, blue) => blue > 90 && blue > 2 * red && blue > 2 * green;
const isMagenta = (red, green, blue) => red > 150 && blue > 130 && green < 100;
const isCyan = (red, green, blue) => blue > 60 && green > 50 && red < 0.4 * blue;
const isWhite = (red, green, blue) => Math.min(red, green, blue) > 240;

const near = (value, within = 0.15) => ({ asymmetricMatch: (actual) => Math.abs(actual - value) <= within });
const entity = (components) => ({ components });
const PLAIN = { effects: false };
const RED = { r: 1, g: 0, b: 0 };
const GREEN = { r: 0, g: 1, b: 0 };

const ship = (Renderable, loadout = "spaceplane") => entity({ ShipLoadout: { loadout }, Renderable });

/** An unseen round that drops on a point from 3 units above, in 0.03 s. */
const dropOn = (x, z, damage) =>
  entity({
    Transform6DOF: { x, y: 3, z },
    Velocity6DOF: { vy: -100 },
    SpaceShooterBullet: { damage },
    Renderable: { opacity: 0 },
  });

const pool = (size, Renderable) => entity({ Pool: { size }, SpaceShooterBullet: {}, Renderable });

describe.each(HOSTS)("in %s", (host) => {
  test("a turned box lies where the world has it, lit from outside", async () => {
    const { open, photograph } = studioOf(host);
    const bar = entity({
      Transform6DOF: { x: 4, z: 2, yaw: 45 },
      Renderable: { shape: "box", sy: 0.1, sz: 8, ...RED },
    });
    await open({ Bar: bar });
    expect(measure(await photograph(), isRed)).toEqual({ area: near(8, 0.6), x: near(4), z: near(2) });
    // With the picture's left edge through its centre, what is left is the half toward +X and +Z.
    const half = measure(await photograph({ at: { x: 14, y: 0, z: 2 } }), isRed);
    expect(half.z).toEqual(near(Math.SQRT2, 0.2));
  });

  test.each([
    ["box", { width: 4, depth: 6 }, 24],
    ["sphere", { diameter: 6 }, 9 * Math.PI],
    ["cylinder", { diameterTop: 0, diameterBottom: 6, height: 1 }, 9 * Math.PI],
    ["capsule", { diameter: 2, height: 8, rotation: [Math.PI / 2, 0, 0] }, 12 + Math.PI],
    ["ground", { width: 4, height: 6 }, 24],
    ["torus", { diameter: 8 }, Math.PI * (5 ** 2 - 3 ** 2)],
    ["disc", { diameter: 6, rotation: [Math.PI / 2, 0, 0] }, 9 * Math.PI],
    ["plane", { width: 4, height: 6, rotation: [-Math.PI / 2, 0, 0] }, 24],
  ])("a MeshPrimitive %s covers its area", async (primitive, size, area) => {
    const { open, photograph } = studioOf(host);
    await open({ Thing: entity({ MeshPrimitive: { primitive, color: [1, 1, 1], ...size } }) });
    expect(measure(await photograph(), isDrawn)).toEqual({ area: near(area, 0.05 * area), x: near(0), z: near(0) });
  });

  test("a Hitscan round's line and its Chain's arc lie where they went", async () => {
    const { open, step, photograph } = studioOf(host);
    const target = (x, z) =>
      entity({ Transform6DOF: { x, z }, Health: { hp: 9, radius: 0.1 }, Renderable: { opacity: 0 } });
    await open({
      Shots: entity({
        ...pool(2, { shape: "tracer", sx: 3, ...GREEN }).components,
        Hitscan: {},
        Chain: { jumps: 1, radius: 20 },
      }),
      Gun: entity({
        Transform6DOF: { x: 6, z: -8 },
        MachineGun: { pool: "Shots", isFiring: true, spread: 0, muzzle: [0, 0, 0] },
      }),
      First: target(6, 6),
      Second: target(-8, 6),
    });
    await step(0.01);
    const picture = await photograph();
    expect(measure(picture, isGreen)).toMatchObject({ x: near(6), z: near(-1, 1) });
    const isArc = (red, _green, blue) => blue > 90 && blue > 1.5 * red;
    expect(measure(picture, isArc)).toMatchObject({ x: near(-1, 2), z: near(6, 1) });
  });

  test("alpha draws between two steps, and a change of look shows at once", async () => {
    const { open, step, run, photograph } = studioOf(host);
    await open({ Ball: entity({ Velocity6DOF: { vx: 8 }, Renderable: { shape: "sphere", glow: true, ...RED } }) });
    await step(1);
    for (const alpha of [0, 0.25, 1]) expect(measure(await photograph({ alpha }), isRed).x).toEqual(near(8 * alpha));
    await run(({ world }, green) => void Object.assign(world.getEntity("Ball").get("Renderable"), green), GREEN);
    expect(measure(await photograph(), isGreen).x).toEqual(near(8));
    await run(({ world }) => world.removeEntity("Ball"));
    expect(measure(await photograph(), isDrawn).area).toBe(0);
  });

  test("a built-in ship's left wing comes off as its debris", async () => {
    const { open, step, run, photograph } = studioOf(host);
    await open({ Ship: ship({ shape: "spaceplane" }), Round: dropOn(2, -0.4, 99) }, PLAIN);
    const whole = measure(await photograph(), isDrawn);
    expect(whole.x).toEqual(near(0, 0.05));
    await step(0.05);
    await run(({ world }) => {
      const debris = world.getEntitiesByTag("debris")[0].get("Transform6DOF");
      Object.assign(debris, { x: 100, y: 0, z: 0, q: { x: 0, y: 0, z: 0, w: 1 } });
    });
    const rest = measure(await photograph(), isDrawn);
    const wing = measure(await photograph({ at: { x: 100, y: 0, z: 0 } }), isDrawn);
    expect(rest.x).toBeLessThan(-0.2);
    expect(wing.area).toBeGreaterThan(1.5);
    expect(rest.area + wing.area).toEqual(near(whole.area, 1));
  });

  test("a glTF model's meshes bind to parts by suffix, and a lost one tumbles away", async () => {
    const { open, step, run, photograph } = studioOf(host);
    await open({ Ship: ship({ model: "jet.glb" }), Round: dropOn(2, -0.4, 99) }, PLAIN);
    const square = (x, z) => ({ area: near(4, 0.5), x: near(x), z: near(z) });
    const whole = await photograph();
    expect([isRed, isGreen, isBlue].map((color) => measure(whole, color))).toEqual([
      square(3, 0),
      square(-3, 0),
      square(0, 3),
    ]);

    await step(0.05);
    // The part's centre is (1.6, 0, -0.4), so half a turn about Y puts the mesh at (-1.4, 0, -0.4) from its debris.
    await run(({ world }) => {
      const debris = world.getEntitiesByTag("debris")[0].get("Transform6DOF");
      Object.assign(debris, { x: 7, y: 0, z: -6, q: { x: 0, y: 1, z: 0, w: 0 } });
    });
    const broken = await photograph();
    expect(measure(broken, isRed)).toEqual(square(5.6, -6.4));
    expect(measure(broken, isGreen)).toEqual(square(-3, 0));
  });

  test("a model that is no glTF is reported, and the entity keeps its shape", async () => {
    const { open, run, photograph } = studioOf(host);
    await open({ Crate: entity({ Renderable: { model: "broken.glb", shape: "box", sx: 3, sz: 3, ...RED } }) });
    expect(await run(({ failures }) => failures)).toEqual([expect.stringContaining('"broken.glb"')]);
    expect(measure(await photograph(), isRed).area).toEqual(near(9, 0.7));
  });

  test.each([
    ["tracer", { glow: true }],
    ["sphere", { sx: 0.4, sy: 0.4, sz: 0.4, glow: true }],
  ])("3,000 %s rounds are one draw call, and are drawn far from where they began", async (shape, look) => {
    const { open, step, run, photograph } = studioOf(host);
    await open({ Rounds: pool(3000, { shape, ...look, ...GREEN }) }, PLAIN);
    const fire = (count, z) =>
      run(
        ({ world }, count, z) => {
          for (let round = 0; round < count; round++)
            world.acquire("Rounds", { z, components: { Velocity6DOF: { vx: 500 } } });
        },
        count,
        z,
      );
    await fire(1, -4);
    expect(measure(await photograph(), isGreen).z).toEqual(near(-4));
    await fire(2999, 500);
    await step(40);
    const far = await photograph({ at: { x: 20_000, y: 0, z: 0 } });
    expect(measure(far, isGreen).z).toEqual(near(-4));
    expect(far.drawCalls).toBe(1);
  });

  test("a ship ten million units out looks as it does at the origin", async () => {
    const { open, photograph } = studioOf(host);
    const pictureAt = async (at) => {
      await open({ Ship: entity({ Transform6DOF: at, Renderable: { shape: "kilrathi" } }) }, PLAIN);
      return photograph({ at });
    };
    const home = await pictureAt({ x: 0, y: 0, z: 0 });
    expect(measure(home, isDrawn).area).toBeGreaterThan(6);
    expect(difference(home, await pictureAt({ x: 1e7 + 0.3, y: 0, z: 0 }))).toBeLessThan(0.003);
  });

  test("a shot flashes at the muzzle, a hit sparks, and a death explodes and burns out", async () => {
    const { open, step, run, photograph } = studioOf(host);
    const unseen = { shape: "box", opacity: 0 };
    const gun = entity({ Transform6DOF: { x: -5 }, MachineGun: { isFiring: true, fireRate: 0.01 } });
    await open({ Gun: gun, Bullets: pool(4, unseen) });
    await step(0.01);
    expect(measure(await photograph(), isDrawn)).toMatchObject({ x: near(-5, 0.5), z: near(3, 1.2) });

    await open({ Ship: ship(unseen), Round: dropOn(2, -0.4, 1) });
    expect(measure(await photograph(), isDrawn).area).toBe(0);
    await step(0.06);
    expect(measure(await photograph(), isDrawn)).toMatchObject({ x: near(2, 0.6), z: near(-0.4, 0.6) });
    await run(({ gunnery, world }) => void gunnery.destroyShip(world, world.getEntity("Ship")));
    await step(0.25);
    expect(measure(await photograph(), isDrawn).area).toBeGreaterThan(30);
    await step(10);
    expect(measure(await photograph(), isDrawn).area).toBe(0);
  });

  test("a pool's tracers lie where lone ones do, between steps and fresh from the muzzle", async () => {
    const { open, step, run, photograph } = studioOf(host);
    const look = { shape: "tracer", sz: 2, ...GREEN };
    const pictureOf = async (components) => {
      await open({ Rounds: entity({ Pool: { size: 4 }, SpaceShooterBullet: {}, Renderable: look }) }, PLAIN);
      const fire = (z) =>
        run(({ world }, shot) => void world.fire("Rounds", shot), {
          position: [-8, 0, z],
          velocity: [50, 0, 0],
          components,
        });
      await fire(-5);
      await fire(0);
      await step(0.2);
      await run(({ world }) => world.removeEntity("Rounds-0"));
      await fire(5);
      await step(0.04);
      return photograph({ alpha: 0.5 });
    };
    const pooled = await pictureOf({});
    // The older has flown 11 units and trails 4; the newer has flown 1, and so can trail only that.
    const litAlong = (z, xs) =>
      xs.filter((x) => isDrawn(...colorAt(pooled, SIDE / 2 + x * PIXELS_PER_UNIT, SIDE / 2 + z * PIXELS_PER_UNIT)));
    expect(litAlong(0, [-1.5, 0.5, 3, 3.5])).toEqual([0.5, 3]);
    expect(litAlong(5, [-8.5, -7.5, -7, -6.5])).toEqual([-7.5, -7]);
    expect(litAlong(-5, [0.5, 3])).toEqual([]);
    // A round with a look of its own is drawn without the pool's shader.
    expect(difference(pooled, await pictureOf({ Renderable: look }))).toBe(0);
  });

  test("a beam runs from its entity to what stops it, in the colour of its tracer", async () => {
    const { open, step, run, photograph } = studioOf(host);
    const laser = entity({
      Transform6DOF: { x: -8, z: 3, yaw: 90 },
      Beam: { isFiring: true, range: 14 },
      Renderable: { shape: "tracer", ...GREEN },
    });
    const wall = entity({ Transform6DOF: { x: 1, z: 3 }, Obstacle: {}, Renderable: { opacity: 0 } });
    await open({ Laser: laser, Wall: wall }, PLAIN);
    await step(0.1);
    const stopped = measure(await photograph(), isGreen);
    expect(stopped).toMatchObject({ x: near(-3, 1.2), z: near(3, 0.3) });
    await run(({ world }) => world.removeEntity("Wall"));
    await step(0.1);
    expect(measure(await photograph(), isGreen)).toMatchObject({ x: near(-1), z: near(3) });
    await run(({ world }) => void world.getEntity("Laser").add("Beam", { isFiring: false }));
    await step(0.1);
    expect(measure(await photograph(), isDrawn).area).toBe(0);
  });

  test("a blast fills its Splash's radius, and a missile leaves smoke where it has been", async () => {
    const { open, step, photograph } = studioOf(host);
    const floor = entity({ Obstacle: { halfWidth: 9, halfDepth: 9, halfHeight: 0.1 }, Renderable: { opacity: 0 } });
    const shell = dropOn(2, -3, 1);
    await open({ Floor: floor, Shell: entity({ ...shell.components, Splash: { radius: 5 } }) });
    await step(0.3);
    const isLit = (red, green, blue) => red + green + blue > 6;
    expect(measure(await photograph(), isLit)).toEqual({
      area: near(25 * Math.PI, 18),
      x: near(2, 0.5),
      z: near(-3, 0.5),
    });

    const flight = { Transform6DOF: { x: -8, z: 2 }, Velocity6DOF: { vx: 60 } };
    await open({ Missile: entity({ ...flight, SpaceShooterBullet: {}, Homing: {} }) });
    for (let frame = 0; frame < 4; frame++) await step(0.1).then(() => photograph());
    expect(measure(await photograph(), isDrawn)).toMatchObject({ x: near(0, 1.5), z: near(2, 0.4) });
  });

  test("a shield that is hit shows round its hull, brightest where it was struck, and fades", async () => {
    const { open, step, photograph } = studioOf(host);
    const hull = entity({ Health: { hp: 1, radius: 4 }, Shield: { hp: 9 }, Renderable: { opacity: 0 } });
    const round = { ...dropOn(0, 0, 1).components, Transform6DOF: { x: 5, y: 1 }, Velocity6DOF: { vx: -100 } };
    await open({ Hull: hull, Round: entity(round) });
    expect(measure(await photograph(), isDrawn).area).toBe(0);
    await step(0.03);
    const picture = await photograph();
    const isBluish = (red, _, blue) => blue > 5 && blue > red;
    expect(measure(picture, isBluish)).toEqual({ area: near(Math.PI * 5.2 ** 2, 8), x: near(0, 0.3), z: near(0) });
    expect(measure(picture, (_, green) => green > 200).x).toBeGreaterThan(3);
    await step(1);
    expect(measure(await photograph(), isDrawn).area).toBe(0);
  });

  test("a turret with no look of its own is a gun that points at its target", async () => {
    const { open, step, photograph } = studioOf(host);
    const target = { tags: ["foe"], components: { Transform6DOF: { x: -50 }, Health: { hp: 1, radius: 1 } } };
    await open({ Gun: entity({ Turret: { targetTag: "foe" } }), Foe: target }, PLAIN);
    expect(measure(await photograph(), isDrawn)).toMatchObject({ x: near(0, 0.05), z: near(0.4, 0.25) });
    await step(2);
    expect(measure(await photograph(), isDrawn)).toMatchObject({ x: near(-0.4, 0.25), z: near(0, 0.05) });
  });

  test("a muzzle flash just ahead of the camera does not blind it", async () => {
    const { open, step, photograph } = studioOf(host);
    const gun = { isFiring: true, fireRate: 0.01, muzzle: [0, 0, 1.5] };
    const eye = entity({ Transform6DOF: { y: EYE_HEIGHT, pitch: -90 }, MachineGun: gun });
    await open({ Eye: eye, Bullets: pool(4, { opacity: 0 }) });
    await step(0.01);
    expect(measure(await photograph(), isDrawn).area).toBe(0);
  });

  test("the overlay shows a hitbox with its HP, a round's path and the normal where it struck", async () => {
    const { open, step, run, photograph } = studioOf(host);
    const defs = [{ name: "hull", center: [0, 0, 0], halfExtents: [2, 0.1, 3], maxHp: 10 }];
    const round = { Velocity6DOF: { vx: -40 }, SpaceShooterBullet: { damage: 9 }, Transform6DOF: { x: 10, z: 2 } };
    const scene = { Hull: entity({ Parts: { defs }, Transform6DOF: { x: -4 } }), Round: entity(round) };
    await open(scene, { ...PLAIN, placeholders: false, debug: true });
    const before = await photograph();
    expect(measure(before, isGreen)).toMatchObject({ x: near(-4, 0.3), z: near(0) });
    for (let frame = 0; frame < 8; frame++) await step(0.04).then(() => photograph());

    const after = await photograph();
    expect(measure(after, isGreen).area).toBe(0);
    expect(measure(after, isRed)).toMatchObject({ x: near(-4, 0.3), z: near(0, 0.3) });
    expect(measure(after, isCyan)).toMatchObject({ x: near(4.5, 1.5), z: near(2) });
    expect(measure(after, isMagenta)).toMatchObject({ x: near(-1), z: near(2) });
    // The label has gone from 10/10 to 1/10, so it has lost the twelve dots of a zero.
    expect(100 * (measure(before, isWhite).area - measure(after, isWhite).area)).toEqual(near(12 * 4, 1));

    await run(({ view }) => void Object.assign(view, { debug: false }));
    expect(measure(await photograph(), isDrawn).area).toBe(0);
  });

  test("a restore puts a lost wing back, and takes its explosion away", async () => {
    const { open, step, run, photograph } = studioOf(host);
    await open({ Ship: ship({ shape: "spaceplane" }), Round: dropOn(2, -0.4, 99) });
    const before = await photograph();
    await run((studio) => void Object.assign(studio, { saved: studio.world.snapshot() }));
    await step(0.25);
    expect(difference(before, await photograph())).toBeGreaterThan(0.005);
    await run(({ world, saved }) => {
      world.restore(saved);
      world.removeEntity("Round");
    });
    await step(0.25);
    // Only the flicker of the engines differs.
    expect(difference(before, await photograph())).toBeLessThan(0.003);
  });

  test("dispose leaves nothing in the scene or on the GPU", async () => {
    const { open, step, run, photograph } = studioOf(host);
    await open({});
    await run(({ view }) => view.dispose());
    await photograph();
    const before = await run(({ census }) => census());
    const ghost = entity({ Renderable: { model: "jet.glb", opacity: 0.5 } });
    const scene = { Ship: ship({ shape: "kilrathi" }, "kilrathi"), Round: dropOn(2, 0, 99), Ghost: ghost };
    await open({ ...scene, Jet: ship({ model: "jet.glb" }) }, { debug: true });
    await step(0.1);
    expect(measure(await photograph(), isDrawn).area).toBeGreaterThan(10);
    expect((await run(({ census }) => census())).buffers).toBeGreaterThan(before.buffers);

    await run(({ view }) => view.dispose());
    await step(0.1);
    expect(measure(await photograph(), isDrawn).area).toBe(0);
    expect(await run(({ census }) => census())).toEqual(before);
  });
});

test("every host draws the same built-in ships", async () => {
  const shapes = ["spaceplane", "kilrathi", "freighter-head", "freighter-car"];
  const fleet = shapes.map((shape, place) => [
    shape,
    entity({ Transform6DOF: { x: 5 * place - 8, y: -place, yaw: 20, roll: 30 }, Renderable: { shape, glow: true } }),
  ]);
  const pictures = [];
  for (const { open, photograph } of HOSTS.map((host) => studioOf(host))) {
    await open(Object.fromEntries(fleet), PLAIN);
    pictures.push(await photograph());
  }
  expect(measure(pictures[0], isDrawn).area).toBeGreaterThan(100);
  for (const picture of pictures.slice(1)) expect(difference(pictures[0], picture)).toBeLessThan(0.005);
});

test("three.js's two renderers draw every style of sprite alike", async () => {
  const pictures = [];
  for (const { open, run, photograph } of ["three.js", "three.js WebGPU"].map((host) => studioOf(host))) {
    await open({});
    await run((studio) => void Object.assign(studio, { hideStyles: studio.showStyles() }));
    pictures.push(await photograph());
    await run(({ hideStyles }) => void hideStyles());
  }
  expect(measure(pictures[0], isDrawn).area).toBeGreaterThan(70);
  expect(difference(pictures[0], pictures[1], 4)).toBe(0);
});

test("a view made for the wrong three.js renderer says which to import", async () => {
  const { open, run, photograph, takeErrors } = studioOf("mismatched three.js");
  await open({ Ball: entity({ Renderable: { shape: "sphere" } }), Round: entity({ Renderable: { shape: "tracer" } }) });
  await photograph();
  expect(measure(await photograph(), isDrawn).area).toBe(0);
  expect(await run(({ failures }) => failures)).toEqual([expect.stringContaining('"gunnery/three/webgpu"')]);
  expect(takeErrors()).toEqual([expect.stringContaining("ShaderMaterial")]);
});

test.each(
  ["three.js", "three.js WebGPU", "left-handed Babylon"].flatMap((host) => [
    [host, "logarithmic"],
    [host, "reversed"],
  ]),
)("in %s with %s depth, everything shows in front of the game's meshes and not behind them", async (host, depth) => {
  const { open, run, step, photograph } = studioOf(host, depth);
  await run(({ addSlab }) => {
    addSlab([0, -3, 0], 40);
    addSlab([10, 3, 0], 12);
  });
  const at = (x, z, Renderable) => entity({ Transform6DOF: { x, z }, Renderable });
  const [tracer, ball] = [
    { shape: "tracer", sx: 3, ...RED },
    { shape: "sphere", glow: true, ...GREEN },
  ];
  // The beam falls 6 for each 1 along Z, from high above, and meets the floor at z = 0.
  const Transform6DOF = { y: 57, z: -10, pitch: (-Math.atan(6) * 180) / Math.PI };
  const beam = entity({
    Transform6DOF,
    Beam: { isFiring: true, range: 120 },
    Renderable: { shape: "tracer", r: 1, g: 0, b: 1 },
  });
  await open({ A: at(-6, -5, tracer), B: at(7, -5, tracer), C: at(-6, 5, ball), D: at(7, 5, ball), Beam: beam }, PLAIN);
  await step(0.01);
  const picture = await photograph();
  expect(measure(picture, isGreen)).toMatchObject({ x: near(-6), z: near(5) });
  const isLit = (x, z) => colorAt(picture, SIDE / 2 + x * PIXELS_PER_UNIT, SIDE / 2 + z * PIXELS_PER_UNIT)[0] > 100;
  expect([isLit(-6, -5), isLit(7, -5), isLit(0, -0.5), isLit(0, 0.5)]).toEqual([true, false, true, false]);

  await open({ Hidden: entity({ Transform6DOF: { x: 7 }, Health: { hp: 1, radius: 2 } }) }, { debug: true });
  expect(measure(await photograph(), isGreen).x).toEqual(near(7, 0.3));
});
