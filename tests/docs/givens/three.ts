// What the manual's examples take a three.js game to have already.
import { createWorld } from "gunnery";
import {
  Bone,
  BoxGeometry,
  Float32BufferAttribute,
  Mesh,
  PerspectiveCamera,
  Scene,
  Skeleton,
  SkinnedMesh,
  type WebGLRenderer,
} from "three";

export const scene = new Scene();
export const camera = new PerspectiveCamera();
export const level = new Mesh(new BoxGeometry(100, 1, 100)).translateY(-5);
export const enemy = new Mesh(new BoxGeometry()).translateZ(-20);

const skin = new BoxGeometry()
  .setAttribute("skinIndex", new Float32BufferAttribute(4 * 24, 4))
  .setAttribute("skinWeight", new Float32BufferAttribute(Array(4 * 24).fill(0.25), 4));
const hips = Object.assign(new Bone(), { name: "hips" });
export const knight = new SkinnedMesh(skin).add(hips);
knight.bind(new Skeleton([hips]));

/** Only a page can have one. */
export const renderer = undefined as unknown as WebGLRenderer;

export const world = createWorld({ Hero: { tags: ["player"], components: { Transform6DOF: {} } } });
export const [player] = world.getEntitiesByTag("player");
