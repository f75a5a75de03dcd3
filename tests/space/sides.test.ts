import { createWorld } from "gunnery";
import { expect, test } from "vitest";
import { LAUNCHERS, rounds } from "../arsenal/range.ts";
import { hitsIn, record, simulate } from "../support/running.ts";
import { body, shot, sphere } from "../support/scenes.ts";

const team = (name) => (name ? { Team: { name } } : {});
const struck = (hits) => [...new Set(hits.map(({ targetId }) => targetId))];
const gun = (props) => LAUNCHERS.MachineGun({ rate: 0.1, ...props });
const RANKS = {
  Red: sphere({ at: [0, 0, 10], ...team("red") }),
  RedsPod: sphere({ Mount: { parent: "Red", offset: [0, 0, 5] } }),
  Blue: sphere({ at: [0, 0, 20], ...team("blue") }),
  Nobody: sphere({ at: [0, 0, 30] }),
};

test.each([
  ["its carrier's", "red", "", "", ["Blue", "Nobody"]],
  ["its launcher's before its carrier's", "red", "blue", "", ["Red", "RedsPod", "Nobody"]],
  ["its own before its launcher's", "", "blue", "red", ["Blue", "Nobody"]],
  ["its ship's alone, with no Team anywhere", "", "", "", ["Red", "RedsPod", "Blue", "Nobody"]],
])("a round's side is %s", (_, ship, launcher, round, ids) => {
  const scene = {
    Ship: sphere(team(ship)),
    Gun: body({ Mount: { parent: "Ship" }, ...gun(), ...team(launcher) }),
    Pod: sphere({ Mount: { parent: "Ship", offset: [0, 0, 5] } }),
    Rounds: rounds({ Pierce: { count: 9 }, ...team(round) }),
  };
  expect(struck(hitsIn({ ...scene, ...RANKS }))).toEqual(ids);
});

test("a round keeps its side when its launcher goes, in a save too", () => {
  const first = createWorld({ Gun: body({ ...gun(), ...team("red") }), Rounds: rounds(), ...RANKS });
  first.update(0.01);
  first.removeEntity("Gun");
  const world = createWorld(first.serialize(), { strict: true });
  const hits = record(world, "bullet.hit");
  simulate(world, 1);
  expect(struck(hits)).toEqual(["Blue"]);
});

test("a round spares its owner's life, and not the next to have that id", () => {
  const world = createWorld({ Ships: sphere({ Pool: { size: 1 } }), Rounds: rounds() });
  const hits = record(world, "bullet.hit");
  const { id } = world.acquire("Ships");
  world.fire("Rounds", { position: [0, 0, 0], velocity: [0, 0, 10], ownerId: id });
  world.update(0.01);
  world.removeEntity(id);
  world.acquire("Ships", { z: 5 });
  expect(hits).toEqual([]);
  simulate(world, 1);
  expect(struck(hits)).toEqual([id]);
});

test("with no Team, a ship does not shoot down its own missile, and ownerless rounds have no side", () => {
  const missile = (owner) => shot({ owner, at: [0, 0, 10], Health: { hp: 9, radius: 1 } });
  const round = (owner) => shot({ owner, velocity: [0, 0, 100] });
  expect(hitsIn({ Ship: body(), M: missile("Ship"), R: round("Ship") })).toEqual([]);
  expect(struck(hitsIn({ M: missile(""), R: round("") }))).toEqual(["M"]);
});

test.each([
  ["the other Teams", team("red"), {}, "Blue"],
  ["by tag, what has no Team but never its own", team("red"), { targetTag: "mark" }, "Nobody"],
  ["not its own side, even with friendlyFire", { Team: { name: "red", friendlyFire: true } }, {}, "Blue"],
  ["the player, with no Team", {}, {}, "Player"],
  ["anyone else, if it is the player's", { tags: ["player"] }, {}, "Red"],
])("a Turret chooses %s", (_, side, Turret, id) => {
  const scene = {
    Gun: body({ ...gun({ isFiring: false }), Turret: { turnRate: 720, ...Turret }, ...side }),
    Rounds: rounds(),
    Red: sphere({ at: [10, 0, 0], tags: ["mark"], ...team("red") }),
    Nobody: sphere({ at: [-15, 0, 0], tags: ["mark"] }),
    Blue: sphere({ at: [0, 0, 20], ...team("blue") }),
    Player: sphere({ at: [0, 0, -25], tags: ["player"] }),
  };
  expect(struck(hitsIn(scene, { seconds: 2 }))).toEqual([id]);
});
