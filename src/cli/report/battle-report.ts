import type { World } from "../../index.ts";
import { Contest } from "../../lab/contest.ts";
import { counted, figure } from "../terminal.ts";
import { Idlers } from "./idlers.ts";
import type { Reporter } from "./reporter.ts";
import { table } from "./table.ts";
import { increment, Tally } from "./tally.ts";
import { type Target, targetsIn } from "./targets.ts";

const instant = (time: number): string => `${time.toFixed(2)} s`;

function shooterTable({ shooting, deaths, hasIndirectDamage }: Tally, hasTargets: boolean): string[] {
  const kills = new Map<string, number>();
  for (const { killerId } of deaths) if (killerId) increment(kills, killerId);
  const rows = [...shooting.records]
    .map(([id, record]) => ({ id, ...record, kills: kills.get(id) ?? 0 }))
    .sort((a, b) => b.kills - a.kills || b.hits - a.hits || b.shots - a.shots || b.damage - a.damage);
  // A crate chute has nothing to aim at, and no accuracy to be ashamed of.
  const score = (text: string): string => (hasTargets ? text : "");
  const accuracy = (hits: number, shots: number): string => (shots > 0 ? `${((100 * hits) / shots).toFixed(1)}%` : "");
  return table(rows, [
    { title: "Shooter", cell: ({ id }) => id },
    { title: "Shots", cell: ({ shots }) => figure(shots), isFigure: true },
    { title: "Hits", cell: ({ hits }) => score(figure(hits)), isFigure: true },
    { title: "Accuracy", cell: ({ hits, shots }) => score(accuracy(hits, shots)), isFigure: true },
    {
      title: "Beam on target",
      cell: ({ beamSeconds }) => (beamSeconds > 0 ? instant(beamSeconds) : ""),
      isFigure: true,
    },
    { title: "Damage", cell: ({ damage }) => (hasIndirectDamage ? figure(damage) : ""), isFigure: true },
    { title: "Kills", cell: ({ kills }) => score(figure(kills)), isFigure: true },
  ]);
}

function targetTable({ hitsTaken, damageTaken, hasIndirectDamage, partsLost }: Tally, targets: Target[]): string[] {
  const hitsOn = ({ id }: Target): number => hitsTaken.get(id) ?? 0;
  const damageTo = ({ id }: Target): number => (hasIndirectDamage ? (damageTaken.get(id) ?? 0) : 0);
  return table(
    targets.toSorted((a, b) => damageTo(b) - damageTo(a) || hitsOn(b) - hitsOn(a)),
    [
      { title: "Target", cell: ({ id }) => id },
      {
        title: "HP",
        cell: ({ hp, maxHp, dead }) => (dead ? "dead" : `${figure(hp)}/${figure(maxHp)}`),
        isFigure: true,
      },
      { title: "Hits taken", cell: (target) => figure(hitsOn(target)), isFigure: true },
      { title: "Damage taken", cell: (target) => (hasIndirectDamage ? figure(damageTo(target)) : ""), isFigure: true },
      { title: "Parts lost", cell: ({ id }) => partsLost.get(id)?.join(", ") ?? "" },
    ],
  );
}

function deathTable({ deaths }: Tally): string[] {
  return table(deaths, [
    { title: "Killed", cell: ({ entityId }) => entityId },
    { title: "By", cell: ({ killerId }) => killerId ?? "" },
    { title: "At", cell: ({ time }) => instant(time), isFigure: true },
  ]);
}

function incidentTable({ incidents }: Tally): string[] {
  return table(
    [...incidents.values()],
    [
      { title: "Where", cell: ({ entityId }) => entityId },
      { title: "What", cell: ({ what }) => what },
      { title: "Count", cell: ({ count }) => figure(count), isFigure: true },
      { title: "First at", cell: ({ firstTime }) => instant(firstTime), isFigure: true },
    ],
  );
}

/** A line such as "Rounds ended: 12 expired, 3 hit.", largest count first. */
function countLine(title: string, counts: [string, number][], phrase: (name: string, n: string) => string): string[] {
  const phrases = counts
    .filter(([, count]) => count > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([name, count]) => phrase(name, figure(count)));
  return phrases.length > 0 ? [`${title}: ${phrases.join(", ")}.`] : [];
}

function totals(world: World, { roundEndings, shooting }: Tally): string[] {
  const endings = new Map(roundEndings);
  increment(endings, "removed", -shooting.voided);
  const inPlay = world.pools.map(({ name, inPlay }): [string, number] => [name, inPlay]);
  const lines = [
    ...countLine("Rounds ended", [...endings], (reason, count) => `${count} ${reason}`),
    ...countLine("Still in play", inPlay, (pool, count) => `${count} from ${pool}`),
  ];
  return lines.length > 0 ? ["", ...lines] : [];
}

/** The report for people. It holds only the tables that the scene gave cause for. */
export function battleReport(world: World, title: string): Reporter {
  const tally = new Tally(world);
  const contest = new Contest(world);
  const idlers = new Idlers(world, contest);
  return {
    afterStep: () => idlers.watch(),
    takeLines: () => [],
    finish({ seconds, steps }) {
      const targets = targetsIn(world);
      const verdict = contest.verdict();
      return [
        `${title}: ${figure(seconds)} s in ${counted(steps, "step")}.${verdict ? ` ${verdict}` : ""}`,
        ...(tally.shooting.records.size === 0 ? ["", "Nothing was fired."] : []),
        ...shooterTable(tally, targets.length + tally.deaths.length > 0),
        ...targetTable(tally, targets),
        ...deathTable(tally),
        ...incidentTable(tally),
        ...idlers.lines(targets.length + tally.deaths.length > 0),
        ...totals(world, tally),
      ];
    },
  };
}
