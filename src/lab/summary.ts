import type { Fight } from "./fight.ts";
import { emptyRecord, type ShootingRecord } from "./shooting.ts";
import { Histogram, wilsonInterval } from "./statistics.ts";
import type { LabCase, LabSide, LabValues, LabWeapon } from "./types.ts";

/** Running totals of one case's battles. It keeps none of them. */
export class Summary {
  readonly #wins = new Map<string, number>();
  readonly #weapons = new Map<string, ShootingRecord>();
  readonly #timesToWin = new Histogram();
  #runs = 0;
  #seconds = 0;

  add({ sides, winner, seconds, weapons }: Fight): void {
    this.#runs++;
    this.#seconds += seconds;
    for (const side of sides) this.#wins.set(side, (this.#wins.get(side) ?? 0) + Number(side === winner));
    if (winner !== null) this.#timesToWin.add(seconds);
    for (const [name, { shots, hits, damage }] of weapons) {
      const total = this.#weapons.get(name) ?? emptyRecord();
      total.shots += shots;
      total.hits += hits;
      total.damage += damage;
      this.#weapons.set(name, total);
    }
  }

  toCase(values: LabValues): LabCase {
    const runs = this.#runs;
    const times = this.#timesToWin;
    const sideOf = (wins: number): LabSide => ({ wins, rate: wins / runs, ...wilsonInterval(wins, runs) });
    const weaponOf = ({ shots, hits, damage }: ShootingRecord): LabWeapon => ({
      shots: shots / runs,
      accuracy: shots > 0 ? hits / shots : null,
      damagePerSecond: damage / this.#seconds,
    });
    const weapons = [...this.#weapons].sort(([a], [b]) => (a < b ? -1 : 1));
    return {
      values,
      runs,
      draws: runs - times.size,
      sides: Object.fromEntries([...this.#wins].map(([side, wins]) => [side, sideOf(wins)])),
      seconds:
        times.size > 0 ? { p10: times.percentile(10), p50: times.percentile(50), p90: times.percentile(90) } : null,
      weapons: Object.fromEntries(weapons.map(([name, record]) => [name, weaponOf(record)])),
    };
  }
}
