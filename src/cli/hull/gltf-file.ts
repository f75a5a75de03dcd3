// From a file to glTF's JSON and buffers. Textures are never read, so a model whose images are missing still fits.
import { readFile, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { BufferUtils, GLB_BUFFER, type GLTF, type JSONDocument } from "@gltf-transform/core";
import { causeOf } from "../files.ts";
import { figure } from "../terminal.ts";

type Bytes = Buffer<ArrayBuffer>;

const GLB_HEADER = 12;
const CHUNK_HEADER = 8;

const notGltf = (): Error => new Error("this is not a glTF model; export it as .glb or .gltf");

export const damaged = (cause?: unknown): Error =>
  new Error("the glTF model is damaged: a reference, size or type in it is wrong; export it again", { cause });

function requireLength(what: string, bytes: Uint8Array, length: number): void {
  if (bytes.length >= length) return;
  throw new Error(`${what} is cut short: it has ${figure(bytes.length)} bytes, and needs ${figure(length)}`);
}

async function readBytes(path: string): Promise<Bytes> {
  const status = await stat(path);
  if (!status.isFile()) throw new Error(status.isDirectory() ? "this is a folder, not a file" : "this is not a file");
  return readFile(path);
}

function chunksOf(glb: Bytes): Bytes[] {
  requireLength("the file", glb, GLB_HEADER + CHUNK_HEADER);
  if (glb.readUInt32LE(4) !== 2) throw new Error(`this is glTF ${glb.readUInt32LE(4)}; export it as glTF 2`);
  const length = glb.readUInt32LE(8);
  requireLength("the file", glb, length);
  const chunks: Bytes[] = [];
  for (let start = GLB_HEADER + CHUNK_HEADER; start <= length && chunks.length < 2; ) {
    const end = start + glb.readUInt32LE(start - CHUNK_HEADER);
    requireLength("the file", glb, end);
    chunks.push(glb.subarray(start, end));
    start = end + CHUNK_HEADER;
  }
  return chunks;
}

function parseJson(bytes: Bytes | undefined): GLTF.IGLTF {
  const text = new TextDecoder().decode(bytes);
  let json: GLTF.IGLTF | null;
  try {
    json = JSON.parse(text);
  } catch {
    const looksLikeGltf = /^\s*\{/.test(text) && /"(asset|accessors|nodes|scenes)"/.test(text);
    throw looksLikeGltf ? new Error("the glTF text is cut short or damaged") : notGltf();
  }
  const version = json?.asset?.version;
  if (!json || version === undefined) throw notGltf();
  if (!String(version).startsWith("2")) throw new Error(`this is glTF ${version}; export it as glTF 2`);
  return json;
}

async function readBuffer(uri: string, model: string): Promise<Uint8Array<ArrayBuffer>> {
  if (uri.startsWith("data:")) return BufferUtils.createBufferFromDataURI(uri);
  try {
    return await readBytes(resolve(dirname(model), decodeURIComponent(uri)));
  } catch (error) {
    throw new Error(`its buffer ${JSON.stringify(uri)} cannot be read: ${causeOf(error)}`);
  }
}

export async function readGltf(path: string): Promise<JSONDocument> {
  const bytes = await readBytes(path);
  if (bytes.length === 0) throw new Error("the file is empty, so it is not a glTF model");
  const [text, binary] = bytes.toString("latin1", 0, 4) === "glTF" ? chunksOf(bytes) : [bytes];
  const json = parseJson(text);
  const resources: JSONDocument["resources"] = {};
  const { buffers = [] } = json;
  if (!Array.isArray(buffers) || !buffers.every((buffer) => Number.isInteger(buffer?.byteLength))) throw damaged();
  for (const { uri, byteLength, extensions } of buffers) {
    // A compressed model names a buffer that stands for its unpacked data, and is not in any file.
    if (!uri && extensions) continue;
    const data = uri ? await readBuffer(uri, path) : (binary ?? Buffer.alloc(0));
    requireLength(uri && !uri.startsWith("data:") ? `its buffer ${JSON.stringify(uri)}` : "its data", data, byteLength);
    resources[uri ?? GLB_BUFFER] = data;
  }
  return { json, resources };
}
