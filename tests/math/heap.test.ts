import fc from "fast-check";
import { expect, test } from "vitest";
import { Heap, isEarlier } from "../../src/math/heap.ts";
import { forAll } from "../support/arbitraries.ts";

test("under any mix of pushes and pops, an agenda gives what a sorted list gives", () => {
  const timesOrPops = fc.array(fc.option(fc.nat(9), { freq: 3 }), { minLength: 60, maxLength: 200 });
  forAll(timesOrPops, 100, (moves) => {
    const agenda = new Heap(isEarlier);
    const list = [];
    const pop = () => expect(agenda.pop()).toBe(list.sort((a, b) => a.time - b.time || a.rank - b.rank).shift());
    for (const [at, time] of moves.entries()) {
      if (time !== null) {
        // Ranks are all different, and not in the order of pushing.
        list.push({ time, rank: (at * 37) % 211 });
        agenda.push(list.at(-1));
      } else if (list.length > 0) pop();
      expect(agenda.size).toBe(list.length);
    }
    while (list.length > 0) pop();
  });
});
