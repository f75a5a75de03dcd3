import {
  type Container,
  type Particle,
  type ParticleContainer,
  type Texture,
  type Ticker,
  UPDATE_PRIORITY,
} from "pixi.js";
import type { World } from "../../api/world.ts";
import { requireKeys } from "../../schema/keys.ts";
import { addPixiSpace } from "../flat/objects.ts";
import { advanceBy, createFlatView, type FlatHost, type FlatView, type FlatViewOptions } from "../flat/view.ts";
import { type PixiLook, particlesIn } from "./particles.ts";
import { penIn } from "./pen.ts";

export interface PixiOptions extends FlatViewOptions<Texture | PixiLook> {
  /** Advances and draws the world at each tick. Without one, call `world.advance` and `view.draw` yourself. */
  ticker?: Ticker;
}

export type PixiView = FlatView<Texture | PixiLook, ParticleContainer>;

/** After the game's own listeners have moved its things, and before an Application renders. */
const PRIORITY = UPDATE_PRIORITY.LOW + 1;

/** Draws a world in a PixiJS container, whose coordinates are then the world's. The view ends with the container. */
export function attachPixi(world: World, container: Container, options: PixiOptions = {}): PixiView {
  if (typeof container?.addChild !== "function" || container.destroyed) {
    throw new TypeError("attachPixi takes a world, and then a Container such as app.stage.");
  }
  requireKeys("attachPixi", options, ["pools", "debug", "ticker"]);
  const { ticker } = options;
  if ("ticker" in options && typeof ticker?.add !== "function") {
    throw new TypeError("attachPixi.ticker: must be a Ticker. An Application has one once app.init() has resolved.");
  }

  function tick({ deltaMS }: Ticker): void {
    advanceBy(world, deltaMS / 1000);
    view.draw();
  }
  const dispose = (): void => view.dispose();
  let removeSpace: (() => void) | undefined;

  const host: FlatHost<PixiLook, Particle, ParticleContainer> = {
    createGroup: (pool, look) => particlesIn(container, pool, look),
    createPen: () => penIn(container),
    release() {
      // An Application destroys its ticker before its stage, and a destroyed ticker throws on `remove`.
      if (ticker?.count) ticker.remove(tick);
      container.off("destroyed", dispose);
      removeSpace?.();
    },
  };
  const view = createFlatView(world, host, options);
  removeSpace = addPixiSpace(container);
  container.on("destroyed", dispose);
  ticker?.add(tick, undefined, PRIORITY);
  return view;
}
