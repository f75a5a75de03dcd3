import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { expectKept } from "../support/keeping.ts";
import { record, simulate, view } from "../support/running.ts";
import { body, shot, sphere } from "../support/scenes.ts";
import { add, distance, dot, length, quaternionOf, scale, subtract, turn, unit } from "../support/vectors.ts";

const CROWD = { Bats: sphere({ Pool: { size: 4 }, Kinematic: {}, at: [0, 3, 0], facing: { pitch: 20 } }) };

/** Slots 0 and 2 are in play. */
function crowd() {
  const world = createWorld(CROWD);
  const bats = [0, 1, 2].map(() => world.acquire("Bats"));
  world.removeEntity(bats[1]);
  return { world, bats: [bats[0], bats[2]] };
}

test.each([
  ["xz", [1, 2], { x: 1, z: 2 }],
  ["xzYaw", [1, 2, 130], { x: 1, z: 2, yaw: 130 }],
  ["xyz", [1, 2, 3], { x: 1, y: 2, z: 3 }],
  ["xyzq", [1, 2, 3, 0, 3, 0, 4], { x: 1, y: 2, z: 3, q: { x: 0, y: 0.6, z: 0, w: 0.8 } }],
])("writePoses under %s does what a write to each pose does, and reads no parked slot", (layout, numbers, pose) => {
  const [bulk, single] = [crowd(), crowd()];
  bulk.world.writePoses("Bats", new Float32Array([...numbers, ...numbers.map(() => Number.NaN), ...numbers]), layout);
  for (const bat of single.bats) Object.assign(bat.get("Transform6DOF"), pose);
  const [got, wanted] = [bulk, single].map(({ world }) => {
    const poses = [];
    world.update(0.1);
    world.readPoses("Bats", poses, 0.5);
    return poses;
  });
  expectNear(got, wanted);
});

test.each([
  [[1, 1, 0, 0, 1], "xz", /slot 2.*too few/],
  [[1, 1, 0, 0, 1, Number.POSITIVE_INFINITY], "xz", /slot 2.*finite/],
  [Array(21).fill(0), "xyzq", /slot 0.*quaternion/],
  [[], "xzyaw", /"xzYaw"/],
  [7, "xz", /array/],
])("writePoses refuses %j under %s, and changes nothing", (numbers, layout, message) => {
  const { world } = crowd();
  const hash = world.hash();
  expect(() => world.writePoses("Bats", numbers, layout)).toThrow(message);
  expect(world.hash()).toBe(hash);
});

test("slots are numbered as readSlots lists them", () => {
  const { world, bats } = crowd();
  const slots = new Int32Array(2);
  expect([world.readSlots("Bats", slots), ...slots, ...bats.map(({ slot }) => slot)]).toEqual([2, 0, 2, 0, 2]);
  expect(world.createEntity("Bats-like-7").slot).toBeUndefined();
});

test("a crowd that is written in bulk is swept, saved and replayed", () => {
  const numbers = new Float64Array(8).fill(Number.NaN);
  const heard = expectKept(
    { ...CROWD, Mine: shot({ at: [25, 3, 0] }) },
    {
      play(world, step) {
        if (step === 0) world.acquire("Bats");
        numbers.set([10 * step, 0]);
        world.writePoses("Bats", numbers, "xz");
      },
    },
  );
  expectNear(heard("bullet.hit")[0].at, 3.4 / 60);
});

