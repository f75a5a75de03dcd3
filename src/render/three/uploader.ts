import type { BufferAttribute, InterleavedBuffer } from "three";

/** Marks the first floats of a buffer for upload. `addUpdateRange` would make an object each frame. */
export function uploader(buffer: BufferAttribute | InterleavedBuffer): (floats: number) => void {
  const range = { start: 0, count: 0 };
  return (floats) => {
    if (floats === 0) return;
    range.count = floats;
    buffer.updateRanges[0] = range;
    buffer.needsUpdate = true;
  };
}
