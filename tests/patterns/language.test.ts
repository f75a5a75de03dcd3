import { describe, expect, test } from "vitest";
import { expectNear } from "../support/assertions.ts";
import {
  accel,
  action,
  direction,
  fire,
  labelled,
  pace,
  paceOf,
  pattern,
  perform,
  placeOf,
  RIGHT,
  ref,
  repeat,
  speed,
  top,
  toward,
  turn,
  wait,
} from "./support.ts";

const velocitiesOf = (...commands) => perform(pattern(top(...commands)), 1).velocities;
const ticksOf = (...commands) => perform(pattern(top(...commands)), 30).ticks;
/** One bullet, fired to the right at 1 pixel a tick, after so many ticks of the world. */
const bulletAfter = (ticks, ...commands) =>
  perform(pattern(top(fire(RIGHT, action(...commands)))), ticks).shots[0].entity;

describe("fire", () => {
  test("directions go clockwise from −Z, and a bare fire aims at speed 1", () => {
    const shots = [0, 90, 210, -45].map((degrees) => fire(direction(degrees) + speed(2)));
    expectNear(velocitiesOf(...shots, fire()), [[0, -2], [2, 0], toward(210, 2), toward(315, 2), [0, 1]]);
  });

  test("aim is the default type, and relative starts from the emitter's heading", () => {
    const xml = pattern(top(fire("<direction>10</direction>"), fire(direction(10, "relative"))));
    expectNear(perform(xml, 1, { emitter: { facing: { yaw: 90 } } }).velocities, [toward(190), toward(100)]);
  });

  test("the first sequence aims at speed 1, and later ones add", () => {
    const shot = fire(direction(20, "sequence") + speed(0.5, "sequence"));
    expectNear(velocitiesOf(repeat(3, shot)), [toward(180), toward(200, 1.5), toward(220, 2)]);
  });

  test("a bullet's course overrides its fire's, and its sequence adds to it", () => {
    expectNear(velocitiesOf(fire(RIGHT + speed(3), direction(0), speed(1, "sequence"))), [[0, -4]]);
  });

  test("each top action has a sequence of its own", () => {
    const xml = pattern(
      top(fire(RIGHT)),
      labelled("action", "topmost", fire(direction(5, "sequence"))),
      labelled("action", "other", fire()),
    );
    expectNear(perform(xml, 1).velocities, [
      [1, 0],
      [0, 1],
    ]);
  });

  test("a bullet fires from where it is, relative to its own course, from the tick after its launch", () => {
    const child = fire(direction(90, "relative") + speed(1, "relative"));
    const { shots, ticks } = perform(pattern(top(fire(RIGHT + speed(2), action(child, wait(4), child)))), 10);
    expect(ticks).toEqual([0, 1, 5]);
    expectNear(
      shots.map(({ entity }) => placeOf(entity)),
      [
        [20, 0],
        [2, 27],
        [10, 15],
      ],
    );
  });

  test("a horizontal pattern is turned by a right angle", () => {
    const xml = `<bulletml type="horizontal">${top(fire(RIGHT, action(accel("<horizontal>3</horizontal><vertical>5</vertical>", 1))))}</bulletml>`;
    expectNear(paceOf(perform(xml, 3).shots[0].entity), [5, -1 - 3]);
  });
});

describe("time", () => {
  test("waits are truncated, and one below 1 does not pause", () => {
    expect(ticksOf(fire(), wait(2.9), fire(), wait(2.9), fire(), wait(0.9), fire(), wait(-3), fire())).toEqual([
      0, 2, 4, 4, 4,
    ]);
  });

  test("times are truncated, and a repeat runs at least once", () => {
    expect([2.9, 1, 0, -4].map((times) => ticksOf(repeat(times, fire())).length)).toEqual([2, 1, 1, 1]);
    expect(ticksOf(repeat(2, repeat(2, fire(), wait(1)), wait(5)))).toEqual([0, 1, 7, 8]);
  });

  test("a bullet's actions run in turn, a tick apart unless one ends in a wait", () => {
    expect(ticksOf(fire("", action(fire()), action(fire())))).toEqual([0, 1, 2]);
    expect(ticksOf(fire("", action(wait(5)), action(fire())))).toEqual([0, 6]);
  });

  test("vanish takes effect at the end of its tick", () => {
    const { shots, ticks } = perform(
      pattern(top(fire(RIGHT, action(wait(3), "<vanish/>", fire(), wait(1), fire())))),
      9,
    );
    expect(ticks).toEqual([0, 4]);
    expect(shots.map(({ entity }) => entity.active)).toEqual([false, true]);
  });
});

