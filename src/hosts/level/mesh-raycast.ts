import type { LevelRaycast } from "../../index.ts";
import { type Point, Vec3 } from "../../math/vector.ts";
import { type Matrix, transformPoint } from "../matrix.ts";
import { BallSweep } from "./ball-sweep.ts";
import { Corridor } from "./corridor.ts";

export interface LevelOptions<Piece> {
  /** Return true for what is solid. Rounds pass through the rest, as they should whatever an entity follows. */
  filter?(piece: Piece): boolean;
  /** The `obstacleId` of a piece of the level. */
  id?(piece: Piece): string;
}

export type TriangleVisitor = (a: Point, b: Point, c: Point) => void;

/** A mesh's triangles, in its own axes. */
export interface Triangles {
  /** Visits at least those that the corridor touches. */
  search(corridor: Corridor, visit: TriangleVisitor): void;
}

/** Visits each copy of each mesh, with the matrix that puts it in the world's axes. */
export type MeshVisitor<Mesh> = (mesh: Mesh, matrix: Matrix) => void;

export interface MeshLevel<Mesh> {
  eachMesh(visit: MeshVisitor<Mesh>): void;
  trianglesOf(mesh: Mesh): Triangles;
  idOf(mesh: Mesh): string;
}

/** Sweeps a round, as a ball, against meshes as they stand at each call. */
export function meshRaycast<Mesh>({ eachMesh, trianglesOf, idOf }: MeshLevel<Mesh>): LevelRaycast {
  const sweep = new BallSweep();
  const corridor = new Corridor(sweep);
  const [first, second, third] = [new Vec3(), new Vec3(), new Vec3()];
  let placement: Matrix;
  let struck: Mesh;

  // The test is made in the world's axes, where the ball is round whatever the mesh's scale.
  const place = (out: Vec3, { x, y, z }: Point): Vec3 => transformPoint(out.set(x, y, z), placement);
  const meetTriangle: TriangleVisitor = (a, b, c) => sweep.meet(place(first, a), place(second, b), place(third, c));
  const meetMesh: MeshVisitor<Mesh> = (mesh, matrix) => {
    if (!corridor.moveInto(matrix)) return;
    const before = sweep.fraction;
    placement = matrix;
    trianglesOf(mesh).search(corridor, meetTriangle);
    if (sweep.fraction < before) struck = mesh;
  };

  // Trees are built now, rather than in the frame of the first shot.
  eachMesh(trianglesOf);
  return (from, to, radius) => {
    sweep.start(from, to, radius);
    eachMesh(meetMesh);
    return sweep.fraction > 1 ? null : { fraction: sweep.fraction, normal: sweep.normal.toPoint(), id: idOf(struck) };
  };
}
