// Where things are. The caller sets each of these to the address of the array that has its name.
// biome-ignore-all lint/style/useConst: the caller writes them

export let flags: usize = 0;
export let x: usize = 0;
export let y: usize = 0;
export let z: usize = 0;
export let qx: usize = 0;
export let qy: usize = 0;
export let qz: usize = 0;
export let qw: usize = 0;
export let vx: usize = 0;
export let vy: usize = 0;
export let vz: usize = 0;
export let wx: usize = 0;
export let wy: usize = 0;
export let wz: usize = 0;
export let fromX: usize = 0;
export let fromY: usize = 0;
export let fromZ: usize = 0;
export let remaining: usize = 0;
export let radius: usize = 0;
export let damage: usize = 0;
export let latency: usize = 0;
export let since: usize = 0;
export let life: usize = 0;
export let ownerLife: usize = 0;

export let settings: usize = 0;
/** A plane of LONGEST_RUN numbers for each axis. */
export let pushes: usize = 0;
export let curves: usize = 0;
export let wells: usize = 0;
export let listed: usize = 0;
export let scratch: usize = 0;
export let legs: usize = 0;
export let indexes: usize = 0;
export let reaches: usize = 0;
export let areEndless: usize = 0;
export let footprints: usize = 0;
export let rooms: usize = 0;
export let scales: usize = 0;
export let bits: usize = 0;
export let buckets: usize = 0;
export let entries: usize = 0;
export let outlines: usize = 0;
export let boxes: usize = 0;
export let gunRows: usize = 0;
export let shotTimes: usize = 0;
export let shotGuns: usize = 0;
export let shotSlots: usize = 0;

export let levels: i32 = 0;
export let shift: i32 = 0;

export function setGrid(levelCount: i32, bitShift: i32): void {
  levels = levelCount;
  shift = bitShift;
}