describe("changes", () => {
  test("speed goes linearly over the term, from the tick after the command", () => {
    // Ticks 0 and 1 at speed 1, then 2, 3, 4, 5 and 5.
    expectNear(placeOf(bulletAfter(7, pace(speed(5), 4))), [21, 0]);
    expectNear(paceOf(bulletAfter(9, pace(speed(2, "relative"), 4))), [3, 0]);
    expectNear(paceOf(bulletAfter(9, pace(speed(-0.5, "sequence"), 4))), [-1, 0]);
    expectNear(paceOf(bulletAfter(3, pace(speed(4), 0))), [4, 0]);
  });

  test("a turn takes the short way round, and the bullet faces where it goes", () => {
    const bullet = bulletAfter(7, turn(direction(350), 10));
    expectNear(paceOf(bullet), toward(40));
    const { y, w } = bullet.get("Transform6DOF").q;
    expectNear([2 * y * w, w * w - y * y], toward(40));
  });

  test("a sequence turn of a degree a tick closes a circle", () => {
    expectNear(placeOf(bulletAfter(362, turn(direction(1, "sequence"), 9999))), [2, 0]);
  });

  test("a turn can aim", () => {
    expectNear(paceOf(bulletAfter(250, wait(199), turn(direction(0, "aim"), 5))), toward(225));
  });

  test("accel adds a drift, right and down, that speed and direction leave alone", () => {
    const axes = (type) => `<horizontal type="${type}">2</horizontal><vertical type="${type}">-1</vertical>`;
    const after = (type) =>
      paceOf(bulletAfter(20, accel(axes("absolute"), 2), wait(3), accel(axes(type), 3), pace(speed(0), 1)));
    expectNear(["absolute", "relative", "sequence"].map(after), [
      [2, -1],
      [4, -2],
      [8, -4],
    ]);
  });
});

describe("references and expressions", () => {
  test("parameters pass through actions, fires and bullets, and come back as they were", () => {
    const xml = pattern(
      top(ref("action", "a", 2, 3)),
      labelled("action", "a", ref("fire", "f", "$1 * $2"), fire(RIGHT + speed("$2")), fire(RIGHT + speed("$3"))),
      labelled("fire", "f", RIGHT, ref("bullet", "b", "$1 + 1")),
      labelled("bullet", "b", speed("$1"), action(fire(RIGHT + speed("$1 * 10")))),
    );
    expectNear(
      perform(xml, 2).velocities.map(([vx]) => vx),
      [7, 3, 1, 70],
    );
  });

  test("an action that ends by calling itself goes on for ever", () => {
    const xml = pattern(
      top(ref("action", "again", 0)),
      labelled("action", "again", fire(RIGHT + speed("$1")), wait(1), ref("action", "again", "$1 + 1")),
    );
    expectNear(perform(xml, 1500).velocities.at(-1), [1499, 0]);
  });

  test.each([
    ["1+2*3", 7],
    ["(1+2)*3", 9],
    ["8-2-1", 5],
    ["8/$rank/4", 4],
    ["-$rank*-4", 2],
    ["-(2-5)", 3],
    ["7 % (8*$rank)", 3],
    ["\n\t.5 + 1.\r\n+ 1e1 ", 11.5],
  ])("%j is %d", (expression, value) => {
    expectNear(velocitiesOf(fire(RIGHT + speed(expression))), [[value, 0]]);
  });

  test("$rand is even over 0 to 1, and follows the seed", () => {
    const draws = (options) =>
      perform(pattern(top(repeat(1000, fire(RIGHT + speed("$rand"))))), 1, options).velocities.map(([vx]) => vx);
    const sorted = draws({ seed: 1 }).sort((a, b) => a - b);
    expectNear(
      [0, 250, 500, 750, 999].map((at) => sorted[at]),
      [0, 0.25, 0.5, 0.75, 1],
      0.05,
    );
    expect(draws({ seed: 1 })).toEqual(draws({ seed: 1 }));
    expect(draws({ seed: 1 })).not.toEqual(draws({ seed: 2 }));
    expect(draws({ seed: 1, props: { seed: 9 } })).toEqual(draws({ seed: 2, props: { seed: 9 } }));
  });
});
