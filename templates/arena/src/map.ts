export const TILE = 32;

/** # is a wall, P the player and d a drone. */
export const MAP = [
  "#########################",
  "#.......................#",
  "#.d.........d.........d.#",
  "#.......................#",
  "#......##.......##......#",
  "#......#.........#......#",
  "#.......................#",
  "#...........P........d..#",
  "#.......................#",
  "#......#.........#......#",
  "#......##.......##......#",
  "#.......................#",
  "#.d.........d.........d.#",
  "#.......................#",
  "#########################",
];

export const WIDTH = TILE * MAP[0].length;
export const HEIGHT = TILE * MAP.length;

/** The middle of each tile that has a letter. */
export function placesOf(letter: string): { x: number; y: number }[] {
  return MAP.flatMap((line, row) =>
    [...line].flatMap((tile, column) => (tile === letter ? [{ x: (column + 0.5) * TILE, y: (row + 0.5) * TILE }] : [])),
  );
}
