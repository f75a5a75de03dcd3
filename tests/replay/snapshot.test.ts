import { createWorld, defineComponent } from "gunnery";
import { describe, expect, test } from "vitest";
import { BATTLES, PLUGINS } from "../engines/battles.ts";
import { storyOf } from "../support/battles.ts";
import { idsOf, record, simulate, view } from "../support/running.ts";
import { body, shot, shotPool, sphere } from "../support/scenes.ts";
import { startBattle } from "./deeds.ts";

const SCENE = { Bullets: shotPool({ size: 2 }), Rock: sphere({ velocity: [1, 0, 0] }) };

function dogfightAfter(seconds) {
  const world = startBattle("dogfight");
  simulate(world, seconds);
  return world;
}

describe("handles", () => {
  test("of a life in the snapshot stay valid, views and all, even if it was parked since", () => {
    const world = createWorld(SCENE);
    const pose = view(world, "Rock", "Transform6DOF");
    const round = world.acquire("Bullets", { y: 50 });
    const snapshot = world.snapshot();
    world.update(2);
    world.removeEntity(round);

    world.restore(snapshot);
    expect(pose.x).toBe(0);
    expect(round.active).toBe(true);
    expect(world.getEntity(round.id)).toBe(round);
    pose.x = 5;
    world.update(1);
    expect(view(world, "Rock", "Transform6DOF").x).toBe(6);
  });

  test("of any other life are retired, and can still be read", () => {
    const world = createWorld(SCENE);
    world.acquire("Bullets", { y: 1 });
    const snapshot = world.snapshot();
    world.removeEntity("Rock");
    const later = [
      world.createEntity("Rock", body({ at: [0, 2, 0] })),
      world.acquire("Bullets", { y: 3 }),
      world.acquire("Bullets", { y: 4 }),
    ];

    world.restore(snapshot);
    expect(later.map((entity) => entity.get("Transform6DOF").y)).toEqual([2, 3, 4]);
    for (const entity of later) {
      expect(entity.active).toBe(false);
      expect(() => entity.addTag("late")).toThrow(/is gone/);
      world.removeEntity(entity);
    }
    expect(idsOf(world.query({}))).toEqual(["Rock", "Bullets-0"]);
  });
});

test.each(Object.keys(BATTLES))("a world that has taken no step goes on from the middle of %s", (battle) => {
  const world = startBattle(battle);
  simulate(world, 0.3);
  const fresh = startBattle(battle);
  fresh.restore(world.snapshot());
  expect(storyOf(fresh, 1)).toEqual(storyOf(world, 1));
  expect(fresh.hash()).toBe(world.hash());
});

test("a missile still follows a target that was deleted and has come back", () => {
  const Missile = shot({ velocity: [30, 0, 0], Homing: { targetId: "Target", turnRate: 180 } });
  const world = createWorld({ Target: sphere({ at: [0, 0, 40] }), Missile });
  simulate(world, 0.1);
  const snapshot = world.snapshot();
  // The target comes back at the index that this one frees, and its own stays vacant.
  world.createEntity("Late");
  world.removeEntity("Target");
  world.restore(snapshot);
  const hits = record(world, "bullet.hit");
  simulate(world, 3);
  expect(hits).toHaveLength(1);
});

test("a pool recycles its oldest by the ages in the snapshot", () => {
  const world = createWorld(SCENE);
  for (let shots = 0; shots < 3; shots++) world.acquire("Bullets");
  const copy = createWorld(SCENE);
  copy.restore(world.snapshot());
  expect(copy.acquire("Bullets").id).toBe("Bullets-1");
});

test("listeners stay, and hear only that the world was restored", () => {
  const world = dogfightAfter(0.5);
  const snapshot = world.snapshot();
  const { time } = world;
  simulate(world, 3);
  const heard = [];
  world.on("*", (payload, name) => heard.push([name, payload]));
  world.restore(snapshot);
  expect(heard).toEqual([["world.restored", { time }]]);
});

test("a system hears who came and went, and what it does about that is undone", () => {
  const world = createWorld(SCENE);
  const shown = new Set(["Rock"]);
  let updated = [];
  world.addSystem({
    query: ["Health"],
    onEntityAdded(_, entity) {
      shown.add(entity.id);
      entity.get("Health").hp = 1;
    },
    onEntityRemoved: (_, entity) => shown.delete(entity.id),
    onUpdate(_world, _dt, entities) {
      updated = idsOf(entities);
    },
  });
  const [snapshot, hash] = [world.snapshot(), world.hash()];
  world.removeEntity("Rock");
  world.createEntity("Late", sphere());

  world.restore(snapshot);
  expect([...shown]).toEqual(["Rock"]);
  expect(world.hash()).toBe(hash);
  world.update(0);
  expect(updated).toEqual(["Rock"]);
});

test("advance takes up the part of a step that it had left", () => {
  const world = createWorld(SCENE);
  world.advance(0.75 / 60);
  const snapshot = world.snapshot();
  world.advance(0.5 / 60);
  world.restore(snapshot);
  expect(world.alpha).toBeCloseTo(0.75);
});

test("a world loaded from a save counts as one of the same scene", () => {
  const world = dogfightAfter(0.5);
  const snapshot = world.snapshot();
  const story = storyOf(world, 2);
  const loaded = createWorld(world.serialize(), { plugins: PLUGINS });
  loaded.restore(snapshot);
  expect(storyOf(loaded, 2)).toEqual(story);
});

