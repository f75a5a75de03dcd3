import { type Camera, Lens } from "../stage/camera.ts";
import { chosenRenderer } from "../stage/renderers.ts";
import type { Picture, Stage } from "../stage/stage.ts";
import { element, messageOf } from "./dom.ts";
import { Overlay } from "./overlay.ts";

/** Beyond this, more pixels cost frames and show nothing new. */
const MAX_PIXEL_RATIO = 2;

const NO_WEBGL =
  "This page draws with WebGL 2, which your browser did not start. Turn on graphics acceleration in its settings " +
  'and restart it, or try another browser. Gunnery itself needs no WebGL: "gunnery run" plays a scene in a terminal.';

/** The 3D picture and the flat overlay above it, filling their container. */
export class Viewport<Scenery extends Picture = Stage> {
  readonly stage: Scenery;
  /** The top layer, which hears the mouse and fingers. */
  readonly surface = element("canvas", { className: "layer" });
  private readonly picture: HTMLCanvasElement;

  static async open(container: HTMLElement): Promise<Viewport> {
    return Viewport.openWith(container, (await chosenRenderer().load()).createStage);
  }

  static async openWith<Scenery extends Picture>(
    container: HTMLElement,
    createStage: (canvas: HTMLCanvasElement) => Scenery | Promise<Scenery>,
  ): Promise<Viewport<Scenery>> {
    const picture = element("canvas", { className: "layer" });
    try {
      const viewport = new Viewport(picture, await createStage(picture));
      container.prepend(picture, viewport.surface);
      return viewport;
    } catch (cause) {
      throw new Error(`${NO_WEBGL}\n\nThe renderer said: ${messageOf(cause)}`, { cause });
    }
  }

  private constructor(picture: HTMLCanvasElement, stage: Scenery) {
    this.picture = picture;
    this.stage = stage;
  }

  get aspect(): number {
    return this.lensSize.width / this.lensSize.height;
  }

  lens(camera: Camera): Lens {
    return new Lens(camera, this.lensSize.width, this.lensSize.height);
  }

  /** Draws the stage, and gives a blank overlay that matches it. */
  render(camera: Camera): Overlay {
    const lens = this.lens(camera);
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const size = { width: Math.round(lens.width * ratio), height: Math.round(lens.height * ratio) };
    for (const canvas of [this.picture, this.surface]) {
      if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    }
    this.stage.render(camera);
    const context = this.surface.getContext("2d") as CanvasRenderingContext2D;
    context.reset();
    context.scale(ratio, ratio);
    return new Overlay(context, lens);
  }

  private get lensSize(): { width: number; height: number } {
    return { width: this.surface.clientWidth || 1, height: this.surface.clientHeight || 1 };
  }
}
