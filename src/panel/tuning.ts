import { type Component, createWorld, type Entity, type SavedScene, type World } from "../index.ts";

export type Change = (entity: Entity, world: World) => void;

/** Makes the user's changes to a world, and remembers them, so that they can be told apart from the battle's. */
export class Tuning {
  readonly #world: World;
  readonly #opening: SavedScene;
  readonly #edits: { id: string; component: Component; change: Change }[] = [];

  constructor(world: World) {
    this.#world = world;
    this.#opening = world.serialize();
  }

  edit(entity: Entity, component: Component, change: Change): void {
    change(entity, this.#world);
    this.#edits.push({ id: entity.id, component, change });
  }

  /** The opening scene with the same changes made to it, and no time passed. */
  tunedScene(): Omit<SavedScene, "$state"> {
    const copy = createWorld(this.#opening, { plugins: this.#world.components });
    for (const { id, component, change } of this.#edits) {
      const entity = Object.hasOwn(this.#opening.entities, id) ? copy.getEntity(id) : undefined;
      if (entity?.has(component)) change(entity, copy);
    }
    const { $state: _state, ...scene } = copy.serialize();
    return scene;
  }
}
