import { expect, test } from "vitest";
import { checksum } from "../../src/state/checksum.ts";

// The answers are those of the xxHash library.
test.each([
  [16, 0x8845547d],
  [4096, 0x4e81883c],
])("the checksum of %i bytes is their XXH32", (length, expected) => {
  const bytes = Uint8Array.from({ length }, (_, at) => at * 7 + 3);
  expect(checksum(new Int32Array(bytes.buffer)) >>> 0).toBe(expected);
});
