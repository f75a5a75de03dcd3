// Only Phaser's types are imported, so one build serves 3 and 4, from a bundle or from a script tag.
import type Phaser from "phaser";
import type { World } from "../../api/world.ts";
import { requireKeys } from "../../schema/keys.ts";
import { advanceBy, createFlatView, type FlatHost, type FlatView, type FlatViewOptions } from "../flat/view.ts";
import { type Container, type Image, imagesIn, type PhaserLook } from "./images.ts";
import { penIn } from "./pen.ts";

export interface PhaserOptions extends FlatViewOptions<string | PhaserLook> {
  /** False leaves `world.advance` to the game. The view still draws after each update. */
  advance?: boolean;
}

export type PhaserView = FlatView<string | PhaserLook, Phaser.GameObjects.Container>;

/** Advances and draws a world after each update of a Phaser scene, on its clock, until the scene shuts down. */
export function attachPhaser(world: World, scene: Phaser.Scene, options: PhaserOptions = {}): PhaserView {
  if (!scene?.sys?.events) throw new TypeError("attachPhaser takes a world, and then a Scene. Call it in create().");
  requireKeys("attachPhaser", options, ["pools", "debug", "advance"]);
  const { advance = true } = options;
  const { events } = scene.sys;

  // Arcade Physics moves its sprites in this event too, and has listened since before create().
  function afterUpdate(_time: number, milliseconds: number): void {
    // A scene has updates while it loads.
    if (!scene.sys.isActive()) return;
    // A scene that lists its own plugins may have no clock.
    const { paused = false, timeScale = 1 } = scene.time ?? {};
    if (advance) advanceBy(world, paused ? 0 : (timeScale * milliseconds) / 1000);
    view.draw();
  }
  const dispose = (): void => view.dispose();

  const host: FlatHost<PhaserLook, Image, Container> = {
    createGroup: (pool, look) => imagesIn(scene, pool, look),
    createPen: () => penIn(scene),
    release: () => void events.off("postupdate", afterUpdate).off("shutdown", dispose).off("destroy", dispose),
  };
  const view = createFlatView(world, host, options);
  // A scene that is removed is destroyed with no shutdown.
  events.on("postupdate", afterUpdate).on("shutdown", dispose).on("destroy", dispose);
  return view;
}
