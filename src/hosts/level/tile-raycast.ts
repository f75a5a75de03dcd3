import { requireKeys } from "../../schema/keys.ts";
import { quote } from "../../schema/problems.ts";
import type { LevelRaycast } from "../../space/level.ts";
import { TileSweep } from "./tile-sweep.ts";

export interface TileMap {
  /** How many there are along +X. */
  columns: number;
  /** How many there are along +Z, which is a flat host's +Y. */
  rows: number;
  /** The side of a tile, or its `[width, height]`. */
  tileSize: number | readonly number[];
  /** Asked at every cast, and only about tiles of the map. */
  isSolid(column: number, row: number): boolean;
  /** What a solid tile is made of. Events and ray hits report it. */
  material?(column: number, row: number): string | undefined;
  /** The outer corner of the first tile: `[0, 0]` unless given. */
  origin?: readonly number[];
}

const isPair = (value: unknown): value is [number, number] =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);

function refuse(name: keyof TileMap, wanted: string, value: unknown): never {
  throw new TypeError(`tileRaycast.${name}: must be ${wanted}, not ${quote(value)}`);
}

/** The `raycast` option for a level of endlessly tall tiles. A tile's id is "column,row". */
export function tileRaycast(map: TileMap): LevelRaycast {
  requireKeys("tileRaycast", map, ["columns", "rows", "tileSize", "isSolid", "material", "origin"]);
  const { tileSize, origin = [0, 0] } = map;
  const sides = typeof tileSize === "number" ? [tileSize, tileSize] : tileSize;
  if (!isPair(sides) || Math.min(...sides) <= 0) refuse("tileSize", "a number above 0, or two", tileSize);
  if (!isPair(origin)) refuse("origin", "two numbers", origin);
  if (typeof map.isSolid !== "function") refuse("isSolid", "a function", map.isSolid);

  if (map.material !== undefined && typeof map.material !== "function") refuse("material", "a function", map.material);

  const sweep = new TileSweep((column, row) => map.isSolid(column, row), undefined, map.material?.bind(map));
  for (const [axis, name] of (["columns", "rows"] as const).entries()) {
    const count = map[name];
    if (!Number.isSafeInteger(count) || count < 0) refuse(name, "a whole number, 0 or more", count);
    Object.assign(sweep[name], { count, size: sides[axis], origin: origin[axis] });
  }
  return (from, to, radius) => sweep.cast(from, to, radius);
}
