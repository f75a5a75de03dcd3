import { createWorld } from "gunnery";
import { bulletml } from "gunnery/bulletml";
import { compareWithPlain } from "../support/against-plain.mjs";
import { bytesAllocatedBy } from "../support/memory.mjs";
import { printTarget } from "../support/output.mjs";
import { STEP } from "../support/workload.mjs";

export const title = "20,000 BulletML bullets that each run an action";

const EMITTERS = 20;
const SHOTS_A_TICK = 4;
const LIFE_IN_TICKS = 250;

const forever = (commands) => `<repeat><times>9999</times><action>${commands}</action></repeat>`;
const turn = (degrees, term) =>
  `<changeDirection><direction type="sequence">${degrees}</direction><term>${term}</term></changeDirection>`;
const pace = (speed, term) => `<changeSpeed><speed>${speed}</speed><term>${term}</term></changeSpeed>`;

const ACTIONS = {
  // The target is held against this one. No bullet ever rests: its direction and speed both change in every tick.
  weaving: forever(
    `${turn("2+$rand", 30)}${pace("1+$rank", 30)}<wait>30</wait>${turn(-2, 30)}${pace(3, 30)}<wait>30</wait>`,
  ),
  "one change of speed": `<wait>20</wait>${pace(3, 60)}<wait>9999</wait>`,
  "a command in every tick": forever(`${pace("1+$rand", 1)}<wait>1</wait>`),
};

function storm(action) {
  const shot = `<fire><direction type="sequence">91</direction><speed>2</speed><bulletRef label="shot"/></fire>`;
  const xml = `<bulletml>
    <action label="top">${forever(`${shot.repeat(SHOTS_A_TICK)}<wait>1</wait>`)}</action>
    <bullet label="shot"><action>${action}</action></bullet>
  </bulletml>`;
  const emitters = Array.from({ length: EMITTERS }, (_, at) => [
    `Emitter${at}`,
    {
      components: {
        Transform6DOF: { x: 4 * at - 40 },
        Pattern: { bulletml: xml, pool: "Bullets", unitsPerPixel: 0.1 },
      },
    },
  ]);
  const scene = {
    Bullets: { components: { Pool: { size: 21_000 }, Bullet: { lifetime: LIFE_IN_TICKS * STEP } } },
    Player: { tags: ["player"], components: { Transform6DOF: { z: 25 }, Health: { hp: 1e9, radius: 0.5 } } },
    ...Object.fromEntries(emitters),
  };
  const world = createWorld(scene, { seed: 1, strict: true, plugins: [bulletml] });
  for (let tick = 0; tick < LIFE_IN_TICKS; tick++) world.update(STEP);
  return {
    step: () => world.update(STEP),
    count: () => 0,
    inFlight: () => world.pools[0].inPlay,
    dispose: () => world.dispose(),
  };
}

export function run() {
  // The first reading is a warm-up.
  const { step } = storm(ACTIONS.weaving);
  bytesAllocatedBy(step, 3000);
  const garbage = bytesAllocatedBy(step, 300);
  const storms = Object.entries(ACTIONS).map(([name, action]) => [name, () => storm(action)]);
  compareWithPlain(Object.fromEntries(storms), { atMost: 5 });
  printTarget("allocated by a steady step", garbage, { atMost: 1000, unit: " bytes" });
}
