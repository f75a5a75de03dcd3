import type { World } from "../api/world.ts";
import { RenderableComponent } from "../looks/renderable.ts";
import type { Point } from "../math/vector.ts";
import type { Backend } from "./backend.ts";
import { Canvas } from "./drawing/canvas.ts";
import { Library } from "./models/library.ts";
import { boundsOf } from "./world/bounds.ts";
import { Stage } from "./world/stage.ts";

export interface ViewOptions<Model = unknown> {
  /** Whether the debug overlay starts on. */
  debug?: boolean;
  /** False leaves out muzzle flashes, sparks, explosions, smoke and engine flames. */
  effects?: boolean;
  /** False leaves out whatever has no Renderable or MeshPrimitive. */
  placeholders?: boolean;
  /** Gives the model that a `Renderable.model` names. By default the name is the URL of a glTF file. */
  loadModel?(name: string): Model | Promise<Model>;
  /** Hears of what cannot be drawn, such as a model that failed to load. By default it is `console.error`. */
  onError?(error: Error): void;
}

/** A world, drawn in a host's scene. */
export interface WorldView {
  /** Shows hitboxes with their HP, the paths of rounds and the normals of hits. */
  debug: boolean;
  /** Brings the scene up to date, `alpha` of the way through the last step. By default that is `world.alpha`. */
  draw(alpha?: number): void;
  /** A sphere, in the scene's coordinates, around all that is drawn but rounds, debris and effects. */
  bounds(): { center: Point; radius: number };
  /** A point or direction of the world, in the scene's coordinates. */
  toScene<Out extends Point = Point>(point: Readonly<Point>, out?: Out): Out;
  /** A point or direction of the scene, in the world's coordinates. */
  toWorld<Out extends Point = Point>(point: Readonly<Point>, out?: Out): Out;
  /** Resolves once each model that the world names has loaded or failed. */
  ready(): Promise<void>;
  /** Removes all that the view added to the scene and to the world. Drawing then does nothing. */
  dispose(): void;
}

export function createView<Model>(world: World, backend: Backend<Model>, options: ViewOptions<Model>): WorldView {
  const { loadModel = backend.loadModel, onError = console.error } = options;
  const canvas = new Canvas(backend);
  const library = new Library(backend, canvas, { loadModel, onError });
  const stage = new Stage(world, canvas, library, options);
  let isDisposed = false;
  stage.showOverlay(options.debug ?? false);

  // A reflection is its own inverse, so this maps both ways.
  function reflect<Out extends Point>({ x, y, z }: Readonly<Point>, out = { x, y, z } as Out): Out {
    out.x = backend.mirrorsX ? 0 - x : x;
    out.y = y;
    out.z = z;
    return out;
  }

  return {
    get debug() {
      return stage.overlay !== undefined;
    },
    set debug(isOn) {
      stage.showOverlay(isOn && !isDisposed);
    },
    draw(alpha = world.alpha) {
      if (!(alpha >= 0 && alpha <= 1)) throw new RangeError(`alpha must be from 0 to 1, not ${alpha}.`);
      if (!isDisposed) stage.draw(alpha);
    },
    bounds() {
      const { center, radius } = boundsOf(world.simulation, stage.wardrobe);
      return { center: reflect(center), radius };
    },
    toScene: reflect,
    toWorld: reflect,
    ready() {
      const entities = [...world.query([RenderableComponent]), ...world.pools.map(({ blueprint }) => blueprint)];
      for (const entity of entities) library.model(entity.get(RenderableComponent)?.model ?? "");
      return library.ready();
    },
    dispose() {
      if (isDisposed) return;
      isDisposed = true;
      for (const owned of [stage, library, canvas, backend]) owned.dispose();
    },
  };
}
