import { Box3, BoxGeometry, Group, Mesh, type MeshLambertMaterial, Vector3 } from "three";
import { clamp } from "../../shell/vector.ts";

export type Material = "sand" | "stone" | "wood" | "metal";
type Block = readonly [
  material: Material,
  x: number,
  z: number,
  width: number,
  depth: number,
  height: number,
  y?: number,
];

export const DOOR_Z = 28;
const DOOR_HEIGHT = 3;

/** A courtyard, a passage behind the door, and the sentry's yard, in that order along +Z. */
// biome-ignore format: a row for each group of blocks
const BLOCKS: readonly Block[] = [
  ["sand", 0, 36, 26, 78, 1, -1],
  ["stone", 0, -1.5, 24, 1, 4], ["stone", 0, 73.5, 24, 1, 5],
  ["stone", -11.5, 36, 1, 74, 4], ["stone", 11.5, 36, 1, 74, 4],
  ["stone", -6.25, DOOR_Z, 9.5, 1, 4.5], ["stone", 6.25, DOOR_Z, 9.5, 1, 4.5], ["stone", 0, DOOR_Z, 3, 1, 1.5, DOOR_HEIGHT],
  ["metal", -1.6, DOOR_Z, 0.3, 1.2, DOOR_HEIGHT], ["metal", 1.6, DOOR_Z, 0.3, 1.2, DOOR_HEIGHT], ["metal", 0, DOOR_Z, 3.5, 1.2, 0.3, DOOR_HEIGHT - 0.01],
  ["wood", -3.2, 8, 1.3, 1.3, 1.3], ["wood", -4.6, 8.3, 1.1, 1.1, 1.1], ["wood", 4, 12, 1.3, 1.3, 1.3], ["wood", 4.1, 12, 0.9, 0.9, 0.9, 1.3],
  ["metal", 8.8, 9, 2.4, 6, 2.5], ["wood", -7.5, 15, 3.4, 0.1, 2], ["stone", 3.5, 17.5, 3, 0.6, 1], ["stone", -8.5, 25, 5, 5, 2.6],
  ["stone", -3.5, 36.5, 1, 16, 4], ["stone", 3.5, 36.5, 1, 16, 4], ["stone", -7.5, 44, 7, 1, 4], ["stone", 7.5, 44, 7, 1, 4],
  ["wood", 0, 33, 8, 0.4, 0.4, 4], ["wood", 0, 37, 8, 0.4, 0.4, 4], ["wood", 0, 41, 8, 0.4, 0.4, 4], ["wood", 2.3, 36, 1.2, 1.2, 1.2],
  ["metal", -1.5, 50, 5, 2.2, 2.5], ["wood", 7.5, 52, 1.3, 1.3, 1.3], ["stone", 6, 59, 6, 0.6, 1.1], ["stone", 6, 63.5, 6, 0.6, 2.4],
  ["stone", -7, 57, 1.2, 1.2, 4], ["stone", -7, 64, 1.2, 1.2, 4], ["metal", -1, 69, 2.4, 2.4, 1.6],
];

/** Its texture repeats every two units, whatever its size. */
function blockGeometry(width: number, height: number, depth: number): BoxGeometry {
  const geometry = new BoxGeometry(width, height, depth);
  const { position, normal, uv } = geometry.attributes;
  for (let at = 0; at < uv.count; at++) {
    const across = normal.getX(at) === 0 ? position.getX(at) + width / 2 : position.getZ(at) + depth / 2;
    const up = normal.getY(at) === 0 ? position.getY(at) + height / 2 : position.getZ(at) + depth / 2;
    uv.setXY(at, across / 2, up / 2);
  }
  return geometry;
}

/** The fort, as ordinary meshes. Each has its `material` in `userData`. */
export class Level {
  readonly root = new Group();
  readonly blocks: Mesh<BoxGeometry, MeshLambertMaterial>[] = [];
  readonly door: Mesh;
  /** What nobody can walk through, by the object that it stands for. */
  readonly obstacles = new Map<object, Box3>();
  private readonly nearest = new Vector3();

  constructor() {
    for (const block of BLOCKS) this.add(block);
    this.door = Object.assign(this.add(["wood", 0, DOOR_Z, 3, 0.1, DOOR_HEIGHT]), { name: "door" });
  }

  /** Slides the door into the wall. Gunnery notices that by itself. */
  openDoor(seconds: number): void {
    this.door.position.x = Math.min(2.9, this.door.position.x + 2.5 * seconds);
    this.door.updateMatrixWorld();
    this.obstacles.get(this.door)?.setFromObject(this.door);
  }

  /** Moves a walker out of whatever it has walked into. */
  keepOut(feet: Vector3, radius: number): void {
    for (const { min, max } of this.obstacles.values()) {
      if (max.y <= feet.y || min.y > feet.y + 2) continue;
      const nearest = this.nearest.set(clamp(feet.x, min.x, max.x), feet.y, clamp(feet.z, min.z, max.z));
      const gap = nearest.distanceTo(feet);
      if (gap > 0 && gap < radius)
        feet
          .sub(nearest)
          .multiplyScalar(radius / gap)
          .add(nearest);
    }
  }

  private add([material, x, z, width, depth, height, y = 0]: Block): Mesh {
    const mesh = new Mesh<BoxGeometry, MeshLambertMaterial>(blockGeometry(width, height, depth));
    Object.assign(mesh, { name: `${material}${this.blocks.length}`, userData: { material } });
    mesh.position.set(x, y + height / 2, z);
    this.root.add(mesh);
    this.blocks.push(mesh);
    const size = new Vector3(width, height, depth);
    this.obstacles.set(mesh, new Box3().setFromCenterAndSize(mesh.position, size));
    return mesh;
  }
}
