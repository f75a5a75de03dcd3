import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { idsOf, play, position, velocity, view } from "../support/running.ts";
import { block, blueprint, fighter, shotPool, sphere } from "../support/scenes.ts";

const take = (world, pool, count) => Array.from({ length: count }, () => world.acquire(pool));

test("a pool is named after its blueprint and has 16 parked slots, unless it says otherwise", () => {
  const world = createWorld({ Crates: blueprint({}), Rocks: blueprint({ name: "rock", size: 2 }) });
  expect(world.pools.slice(0, 2)).toMatchObject([
    { name: "Crates", size: 16, inPlay: 0 },
    { name: "rock", size: 2, inPlay: 0 },
  ]);
  const ids = ["Crates-0", "Crates-15", "Crates-16", "Crates-01", "Rocks-0", "rock-1"];
  expect(ids.map((id) => world.getEntity(id)?.active)).toEqual([false, false, undefined, undefined, undefined, false]);
  expect(idsOf(take(world, "rock", 2))).toEqual(["rock-0", "rock-1"]);
  expect(world.acquire("Pebbles")).toBeNull();
});

test("a blueprint is never in play: it neither moves nor ages", () => {
  const { world } = play({ Sparks: blueprint({}, { velocity: [1, 0, 0], Lifetime: { remaining: 0.1 } }) });
  expect([world.getEntity("Sparks").active, position(world, "Sparks"), world.query({})]).toEqual([
    false,
    [0, 0, 0],
    [],
  ]);
});

describe("acquire", () => {
  const Ammo = shotPool(
    { size: 1 },
    { at: [1, 2, 3], velocity: [4, 5, 6], damage: 2, radius: 0.5, tags: ["hot"], Renderable: { r: 0.25 } },
  );

  test("copies the blueprint, but not its Pool", () => {
    const world = createWorld({ Ammo });
    const slot = world.acquire("Ammo");
    expect([slot.active, slot.hasTag("hot"), slot.has("Pool"), position(world, slot.id)]).toEqual([
      true,
      true,
      false,
      [1, 2, 3],
    ]);
  });

  test("lays a place and components over it, field by field", () => {
    const world = createWorld({ Ammo });
    const components = { Velocity6DOF: { vy: 0 }, SpaceShooterBullet: { damage: 9 }, Team: { name: "red" } };
    const slot = world.acquire("Ammo", { x: 7, z: 0, components });
    expect([position(world, slot.id), velocity(world, slot.id), slot.get("Team").name]).toEqual([
      [7, 2, 0],
      [4, 0, 6],
      "red",
    ]);
    expect(slot.get("SpaceShooterBullet").serialize()).toMatchObject({ damage: 9, radius: 0.5 });
  });

  test.each([{ x: Number.NaN }, { components: { SpaceShooterBullet: { radius: -1 } } }])(
    "refuses %j before it recycles anything",
    (wrong) => {
      const world = createWorld({ Ammo });
      const slot = world.acquire("Ammo");
      expect(() => world.acquire("Ammo", wrong)).toThrow();
      expect(slot.active).toBe(true);
    },
  );

  test.each(["parked", "recycled"])("leaves nothing of the last life of a slot that was %s", (ending) => {
    const world = createWorld({ Ammo });
    const stateOf = (slot) => [
      [...slot.tags],
      slot.components.map((component) => [component.name, slot.get(component).serialize()]),
    ];
    const first = world.acquire("Ammo");
    const fresh = stateOf(first);
    first.addTag("dead");
    first.removeTag("hot");
    first.add("Health", { hp: 1 });
    first.get("Renderable").r = 1;
    first.get("Velocity6DOF").wy = 2;
    first.get("SpaceShooterBullet").ownerEntityId = "Ace";
    world.update(1);
    first.remove("Lifetime");
    if (ending === "parked") world.removeEntity(first);
    expect(stateOf(world.acquire("Ammo"))).toEqual(fresh);
  });

  test("gives slots that share nothing with each other or the blueprint", () => {
    const world = createWorld({ Crates: blueprint({}, { Renderable: { r: 0.25 } }) });
    take(world, "Crates", 2)[0].get("Renderable").r = 1;
    expect(["Crates", "Crates-0", "Crates-1"].map((id) => view(world, id, "Renderable").r)).toEqual([0.25, 1, 0.25]);
  });

  test("follows an edit of the blueprint, which leaves slots in play alone", () => {
    const world = createWorld({ Ammo: shotPool({}) });
    const before = world.acquire("Ammo");
    view(world, "Ammo", "SpaceShooterBullet").damage = 5;
    expect([before, world.acquire("Ammo")].map((slot) => slot.get("SpaceShooterBullet").damage)).toEqual([1, 5]);
  });
});

describe("a full pool", () => {
  test.each([
    ["plain bodies", blueprint, undefined, "P-0"],
    ["rounds", shotPool, undefined, "P-0"],
    ["plain bodies", blueprint, "skip", undefined],
    ["spheres", (Pool) => sphere({ Pool }), undefined, undefined],
    ["hulls", (Pool) => block({ Pool }), undefined, undefined],
    ["fighters", (Pool) => fighter({ Pool }), undefined, undefined],
    ["fighters", (Pool) => fighter({ Pool }), "recycle", "P-0"],
  ])("case %#, of %s", (_, build, whenFull, id) => {
    const world = createWorld({ P: build(whenFull ? { size: 2, whenFull } : { size: 2 }) });
    expect(take(world, "P", 3)[2]?.id).toBe(id);
  });

  test("gives up its oldest, which need not be its first", () => {
    const world = createWorld({ P: blueprint({ size: 3 }) });
    world.removeEntity(take(world, "P", 3)[0]);
    expect(idsOf(take(world, "P", 4))).toEqual(["P-0", "P-1", "P-2", "P-0"]);
  });

  test("of targets gives up a dead one", () => {
    const world = createWorld({ P: fighter({ Pool: { size: 2 } }) });
    take(world, "P", 2)[1].addTag("dead");
    expect(world.acquire("P").id).toBe("P-1");
  });
});

test("removing a slot twice frees it once", () => {
  const world = createWorld({ P: blueprint({ size: 2, whenFull: "skip" }) });
  const [slot] = take(world, "P", 2);
  for (const doomed of [slot, slot, slot.id]) world.removeEntity(doomed);
  expect(take(world, "P", 2).map((next) => next?.id)).toEqual(["P-0", undefined]);
});

test("an entity and its views stand for one life of a slot", () => {
  const world = createWorld({ P: shotPool({ size: 1 }) });
  const old = world.acquire("P");
  const pose = old.get("Transform6DOF");
  const { q } = pose;
  const next = world.acquire("P", { x: 5 });
  const writes = [
    () => {
      pose.x = 1;
    },
    () => {
      q.y = 1;
    },
    () => old.addTag("stale"),
    () => old.add("Team"),
  ];
  for (const write of writes) expect(write).toThrow(/P-0/);
  old.remove("Lifetime");
  world.removeEntity(old);
  expect([old.active, next.active, next.has("Lifetime"), position(world, "P-0")]).toEqual([
    false,
    true,
    true,
    [5, 0, 0],
  ]);
});
