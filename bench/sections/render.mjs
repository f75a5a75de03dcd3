import { NullEngine } from "@babylonjs/core/Engines/nullEngine.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";
import { Scene as BabylonScene } from "@babylonjs/core/scene.js";
import { createWorld } from "gunnery";
import { attachBabylon } from "gunnery/babylon";
import { attachThree } from "gunnery/three";
import { Scene as ThreeScene } from "three";
import { bytesAllocatedBy } from "../support/memory.mjs";
import { printTable, printTarget, rounded, sizeName, whole } from "../support/output.mjs";
import { swarmScene } from "../support/scenes.mjs";
import { HUGE, planSwarm, STEP } from "../support/workload.mjs";

export const title = `handing the swarm to each renderer, ${sizeName(HUGE)}; no GPU, so no upload`;

const WARM_UP_FRAMES = 90;
const TIMED_FRAMES = 60;
const WEIGHED_FRAMES = 120;
const ALPHA = 0.5;

const HOSTS = {
  "three.js": (world, options) => attachThree(world, new ThreeScene(), options),
  "Babylon.js": (world, options) => attachBabylon(world, new BabylonScene(new NullEngine()), options),
};

const SUBJECTS = {
  rounds: { effects: false, placeholders: false },
  "rounds, hulls and effects": {},
};

function millisecondsOf(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** Steps and draws by turns, as a game does, so that neither finds the caches as it left them. */
function measure(attach, options) {
  const world = createWorld(swarmScene(planSwarm(HUGE)), { seed: 1, strict: true });
  const view = attach(world, options);
  const [step, draw] = [() => world.update(STEP), () => view.draw(ALPHA)];
  const frames = Array.from({ length: WARM_UP_FRAMES + TIMED_FRAMES }, () => [step, draw].map(millisecondsOf));
  const [stepMs, drawMs] = [0, 1].map((part) => median(frames.slice(WARM_UP_FRAMES).map((frame) => frame[part])));
  const bytes = bytesAllocatedBy(draw, WEIGHED_FRAMES);
  const inFlight = world.pools.find(({ name }) => name === "Bullets").inPlay;
  view.dispose();
  world.dispose();
  return { stepMs, drawMs, bytes, inFlight };
}

export function run() {
  Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;
  const results = Object.entries(SUBJECTS).flatMap(([subject, options]) =>
    Object.entries(HOSTS).map(([host, attach]) => ({ host, subject, ...measure(attach, options) })),
  );
  printTable(
    results.map(({ host, subject, stepMs, drawMs, bytes, inFlight }) => ({
      drawn: `${host}: ${subject}`,
      "ms a step": rounded(stepMs),
      "ms a draw": rounded(drawMs),
      "bytes a draw": whole(bytes),
      "in flight": whole(inFlight),
    })),
  );
  for (const { host, stepMs, drawMs, bytes } of results.filter(({ subject }) => subject === "rounds")) {
    printTarget(`${host}, handing over the rounds, against the step`, drawMs / stepMs, { atMost: 1, unit: "×" });
    printTarget(`${host}, allocated in a draw`, bytes, { atMost: 1000, unit: " bytes" });
  }
}
