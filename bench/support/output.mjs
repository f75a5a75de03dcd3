const THREE_FIGURES = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export const rounded = (value) => THREE_FIGURES.format(value);
export const whole = (value) => Math.round(value).toLocaleString("en");
export const sizeName = ({ ships, rounds }) => `${whole(ships)} ships, ${whole(rounds)} rounds`;

/** Prints rows of text under their keys: the first column to the left, the rest to the right. */
export function printTable(rows) {
  const lines = [Object.keys(rows[0]), ...rows.map(Object.values)];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const pad = (cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]));
  console.log(`\n${lines.map((cells) => `  ${cells.map(pad).join("   ")}`).join("\n")}\n`);
}

/** Prints a measurement beside its target, which is `{ atLeast, unit }` or `{ atMost, unit }`. */
export function printTarget(what, value, { atLeast, atMost, unit }) {
  const isMet = atLeast === undefined ? value <= atMost : value >= atLeast;
  const bound = atLeast === undefined ? `at most ${whole(atMost)}` : `at least ${whole(atLeast)}`;
  console.log(`  ${isMet ? "met   " : "MISSED"}  ${what}: ${rounded(value)}${unit} (${bound}${unit})`);
}

/** Prints the timings of contenders by name, each against the first. */
export function printComparison(size, results) {
  const [[firstName, first]] = Object.entries(results);
  printTable(
    Object.entries(results).map(([name, { ms, countPerStep, inFlight }]) => ({
      [typeof size === "string" ? size : sizeName(size)]: name,
      "ms a step": rounded(ms),
      [`× ${firstName}`]: rounded(ms / first.ms),
      "hits a step": rounded(countPerStep),
      "in flight": whole(inFlight),
    })),
  );
}
