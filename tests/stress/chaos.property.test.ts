// Random worlds, meddled with at random. To go wide: RUNS=5000 SEED=1000 npx vitest run chaos --testTimeout 0
import assert from "node:assert/strict";
import * as gunnery from "gunnery";
import { test } from "vitest";
import { Chaos } from "./chaos.ts";
import { forSeeds } from "./dice.ts";
import { PLUGINS } from "./inventor.ts";
import { CHANGES, QUESTIONS } from "./meddling.ts";

/** The calls that `Chaos` and `Watch` make for themselves, or that a meddling makes under another's name. */
const MADE_ANYWAY = `update advance on afterStep onDamage onFrame addSystem dispose getEntity query serialize hash snapshot
  restore createWorld checkScene sceneSchema defineComponent startRecording openReplay tileRaycast`;
/** These never meet a world, or are no part of the interface. */
const WORLDLESS = `constructor handleOf requireHandle requireRest defineScene SceneError solveArc solveIntercept playerParts poseOf
  resolveLoadout`;

const covered = new Set();

test.each([
  ["everyday values", 0, 50],
  ["legal extremes", 0.08, 30],
])(
  "with %s, a world stays sound, and its replay and copies do as it does",
  (_, wildness, runs) => {
    forSeeds(runs, (dice) => {
      const chaos = new Chaos(dice, wildness);
      chaos.run();
      chaos.checkReplay();
      chaos.checkCopies();
      for (const name of [...chaos.done, ...chaos.watch.seen, ...chaos.watch.heard]) covered.add(name);
    });
  },
  300_000,
);

test.skipIf(process.env.RUNS)(
  "those worlds had every component in play, obeyed every command and made every call",
  () => {
    const world = gunnery.createWorld({}, { plugins: PLUGINS });
    const members = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(world)));
    const wanted = [
      ...world.components.map(({ name }) => name),
      ...world.simulation.registry.commands.keys(),
      ...members.filter(([, { value, set }]) => value || set).map(([name]) => name),
      ...Object.entries(gunnery).flatMap(([name, value]) => (typeof value === "function" ? [name] : [])),
      ...Object.keys({ ...CHANGES, ...QUESTIONS }),
    ];
    // A Pool is on its blueprint, which is never in play.
    const excused = `Pool ${MADE_ANYWAY} ${WORLDLESS}`.split(/\s+/);
    const missed = wanted.filter((name) => !covered.has(name) && !excused.includes(name));
    assert.ok(missed.length === 0, `Give these a place in inventor.ts or meddling.ts: ${missed.join(", ")}`);
  },
);
