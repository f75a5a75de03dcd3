// What the manual's examples take a three.js game to have already.
import { createWorld } from "gunnery";
import { BoxGeometry, Mesh, PerspectiveCamera, Scene, type WebGLRenderer } from "three";

export const scene = new Scene();
export const camera = new PerspectiveCamera();
export const level = new Mesh(new BoxGeometry(100, 1, 100)).translateY(-5);
export const enemy = new Mesh(new BoxGeometry()).translateZ(-20);
/** Only a page can have one. */
export const renderer = undefined as unknown as WebGLRenderer;

export const world = createWorld({ Hero: { tags: ["player"], components: { Transform6DOF: {} } } });
export const [player] = world.getEntitiesByTag("player");
