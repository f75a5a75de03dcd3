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

/** It stands ten units before the camera and faces it, with its head in the middle of the picture. */
const body = new BoxGeometry(0.5, 1.8, 0.3, 1, 6).translate(0, 0.9, 0);
const heights = Array.from({ length: body.attributes.position.count }, (_, at) => body.attributes.position.getY(at));
body.setAttribute(
  "skinIndex",
  new Float32BufferAttribute(
    heights.flatMap((y) => [y > 1.4 ? 1 : 0, 0, 0, 0]),
    4,
  ),
);
body.setAttribute(
  "skinWeight",
  new Float32BufferAttribute(
    heights.flatMap(() => [1, 0, 0, 0]),
    4,
  ),
);
const bones = ["spine", "head"].map((name) => Object.assign(new Bone(), { name }));
export const character = new SkinnedMesh(body).add(bones[0].add(bones[1]));
character.bind(new Skeleton(bones));
character.position.set(0, -1.7, -10);

/** Only a page can have one. */
export const renderer = undefined as unknown as WebGLRenderer;

export const world = createWorld({ Hero: { tags: ["player"], components: { Transform6DOF: {} } } });
export const [player] = world.getEntitiesByTag("player");
