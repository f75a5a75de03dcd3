// What the section "chromium" bundles and calls in a page.

import { contendersAt } from "./contenders.mjs";
import { timeInTurns } from "./timing.mjs";

globalThis.time = ({ names, size }) => {
  const contenders = contendersAt(size);
  const makers = names.map((name) => [name, contenders[name]]);
  return timeInTurns(Object.fromEntries(makers), size.rounds > 10_000 ? 2 : 7);
};
