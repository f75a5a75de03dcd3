import type { Vec3 } from "../math/vector.ts";
import type { Simulation } from "../world/simulation.ts";
import type { Grid } from "./grid.ts";
import type { GridSearch } from "./grid-search.ts";
import { Targets } from "./targets.ts";

/** A box of no more of the fine grid's cells is always left to that. */
const FEW_CELLS = 32;
/** What it costs to take a row into a search, and to sort one into these cells, in looks at a fine cell. */
const COST_OF_TAKING = 3;
const COST_OF_SORTING = 6;

const along = ({ x, y, z }: Vec3, axis: number): number => (axis === 0 ? x : axis === 1 ? y : z);

/**
 * A grid's cells suit a round's step, so where solids are far apart, a search for the nearest would look in thousands.
 * This sorts the same rows into cells that suit their spacing. It does so only once such searches have cost as much.
 */
export class CoarseGrid {
  /** That of the present. Searches of the past do without. */
  readonly grid: Grid;
  /** The grid's count of links when it was last asked. Each row has been in the same room since. */
  private links = -1;
  private isSorted = false;
  private cellsSpent = 0;

  /** By axis: the least centre of any room, how far the others lie from it, and the number of cells. */
  private readonly origin = new Float64Array(3);
  private readonly spans = new Float64Array(3);
  private readonly counts = new Int32Array(3);
  private size = 0;
  /** How far any room in a cell reaches from its centre. */
  private margin = 0;
  /** The rows by cell, and where each cell's begin. After the last cell come those that are too large for any. */
  private rows = new Int32Array(0);
  private starts = new Int32Array(0);
  private cellsOfRows = new Int32Array(0);
  /** The cells of the box in hand. */
  private readonly low = new Int32Array(3);
  private readonly high = new Int32Array(3);

  constructor(sim: Simulation) {
    this.grid = sim.use(Targets).grid;
  }

  /** Does a search's `addBox`. Returns false, having done nothing, if the fine grid would be quicker. */
  addBox(search: GridSearch): boolean {
    const { grid } = this;
    const fineCells = this.fineCellsIn(search);
    if (!(fineCells > FEW_CELLS)) return false;
    if (this.links !== grid.links) {
      this.links = grid.links;
      this.isSorted = false;
      this.cellsSpent = 0;
    }
    if (!this.isSorted) {
      this.cellsSpent += Math.min(fineCells, COST_OF_TAKING * grid.rows);
      if (this.cellsSpent <= COST_OF_SORTING * grid.rows) return false;
      this.sort();
    }
    this.frame(search);
    if (COST_OF_TAKING * this.visit(undefined) > fineCells) return false;
    this.visit(search);
    return true;
  }

  /** About how many cells of the finest level the box takes in. */
  private fineCellsIn({ center, extent }: GridSearch): number {
    const { scales, bounds } = this.grid;
    let cells = 1;
    for (let axis = 0; axis < 3; axis++) {
      const middle = along(center, axis) * scales[axis & 1];
      const half = along(extent, axis) * scales[axis & 1];
      cells *= Math.max(0, Math.min(middle + half, bounds[axis + 3]) - Math.max(middle - half, bounds[axis]) + 1);
    }
    return cells;
  }

  private frame({ center, extent }: GridSearch): void {
    const { origin, counts, low, high, size, margin } = this;
    for (let axis = 0; axis < 3; axis++) {
      const middle = along(center, axis) - origin[axis];
      const half = along(extent, axis) + margin;
      low[axis] = Math.min(counts[axis] - 1, Math.max(0, (middle - half) / size));
      high[axis] = Math.min(counts[axis] - 1, Math.max(0, (middle + half) / size));
    }
  }

  /** Counts the rows of the box in hand, and adds them to a search if it is given one. */
  private visit(search: GridSearch | undefined): number {
    const { counts, low, high } = this;
    const cells = counts[0] * counts[1] * counts[2];
    let total = this.visitRun(cells, cells, search);
    for (let x = low[0]; x <= high[0]; x++) {
      for (let y = low[1]; y <= high[1]; y++) {
        const line = (x * counts[1] + y) * counts[2];
        total += this.visitRun(line + low[2], line + high[2], search);
      }
    }
    if (search && total === this.starts[cells + 1]) search.isComplete = true;
    return total;
  }

  private visitRun(firstCell: number, lastCell: number, search: GridSearch | undefined): number {
    const { rows, starts } = this;
    if (search) for (let at = starts[firstCell]; at < starts[lastCell + 1]; at++) search.add(rows[at]);
    return starts[lastCell + 1] - starts[firstCell];
  }

  private sort(): void {
    const { rooms, rows: count } = this.grid;
    const cells = this.chooseCells();
    if (this.rows.length < count) {
      this.rows = new Int32Array(2 * count);
      this.cellsOfRows = new Int32Array(2 * count);
    }
    if (this.starts.length < cells + 2) this.starts = new Int32Array(2 * cells + 2);
    const { origin, counts, size, rows, starts, cellsOfRows } = this;
    starts.fill(0, 0, cells + 2);
    let margin = 0;
    for (let row = 0; row < count; row++) {
      cellsOfRows[row] = -1;
      if (Number.isNaN(rooms[6 * row])) continue;
      let cell = 0;
      let reach = 0;
      for (let axis = 0, at = 6 * row; axis < 3; axis++, at++) {
        cell =
          cell * counts[axis] +
          Math.min(counts[axis] - 1, Math.floor(((rooms[at] + rooms[at + 3]) / 2 - origin[axis]) / size));
        reach = Math.max(reach, (rooms[at + 3] - rooms[at]) / 2);
      }
      if (reach <= size) margin = Math.max(margin, reach);
      cellsOfRows[row] = reach <= size ? cell : cells;
      starts[cellsOfRows[row]]++;
    }
    for (let cell = 1; cell <= cells + 1; cell++) starts[cell] += starts[cell - 1];
    for (let row = 0; row < count; row++) if (cellsOfRows[row] >= 0) rows[--starts[cellsOfRows[row]]] = row;
    // With room for rounding.
    this.margin = margin + 1e-6 * size;
    this.isSorted = true;
  }

  /** Sets `origin`, `size` and `counts`, and returns the number of cells. */
  private chooseCells(): number {
    const { origin, spans, counts } = this;
    const { rooms, rows, scales } = this.grid;
    for (let axis = 0; axis < 3; axis++) {
      let least = Number.POSITIVE_INFINITY;
      let most = Number.NEGATIVE_INFINITY;
      for (let row = 0; row < rows; row++) {
        const middle = (rooms[6 * row + axis] + rooms[6 * row + axis + 3]) / 2;
        if (Number.isNaN(rooms[6 * row]) || !Number.isFinite(middle)) continue;
        least = Math.min(least, middle);
        most = Math.max(most, middle);
      }
      origin[axis] = least <= most ? least : 0;
      spans[axis] = least <= most ? most - least : 0;
    }
    // No finer than the fine grid, whose rooms it must hold.
    const finest = 1 / scales[0];
    for (this.size = Math.max(finest, spans[0], spans[1], spans[2]); ; this.size *= 0.8) {
      for (let axis = 0; axis < 3; axis++) counts[axis] = spans[axis] / this.size + 1;
      const cells = counts[0] * counts[1] * counts[2];
      if (cells >= rows || 0.8 * this.size < finest) return cells;
    }
  }
}
