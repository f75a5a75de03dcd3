// Small hulls far apart are searched through a coarse grid. The answers here come from measuring to every sphere.
import fc from "fast-check";
import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { between, pointWithin, several } from "../support/arbitraries.ts";

const sphere = fc.record({
  at: pointWithin(300),
  velocity: pointWithin(900),
  radius: fc.oneof(
    { arbitrary: between(0.5, 2), weight: 9 },
    { arbitrary: between(15, 30), weight: 9 },
    { arbitrary: between(30, 200), weight: 1 },
  ),
});

test("nearest and overlap find every sphere, as they move, come and go", () => {
  const given = fc.record({
    spheres: fc.array(sphere, { minLength: 60, maxLength: 150, size: "max" }),
    points: several(80, pointWithin(400)),
    height: fc.constantFrom(0, 1),
  });
  fc.assert(
    fc.property(fc.noBias(given), ({ spheres, points, height }) => {
      const world = createWorld();
      const add = ({ at: [x, y, z], velocity: [vx, vy, vz], radius }, nth) => {
        const components = { Transform6DOF: { x, y: y * height, z }, Velocity6DOF: { vx, vy: vy * height, vz } };
        return world.createEntity(`Sphere ${nth}`, { components: { ...components, Health: { radius } } });
      };
      const all = spheres.slice(4).map(add);
      for (let step = 0; step < 4; step++) {
        const balls = all.map((entity) => ({
          id: entity.id,
          ...entity.get("Transform6DOF"),
          radius: entity.get("Health").radius,
        }));
        for (const [x, y, z] of points) {
          const gap = (ball) => Math.max(0, Math.hypot(ball.x - x, ball.y - y * height, ball.z - z) - ball.radius);
          const point = [x, y * height, z];
          expect(world.nearest(point).distance).toBeCloseTo(Math.min(...balls.map(gap)), 9);
          const within = balls.filter((ball) => gap(ball) <= 70).map(({ id }) => id);
          expect(
            world
              .overlap(point, 70)
              .map(({ entityId }) => entityId)
              .sort(),
          ).toEqual(within.sort());
        }
        world.removeEntity(all.shift());
        all.push(add(spheres[step], `new ${step}`));
        world.update(1 / 60);
      }
    }),
    { seed: 3, numRuns: 12, endOnFailure: true },
  );
});
