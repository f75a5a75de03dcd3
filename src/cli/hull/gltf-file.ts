// From a file to a glTF document. gltf-transform and the decoders do the reading; this puts their faults into words.
import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { type Document, type GLTF, type JSONDocument, Logger, NodeIO } from "@gltf-transform/core";
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
} from "@gltf-transform/extensions";
import draco from "draco3dgltf";
import { MeshoptDecoder } from "meshoptimizer";
import { causeOf } from "../files.ts";
import { figure } from "../terminal.ts";

const SHAPE_EXTENSIONS = [EXTMeshGPUInstancing, EXTMeshoptCompression, KHRDracoMeshCompression, KHRMeshQuantization];
const SHAPE_NAMES: string[] = SHAPE_EXTENSIONS.map(({ EXTENSION_NAME }) => EXTENSION_NAME);

/** A fault that is already in words. */
class Refusal extends Error {}

const notGltf = (): Error => new Refusal("this is not a glTF model; export it as .glb or .gltf");

export const damaged = (cause?: unknown): Error =>
  cause instanceof Refusal
    ? cause
    : new Error("the glTF model is damaged: a reference, size or type in it is wrong; export it again", { cause });

function requireLength(what: string, bytes: Uint8Array, length: number): void {
  if (bytes.length >= length) return;
  throw new Refusal(`${what} is cut short: it has ${figure(bytes.length)} bytes, and needs ${figure(length)}`);
}

async function readBytes(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const status = await stat(path);
  if (!status.isFile()) throw new Error(status.isDirectory() ? "this is a folder, not a file" : "this is not a file");
  // A copy, since the library's views could run on past the end of a Buffer into Node's shared pool.
  return new Uint8Array(await readFile(path));
}

class ModelIO extends NodeIO {
  constructor(
    private readonly path: string,
    private readonly bytes: Uint8Array<ArrayBuffer>,
  ) {
    super();
    this.setLogger(new Logger(Logger.Verbosity.SILENT)).setStrictResources(false).registerExtensions(SHAPE_EXTENSIONS);
  }

  protected override readURI(uri: string, type: "view"): Promise<Uint8Array<ArrayBuffer>>;
  protected override readURI(uri: string, type: "text"): Promise<string>;
  protected override async readURI(uri: string): Promise<Uint8Array | string> {
    if (uri === this.path) return this.bytes;
    return readBytes(uri).catch((error) => {
      throw new Refusal(`its buffer ${JSON.stringify(basename(uri))} cannot be read: ${causeOf(error)}`);
    });
  }
}

/** Why the library found no JSON in a file. */
function whyUnreadable(bytes: Uint8Array): Error {
  const text = new TextDecoder().decode(bytes);
  if (text === "") return new Refusal("the file is empty, so it is not a glTF model");
  if (text.startsWith("glTF\u0001")) return new Refusal("this is glTF 1; export it as glTF 2");
  const isGltf = text.startsWith("glTF") || (/^\s*\{/.test(text) && /"(asset|accessors|nodes|scenes)"/.test(text));
  return isGltf ? new Refusal("the glTF model is cut short or damaged") : notGltf();
}

function check({ json, resources }: JSONDocument): void {
  const { asset, accessors = [], bufferViews = [], buffers = [] } = json;
  if (asset?.version === undefined) throw notGltf();
  if (!String(asset.version).startsWith("2")) throw new Refusal(`this is glTF ${asset.version}; export it as glTF 2`);
  for (const { uri, byteLength } of buffers) {
    if (uri)
      requireLength(
        uri.startsWith("__") ? "its data" : `its buffer ${JSON.stringify(uri)}`,
        resources[uri],
        byteLength,
      );
  }
  // The library trusts these, and would read other data or allocate without end.
  const isOutside = ({ buffer, byteOffset = 0, byteLength }: GLTF.IBufferView): boolean =>
    !(byteOffset + byteLength <= buffers[buffer].byteLength);
  const isTooLong = ({ bufferView, count }: GLTF.IAccessor): boolean =>
    bufferView !== undefined && !(count <= bufferViews[bufferView].byteLength);
  if (bufferViews.some(isOutside) || accessors.some(isTooLong)) throw new RangeError("data runs past its buffer");
}

/** Leaves out all that has no bearing on shape, so that no texture, and no extension for materials, is missed. */
function shapeOnly(json: GLTF.IGLTF): GLTF.IGLTF {
  // The Khronos edition of meshopt is laid out as the first is, and has the same decoder.
  const renamed: GLTF.IGLTF = JSON.parse(JSON.stringify(json).replaceAll('"KHR_meshopt_', '"EXT_meshopt_'));
  const { asset, scene, scenes, nodes, meshes, skins, accessors, bufferViews, buffers, extensionsUsed } = renamed;
  return {
    ...{ asset: { ...asset, version: "2.0" }, scene, scenes, skins, accessors, bufferViews, buffers, extensionsUsed },
    extensionsRequired: renamed.extensionsRequired?.filter((name) => SHAPE_NAMES.includes(name)),
    nodes: nodes?.map(({ camera: _, ...node }) => node),
    meshes: meshes?.map((mesh) => ({ ...mesh, primitives: mesh.primitives.map(({ material: _, ...rest }) => rest) })),
  };
}

export async function readGltf(path: string): Promise<Document> {
  const bytes = await readBytes(path);
  const io = new ModelIO(path, bytes);
  await Promise.all([io.init(), MeshoptDecoder.ready]);
  io.registerDependencies({ "draco3d.decoder": await draco.createDecoderModule(), "meshopt.decoder": MeshoptDecoder });
  const file = await io.readAsJSON(path).catch((error) => {
    throw error instanceof Refusal ? error : whyUnreadable(bytes);
  });
  try {
    check(file);
    return await io.readJSON({ ...file, json: shapeOnly(file.json) });
  } catch (error) {
    throw damaged(error);
  }
}
