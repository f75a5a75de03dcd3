import { type Component, type Entity, type PoolInfo, refit, type World } from "../index.ts";
import { suggest, type Values } from "../schema/names.ts";
import { quote } from "../schema/problems.ts";
import { SceneText, textOf } from "../tuning/scene-text.ts";
import type { Tuning } from "../tuning/tuning.ts";

const LAUNCHERS = ["MachineGun", "Cannon", "MassDriver", "Beam", "Pattern"];

export const isLauncher = ({ name }: Component): boolean => LAUNCHERS.includes(name);

export const namesPool = (component: Component): boolean => isLauncher(component) || component.name === "Submunition";

/** The engine's own pools come and go with the launchers that use them, so a scene cannot rely on their names. */
const isUsers = ({ blueprint }: PoolInfo): boolean => !blueprint.id.startsWith("$");

/** A copy that the battle cannot change. A number that is not finite is one that was left out. */
function asJson(value: unknown): unknown {
  return value === undefined || value === Number.POSITIVE_INFINITY ? undefined : JSON.parse(JSON.stringify(value));
}

/** Makes the user's changes to a world, and notes each in the tuning. Throws to refuse one. */
export class Editor {
  readonly world: World;
  readonly tuning: Tuning;

  constructor(world: World, tuning: Tuning) {
    this.world = world;
    this.tuning = tuning;
  }

  write(entity: Entity, component: Component, prop: string, given: unknown): void {
    if (prop === "pool" && namesPool(component)) this.#requirePool(String(given), component);
    if (component.name === "Health" && prop !== "radius" && entity.get("Parts")?.shared === false) {
      throw new Error("A hull's Health is the sum of its parts. Change their maxHp, under Parts.");
    }
    const view = entity.get(component) as Values;
    view[prop] = given;
    // Typed text is noted as the world read it. Anything else is noted as given: a yaw of 30 reads back as 29.999….
    const value = asJson(typeof given === "string" ? view[prop] : given);
    this.tuning.note({ entity: entity.id, component: component.name, prop, value });
  }

  refit(ship: Entity): void {
    const { world, tuning } = this;
    refit(world, ship);
    const change = { entity: ship.id, component: "Parts", prop: "defs" };
    // Parts that a scene spells out win over its loadout, so the new hull must take their place.
    if (new SceneText(textOf(world.source)).entity(ship.id)?.has("Parts")) {
      tuning.note({ ...change, value: asJson(ship.get("Parts")?.defs) });
    } else {
      tuning.changes = tuning.changes.filter(({ entity, component }) => entity !== ship.id || component !== "Parts");
    }
  }

  /** A world takes any name, since a game may add the pool later. From a designer, it is a slip. */
  #requirePool(name: string, launcher: Component): void {
    const names = this.world.pools.filter(isUsers).map((pool) => pool.name);
    if (names.includes(name) || (name === "" && launcher.fields.pool.default === "" && isLauncher(launcher))) return;
    const choices = names.length > 0 ? `. The pools are ${names.join(", ")}.` : ". The scene has none.";
    throw new Error(`No pool is named ${quote(name)}${suggest(name, names) || choices}`);
  }
}
