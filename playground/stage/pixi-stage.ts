import type { World } from "gunnery";
import { attachPixi, type PixiView } from "gunnery/pixi";
import { Container, WebGLRenderer } from "pixi.js";
import { ORIGIN, vector } from "../shell/vector.ts";
import { type Camera, Lens } from "./camera.ts";
import { BACKGROUND, type Picture } from "./stage.ts";

/** Looks straight down on `x, z`, with +Z toward the bottom, and shows so many square units in a view of any shape. */
export function flatCamera(x: number, z: number, area: number, aspect: number): Camera {
  const height = Math.sqrt(area / aspect);
  const place = { position: vector(x, height / 2, z), target: vector(x, 0, z), up: vector(0, 0, -1) };
  return { ...place, fov: 90, near: 1, far: height };
}

/** A flat picture in PixiJS, for a `flatCamera`. */
export class PixiStage implements Picture {
  /** In the world's coordinates, and sorted by `zIndex`. Each world gets a new one. */
  field = new Container();
  view: PixiView | undefined;
  private readonly renderer: WebGLRenderer;
  private readonly root = new Container();

  static async open(canvas: HTMLCanvasElement): Promise<PixiStage> {
    const renderer = new WebGLRenderer();
    await renderer.init({ canvas, background: BACKGROUND });
    return new PixiStage(renderer);
  }

  private constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
  }

  show(world: World): PixiView {
    this.field.destroy({ children: true });
    this.field = this.root.addChild(new Container({ sortableChildren: true }));
    this.view = attachPixi(world, this.field);
    return this.view;
  }

  render(camera: Camera): void {
    const { renderer, field } = this;
    const { width, height } = renderer.canvas;
    if (renderer.width !== width || renderer.height !== height) renderer.resize(width, height);
    const { x, y, scale } = new Lens(camera, width, height).project(ORIGIN);
    field.position.set(x, y);
    field.scale.set(scale);
    this.view?.draw();
    renderer.render(this.root);
  }
}
