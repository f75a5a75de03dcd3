// Finds and reads a model's bones. Like objects.ts, it knows the libraries only by the shape of their objects.
import { type HostObject, type MatrixReader, readerOf } from "./objects.ts";

/** What three.js and Babylon.js put on the nodes of a model, as far as it is read here. */
interface ModelNode {
  readonly name?: string;
  readonly parent?: ModelNode | null;
  readonly skeleton?: { readonly bones: readonly ModelNode[] } | null;
  readonly userData?: { readonly name?: string };
  traverse?(visit: (node: ModelNode) => void): void;
  getDescendants?(): ModelNode[];
}

interface ThreeNode {
  readonly parent: ThreeNode | null;
  readonly matrixWorld: { readonly elements: ArrayLike<number> };
  updateWorldMatrix(parents: boolean, children: boolean, force?: boolean): void;
}

const isThree = (object: object): object is ThreeNode => "updateWorldMatrix" in object;
const lineageOf = (node: ThreeNode | null): ThreeNode[] => (node ? [...lineageOf(node.parent), node] : []);

function nodesOf(model: ModelNode): ModelNode[] {
  const nodes = model.getDescendants ? [model, ...model.getDescendants()] : [];
  model.traverse?.((node) => nodes.push(node));
  return nodes;
}

/** The bones of a followed object, and any other objects that carry its parts. */
export class Skeleton {
  readonly hasSkin: boolean;
  private readonly byName = new Map<string, HostObject>();
  /** A Babylon bone with no node of its own lies in the axes of the mesh that wears it. */
  private readonly wearers = new Map<object, HostObject>();
  /** Each three.js node between the model and a bone in use, once, parents first. */
  private readonly stale: ThreeNode[] = [];

  constructor(private readonly model: HostObject) {
    const nodes = nodesOf(model as ModelNode);
    for (const mesh of nodes) {
      for (const bone of mesh.skeleton?.bones ?? []) {
        if (!this.wearers.has(bone)) this.wearers.set(bone, mesh as HostObject);
      }
    }
    this.hasSkin = this.wearers.size > 0;
    // Bones come first, since a mesh may have its bone's name. three.js keeps a file's own spelling in userData.
    for (const node of [...this.wearers.keys(), ...nodes] as ModelNode[]) {
      for (const name of [node.userData?.name, node.name]) {
        if (name && !this.byName.has(name)) this.byName.set(name, node as HostObject);
      }
    }
  }

  names(): Iterable<string> {
    return this.byName.keys();
  }

  find(name: string): HostObject | undefined {
    return this.byName.get(name);
  }

  /** What it gives is right once the model has been read and `update` called. */
  readerOf(bone: HostObject): MatrixReader {
    const read = readerOf(bone, readerOf(this.wearers.get(bone) ?? this.model));
    if (!isThree(bone)) return read;
    const done = [...(isThree(this.model) ? lineageOf(this.model) : []), ...this.stale];
    this.stale.push(...lineageOf(bone).filter((node) => !done.includes(node)));
    read();
    return () => bone.matrixWorld.elements;
  }

  /** Asking each bone for its place would work out every bone above it again. */
  update(): void {
    const { stale } = this;
    for (let at = 0; at < stale.length; at++) stale[at].updateWorldMatrix(false, false, true);
  }
}
