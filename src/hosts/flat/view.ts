import type { Entity, WorldEvents } from "../../api/types.ts";
import type { World } from "../../api/world.ts";
import { isObject, suggest } from "../../schema/names.ts";
import { quote } from "../../schema/problems.ts";
import { Batch, type SpriteGroup } from "./batch.ts";
import { Bindings } from "./bindings.ts";
import { Hitboxes, type Pen } from "./hitboxes.ts";
import type { Look, TurnOptions } from "./look.ts";
import { type FlatPose, type Flattened, toScene } from "./plane.ts";

export interface FlatViewOptions<PoolLook> {
  /** What to draw for each pool, by its name. Later ones are drawn over earlier. */
  pools?: Readonly<Record<string, PoolLook>>;
  /** Whether the hitbox overlay starts on. */
  debug?: boolean;
}

/** A world, drawn in a flat host's scene. */
export interface FlatView<PoolLook, Container> {
  /** Shows hulls, walls, hazards and rounds as the world has them. */
  debug: boolean;
  /** Draws one more pool, or gives a pool another look. Returns the host's container of its sprites. */
  addPool(name: string, look: PoolLook): Container;
  /**
   * Keeps a sprite of the game's own on an entity that the world moves. That ends when the returned function is called,
   * the entity leaves play or the sprite is destroyed.
   */
  bind(entity: Entity, sprite: FlatPose, options?: TurnOptions): () => void;
  /** As `world.on`, with payloads in the scene's x and y. It stops with the view. */
  on<Name extends keyof WorldEvents>(
    name: Name,
    listener: (payload: Flattened<WorldEvents[Name]>, name: Name) => void,
  ): () => void;
  on<Payload = unknown>(name: string, listener: (payload: Payload, name: string) => void): () => void;
  /** Brings the sprites up to date, `alpha` of the way through the last step. By default that is `world.alpha`. */
  draw(alpha?: number): void;
  /** Removes all that the view added to the host and to the world. Drawing then does nothing. */
  dispose(): void;
}

/** All that a flat host must do. It knows nothing of worlds. */
export interface FlatHost<HostLook, Sprite, Container> {
  /** Throws if the texture is not one of the host's. */
  createGroup(pool: string, look: HostLook): SpriteGroup<Sprite, Container>;
  createPen(): Pen;
  /** Undoes whatever ties the view to the host's loop and life. */
  release(): void;
}

/** Plays a host's frame. One in which the host's clock stands still counts as paused. */
export function advanceBy(world: World, seconds: number): void {
  const holds = seconds === 0 && !world.paused;
  if (holds) world.paused = true;
  try {
    world.advance(seconds);
  } finally {
    if (holds) world.paused = false;
  }
}

export function createFlatView<HostLook extends Look<unknown, Sprite>, Sprite extends FlatPose, Container>(
  world: World,
  host: FlatHost<HostLook, Sprite, Container>,
  { pools = {}, debug = false }: FlatViewOptions<HostLook | HostLook["texture"]>,
): FlatView<HostLook | HostLook["texture"], Container> {
  if (typeof world?.readPoses !== "function") throw new TypeError("Expected a world, and then where to draw it.");
  const batches = new Map<string, Batch<Sprite, Container>>();
  const bindings = new Bindings();
  const stops = new Set<() => void>();
  let hitboxes: Hitboxes | undefined;
  let isDisposed = false;

  function requireLive(): void {
    if (isDisposed) throw new Error("This view has been disposed of.");
  }

  const view: FlatView<HostLook | HostLook["texture"], Container> = {
    get debug() {
      return hitboxes !== undefined;
    },
    set debug(isOn) {
      if (!isOn) hitboxes?.pen.destroy();
      hitboxes = isOn && !isDisposed ? (hitboxes ?? new Hitboxes(world, host.createPen())) : undefined;
      // A paused host would not draw it until it resumed.
      hitboxes?.draw(world.alpha);
    },
    addPool(name, given) {
      requireLive();
      const names = world.pools.map((pool) => pool.name);
      if (!names.includes(name)) throw new Error(`There is no pool ${quote(name)}${suggest(name, names)}`);
      const look = (isObject(given) && given.constructor === Object ? given : { texture: given }) as HostLook;
      const batch = new Batch(world, name, look, () => host.createGroup(name, look));
      batches.get(name)?.group.destroy();
      batches.set(name, batch);
      return batch.group.container;
    },
    bind(entity, sprite, options = {}) {
      requireLive();
      return bindings.add(entity, sprite, options);
    },
    on(name: string, listener: (payload: never, name: never) => void) {
      requireLive();
      if (typeof listener !== "function") throw new TypeError(`A listener must be a function, not ${quote(listener)}.`);
      const stop = world.on(name, (payload, heard) => {
        listener((isObject(payload) && "z" in payload ? toScene(payload) : payload) as never, heard as never);
      });
      stops.add(stop);
      return () => {
        stops.delete(stop);
        stop();
      };
    },
    draw(alpha = world.alpha) {
      if (!(alpha >= 0 && alpha <= 1)) throw new RangeError(`alpha must be from 0 to 1, not ${alpha}.`);
      for (const batch of batches.values()) batch.draw(alpha);
      bindings.draw(alpha);
      hitboxes?.draw(alpha);
    },
    dispose() {
      if (isDisposed) return;
      isDisposed = true;
      host.release();
      view.debug = false;
      for (const { group } of batches.values()) group.destroy();
      for (const stop of stops) stop();
      for (const owned of [batches, bindings, stops]) owned.clear();
    },
  };

  try {
    for (const [name, look] of Object.entries(pools)) view.addPool(name, look);
    view.debug = debug;
  } catch (error) {
    view.dispose();
    throw error;
  }
  return view;
}
