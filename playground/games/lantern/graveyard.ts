import { type LevelRaycast, tileRaycast } from "gunnery";

/** A place on the ground, in pixels. The picture's y is the world's z. */
export interface Spot {
  x: number;
  z: number;
}

export const TILE = 40;
export const TILES = 72;
export const SIDE = TILE * TILES;

/** Each plot of so many tiles a side has one of these ruins, with a clear lane all round it. */
const PLOT = 8;
const RUINS = [
  ["####", "#...", "#..."],
  ["#..#", "....", "....", "#..#"],
  ["##", "##"],
  ["...#", "...#", ".###"],
  ["#####"],
  ["#", "#", "#", "#"],
  [],
];
const NEIGHBOURS = [1, -1, TILES, -TILES];

const tileAt = (x: number, z: number): number => Math.floor(z / TILE) * TILES + Math.floor(x / TILE);

/** The tile map: what stops rounds and walkers, and the way round it to the hero. */
export class Graveyard {
  readonly raycast: LevelRaycast;
  private readonly solid = new Uint8Array(TILES * TILES);
  /** Steps from each tile to the goal. */
  private readonly steps = new Uint16Array(TILES * TILES);
  private readonly queue = new Uint16Array(TILES * TILES);
  private goal = -1;

  constructor(random: () => number) {
    const { solid } = this;
    for (let at = 0; at < TILES; at++) {
      for (const tile of [at, at * TILES, at * TILES + TILES - 1, solid.length - 1 - at]) solid[tile] = 1;
    }
    for (let top = 0; top < TILES; top += PLOT) {
      for (let left = 0; left < TILES; left += PLOT) {
        const isStart = [top, left].every((edge) => edge + PLOT / 2 === TILES / 2);
        const ruin = isStart ? [] : RUINS[Math.floor(random() * RUINS.length)];
        for (const [row, line] of ruin.entries()) {
          for (const [column, mark] of [...line].entries()) {
            solid[(top + 2 + row) * TILES + left + 2 + column] = Number(mark === "#");
          }
        }
      }
    }
    const isSolid = (column: number, row: number): boolean => solid[row * TILES + column] === 1;
    this.raycast = tileRaycast({ columns: TILES, rows: TILES, tileSize: TILE, isSolid });
  }

  isOpen(x: number, z: number): boolean {
    return x > 0 && z > 0 && x < SIDE && z < SIDE && this.solid[tileAt(x, z)] === 0;
  }

  /** Moves a walker as far as the walls allow, so that it slides along them. */
  walk(walker: Spot, dx: number, dz: number, radius: number): void {
    if (this.isOpen(walker.x + dx + Math.sign(dx) * radius, walker.z)) walker.x += dx;
    if (this.isOpen(walker.x, walker.z + dz + Math.sign(dz) * radius)) walker.z += dz;
  }

  /** Floods the map from the goal, once for each tile that it enters. */
  leadTo({ x, z }: Spot): void {
    const { steps, queue, solid } = this;
    if (tileAt(x, z) === this.goal) return;
    this.goal = queue[0] = tileAt(x, z);
    steps.fill(0xffff)[this.goal] = 0;
    for (let next = 0, end = 1; next < end; next++) {
      for (const offset of NEIGHBOURS) {
        const tile = queue[next] + offset;
        if (solid[tile] === 1 || steps[tile] !== 0xffff) continue;
        steps[tile] = steps[queue[next]] + 1;
        queue[end++] = tile;
      }
    }
  }

  /** Bends a unit heading toward the goal, so that it leads round the walls. */
  steer({ x, z }: Spot, heading: Spot): void {
    const { steps } = this;
    const tile = tileAt(x, z);
    const here = steps[tile];
    if (here < 2) return;
    const alongX = this.wayAlong(tile, 1, heading.x);
    const alongZ = this.wayAlong(tile, TILES, heading.z);
    if (alongX * heading.x > 0 && alongZ * heading.z > 0) return;
    const length = Math.sqrt(alongX * alongX + alongZ * alongZ) || 1;
    heading.x = alongX / length;
    heading.z = alongZ / length;
  }

  /** Which way along one axis is nearer to the goal, or 0. A tie goes to `wish`. */
  private wayAlong(tile: number, stride: number, wish: number): number {
    const { steps } = this;
    const way = wish < 0 ? -1 : 1;
    if (steps[tile + way * stride] < steps[tile]) return way;
    return steps[tile - way * stride] < steps[tile] ? -way : 0;
  }
}
