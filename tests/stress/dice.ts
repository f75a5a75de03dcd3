import vm from "node:vm";
import { drawFraction, keyOf } from "../../src/math/random.ts";

/** Seeded choices, made one at a time, since what can be done next depends on the world as it then is. */
export class Dice {
  constructor(seed) {
    this.key = keyOf(String(seed));
    this.throws = 0;
  }

  between(min, max) {
    return min + (max - min) * drawFraction(this.key, this.throws++);
  }

  below(count) {
    return Math.floor(this.between(0, count));
  }

  chance(probability) {
    return this.between(0, 1) < probability;
  }

  pick(list) {
    return list[this.below(list.length)];
  }

  /** From none to `most` results of `make`. */
  some(most, make) {
    return Array.from({ length: this.below(most + 1) }, (_, at) => make(at));
  }
}

/** Far longer than any trial takes on any machine: it is here to name the seed of one that would never end. */
const PATIENCE_MS = 45_000;

/** Runs a trial for each of some seeds. RUNS sets how many, and SEED the first; a failure names its own. */
export function forSeeds(runs, trial) {
  const first = Number(process.env.SEED ?? 1);
  const end = first + Number(process.env.RUNS ?? runs);
  const context = vm.createContext({ trial });
  for (let seed = first; seed < end; seed++) {
    context.dice = new Dice(seed);
    try {
      vm.runInContext("trial(dice)", context, { timeout: PATIENCE_MS });
    } catch (cause) {
      throw new Error(`SEED=${seed} RUNS=1 fails: ${cause.message}`, { cause });
    }
  }
}
