import fc from "fast-check";
import { createWorld, tileRaycast } from "gunnery";
import { describe, expect, test } from "vitest";

const at = (x, z, y = 0) => ({ x, y, z });
const close = (x, z) => ({ x: expect.closeTo(x, 9), y: 0, z: expect.closeTo(z, 9) });

const levelOf = (lines, more = {}) =>
  tileRaycast({
    columns: lines[0].length,
    rows: lines.length,
    tileSize: 10,
    isSolid: (column, row) => lines[row][column] === "#",
    ...more,
  });

function flights(lines, components) {
  const world = createWorld({ R: { components: { Pool: {}, ...components } } }, { raycast: levelOf(lines) });
  const heard = { bounces: [], blocks: [] };
  world.on("bullet.ricochet", (bounce) => heard.bounces.push(bounce));
  world.on("bullet.blocked", (block) => heard.blocks.push(block));
  return { world, ...heard };
}

describe("one tile", () => {
  const cast = levelOf(["...", ".#.", "..."]);

  test("stops a ray at its face, and a ball a radius sooner, at any height", () => {
    expect(cast(at(0, 15), at(20, 15), 0)).toEqual({ fraction: 0.5, normal: at(-1, 0), id: "1,1" });
    expect(cast(at(15, 40, 900), at(15, 0, -900), 4)).toEqual({ fraction: 0.4, normal: at(0, 1), id: "1,1" });
  });

  test("has round corners to a ball", () => {
    // A 3-4-5 triangle: passing 3 from the corner, a ball of 5 touches 4 short of it.
    expect(cast(at(0, 7), at(10, 7), 5)).toEqual({
      fraction: expect.closeTo(0.6),
      normal: close(-0.8, -0.6),
      id: "1,1",
    });
    expect(cast(at(0, 4.999), at(30, 4.999), 5)).toBeNull();
  });

  test("is met from far outside the map, which is open", () => {
    expect(cast(at(-1e9, 15), at(1e9, 15), 0).fraction * 2e9 - 1e9).toBeCloseTo(10, 5);
    expect(cast(at(-5, -1e9), at(-5, 1e9), 1)).toBeNull();
  });

  test("lets go of a ball that starts against it, and stops one that presses on", () => {
    expect(cast(at(9, 12), at(8.9, 0), 3)).toBeNull();
    expect(cast(at(9, 12), at(9.1, 0), 3)).toMatchObject({ fraction: 0, normal: at(-1, 0) });
  });
});

test("the first touch is where the distance to the nearest tile falls to the radius", () => {
  const [columns, rows, tileSize, origin] = [6, 5, [7, 11], [-13, 4]];
  const nearestOn = ({ x, z }, column, row) => {
    const clamp = (value, line, axis) =>
      Math.min(origin[axis] + (line + 1) * tileSize[axis], Math.max(origin[axis] + line * tileSize[axis], value));
    return at(clamp(x, column, 0), clamp(z, row, 1));
  };
  const between = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);
  const spot = fc.tuple(fc.integer({ min: -300, max: 500 }), fc.integer({ min: -150, max: 750 }));
  const point = spot.map(([x, z]) => at(x / 10 + 0.0137, z / 10 + 0.0291));
  const map = fc.array(fc.integer({ min: 0, max: 2 }), { minLength: columns * rows, maxLength: columns * rows });
  let hits = 0;

  const property = fc.property(map, point, point, fc.constantFrom(0, 0.5, 3, 12), (cells, from, to, radius) => {
    const isSolid = (column, row) => cells[row * columns + column] === 1;
    const along = (t) => at(from.x + (to.x - from.x) * t, from.z + (to.z - from.z) * t);
    // The distance to one tile is convex along a line: find its least by thirds, then where it first is the radius.
    const touch = (column, row) => {
      const isClear = (t) => distance(t) > radius;
      const distance = (t) => between(along(t), nearestOn(along(t), column, row));
      let [low, high] = [0, 1];
      for (let cut = 0; cut < 80; cut++) {
        const third = (high - low) / 3;
        if (distance(low + third) <= distance(high - third)) high -= third;
        else low += third;
      }
      if (distance(high) > radius + 1e-10) return Infinity;
      for (low = 0; high - low > 1e-12; ) {
        const middle = (low + high) / 2;
        if (isClear(middle)) low = middle;
        else high = middle;
      }
      return high;
    };
    const touches = cells.map((cell, index) =>
      cell === 1 ? touch(index % columns, Math.floor(index / columns)) : Infinity,
    );
    const expected = Math.min(...touches);
    fc.pre(expected > 1e-9);

    const hit = tileRaycast({ columns, rows, tileSize, origin, isSolid })(from, to, radius);
    if (expected > 1) return void expect(hit).toBeNull();
    hits++;
    const [column, row] = hit.id.split(",").map(Number);
    expect(hit.fraction).toBeCloseTo(expected, 8);
    expect(touches[row * columns + column]).toBeCloseTo(expected, 8);
    const before = along(expected - (radius === 0 ? 1e-7 : 0));
    const contact = nearestOn(before, column, row);
    const gap = between(before, contact);
    expect(between(hit.normal, at((before.x - contact.x) / gap, (before.z - contact.z) / gap))).toBeLessThan(1e-6);
  });
  fc.assert(property, { seed: 17, numRuns: 1500 });
  expect(hits).toBeGreaterThan(500);
});

