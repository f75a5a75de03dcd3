import fc from "fast-check";
import { createWorld, destroyShip } from "gunnery";
import { describe, expect, test } from "vitest";
import { forAll } from "../support/arbitraries.ts";
import { refusalOf } from "../support/assertions.ts";
import { skirmish, storyOf } from "../support/battles.ts";
import { idsOf, play, simulate, view } from "../support/running.ts";
import { block, blueprint, body, fighter, shooter, shot, shotPool } from "../support/scenes.ts";

const reloaded = (world) => createWorld(JSON.stringify(world.serialize()), { strict: true });

/** Saves a world, does the same to it and its copy, and gives the story that both must tell. */
function expectSameFuture(world, seconds, act = () => {}) {
  const copy = reloaded(world);
  expect(copy.time).toBe(world.time);
  const [story, retold] = [world, copy].map((each) => {
    act(each);
    return storyOf(each, seconds);
  });
  expect(retold).toEqual(story);
  expect(JSON.stringify(copy.serialize())).toBe(JSON.stringify(world.serialize()));
  return story;
}

test("a battle saved at any step goes on bit for bit", () => {
  const events = new Set();
  forAll(fc.noBias(fc.record({ seed: fc.nat(), steps: fc.nat(500) })), 4, ({ seed, steps }) => {
    const world = createWorld(skirmish(), { seed });
    simulate(world, steps / 60);
    for (const { event } of expectSameFuture(world, 8)) events.add(event);
  });
  expect([...events]).toEqual(expect.arrayContaining(["bullet.hit", "wingman.part.destroyed", "health.died"]));
});

test("saving and loading again and again drifts nowhere", () => {
  const original = createWorld(skirmish(), { seed: 5 });
  let relay = createWorld(skirmish(), { seed: 5 });
  for (let leg = 0; leg < 8; leg++) {
    relay = reloaded(relay);
    expect(storyOf(relay, 0.6)).toEqual(storyOf(original, 0.6));
  }
});

describe("a save remembers", () => {
  const sprayer = (options) => shooter({ gun: { spread: 0.1 }, ...options });
  const Wall = block({ at: [0, 0, 400], half: [300, 300, 1] });
  const expectEvent = (story, event, payload = {}) =>
    expect(story).toContainEqual(expect.objectContaining({ event, ...payload }));

  test("the order of entities, though JSON sorts ids that look like numbers", () => {
    const world = createWorld({ Wall });
    for (const id of ["9", "gone", "b", "2", "a"]) world.createEntity(id, sprayer());
    world.removeEntity("gone");
    world.createEntity("1", sprayer());
    expect(idsOf(reloaded(world).query({}))).toEqual(idsOf(world.query({})));
    expectEvent(expectSameFuture(world, 1), "bullet.hit");
  });

  test("the seed, for guns and debris that come later", () => {
    const { world } = play({ Wall, Victim: fighter({ at: [0, 0, 20] }) }, { seed: 77 });
    const story = expectSameFuture(world, 2, (each) => {
      each.createEntity("Late", sprayer());
      destroyShip(each, each.getEntity("Victim"));
    });
    expectEvent(story, "bullet.hit", { shooterId: "Late" });
  });

  test("which slots are free and which is oldest", () => {
    const world = createWorld({ P: blueprint({ size: 5 }) });
    for (let count = 0; count < 7; count++) world.acquire("P");
    for (const id of ["P-3", "P-0"]) world.removeEntity(id);
    const nextSlots = (each) => Array.from({ length: 7 }, () => each.acquire("P").id);
    expect(nextSlots(reloaded(world))).toEqual(nextSlots(world));
  });

  test("what was done to a slot", () => {
    const world = createWorld({ Ammo: shotPool({}, { tags: ["hot"], Renderable: {} }) });
    const slot = world.acquire("Ammo", { components: { Team: { name: "red" }, Renderable: { r: 0.125 } } });
    slot.removeTag("hot");
    slot.addTag("cold");
    slot.remove("Lifetime");
    const copy = reloaded(world).getEntity(slot.id);
    expect([[...copy.tags], copy.has("Lifetime"), copy.get("Team").name, copy.get("Renderable").r]).toEqual([
      ["cold"],
      false,
      "red",
      0.125,
    ]);
  });

  test("which rounds are the player's tracers", () => {
    const { world } = play({ Ship: shooter({ tags: ["player"], spin: [0, 1, 0] }) });
    expectEvent(expectSameFuture(world, 1), "bullet.ended", { bulletId: "bullet-0", reason: "culled" });
  });

  test("the team of a round whose owner has gone", () => {
    const Team = { name: "red" };
    const { world } = play({ Ship: shooter({ Team }), Mate: block({ at: [0, 0, 200], Team }), Wall }, { seconds: 0.1 });
    world.removeEntity("Ship");
    expectEvent(expectSameFuture(world, 1), "bullet.hit", { targetId: "Wall" });
  });

  test("a round placed by hand, a spinning hull and a pooled one", () => {
    const Round = shot({ at: [0.3, 0, -70], velocity: [0, 0, 50], life: 2 });
    const { world } = play({ Round, Wing: fighter({ Pool: {}, spin: [0.3, 1.7, -0.9] }) }, { seconds: 0 });
    world.acquire("Wing");
    simulate(world, 1);
    expectEvent(expectSameFuture(world, 1), "bullet.hit", { targetId: "Wing-0" });
  });

  test("the rate of its fixed steps, and the part of a step carried over", () => {
    const world = createWorld({}, { hz: 10 });
    world.advance(0.17);
    const copy = reloaded(world);
    expect([copy.hz, copy.alpha, copy.advance(0.04)]).toEqual([10, world.alpha, 1]);
  });
});

describe("a save is a scene", () => {
  test("of plain JSON, with a version, that shares nothing with its world", () => {
    const { world } = play(skirmish());
    const saved = world.serialize();
    const text = JSON.stringify(saved);
    simulate(world, 1);
    expect(JSON.stringify(saved)).toBe(text);
    expect(createWorld(saved).serialize()).toEqual(createWorld(text).serialize());
    expect(saved.$state.version).toEqual(expect.any(Number));
  });

  test("that shows its tuning and cooldown, and loads without its $state", () => {
    const { world } = play({ Ship: shooter({ gun: { fireRate: 0.25 } }), Plain: body() });
    const { $state, ...scene } = world.serialize();
    expect(view(createWorld(scene, { strict: true }), "Ship", "MachineGun").serialize()).toMatchObject({
      fireRate: 0.25,
      cooldown: expect.closeTo(3, 9),
    });
  });

  test.each([
    ["from a later version", (state) => ({ ...state, version: state.version + 1 })],
    ["that is gutted", ({ version }) => ({ version })],
    ["that is no object", () => "lost"],
  ])("but a $state %s is refused", (_, spoil) => {
    const saved = play(skirmish()).world.serialize();
    expect(refusalOf({ ...saved, $state: spoil(saved.$state) }).message).toContain("$state");
  });
});
