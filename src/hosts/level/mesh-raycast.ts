import type { Segment } from "../../space/contact.ts";
import type { LevelRaycast, LevelSurvey, SurveyedRaycast } from "../../space/level.ts";
import { IDENTITY, invert, type Matrix, transformPoint } from "../matrix.ts";
import { BallSweep } from "./ball-sweep.ts";
import { BOX, Corridor } from "./corridor.ts";
import type { TriangleTree, TriangleVisitor } from "./triangle-tree.ts";

export interface LevelOptions<Piece> {
  /** Return true for what is solid. Rounds pass through the rest, as they should whatever an entity follows. */
  filter?(piece: Piece): boolean;
  /** The `obstacleId` of a piece of the level. */
  id?(piece: Piece): string;
  /** What a piece is made of. Events and ray hits report it. */
  material?(piece: Piece): string | undefined;
}

/** Visits each copy of each mesh, with the matrix that puts it in the world's axes. */
export type MeshVisitor<Mesh> = (mesh: Mesh, matrix: Matrix) => void;

export interface MeshLevel<Mesh> {
  eachMesh(visit: MeshVisitor<Mesh>): void;
  /** The mesh's triangles as they are now. When `epoch` changes, its vertices must be read again. */
  treeOf(mesh: Mesh, epoch: number): TriangleTree;
  idOf(mesh: Mesh): string;
  materialOf: LevelOptions<Mesh>["material"];
}

const UNMOVED = Float64Array.from(IDENTITY);

/** One copy of a mesh, as it was last seen. */
class Piece<Mesh> {
  mesh: Mesh = undefined as never;
  tree: TriangleTree = undefined as never;
  /** The level's version when it came to be as it is. */
  changedIn = 0;
  /** False if it has no triangles, or is scaled to nothing. */
  isSolid = false;
  readonly matrix = new Float64Array(16);
  readonly inverse = new Float64Array(16);
  /** In the world's axes. */
  readonly box = new Float64Array(BOX);
  private treeVersion = 0;

  isAt(tree: TriangleTree, matrix: Matrix): boolean {
    for (let at = 0; at < 16; at++) if (this.matrix[at] !== matrix[at]) return false;
    return tree === this.tree && tree.version === this.treeVersion;
  }

  place(tree: TriangleTree, matrix: Matrix): void {
    const { boxes } = tree;
    this.tree = tree;
    this.treeVersion = tree.version;
    this.matrix.set(matrix);
    this.isSolid = boxes[0] <= boxes[3] && invert(this.inverse, matrix);
    for (let axis = 0; axis < 3; axis++) {
      this.box[axis] = this.box[axis + 3] = matrix[12 + axis];
      for (let own = 0; own < 3; own++) {
        const factor = matrix[4 * own + axis];
        this.box[axis] += Math.min(factor * boxes[own], factor * boxes[own + 3]);
        this.box[axis + 3] += Math.max(factor * boxes[own], factor * boxes[own + 3]);
      }
    }
  }
}

/** A game's meshes as of the last `refresh`, and when each last changed. */
class MeshSurvey<Mesh> implements LevelSurvey {
  readonly takesCurves = true;
  private version = 1;
  private epoch = 0;
  private readonly pieces: Piece<Mesh>[] = [];
  private seen = 0;
  /** The pieces that changed between two versions. */
  private readonly changes = { since: 0, until: 0, pieces: [] as Piece<Mesh>[] };
  private readonly sweep = new BallSweep();
  private readonly inWorld = new Corridor();
  private readonly inMesh = new Corridor();
  private current = new Piece<Mesh>();
  private struck = this.current;

  constructor(private readonly level: MeshLevel<Mesh>) {}

  refresh(): number {
    this.seen = 0;
    this.level.eachMesh(this.see);
    // What has gone can make no clear path unclear, so it needs no new version.
    if (this.seen < this.pieces.length) this.pieces.length = this.seen;
    return this.version;
  }

  forget(): void {
    this.epoch++;
  }

  readonly cast: LevelRaycast = (from, to, radius) => {
    const { sweep, level } = this;
    sweep.start(from, to, radius);
    this.search(sweep, this.meetExactly);
    if (sweep.fraction > 1) return null;
    const { mesh } = this.struck;
    const { fraction, normal } = sweep;
    return { fraction, normal: normal.toPoint(), id: level.idOf(mesh), material: level.materialOf?.(mesh) };
  };

  clearShare(segment: Segment): number {
    this.search(segment, this.meetRoughly);
    return this.inMesh.limit;
  }

  unchangedShare(segment: Segment, since: number): number {
    const { inWorld, changes } = this;
    if (changes.since !== since || changes.until !== this.version) {
      changes.since = since;
      changes.until = this.version;
      changes.pieces = this.pieces.filter(({ isSolid, changedIn }) => isSolid && changedIn > since);
    }
    inWorld.place(segment, UNMOVED);
    inWorld.limit = 1;
    for (let at = 0; at < changes.pieces.length && inWorld.limit > 0; at++) {
      inWorld.limit = Math.min(inWorld.limit, inWorld.entersBox(changes.pieces[at].box));
    }
    return inWorld.limit;
  }

  private search(path: Segment | BallSweep, visit: TriangleVisitor): void {
    const { inWorld, inMesh, pieces } = this;
    // One piece needs no sorting out from others.
    const isAlone = pieces.length === 1;
    if (!isAlone) inWorld.place(path, UNMOVED);
    inWorld.limit = inMesh.limit = 1;
    for (let at = 0; at < pieces.length; at++) {
      const piece = pieces[at];
      if (!piece.isSolid || (!isAlone && inWorld.entersBox(piece.box) > 1)) continue;
      this.current = piece;
      inMesh.place(path, piece.inverse);
      piece.tree.search(inMesh, visit);
      inWorld.limit = inMesh.limit;
    }
  }

  private readonly see: MeshVisitor<Mesh> = (mesh, matrix) => {
    const tree = this.level.treeOf(mesh, this.epoch);
    if (this.seen === this.pieces.length) this.pieces.push(new Piece());
    const piece = this.pieces[this.seen++];
    piece.mesh = mesh;
    if (piece.isAt(tree, matrix)) return;
    piece.place(tree, matrix);
    piece.changedIn = ++this.version;
  };

  /** The test is made in the world's axes, where the ball is round whatever the mesh's scale. */
  private readonly meetExactly: TriangleVisitor = (a, b, c) => {
    const { sweep, current, inMesh } = this;
    const { matrix } = current;
    const before = sweep.fraction;
    sweep.meet(transformPoint(a, matrix), transformPoint(b, matrix), transformPoint(c, matrix));
    if (!(sweep.fraction < before)) return;
    inMesh.limit = Math.min(1, sweep.fraction);
    this.struck = current;
  };

  private readonly meetRoughly: TriangleVisitor = () => {
    this.inMesh.limit = this.inMesh.enter;
  };
}

/** Sweeps a round, as a ball, against meshes as they stand at each call. A world asks its survey instead. */
export function meshRaycast<Mesh>(level: MeshLevel<Mesh>): LevelRaycast {
  const survey = new MeshSurvey(level);
  // Trees are built now, rather than in the frame of the first shot.
  survey.refresh();
  const raycast: SurveyedRaycast = (from, to, radius) => {
    survey.refresh();
    return survey.cast(from, to, radius);
  };
  raycast.survey = survey;
  return raycast;
}