test("bytes may come as a Buffer at any offset, or as an ArrayBuffer, and are not kept", () => {
  const world = dogfightAfter(0.5);
  const [snapshot, hash] = [world.snapshot(), world.hash()];
  for (const bytes of [Buffer.concat([Buffer.alloc(3), snapshot]).subarray(3), snapshot.slice().buffer]) {
    const copy = dogfightAfter(0);
    copy.restore(bytes);
    (bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes).fill(0);
    expect(copy.hash()).toBe(hash);
  }
});

describe("a refused snapshot changes nothing", () => {
  const good = dogfightAfter(0.5).snapshot();
  const world = dogfightAfter(1);
  const before = JSON.stringify(world.serialize());
  const restores = record(world, "world.restored");

  test.each([
    ["empty", new Uint8Array(), /is empty/],
    ["cut in its header", good.subarray(0, 10), /cut short/],
    ["cut at its end", good.subarray(0, -1), /cut short: it has \d+ of \d+ bytes/],
    ["with more after it", Buffer.concat([good, good]), /corrupt/],
    ["of a later format", good.with(8, 9), /format version 9, but this Gunnery opens versions 1 to 2/],
    ["of zeros", new Uint8Array(64), /not a Gunnery snapshot/],
    ["of another scene", startBattle("arena").snapshot(), /made from another scene/],
    ["that is text", "GUNNSNAP", /must be a Uint8Array/],
  ])("%s", (_, bytes, message) => {
    expect(() => world.restore(bytes)).toThrow(message);
    expect(JSON.stringify(world.serialize())).toBe(before);
    expect(restores).toEqual([]);
  });

  test("with any one bit changed", () => {
    for (let at = 0; at < good.length; at += 7) {
      expect(() => world.restore(good.with(at, good[at] ^ (1 << (at % 8))))).toThrow(/snapshot/);
    }
    expect(JSON.stringify(world.serialize())).toBe(before);
  });

  test("with a component that this world lacks", () => {
    const other = dogfightAfter(0);
    other.getEntity("7").add(defineComponent("Fuel"));
    expect(() => world.restore(other.snapshot())).toThrow(/needs the component "Fuel"/);
    expect(JSON.stringify(world.serialize())).toBe(before);
  });
});

test("a world cannot be restored from inside its own step", () => {
  const world = createWorld(SCENE);
  const snapshot = world.snapshot();
  world.addSystem({ onUpdate: () => world.restore(snapshot) });
  expect(() => world.update(1)).toThrow(/cannot be restored from its own listeners or systems/);
  expect(world.time).toBe(1);
});

describe("the hash", () => {
  test("changes with any field of any component, on an entity, a blueprint or a slot", () => {
    let changes = 0;
    for (const battle of Object.keys(BATTLES)) {
      const world = startBattle(battle);
      simulate(world, 0.3);
      const [snapshot, hash] = [world.snapshot(), world.hash()];
      const slots = world.pools.map(({ name }) => `${name}-0`).filter((id) => world.getEntity(id).active);
      for (const id of [...Object.keys(BATTLES[battle]()), ...slots]) {
        for (const component of world.getEntity(id)?.components ?? []) {
          for (const [name, value] of Object.entries(view(world, id, component).serialize())) {
            const save = JSON.stringify(world.serialize());
            try {
              view(world, id, component)[name] = typeof value === "number" ? value + 0.5 : !value;
            } catch {
              continue;
            }
            if (JSON.stringify(world.serialize()) === save) continue;
            expect(world.hash(), `${id}.${component.name}.${name}`).not.toBe(hash);
            changes++;
            world.restore(snapshot);
          }
        }
      }
    }
    expect(changes).toBeGreaterThan(300);
  });

  test.each([
    ["a tag", (world) => world.getEntity("Rock").addTag("x")],
    ["a component with no fields", (world) => world.getEntity("Rock").add(defineComponent("Mark"))],
    ["the last bit of a number", (world) => Object.assign(view(world, "Rock", "Velocity6DOF"), { vx: 1 + 2 ** -52 })],
    ["a slot that came and went", (world) => world.removeEntity(world.acquire("Bullets"))],
  ])("changes with %s", (_, change) => {
    const world = createWorld(SCENE);
    change(world);
    expect(world.hash()).not.toBe(createWorld(SCENE).hash());
  });

  test("tells two signs flipped from none", () => {
    const hashAt = (sign) => {
      const world = createWorld(SCENE);
      for (const x of [sign, 2 * sign]) world.acquire("Bullets", { x });
      return world.hash();
    };
    expect(hashAt(1)).not.toBe(hashAt(-1));
  });

  test("does not depend on frames, listeners, plugins that are not used, or where entities lie in memory", () => {
    const [plain, odd] = [[], PLUGINS].map((plugins) => createWorld(SCENE, { plugins }));
    odd.on("*", () => {});
    odd.removeEntity(odd.createEntity("Gap", shotPool({ size: 300 })));
    for (const world of [plain, odd]) {
      world.createEntity("More", shotPool({ size: 5 }));
      world.acquire("More", { y: 9 });
    }
    simulate(plain, 2 / 60);
    odd.advance(2.5 / 60);
    expect(odd.hash()).toBe(plain.hash());
  });
});
