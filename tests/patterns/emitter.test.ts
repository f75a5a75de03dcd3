import { createWorld } from "gunnery";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import { position, record, simulate, view } from "../support/running.ts";
import { body, sphere } from "../support/scenes.ts";
import {
  action,
  direction,
  fire,
  MEDLEY,
  pace,
  paceOf,
  pattern,
  perform,
  placeOf,
  plugins,
  RIGHT,
  repeat,
  speed,
  stage,
  top,
  turn,
  wait,
} from "./support.ts";

const STEADY = pattern(top(repeat(999, fire(RIGHT + speed("$rank")), wait(10))));
const SPLITTER = pattern(top(fire(RIGHT, action(wait(20), fire(RIGHT + speed("$rank"))))));

describe.each([7, 20, 144, 1])("at %d Hz", (hz) => {
  test("shots and paths are those of 60 Hz", () => {
    const moving = { others: { Player: body({ at: [0, 0, 90], velocity: [25, 0, 0], tags: ["player"] }) } };
    const trace = ({ world, shots }) => [
      position(world, "Boss"),
      shots.map(({ tick, entity }) => [tick, placeOf(entity)]),
    ];
    expectNear(trace(perform(MEDLEY, 240, { hz, ...moving })), trace(perform(MEDLEY, 240, moving)), 1e-6);
  });

  test("a bullet goes round a corner inside a step, and hits only what is on its way", () => {
    // Ten pixels to the right, then down.
    const xml = pattern(top(fire(RIGHT + speed(5), action(turn(direction(180), 1)))));
    const others = {
      Inside: sphere({ at: [5, 0, 5], radius: 3 }),
      Beyond: sphere({ at: [14, 0, 0] }),
      Below: sphere({ at: [10, 0, 21.3] }),
    };
    const world = createWorld(stage(xml, { others }), { plugins });
    const hits = record(world, "bullet.hit");
    simulate(world, 1, hz);
    expect(hits).toMatchObject([{ targetId: "Below", shooterId: "Boss" }]);
    expectNear(hits[0].time, 6 / 60);
  });

  test("an emitter that is launched inside a step starts at the next tick", () => {
    const scene = stage("", {
      others: {
        Pods: body({ Pool: { size: 1 }, Pattern: { bulletml: STEADY, pool: "Shots" } }),
        Driver: body({
          at: [0, 0, 0],
          MassDriver: {
            pool: "Pods",
            firstDelay: 0.105,
            interval: 9,
            direction: [0, 0, 1],
            speed: 6,
            spread: 0,
            muzzleOffset: 0,
          },
        }),
      },
    });
    const { Boss: _, ...entities } = scene;
    const world = createWorld(entities, { plugins });
    const ticks = [];
    world.on("pattern.fired", () => ticks.push(world.eventTime * 60));
    simulate(world, 1, hz);
    expectNear(ticks, [7, 17, 27, 37, 47, 57], 1e-6);
  });
});

