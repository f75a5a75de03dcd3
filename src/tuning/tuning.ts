import { refit, type Scene, SceneError, type World } from "../index.ts";
import type { Values } from "../schema/names.ts";
import { asWritten, type Change, pathOf, withChanges } from "./change.ts";
import { SceneText, textOf } from "./scene-text.ts";

/** An entity may have these without its scene naming them. Any other that the scene lacks, the game added. */
const IMPLIED = ["Transform6DOF", "Velocity6DOF", "Health", "Parts"];

function hasPlaceFor(scene: SceneText, { entity, component }: Change): boolean {
  const written = scene.entity(entity);
  return written !== undefined && (IMPLIED.includes(component) || written.has(component));
}

/** Returns false if the world refuses the value. */
function tryWrite(world: World, { entity: id, component, prop, value }: Change): boolean {
  const entity = world.getEntity(id);
  const view = entity?.get(component) as Values | undefined;
  if (!entity || !view || JSON.stringify(view[prop]) === JSON.stringify(value)) return true;
  try {
    view[prop] = value;
  } catch (error) {
    if (error instanceof SceneError) return false;
    throw error;
  }
  if (component === "ShipLoadout" && entity.active) refit(world, entity);
  return true;
}

/** What a designer has changed, kept apart from what the battle has. It can outlast a panel and a world. */
export class Tuning {
  /** The latest change to each prop, oldest first. Each change makes a new list. */
  changes: readonly Change[];

  constructor(changes: readonly Change[] = []) {
    this.changes = changes;
  }

  /** @internal */
  note(change: Change): void {
    this.changes = [...this.changes.filter((other) => pathOf(other) !== pathOf(change)), change];
  }

  /** The changes that a scene has a place for. It has none for what the game or the engine made. */
  changesIn(scene: Scene): Change[] {
    if (this.changes.length === 0) return [];
    const written = new SceneText(textOf(scene));
    return this.changes.filter((change) => hasPlaceFor(written, change));
  }

  /** The scene as it was written, with these changes alone. Its comments and layout stay. */
  tunedScene(scene: Scene): string {
    return withChanges(textOf(scene), this.changesIn(scene));
  }

  /** Makes the changes in a new world, passing over those that it has no place for or refuses. */
  applyTo(world: World): void {
    // One may need a later one first, as a higher hp needs a higher maxHp.
    const refused = this.changes.filter((change) => !tryWrite(world, change));
    for (const change of refused) tryWrite(world, change);
  }

  /** For when a scene's file is edited: forgets the changes that it now holds, and those that the edit overrules. */
  rebase(before: string, after: string): void {
    if (this.changes.length === 0) return;
    const [former, present] = [before, after].map((text) => new SceneText(text));
    const isHeld = (change: Change): boolean => hasPlaceFor(present, change) && withChanges(after, [change]) === after;
    this.changes = this.changes.filter(
      (change) => asWritten(former, change) === asWritten(present, change) && !isHeld(change),
    );
  }
}
