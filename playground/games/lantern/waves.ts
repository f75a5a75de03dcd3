import type { Graveyard, Spot } from "./graveyard.ts";
import type { BreedName, Horde } from "./horde.ts";
import NIGHT from "./night.json" with { type: "json" };

type Counts = Partial<Record<BreedName, number>>;

export interface Wave {
  /** Seconds into the night. */
  readonly at: number;
  readonly title: string;
  /** Multiplies the HP of all that come in it. */
  readonly toughness: number;
  /** These come at its start, from all round. */
  readonly ring?: Counts;
  /** These come at its start, from one side. */
  readonly flock?: Counts;
  readonly perSecond: Counts;
}

const WAVES: readonly Wave[] = NIGHT.waves;

/** Just out of the lantern's light. */
const SPAWN_RANGE = 560;

const listOf = (counts: Counts = {}) => Object.entries(counts) as [BreedName, number][];

/** Sends the waves. The last goes on for ever. */
export class Waves {
  current: Wave | undefined;
  private readonly horde: Horde;
  private readonly yard: Graveyard;
  private readonly random: () => number;

  constructor(horde: Horde, yard: Graveyard, random: () => number) {
    this.horde = horde;
    this.yard = yard;
    this.random = random;
  }

  step(seconds: number, hero: Spot, dt: number): void {
    const wave = WAVES.findLast(({ at }) => at <= seconds) as Wave;
    if (wave !== this.current) {
      this.current = wave;
      // The first closes in at once, so that a match does not start with a wait.
      const range = wave.at === 0 ? 0.5 * SPAWN_RANGE : SPAWN_RANGE;
      for (const [breed, count] of listOf(wave.ring)) this.send(breed, count, hero, range);
      const side = this.random();
      for (const [breed, count] of listOf(wave.flock)) this.send(breed, count, hero, range, side, 0.12);
    }
    for (const [breed, rate] of listOf(wave.perSecond)) {
      this.send(breed, Math.floor(rate * dt + this.random()), hero, SPAWN_RANGE);
    }
  }

  /** `from` and `arc` are shares of a turn. The arc widens for one that finds only walls there. */
  private send(breed: BreedName, count: number, hero: Spot, range: number, from = 0, arc = 1): void {
    for (let sent = 0, misses = 0; sent < count; ) {
      const angle = 2 * Math.PI * (from + arc * (1 + misses) * this.random());
      const reach = range + (100 + count / 6) * this.random();
      const spot = { x: hero.x + reach * Math.cos(angle), z: hero.z + reach * Math.sin(angle) };
      if (this.yard.isOpen(spot.x, spot.z)) {
        this.horde.spawn(breed, spot, this.current?.toughness ?? 1);
        sent++;
        misses = 0;
      } else misses++;
    }
  }
}
