import { TriangleTree } from "./triangle-tree.ts";

/** Remembers the values that something was made from. */
class Stamp {
  private readonly values: unknown[] = [];
  private count = 0;
  private isStale = false;

  note(value: unknown): this {
    this.isStale ||= this.values[this.count] !== value;
    this.values[this.count++] = value;
    return this;
  }

  /** Whether those noted since the last call differ from those noted before it. */
  hasChanged(): boolean {
    const hasChanged = this.isStale || this.count !== this.values.length;
    if (hasChanged) this.values.length = this.count;
    this.count = 0;
    this.isStale = false;
    return hasChanged;
  }
}

/** A geometry's tree, with what its triangles and its vertices were last read from. */
export class StampedTree {
  readonly triangles = new Stamp();
  readonly vertices = new Stamp();
  private tree: TriangleTree | undefined;

  /** Note both stamps first. It reads only what has changed. */
  update<Source>(
    source: Source,
    positionsOf: (source: Source) => ArrayLike<number>,
    cornersOf: (source: Source) => Uint32Array,
  ): TriangleTree {
    const hasMoved = this.vertices.hasChanged();
    if (this.triangles.hasChanged() || !this.tree) this.tree = new TriangleTree(positionsOf(source), cornersOf(source));
    else if (hasMoved) this.tree.refit(positionsOf(source));
    return this.tree;
  }
}
