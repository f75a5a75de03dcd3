// Counts the work that code does, so that a test of its growth needs no clock.
import { Session } from "node:inspector/promises";

/** Runs `action` while the built-in loops add the items that they visit to a count, which it returns. */
function countBuiltInSteps(action: () => void): number {
  let steps = 0;
  const undos: (() => void)[] = [];
  const watch = (holder, name: string, cost: (self) => number): void => {
    const original = holder[name];
    holder[name] = function (...given) {
      steps += cost(this);
      return Reflect.apply(original, this, given);
    };
    undos.push(() => (holder[name] = original));
  };
  for (const name of ["indexOf", "includes", "splice", "slice"]) watch(Array.prototype, name, (array) => array.length);
  for (const kind of [new Map(), new Set(), []]) watch(Object.getPrototypeOf(kind.values()), "next", () => 1);
  try {
    action();
  } finally {
    for (const undo of undos) undo();
  }
  return steps;
}

/** Only code that is loaded after this call has its loops counted. */
export async function startCounting() {
  const session = new Session();
  session.connect();
  await session.post("Profiler.enable");
  await session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
  return {
    /** The blocks of code that `action` enters, and the items that built-in loops visit for it. */
    async workOf(action: () => void): Promise<number> {
      await session.post("Profiler.takePreciseCoverage");
      const steps = countBuiltInSteps(action);
      const { result } = await session.post("Profiler.takePreciseCoverage");
      const ranges = result.flatMap(({ functions }) => functions).flatMap(({ ranges }) => ranges);
      return ranges.reduce((sum, { count }) => sum + count, steps);
    },
    stop: (): void => session.disconnect(),
  };
}
