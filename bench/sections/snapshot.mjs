import { crc32 } from "node:zlib";
import { createWorld } from "gunnery";
import { printTable, printTarget, rounded, sizeName, whole } from "../support/output.mjs";
import { swarmScene } from "../support/scenes.mjs";
import { LARGE, planSwarm, STEP } from "../support/workload.mjs";

export const title = "a snapshot and a restore, beside a checksummed copy of the same bytes there and back";

const ROUNDS = 400;

/** FNV-1a by 32-bit words: about the least that a checksum in JavaScript can do. */
function fnv(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let sum = 0x811c9dc5 | 0;
  for (let at = 0; at < words.length; at++) sum = Math.imul(sum ^ words[at], 0x01000193);
  return sum;
}

function copyThereAndBack(memory, checksum) {
  const copy = memory.slice();
  const sum = checksum(copy);
  if (checksum(copy) !== sum) throw new Error("The copy has changed.");
  memory.set(copy);
}

/** The median time of each job. They take turns, so that a hiccup of the machine falls on all alike. */
function timeInTurn(jobs, between) {
  const times = jobs.map(() => new Float64Array(ROUNDS));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, job] of jobs.entries()) {
      between();
      const start = performance.now();
      job();
      times[at][round] = performance.now() - start;
    }
  }
  return times.map((list) => list.sort()[ROUNDS / 2]);
}

export function run() {
  const world = createWorld(swarmScene(planSwarm(LARGE)), { seed: 1 });
  for (let step = 0; step < 120; step++) world.update(STEP);
  const memory = world.snapshot();
  const jobs = {
    "snapshot and restore": () => world.restore(world.snapshot()),
    "copy, FNV-1a in JavaScript": () => copyThereAndBack(memory, fnv),
    "copy, Node's native CRC-32": () => copyThereAndBack(memory, crc32),
    hash: () => world.hash(),
  };
  const times = timeInTurn(Object.values(jobs), () => world.update(STEP));
  printTable(Object.keys(jobs).map((job, at) => ({ [sizeName(LARGE)]: job, ms: rounded(times[at]) })));
  console.log(`  ${whole(memory.length)} bytes, with ${whole(world.pools[0].inPlay)} rounds in flight`);
  printTarget("against the copy in JavaScript", times[0] / times[1], { atMost: 2, unit: "×" });
}
