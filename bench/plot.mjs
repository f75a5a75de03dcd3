// Times a step against the number of rounds, and draws that as docs/images/cost.svg.

import { writeFileSync } from "node:fs";
import { JoltSwarm } from "./peers/jolt.mjs";
import { contendersAt } from "./support/contenders.mjs";
import { timeInTurns } from "./support/timing.mjs";
import { planSwarm } from "./support/workload.mjs";

const SHIPS = 200;
const ROUNDS = [1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6];
const LINES = [
  { name: "Jolt", colour: "#8a63d2", upTo: 1e5 },
  { name: "Rapier", colour: "#2b8cbe", upTo: 3e4 },
  { name: "Gunnery, no kernel", colour: "#c99700" },
  { name: "Gunnery", colour: "#e4501e" },
  { name: "only moving points", colour: "#888888" },
];

const across = (rounds) => (70 + 160 * Math.log10(rounds / 1e3)).toFixed(1);
const down = (ms) => (360 - 57 * Math.log10(ms / 0.001)).toFixed(1);
const text = (x, y, words, attributes = "") => `<text x="${x}" y="${y}" ${attributes}>${words}</text>`;
const rule = (path, attributes = 'stroke="#e4e4e4"') => `<path d="${path}" ${attributes}/>`;

function lineOf({ name, colour, upTo }) {
  const points = ROUNDS.filter((rounds) => !(rounds > upTo)).map((rounds) => {
    const size = { ships: SHIPS, rounds };
    const plan = planSwarm(size);
    const makers = { ...contendersAt(size), Jolt: () => new JoltSwarm(plan) };
    const { ms } = timeInTurns({ it: makers[name] }, rounds > (upTo ? 3e3 : 1e5) ? 3 : 9).it;
    console.log(name, rounds, ms);
    return [Number(across(rounds)), Number(down(ms))];
  });
  const [x, y] = points.at(-1);
  const line = rule(`M${points.join(" L")}`, `stroke="${colour}" stroke-width="2.5" fill="none"`);
  return [line, text(x + 8, y + 4, name, `fill="${colour}"`)];
}

const frame = down(1000 / 60);
const drawing = [
  '<rect width="700" height="410" fill="#fff"/>',
  ...[0.001, 0.01, 0.1, 1, 10, 100, 1000].flatMap((ms) => [
    rule(`M70,${down(ms)} H550`),
    text(62, Number(down(ms)) + 4, `${ms} ms`, 'text-anchor="end"'),
  ]),
  ...[1e3, 1e4, 1e5, 1e6].flatMap((rounds) => [
    rule(`M${across(rounds)},18 V360`),
    text(across(rounds), 378, rounds.toLocaleString("en"), 'text-anchor="middle"'),
  ]),
  rule(`M70,${frame} H550`, 'stroke="#444" stroke-dasharray="4 4"'),
  text(76, frame - 6, "a frame at 60 Hz"),
  text(310, 400, `rounds in flight, among ${SHIPS} ships`, 'text-anchor="middle"'),
  ...LINES.flatMap(lineOf),
];
writeFileSync(
  new URL("../docs/images/cost.svg", import.meta.url),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 700 410" font-family="sans-serif" font-size="13" fill="#444">
<title>The time of a step against the rounds in flight</title>
${drawing.join("\n")}
</svg>
`,
);