test.each([1, 2, 3])("the index agrees with a plain scan while all sorts of things change, with seed %i", (seed) => {
  let state = seed;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const point = (reach = 60) => [0, 0, 0].map(() => reach * (2 * random() - 1));
  const size = () => 0.2 * 100 ** (random() ** 3);
  const world = createWorld({ Shots: shot({ Pool: { size: 4 } }) });
  const ended = record(world, "bullet.ended");
  let things = new Map();
  let kept = [];

  function entry({ at, radius, tilt, tall }, origin, along) {
    const from = subtract(origin, at);
    if (!tilt) {
      const chord = Math.sqrt(radius ** 2 - dot(from, from) + dot(from, along) ** 2);
      return chord >= dot(from, along) ? Math.max(0, -dot(from, along) - chord) : Number.POSITIVE_INFINITY;
    }
    const [start, way] = [from, along].map((vector) => turn(vector, scale(tilt, -1)));
    const faces = (sign) =>
      [radius, tall, radius].map((half, n) => (sign * Math.sign(way[n]) * half - start[n]) / way[n]);
    const near = Math.max(0, ...faces(-1));
    return near <= Math.min(...faces(1)) ? near : Number.POSITIVE_INFINITY;
  }

  function change(id) {
    const thing = things.get(id);
    const luck = random();
    if (!thing) {
      const made = { at: point(), radius: size(), velocity: luck > 0.7 ? point(90) : [0, 0, 0] };
      if (luck < 0.2) {
        made.tilt = luck < 0.1 ? point(1) : [0, 1, 0];
        made.tall = random() < 0.6 ? Number.POSITIVE_INFINITY : 2;
      }
      const { at, radius, velocity, tilt, tall } = made;
      const Obstacle = { halfWidth: radius, halfDepth: radius, ...(tall === 2 ? { halfHeight: 2 } : {}) };
      things.set(id, made);
      world.createEntity(
        id,
        tilt ? body({ at, facing: { q: quaternionOf(tilt) }, Obstacle }) : sphere({ at, radius, velocity }),
      );
    } else if (luck < 0.2) {
      things.delete(id);
      world.removeEntity(id);
    } else if (luck < 0.7) {
      thing.at = add(thing.at, point(luck < 0.4 ? 1 : 20));
      Object.assign(view(world, id, "Transform6DOF"), { x: thing.at[0], y: thing.at[1], z: thing.at[2] });
    } else if (thing.tilt) {
      thing.tilt = luck < 0.85 ? point(1) : [0, 2, 0];
      view(world, id, "Transform6DOF").q = quaternionOf(thing.tilt);
    } else view(world, id, "Health").radius = thing.radius = size();
  }

  for (let turnNumber = 0; turnNumber < 300; turnNumber++) {
    for (let nth = 0; nth < 3; nth++) change(`T${Math.floor(random() * 80)}`);
    if (turnNumber % 70 === 30) kept = [world.snapshot(), structuredClone(things)];
    if (turnNumber % 70 === 50) {
      world.restore(kept[0]);
      things = kept[1];
    }
    const origin = point();
    const along = unit(subtract(add([...things.values()][turnNumber % things.size].at, point(0.3)), origin));
    const first = Math.min(200, ...[...things.values()].map((thing) => entry(thing, origin, along)));
    expectNear(world.raycast(origin, along, 200)?.distance ?? 200, first, 1e-6);
    const gaps = [...things.values()]
      .filter(({ tilt }) => !tilt)
      .map(({ at, radius }) => Math.max(0, distance(at, origin) - radius));
    gaps.sort((a, b) => a - b);
    expectNear(
      world.overlap(origin, 30).map((hit) => hit.distance),
      gaps.filter((gap) => gap <= 30),
      1e-6,
    );
    expectNear(world.nearest(origin)?.distance ?? -1, gaps[0] ?? -1, 1e-6);
    if (turnNumber % 3 > 0) continue;
    // In a step, the same index holds each hull's motion.
    const velocity = scale(along, 60 * 200 * random());
    const times = [...things.values()].map((thing) => {
      const relative = subtract(velocity, thing.velocity);
      return entry(thing, origin, unit(relative)) / length(relative);
    });
    const round = world.fire("Shots", { position: origin, velocity, damage: 0 });
    simulate(world, 1 / 60);
    world.removeEntity(round);
    const { x, y, z } = ended.at(-1);
    expectNear([x, y, z], add(origin, scale(velocity, Math.min(1 / 60, ...times))), 1e-6);
    for (const thing of things.values()) thing.at = add(thing.at, scale(thing.velocity, 1 / 60));
  }
});
