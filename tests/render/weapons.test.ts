import { createWorld, predictPath } from "gunnery";
import { expect, test } from "vitest";
import { Leaps } from "../../src/features/hitscan.ts";
import { Hitboxes } from "../../src/hosts/flat/hitboxes.ts";
import { Style } from "../../src/render/drawing/sprite-shader.ts";
import { TRACER_FORMAT } from "../../src/render/drawing/tracers.ts";
import { createView } from "../../src/render/view.ts";

const entity = (components) => ({ components });
const close = (values, digits = 3) => values.map((value) => expect.closeTo(value, digits));
const ball = (x, z, more = {}) => entity({ Transform6DOF: { x, z }, Health: { hp: 99, radius: 1 }, ...more });

/** A world, and a function that draws it and gives what a host would be handed. */
function watch(scene, options = {}) {
  const world = createWorld(scene, { onWarning() {} });
  let frame = { sprites: [], tracers: 0, solids: 0 };
  const layer = (show) => ({ show, dispose() {} });
  const note = (data, count, stride) => {
    for (let at = 0; at < count * stride; at += stride) {
      const [x, y, z, radius, dx, dy, dz, color, opacity, style] = data.subarray(at, at + stride);
      frame.sprites.push({ from: [x, y, z], to: [x + dx, y + dy, z + dz], radius, color, opacity, style });
    }
  };
  const backend = {
    startFrame() {},
    dispose() {},
    solidLayer: () =>
      layer((count) => {
        frame.solids += count;
      }),
    spriteLayer: (format, data) =>
      layer((count) => {
        if (format === TRACER_FORMAT) frame.tracers += count;
        else note(data, count, format.stride);
      }),
  };
  const view = createView(world, backend, options);
  function draw(style?: number) {
    frame = { sprites: [], tracers: 0, solids: 0 };
    view.draw(1);
    return { ...frame, sprites: frame.sprites.filter((sprite) => sprite.style === style) };
  }
  return { world, view, draw };
}

const rifle = (round, gun = {}) => ({
  Shots: entity({ Pool: { size: 4 }, SpaceShooterBullet: {}, Hitscan: { range: 30 }, ...round }),
  Gun: entity({ MachineGun: { pool: "Shots", spread: 0, muzzle: [0, 0, 1] }, Team: { name: "us" }, ...gun }),
});
const wall = (z, more = {}) => entity({ Transform6DOF: { z }, Obstacle: { halfWidth: 50, halfDepth: 1, ...more } });

function fire(world) {
  world.emit("weapon.fire", { launcherId: "Gun" });
  world.update(1 / 60);
}

test("a Hitscan round leaves a line through its bounce to the end of its range, which fades", () => {
  const Renderable = { shape: "tracer", r: 0, g: 1, b: 0 };
  const { world, draw } = watch({ ...rifle({ Ricochet: {}, Renderable }), Wall: wall(12) }, { effects: false });
  fire(world);
  const { sprites } = draw(Style.beam);
  expect(sprites).toMatchObject([
    { from: close([0, 0, 1]), to: close([0, 0, 11]), color: 0x00ff00 },
    { from: close([0, 0, 11]), to: close([0, 0, -9]), color: 0x00ff00 },
  ]);
  world.update(0.05);
  expect(draw(Style.beam).sprites[0].opacity).toBeLessThan(sprites[0].opacity);
  world.update(0.1);
  expect(draw(Style.beam).sprites).toEqual([]);
});

test.each([
  ["a solid look", { Renderable: { shape: "sphere" } }, {}, 1],
  ["no look", {}, {}, 1],
  ["no look, without placeholders", {}, { placeholders: false }, 0],
  ["an opacity of 0", { Renderable: { opacity: 0 } }, {}, 0],
])("lines of a Hitscan round with %s", (_name, look, options, lines) => {
  const { world, draw } = watch(rifle(look), options);
  fire(world);
  expect(draw(Style.beam).sprites).toHaveLength(lines);
});

test("a rewind takes back a Hitscan line, and a predicted path leaves none", () => {
  const { world, draw } = watch(rifle({}));
  const before = world.snapshot();
  fire(world);
  world.restore(before);
  predictPath(world, "Gun", 1);
  world.update(1 / 60);
  expect(draw(Style.beam).sprites).toEqual([]);
});

test("a Chain's arc is unbroken from one target to the next", () => {
  const { world, draw } = watch({
    ...rifle({ Chain: { jumps: 1, radius: 9 }, Renderable: { opacity: 0 } }),
    First: ball(0, 10),
    Second: ball(6, 12),
  });
  fire(world);
  const { sprites } = draw(Style.beam);
  expect(sprites.map(({ from }) => from)).toEqual([
    close([0, 0, 10]),
    ...sprites.slice(0, -1).map(({ to }) => close(to)),
  ]);
  expect(sprites.at(-1).to).toEqual(close([6, 0, 12]));
});

test("explode makes a ring where it goes off", () => {
  const { world, draw } = watch({});
  world.explode({ position: [3, 0, 4], radius: 5, damage: 1 });
  world.update(0.39);
  expect(draw(Style.ring).sprites).toMatchObject([{ from: close([3, 0, 4]), radius: expect.closeTo(5, 1) }]);
});

