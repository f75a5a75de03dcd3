// What snapshots and replays are both wrapped in: a header, a manifest in JSON, a binary body and a checksum.

import { type Upgrade, upgrade } from "../scene/upgrades.ts";
import { isObject } from "../schema/names.ts";
import type { Check } from "../schema/shapes.ts";
import { checksum } from "./checksum.ts";

export interface Format {
  /** What messages call it. */
  readonly name: string;
  /** The eight letters that it starts with. */
  readonly mark: string;
  readonly version: number;
  readonly upgrades: readonly Upgrade[];
}

const MARK_LENGTH = 8;
const VERSION_AT = 8;
const TEXT_LENGTH_AT = 12;
const BODY_LENGTH_AT = 16;
const HEADER_LENGTH = 20;
const CHECKSUM_LENGTH = 4;

const padded = (length: number): number => Math.ceil(length / 16) * 16;

function checksumOf({ buffer, byteOffset, length }: Uint8Array): number {
  return checksum(new Int32Array(buffer, byteOffset, (length - CHECKSUM_LENGTH) / 4));
}

/** The checksums of the arrays that `seal` has made. */
const sealed = new WeakMap<object, number>();

/** Whether an array that `unseal` has taken is one that this program wrote, with what it wrote still in it. */
export function isAsSealed(given: Uint8Array | ArrayBuffer): boolean {
  if (!sealed.has(given)) return false;
  const { buffer, length } = given as Uint8Array;
  return sealed.get(given) === new DataView(buffer).getInt32(length - CHECKSUM_LENGTH, true);
}

/** `fill` writes the body, which starts on a multiple of 16 bytes. */
export function seal(
  format: Format,
  manifest: object,
  bodyLength: number,
  fill: (body: Uint8Array) => void,
): Uint8Array {
  const encoder = new TextEncoder();
  const text = encoder.encode(JSON.stringify(manifest));
  const bodyAt = padded(HEADER_LENGTH + text.length);
  const bytes = new Uint8Array(bodyAt + padded(bodyLength) + CHECKSUM_LENGTH);
  const view = new DataView(bytes.buffer);
  bytes.set(encoder.encode(format.mark));
  view.setUint32(VERSION_AT, format.version, true);
  view.setUint32(TEXT_LENGTH_AT, text.length, true);
  view.setUint32(BODY_LENGTH_AT, bodyLength, true);
  bytes.set(text, HEADER_LENGTH);
  fill(bytes.subarray(bodyAt, bodyAt + bodyLength));
  const sum = checksumOf(bytes);
  view.setInt32(bytes.length - CHECKSUM_LENGTH, sum, true);
  sealed.set(bytes, sum);
  return bytes;
}

export function corrupt({ name }: Format, cause: string): Error {
  return new Error(`This ${name} is corrupt: ${cause}.`);
}

/** The same bytes, where doubles can be read from them. */
export function alignedBytes({ name }: Format, given: Uint8Array | ArrayBuffer): Uint8Array {
  if (given instanceof ArrayBuffer) return new Uint8Array(given);
  if (!ArrayBuffer.isView(given)) throw new TypeError(`A ${name} must be a Uint8Array or an ArrayBuffer.`);
  const bytes = new Uint8Array(given.buffer, given.byteOffset, given.byteLength);
  return bytes.byteOffset % 8 === 0 ? bytes : bytes.slice();
}

function readManifest(format: Format, text: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(text));
  } catch {
    throw corrupt(format, "its manifest is not JSON");
  }
}

/** Throws unless the bytes are whole, unchanged and of this format. */
export function unseal(format: Format, given: Uint8Array | ArrayBuffer): { manifest: unknown; body: Uint8Array } {
  const { name, mark } = format;
  const bytes = alignedBytes(format, given);
  if (bytes.length === 0) throw new Error(`This ${name} is empty.`);
  if (!mark.startsWith(String.fromCharCode(...bytes.subarray(0, MARK_LENGTH)))) {
    throw new Error(`This is not a Gunnery ${name}.`);
  }
  if (bytes.length < HEADER_LENGTH) throw new Error(`This ${name} is cut short, within its header.`);

  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const version = view.getUint32(VERSION_AT, true);
  if (version < 1 || version > format.version) {
    throw new Error(
      `This ${name} has format version ${version}, but this Gunnery opens versions 1 to ${format.version}.`,
    );
  }
  const textEnd = HEADER_LENGTH + view.getUint32(TEXT_LENGTH_AT, true);
  const bodyLength = view.getUint32(BODY_LENGTH_AT, true);
  const length = padded(textEnd) + padded(bodyLength) + CHECKSUM_LENGTH;
  if (bytes.length < length) throw new Error(`This ${name} is cut short: it has ${bytes.length} of ${length} bytes.`);
  if (bytes.length > length) throw corrupt(format, `it has ${bytes.length} bytes, where it should end at ${length}`);
  if (view.getInt32(length - CHECKSUM_LENGTH, true) !== checksumOf(bytes)) {
    throw corrupt(format, "its checksum does not match");
  }
  const manifest = readManifest(format, bytes.subarray(HEADER_LENGTH, textEnd));
  upgrade(manifest, version, format.upgrades);
  return { manifest, body: bytes.subarray(padded(textEnd), padded(textEnd) + bodyLength) };
}

export function requireShape(format: Format, manifest: unknown, members: Record<string, Check>): void {
  const wrong = Object.keys(members).find((name) => !isObject(manifest) || !members[name](manifest[name]));
  if (wrong) throw corrupt(format, `its manifest has no sound "${wrong}"`);
}