describe.each([0, 4])("a round of radius %d", (radius) => {
  const bouncy = { SpaceShooterBullet: { radius }, Ricochet: { bounces: 1000 } };

  test("bounces off a wall of tiles as off one wall, at its seams too", () => {
    const { world, bounces } = flights(["............", "............", "############", "############"], bouncy);
    for (let x = 0; x < 40; x++) {
      world.fire("R", { position: [x, 0, 0], velocity: [300, 0, 300] });
      world.update(0.2);
    }
    expect(bounces.map(({ vx, vz }) => [Math.round(vx), Math.round(vz)])).toEqual(Array(40).fill([300, -300]));
  });

  test("slides along a wall and off its end", () => {
    expect(levelOf(["...", "###"])(at(1, 10 - radius), at(90, 10 - radius), radius)).toBeNull();
  });

  test("does not slip between tiles that share only a corner", () => {
    for (const reach of [6.1, 7, 9.7]) {
      const hit = levelOf([".#", "#."])(at(10 - reach, 10 - reach), at(17, 17), radius);
      expect(hit.fraction).toBeCloseTo((reach - radius) / (reach + 7), 9);
    }
  });

  test("never leaves a closed room, though it is shot into the corners", () => {
    const { world, bounces, blocks } = flights(["#####", "#...#", "#...#", "#...#", "#####"], bouncy);
    const velocities = [
      [70, 0, 70],
      [-33.3, 0, 33.3],
      [91, 0, -17],
    ];
    const rounds = velocities.map((velocity) => world.fire("R", { position: [25, 0, 25], velocity }));
    for (let step = 0; step < 600; step++) world.update(1 / 60);
    expect(blocks).toEqual([]);
    expect(bounces.length).toBeGreaterThan(90);
    for (const { x, z } of [...bounces, ...rounds.map((round) => round.get("Transform6DOF"))]) {
      expect(Math.max(Math.abs(x - 25), Math.abs(z - 25))).toBeLessThan(15 - radius + 1e-6);
    }
  });

  test("ends at once if it starts inside a wall", () => {
    const { world, bounces, blocks } = flights(["##"], bouncy);
    world.fire("R", { position: [10, 0, 5], velocity: [50, 0, 0] });
    world.update(1);
    expect(bounces).toEqual([]);
    expect(blocks).toMatchObject([{ x: 10, z: 5, obstacleId: "1,0" }]);
  });
});

test("a cast asks only about tiles near its path, up to its first touch", () => {
  let asked = 0;
  const isSolid = (column) => ++asked > 0 && column === 20;
  const cast = tileRaycast({ columns: 1e6, rows: 1e6, tileSize: 1, isSolid });
  expect(cast(at(0.5, 0.7), at(1e6, 1e6), 0.1).id).toBe("20,20");
  expect(asked).toBeLessThan(100);
});

test.each([
  [{ columns: 1.5 }, /columns: must be a whole number/],
  [{ rows: undefined }, /rows/],
  [{ tileSize: 0 }, /tileSize/],
  [{ tileSize: [8, Number.NaN] }, /tileSize/],
  [{ origin: [0, 0, 0] }, /origin/],
  [{ isSolid: [[true]] }, /isSolid: must be a function/],
  [{ tilesize: 8 }, /did you mean "tileSize"/],
])("refuses %j", (wrong, message) => {
  expect(() => levelOf(["#"], wrong)).toThrow(message);
});
