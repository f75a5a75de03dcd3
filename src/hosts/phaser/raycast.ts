import type Phaser from "phaser";
import { requireKeys } from "../../schema/keys.ts";
import type { LevelRaycast } from "../../space/level.ts";
import type { LevelOptions } from "../level/mesh-raycast.ts";
import { TileSweep } from "../level/tile-sweep.ts";

/** What Phaser 4's two kinds of layer share with Phaser 3's one. */
interface TileLayer {
  readonly x: number;
  readonly y: number;
  readonly scaleX: number;
  readonly scaleY: number;
  /** Gone once the layer is destroyed. */
  readonly layer: Phaser.Tilemaps.LayerData;
}

const ORTHOGONAL = 0;

/**
 * The `raycast` option for a tilemap layer: its colliding tiles, as they and the layer stand at each cast. An
 * `obstacleId` is "column,row", unless `id` names it.
 */
export function phaserRaycast(tiles: TileLayer, options: LevelOptions<Phaser.Tilemaps.Tile> = {}): LevelRaycast {
  if (!Array.isArray(tiles?.layer?.data)) throw new TypeError("phaserRaycast takes a layer, as createLayer gives.");
  if (tiles.layer.orientation !== ORTHOGONAL) throw new TypeError("phaserRaycast takes only an orthogonal map.");
  requireKeys("phaserRaycast", options, ["filter", "id", "material"]);
  const { filter, id, material } = options;

  // An empty tile may be null, or may have been marked as colliding by an exclusion, which Arcade Physics ignores too.
  function isSolid(column: number, row: number): boolean {
    const tile = tiles.layer.data[row][column];
    return Boolean(tile?.collides && tile.index !== -1 && (!filter || filter(tile)));
  }
  const sweep = new TileSweep(
    isSolid,
    id && ((column, row) => id(tiles.layer.data[row][column])),
    material && ((column, row) => material(tiles.layer.data[row][column])),
  );
  const { columns, rows } = sweep;

  return (from, to, radius) => {
    const { layer, scaleX, scaleY } = tiles;
    if (!layer || scaleX === 0 || scaleY === 0) return null;
    if (scaleX < 0 || scaleY < 0) throw new RangeError("phaserRaycast cannot follow a layer with a negative scale.");
    columns.count = layer.width;
    columns.size = layer.baseTileWidth * scaleX;
    columns.origin = tiles.x;
    rows.count = layer.height;
    rows.size = layer.baseTileHeight * scaleY;
    rows.origin = tiles.y;
    return sweep.cast(from, to, radius);
  };
}
