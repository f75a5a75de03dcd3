import { describe, expect, test } from "vitest";
import { rangeCamera } from "../../playground/games/arsenal/camera.ts";
import { BUTTS, eyeOf, focusOf } from "../../playground/games/arsenal/drill.ts";
import { DRILLS } from "../../playground/games/arsenal/drills.ts";
import { DamageFigures } from "../../playground/games/arsenal/figures.ts";
import { arsenal } from "../../playground/games/arsenal/index.ts";
import { positionOf } from "../../playground/shell/entities.ts";
import { distance, minus, plus } from "../../playground/shell/vector.ts";
import { Lens } from "../../playground/stage/camera.ts";
import { heard, play, startPlaying } from "./playing.ts";

function startDrill(title: string) {
  const playing = startPlaying(arsenal);
  playing.match.choose(DRILLS.findIndex((drill) => drill.title === title));
  const pointAt = (place, isDown = true) => {
    playing.controls.pointer = { ray: minus(place, eyeOf(playing.match.drill)), isDown };
  };
  return { ...playing, pointAt };
}

const lensOn = (drill, width, height) =>
  new Lens(rangeCamera(eyeOf(drill), focusOf(drill), width / height), width, height);

describe("the Arsenal range", () => {
  test("the dial steps through the drills, one for each press, and each leaves nothing behind", () => {
    const { session, controls, match, world } = startPlaying(arsenal);
    const census = () => [world.query().map(({ id }) => id), world.pools.map(({ name }) => name)];
    const atFirst = census();
    const seen = DRILLS.map(() => {
      controls.dial = -1;
      play(session, 0.1);
      controls.dial = 0;
      play(session, 0.1);
      return match.chosen;
    });
    expect(seen).toEqual([7, 6, 5, 4, 3, 2, 1, 0]);
    expect(census()).toEqual(atFirst);
  });

  test("a drill picked before the start is the first, and is ticked off once it is cleared", () => {
    const { session, controls } = startPlaying(arsenal);
    session.attract();
    session.choose(2);
    session.start();
    const { match } = session;
    play(session, 30, () => {
      Object.assign(controls, match.autopilot());
      return match.chosen !== 2;
    });
    expect(DRILLS.flatMap((_, index) => (match.isDone(index) ? [index] : []))).toEqual([2]);
  });

  test.each(DRILLS)("the sight of $title stays on a screen of any shape", (drill) => {
    const { session, controls, match } = startDrill(drill.title);
    for (const [aimX, aimY] of [
      [1, 1],
      [1, -1],
      [-1, -1],
      [-1, 1],
    ]) {
      Object.assign(controls, { aimX, aimY });
      play(session, 3);
      for (const [width, height] of [
        [390, 400],
        [1280, 720],
        [2000, 500],
      ]) {
        const { x, y } = lensOn(drill, width, height).project(match.gunlayer.sight);
        expect(Math.min(x, y, width - x, height - y)).toBeGreaterThan(12);
      }
    }
  });

  test("the figures of a dart's three hits never print over each other", () => {
    const { session, match, world, pointAt } = startDrill("Railgun");
    const figures = new DamageFigures(world);
    const lens = lensOn(match.drill, 390, 400);
    const counts = new Set();
    pointAt({ x: 0, y: 2.4, z: BUTTS });
    play(session, 2, () => {
      const drawn = [];
      figures.draw({ lens, text: (_, place) => drawn.push(place) });
      counts.add(drawn.length);
      const clashes = (a, index) =>
        drawn.slice(0, index).some((b) => Math.abs(a.x - b.x) < 30 && Math.abs(a.y - b.y) < 15);
      expect(drawn.filter(clashes)).toEqual([]);
    });
    expect(counts).toContain(3);
  });

  test("a dart loses three tenths at each plate, and each plate's armour comes off", () => {
    const { session, world, pointAt } = startDrill("Railgun");
    const hits = heard(world, "bullet.hit");
    pointAt({ x: 0, y: 2.4, z: BUTTS });
    play(session, 0.6);
    expect(hits.map(({ damage }) => damage)).toEqual([10 - 4, 7 - 2, 4.9].map((damage) => expect.closeTo(damage)));
  });

  test.each([
    [6, -22],
    [-20, -46],
  ])("a mortar shell clears the wall and lands under the mouse at %d, %d", (x, z) => {
    const { session, world, pointAt } = startDrill("Mortar");
    const blasts = heard(world, "splash.burst");
    pointAt({ x, y: 0, z });
    play(session, 4, () => blasts.length > 0);
    expect(distance(blasts[0], { x, y: 0, z })).toBeLessThan(0.6);
  });

  test("each rifle's round crosses the butts at its mark, the G1's lower and farther downwind", () => {
    const { session, match, world, pointAt } = startDrill("G1 and G7");
    const hits = heard(world, "bullet.hit");
    const [g7, g1] = match.gunlayer.falls;
    expect([g1.y < g7.y, g1.x > g7.x, g7.x > 0]).toEqual([true, true, true]);
    for (const [rifle, fall] of [g7, g1].entries()) {
      const gong = match.targets[0];
      pointAt(minus(positionOf(gong), fall));
      play(session, 3, () => gong.hasTag("dead"));
      expect(hits.findLast(({ targetId }) => targetId === gong.id).bulletId).toContain(`Rounds${rifle}`);
    }
  });

  test("turrets hold their fire until a raider is marked, and then all three engage it", () => {
    const { session, match, world, pointAt } = startDrill("Turrets");
    const [shots, burns] = [heard(world, "weapon.fired"), heard(world, "beam.hit")];
    const raider = match.targets[2];
    const follow = (isDown, seconds) =>
      play(session, seconds, () => pointAt(plus(positionOf(raider), { x: 1, y: 1, z: 0 }), isDown));
    follow(false, 1);
    expect([match.gunlayer.locked, shots.length, burns.length]).toEqual([raider, 0, 0]);
    follow(true, 2);
    expect(new Set(shots.map(({ ownerId }) => ownerId))).toEqual(new Set(["Car1", "Car2"]));
    expect(burns[0]).toMatchObject({ shooterId: "Head", targetId: raider.id });
  });
});
