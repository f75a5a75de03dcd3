import { describe, expect, test } from "vitest";
import { barrage } from "../../playground/games/barrage/index.ts";
import { positionOf } from "../../playground/shell/entities.ts";
import { heard, mouseAt, play, startPlaying } from "./playing.ts";

const fileOf = (action: string) => ({
  name: "mine.xml",
  text: `<bulletml>\n<action label="top">\n${action}</action></bulletml>`,
});

function startWith(action: string) {
  const { session, controls } = startPlaying(barrage);
  session.file = fileOf(action);
  session.start();
  return { session, controls, match: session.match, world: session.match.world };
}

describe("Barrage", () => {
  test("the ship is no faster on a diagonal, creeps with Shift, stops under the mouse and stays on the field", () => {
    const { session, controls, match } = startWith("<wait>99</wait>");
    Object.assign(controls, { moveX: 1, moveY: 1 });
    play(session, 0.5);
    const { x, z } = positionOf(match.ship);
    expect(Math.hypot(x, z - 24)).toBeCloseTo(10.5);
    Object.assign(controls, { moveY: 0, boost: true });
    play(session, 0.5);
    expect(positionOf(match.ship).x - x).toBeCloseTo(4.2);
    controls.boost = false;
    for (const [wanted, reached] of [
      [-5, -5],
      [-90, -23],
    ]) {
      controls.pointer = mouseAt(wanted, 3);
      play(session, 2);
      expect(positionOf(match.ship)).toEqual({ x: expect.closeTo(reached), y: 0, z: expect.closeTo(3) });
    }
  });

  test("bullets that land together cost one life, and the next two seconds none", () => {
    const volley = "<repeat><times>5</times><action><fire><speed>9</speed><bullet/></fire></action></repeat>";
    const { session, match, world } = startWith(`${volley}<wait>6</wait>`);
    const hits = heard(world, "bullet.hit");
    play(session, 5, () => hits.length > 0);
    play(session, 1.9);
    expect([hits.length, match.lives]).toEqual([5, 2]);
    play(session, 0.4);
    expect(match.lives).toBe(1);
  });

  test("a player's pattern gets harder with each wave, and a wave's end clears the screen", () => {
    const { session, match, world } = startWith(
      "<fire><direction>90</direction><speed>1 + $rank</speed><bullet/></fire><wait>9</wait>",
    );
    const speeds = match.waves.map(({ hp }) => {
      play(session, 1.3);
      const { vx, vz } = world.getEntitiesByTag("danger")[0].get("Velocity6DOF");
      world.emit("health.damage", { entityId: "Boss", damage: hp });
      play(session, 0.05);
      expect(match.bulletCount).toBe(0);
      return Math.hypot(vx, vz);
    });
    // A speed of 1 is 60 pixels a second, and a pixel is a tenth of a unit.
    expect(speeds).toEqual([6, 9, 12].map((speed) => expect.closeTo(speed)));
    expect(session.phase).toBe("won");
  });

  test.each([
    ["1/$rank", 0],
    ["1/(1 - $rank)", 1],
  ])("a speed of %s is refused before it is played", async (speed, rank) => {
    const file = fileOf(`<wait>300</wait><fire><speed>${speed}</speed><bullet/></fire>`);
    expect(await barrage.opens.problemsOf(file)).toEqual([expect.stringMatching(`rank of ${rank},.*mine.xml:3:`)]);
  });

  test("a bad file's problems name its file and line", async () => {
    expect(await barrage.opens.problemsOf(fileOf("<wait>1</wait>"))).toEqual([]);
    expect(await barrage.opens.problemsOf(fileOf("<wait>1 +</wait>"))).toEqual([
      expect.stringMatching(/^mine\.xml:3:\d+: /),
    ]);
  });
});