test("a round flashes on the far side of a wall that it goes through", () => {
  const entities = { ...rifle({ Penetration: { power: 9 } }), Wall: wall(12, { material: "wood" }) };
  const { world, draw } = watch({ materials: { wood: { hardness: 1 } }, entities });
  fire(world);
  expect(draw(Style.flare).sprites).toContainEqual(expect.objectContaining({ from: close([0, 0, 13]) }));
});

test("a beam is drawn with its Recoil's tilt", () => {
  const Recoil = {
    pattern: [
      [0, 30],
      [0, 0],
    ],
    recoverDelay: 9,
  };
  const { world, draw } = watch({ Gun: entity({ Beam: { range: 10, isFiring: true }, Recoil }) });
  world.update(0.15);
  expect(draw(Style.beam).sprites[0].to).toEqual(close([5, 0, 10 * Math.cos(Math.PI / 6)]));
});

test("a Turret's beam on an entity that the game moves ends on its target", () => {
  const { world, draw } = watch({
    Gun: entity({ Beam: { range: 30 }, Turret: {}, Kinematic: {}, Team: { name: "us" } }),
    Foe: ball(10, 0, { Team: { name: "them" } }),
  });
  for (let step = 0; step < 180; step++) world.update(1 / 60);
  expect(draw(Style.beam).sprites[0].to).toEqual(close([9, 0, 0]));
});

test("a beam points as the game last wrote, at any alpha", () => {
  const { world, view, draw } = watch({ Gun: entity({ Beam: { range: 10, isFiring: true }, Kinematic: {} }) });
  world.update(1 / 60);
  world.getEntity("Gun").get("Transform6DOF").yaw = 90;
  world.update(1 / 60);
  const plainDraw = view.draw;
  view.draw = () => plainDraw(0);
  expect(draw(Style.beam).sprites[0].to).toEqual(close([10, 0, 0]));
});

const BLADE = { Blade: entity({ Transform6DOF: { x: 5, yaw: 90 }, Hazard: { radius: 1, halfLength: 3 } }) };

const extent = (sprites, axis) => {
  const values = sprites.map(({ from }) => from[axis]);
  return [Math.min(...values), Math.max(...values)];
};

test("the overlay lays a Hazard's capsule along its own Z", () => {
  const { sprites } = watch(BLADE, { debug: true }).draw(Style.line);
  expect([extent(sprites, 0), extent(sprites, 2)]).toEqual([close([1, 9], 1), close([-1, 1], 1)]);
});

test("so does the flat overlay", () => {
  const circles = [];
  const pen = { clear() {}, line() {}, circle: (...circle) => circles.push(circle), stroke: (_, trace) => trace() };
  new Hitboxes(createWorld(BLADE), pen).draw(1);
  expect(circles).toEqual([close([8, 0, 1]), close([2, 0, 1])]);
});

const arm = (hp) => ({ name: "arm", center: [0, 0, 1], halfExtents: [1, 1, 1], ...hp });

test("a character is outlined as it is posed, and dies with no explosion", () => {
  const { world, draw } = watch({ Man: entity({ Health: { hp: 5 }, Parts: { defs: [arm()] } }) }, { debug: true });
  world.getEntity("Man").get("Parts").setPose("arm", { x: 7 });
  expect(extent(draw(Style.line).sprites, 0)).toEqual(close([6, 8]));
  world.emit("health.damage", { entityId: "Man", damage: 9 });
  world.update(0.3);
  expect(draw(Style.fire)).toMatchObject({ sprites: [], solids: 0 });
});

test("a posed part that is lost smokes where it was", () => {
  const defs = [arm({ maxHp: 1 }), { name: "body", center: [0, 0, 0], halfExtents: [1, 1, 1], maxHp: 9 }];
  const { world, draw } = watch({ Mech: entity({ Parts: { defs, debris: false } }) });
  world.getEntity("Mech").get("Parts").setPose("arm", { x: 7 });
  world.emit("health.damage", { entityId: "Mech", part: "arm", damage: 1 });
  world.update(3);
  expect(draw(Style.smoke).sprites).toMatchObject([{ from: close([7, 0, 1]) }]);
});

test.each(["tracer", "sphere"])("a pool of the shape %s is drawn whole after it grows", (shape) => {
  const { world, draw } = watch(
    {
      Shots: entity({ Pool: { size: 8 }, SpaceShooterBullet: {}, Lifetime: { remaining: 9 }, Renderable: { shape } }),
      Gun: entity({ MachineGun: { pool: "Shots", fireRate: 3000, isFiring: true } }),
    },
    { effects: false },
  );
  function drawn() {
    const { sprites, tracers, solids } = draw(Style.glow);
    return sprites.length + tracers + solids;
  }
  world.update(0.1);
  expect(drawn()).toBe(8);
  world.pools[0].blueprint.get("Pool").size = 2000;
  world.update(1);
  expect(drawn()).toBe(2000);
});

test("the guns' own pool is drawn whole as it grows", () => {
  const gun = () => entity({ MachineGun: { fireRate: 300, isFiring: true } });
  const { world, draw } = watch({ A: gun(), B: gun(), C: gun() });
  draw();
  world.update(1);
  expect(draw().tracers).toBe(3 * 256);
});

test("a view that is disposed of leaves the world telling nobody", () => {
  const { world, view } = watch(rifle({}), { debug: true });
  const { events } = world.simulation;
  const listening = () => [world.simulation.use(Leaps).size > 0, events.isHeard("bullet.chained")];
  expect(listening()).toEqual([true, true]);
  view.dispose();
  expect(listening()).toEqual([false, false]);
});