describe("an emitter", () => {
  test("fires in its own plane, at its scale, and owns the bullets of its bullets", () => {
    const world = createWorld(stage(SPLITTER, { props: { unitsPerPixel: 0.1 }, emitter: { at: [1, 2, 3] } }), {
      plugins,
    });
    const [fired, weapons] = [record(world, "pattern.fired"), record(world, "weapon.fired")];
    simulate(world, 1);
    expect(fired).toEqual(["Shots-0", "Shots-1"].map((bulletId) => ({ emitterId: "Boss", bulletId })));
    expect(weapons.map(({ ownerId }) => ownerId)).toEqual(["Boss", "Boss"]);
    expectNear(position(world, "Shots-0"), [7, 2, 3]);
  });

  test("aims at the nearest living target, or down if there is none", () => {
    const at = (x, ...tags) => body({ at: [x, 0, 0], tags: ["prey", ...tags] });
    const aimAmong = (others) => perform(pattern(top(fire())), 1, { props: { targetTag: "prey" }, others }).velocities;
    expectNear(aimAmong({ Far: at(9), Near: at(-5), Corpse: at(1, "dead") }), [[-1, 0]]);
    expectNear(aimAmong({}), [[0, 1]]);
  });

  test("is steered by its top actions only if it can move", () => {
    const Pattern = { bulletml: pattern(top(pace(speed(2), 1))) };
    const world = createWorld({ Free: body({ Pattern }), Fixed: { components: { Pattern } } }, { plugins });
    simulate(world, 1);
    expectNear(
      [position(world, "Free"), position(world, "Fixed")],
      [
        [0, 0, 118],
        [0, 0, 0],
      ],
    );
  });

  test("ends its pattern on vanish, and stays, as do its bullets", () => {
    const world = createWorld(stage(pattern(top(fire(), "<vanish/>", wait(1), fire()))), { plugins });
    const ended = record(world, "pattern.ended");
    simulate(world, 1);
    expect(ended).toEqual([{ emitterId: "Boss" }]);
    expect([world.getEntity("Boss").active, world.pools[0].inPlay]).toEqual([true, 1]);
  });

  test("loops after its last wait", () => {
    expect(perform(pattern(top(fire(), wait(9))), 30, { props: { loop: true } }).ticks).toEqual([0, 10, 20]);
  });

  test("stands still while it is not firing or is dead", () => {
    const { world, shots } = perform(STEADY, 5);
    view(world, "Boss", "Pattern").isFiring = false;
    simulate(world, 1);
    view(world, "Boss", "Pattern").isFiring = true;
    simulate(world, 10 / 60);
    world.getEntity("Boss").addTag("dead");
    simulate(world, 1);
    expect(shots.map(({ tick }) => tick)).toEqual([0, 70]);
  });

  test("takes a new rank at once, and starts again on a new pattern", () => {
    const { world, shots } = perform(STEADY, 5);
    view(world, "Boss", "Pattern").rank = 1;
    simulate(world, 10 / 60);
    view(world, "Boss", "Pattern").bulletml = pattern(top(fire()));
    simulate(world, 1);
    expectNear(
      shots.map(({ tick, velocity }) => [tick, velocity]),
      [
        [0, 0.5, 0],
        [10, 1, 0],
        [15, 0, 1],
      ],
    );
  });

  test("leaves its bullets running when it is removed", () => {
    const { world, shots } = perform(SPLITTER, 5, { props: { rank: 0.25 } });
    world.removeEntity("Boss");
    simulate(world, 1);
    expectNear(shots[1].velocity, [0.25, 0]);
  });

  test("can ride a ship and draw on a magazine, which the bullets of its bullets spare", () => {
    const xml = pattern(top(repeat(9, fire(RIGHT, action(wait(2), fire())), wait(1))));
    const emitter = { Mount: { parent: "Ship", offset: [0, 3, 0] }, Magazine: { size: 2, reserve: 0 } };
    const { shots } = perform(xml, 30, { emitter, others: { Ship: sphere() } });
    const seen = shots.map(({ entity }) => [entity.get("Bullet").ownerEntityId, entity.get("Transform6DOF").y]);
    expect(seen).toEqual(Array(4).fill(["Ship", 3]));
  });

  test("has a pool of its own if it names none", () => {
    const world = createWorld({ Boss: { components: { Pattern: { bulletml: STEADY } } } }, { plugins, strict: true });
    simulate(world, 1);
    expect(world.getEntitiesByTag("bullet")).toHaveLength(6);
  });
});

describe("a bullet", () => {
  test("is skipped when the pool is full", () => {
    expect(perform(STEADY, 60, { shots: { Pool: { size: 2 } } }).ticks).toEqual([0, 10]);
  });

  test("does not pass its action on to the next life of its slot", () => {
    const xml = pattern(top(fire(RIGHT, action(wait(9), pace(speed(9), 1))), wait(5), fire(RIGHT)));
    const { shots } = perform(xml, 30, { shots: { Pool: { size: 1, whenFull: "recycle" } } });
    expectNear(paceOf(shots[1].entity), [1, 0]);
  });

  test("can give its own slot to what it fires", () => {
    const xml = pattern(top(fire(RIGHT, action(wait(9), fire(direction(0)), "<vanish/>"))));
    const { world } = perform(xml, 30, { shots: { Pool: { size: 1, whenFull: "recycle" } } });
    expect(world.pools[0].inPlay).toBe(1);
    expectNear(position(world, "Shots-0"), [10, 0, -20]);
  });

  test("goes on from the course that a ricochet gave it", () => {
    const xml = pattern(top(fire(RIGHT, action(wait(20), pace(speed(3), 5)))));
    const others = { Wall: body({ at: [10, 0, 0], Obstacle: {} }) };
    expectNear(paceOf(perform(xml, 30, { shots: { Ricochet: {} }, others }).shots[0].entity), [-3, 0]);
  });
});
