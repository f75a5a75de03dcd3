// From a user's model to rigid meshes that can be instanced.
import {
  Box3,
  type BufferAttribute,
  type BufferGeometry,
  Float32BufferAttribute,
  type InstancedMesh,
  type Material,
  Matrix4,
  type Mesh,
  type Object3D,
  type SkinnedMesh,
  Vector3,
} from "three";
import type { Instances, Layer, ModelMesh } from "../backend.ts";
import { isCoarseLevel, isSurface, nameOf, posedVertices, updatePose } from "./meshes.ts";

type CopiesLayer = (geometry: BufferGeometry, material: Material | Material[], instances: Instances) => Layer;

/** The glTF loader does not know KHR_node_visibility, and only passes it on. */
const isHidden = ({ visible, userData }: Object3D): boolean =>
  !visible || userData.gltfExtensions?.KHR_node_visibility?.visible === false;

/** A skin is affine, so it turns a direction as it does the way from the origin to that point. */
function skinnedDirections(mesh: SkinnedMesh, name: "normal" | "tangent"): BufferAttribute {
  const given = mesh.geometry.attributes[name];
  const posed = new Float32BufferAttribute(given.count * given.itemSize, given.itemSize);
  const [tip, tail] = [new Vector3(), new Vector3()];
  for (let at = 0; at < given.count; at++) {
    mesh.applyBoneTransform(at, tip.fromBufferAttribute(given, at));
    tip.sub(mesh.applyBoneTransform(at, tail.set(0, 0, 0))).normalize();
    posed.setXYZ(at, tip.x, tip.y, tip.z);
    if (name === "tangent") posed.setW(at, given.getW(at));
  }
  return posed;
}

/** A copy of a mesh's geometry, frozen in its present pose. */
function rigidGeometry(mesh: Mesh): BufferGeometry {
  const rigid = mesh.geometry.clone().deleteAttribute("skinIndex").deleteAttribute("skinWeight");
  rigid.morphAttributes = {};
  rigid.setAttribute("position", new Float32BufferAttribute(posedVertices(mesh), 3));
  for (const name of ["normal", "tangent"] as const) {
    if ("isSkinnedMesh" in mesh && rigid.hasAttribute(name))
      rigid.setAttribute(name, skinnedDirections(mesh as SkinnedMesh, name));
  }
  return rigid;
}

function placesOf(mesh: Mesh, place: Matrix4): number[][] {
  const instanced = mesh as InstancedMesh;
  if (!instanced.isInstancedMesh) return [place.elements];
  return Array.from(
    { length: instanced.count },
    (_, at) => new Matrix4().fromArray(instanced.instanceMatrix.array, 16 * at).premultiply(place).elements,
  );
}

/** What a model shows. It may itself be hidden, as a template is. */
export function modelMeshes(model: Object3D, copiesLayer: CopiesLayer): ModelMesh[] {
  function describe(mesh: Mesh, place: Matrix4, names: string[]): ModelMesh {
    const geometry = rigidGeometry(mesh);
    const { min, max } = new Box3().setFromBufferAttribute(geometry.attributes.position as BufferAttribute);
    return {
      names,
      matrices: placesOf(mesh, place),
      extent: { low: min.toArray(), high: max.toArray() },
      createLayer: (instances) => copiesLayer(geometry, mesh.material, instances),
    };
  }

  function meshesUnder(node: Object3D, outer: Matrix4, outerNames: string[]): ModelMesh[] {
    const place = outer.clone().multiply(node.matrix);
    const names = [nameOf(node), ...outerNames];
    const shown = node.children.filter((child) => !isHidden(child) && !isCoarseLevel(child));
    const meshes = shown.flatMap((child) => meshesUnder(child, place, names));
    return isSurface(node) ? [describe(node, place, names), ...meshes] : meshes;
  }

  updatePose(model);
  return meshesUnder(model, new Matrix4(), []);
}
