import type { Point } from "../../math/vector.ts";
import type { LevelHit } from "../../space/level.ts";

/** A surface is this share of a tile thick, so that rounding neither opens a seam nor buries a round that bounced. */
const SKIN = 1e-9;
/** A corner must reach this share of the squared radius into the path, so that a ball can slide off a wall's end. */
const LEAST_BITE = 1e-9;

/** The columns or the rows of a map, and a ball's path along them. */
class Axis {
  count = 0;
  size = 1;
  /** Where the first begins. */
  origin = 0;
  from = 0;
  travel = 0;
  /** The ball's radius and the skin. */
  reach = 0;

  /** The way in which the path takes them. */
  get step(): number {
    return this.travel < 0 ? -1 : 1;
  }

  edge(line: number): number {
    return this.origin + line * this.size;
  }

  at(fraction: number): number {
    return this.from + this.travel * fraction;
  }

  lineAt(place: number): number {
    return Math.floor((place - this.origin) / this.size);
  }

  has(line: number): boolean {
    return line >= 0 && line < this.count;
  }

  /** The hindmost in the map that the ball can touch from this fraction on. */
  firstAt(fraction: number): number {
    const line = this.lineAt(this.at(fraction) - this.step * this.reach);
    return this.step > 0 ? Math.max(line, 0) : Math.min(line, this.count - 1);
  }

  /** The fraction at which the ball first touches one; infinite if it never does. */
  entry(line: number): number {
    const gap = this.step * (this.edge(this.step > 0 ? line : line + 1) - this.from) - this.reach;
    return gap > 0 ? gap / Math.abs(this.travel) : 0;
  }

  /** The fraction at which the ball has left one behind. */
  exit(line: number): number {
    const gap = this.step * (this.edge(this.step > 0 ? line + 1 : line) - this.from) + this.reach;
    return gap > 0 ? gap / Math.abs(this.travel) : 0;
  }
}

/**
 * The first touch of a moving ball on endlessly tall tiles. It tries only their outline: the faces between a solid tile
 * and an open one, and the corners that jut out. So a wall of many tiles is one wall.
 */
export class TileSweep {
  readonly columns = new Axis();
  readonly rows = new Axis();

  private radius = 0;
  private skin = 0;
  private readonly first = { fraction: 0, x: 0, z: 0, column: 0, row: 0 };

  constructor(
    private readonly isSolidInMap: (column: number, row: number) => unknown,
    private readonly idOf = (column: number, row: number): string => `${column},${row}`,
    private readonly materialOf?: (column: number, row: number) => string | undefined,
  ) {}

  cast(from: Point, to: Point, radius: number): LevelHit | null {
    const { columns, rows, first } = this;
    this.radius = radius;
    this.skin = SKIN * Math.min(columns.size, rows.size);
    columns.from = from.x;
    columns.travel = to.x - from.x;
    rows.from = from.z;
    rows.travel = to.z - from.z;
    columns.reach = rows.reach = radius + this.skin;
    first.fraction = Infinity;

    // Inside a wall there is no face to bounce off, and a normal of zero says so.
    if (this.isBuried()) this.touch(0, columns.lineAt(from.x), rows.lineAt(from.z), 0, 0);
    else this.walk();
    if (first.fraction > 1) return null;
    return {
      fraction: first.fraction,
      normal: { x: first.x, y: 0, z: first.z },
      id: this.idOf(first.column, first.row),
      material: this.materialOf?.(first.column, first.row),
    };
  }

  private isSolid(column: number, row: number): boolean {
    return this.columns.has(column) && this.rows.has(row) && Boolean(this.isSolidInMap(column, row));
  }

  private isBuried(): boolean {
    const { columns, rows, skin } = this;
    for (let column = columns.lineAt(columns.from - skin); column <= columns.lineAt(columns.from + skin); column++) {
      for (let row = rows.lineAt(rows.from - skin); row <= rows.lineAt(rows.from + skin); row++) {
        if (!this.isSolid(column, row)) return false;
      }
    }
    return true;
  }

  /** Visits the tiles within reach of the path, and stops where the ball would come later than its first touch. */
  private walk(): void {
    const { columns, rows, first } = this;
    for (let column = columns.firstAt(0); columns.has(column); column += columns.step) {
      const entry = columns.entry(column);
      if (!(entry <= Math.min(1, first.fraction))) return;
      const exit = Math.min(1, columns.exit(column));
      for (let row = rows.firstAt(entry); rows.has(row); row += rows.step) {
        if (!(rows.entry(row) <= Math.min(exit, first.fraction))) break;
        if (this.isSolid(column, row)) this.meetTile(column, row);
      }
    }
  }

  private meetTile(column: number, row: number): void {
    const { columns, rows } = this;
    if (!this.isSolid(column - columns.step, row)) {
      this.touch(this.faceEntry(columns, column, rows, row), column, row, -columns.step, 0);
    }
    if (!this.isSolid(column, row - rows.step)) {
      this.touch(this.faceEntry(rows, row, columns, column), column, row, 0, -rows.step);
    }
    if (this.radius === 0) return;
    for (let sideX = -1; sideX <= 1; sideX += 2) {
      if (this.isSolid(column + sideX, row)) continue;
      for (let sideZ = -1; sideZ <= 1; sideZ += 2) {
        if (!this.isSolid(column, row + sideZ)) this.meetCorner(column, row, sideX, sideZ);
      }
    }
  }

  /** When the ball meets the side of a tile that faces it on one axis. */
  private faceEntry(across: Axis, line: number, along: Axis, span: number): number {
    const height = across.step * (across.edge(across.step > 0 ? line : line + 1) - across.from);
    if (across.travel === 0 || height < -this.skin) return Infinity;
    const fraction = Math.max(0, height - this.radius) / Math.abs(across.travel);
    const place = along.at(fraction);
    return place >= along.edge(span) - this.skin && place <= along.edge(span + 1) + this.skin ? fraction : Infinity;
  }

  /** Working from the nearest pass keeps digits on a long path. */
  private meetCorner(column: number, row: number, sideX: number, sideZ: number): void {
    const { columns, rows, radius } = this;
    const cornerX = columns.edge(sideX > 0 ? column + 1 : column);
    const cornerZ = rows.edge(sideZ > 0 ? row + 1 : row);
    const pace = columns.travel * columns.travel + rows.travel * rows.travel;
    const nearest = ((cornerX - columns.from) * columns.travel + (cornerZ - rows.from) * rows.travel) / pace;
    if (!(nearest > 0)) return;
    const passX = columns.at(nearest) - cornerX;
    const passZ = rows.at(nearest) - cornerZ;
    const bite = radius * radius - passX * passX - passZ * passZ;
    if (bite <= LEAST_BITE * radius * radius) return;
    const fraction = Math.max(0, nearest - Math.sqrt(bite / pace));
    const x = columns.at(fraction) - cornerX;
    const z = rows.at(fraction) - cornerZ;
    // Beside a face, the face is nearer: a ball that starts against a wall must be free to leave it.
    if (x * sideX < 0 || z * sideZ < 0) return;
    const distance = Math.sqrt(x * x + z * z);
    this.touch(fraction, column, row, x / distance, z / distance);
  }

  private touch(fraction: number, column: number, row: number, x: number, z: number): void {
    const { first } = this;
    if (fraction >= first.fraction) return;
    first.fraction = fraction;
    first.column = column;
    first.row = row;
    first.x = x;
    first.z = z;
  }
}
