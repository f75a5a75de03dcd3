import type { Field } from "../schema/field.ts";
import type { Definition } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import type { Input } from "../world/input.ts";
import type { Simulation } from "../world/simulation.ts";

/** A game can change its own `data` fields in place, where no write is seen. This finds such changes by comparing. */
export class UserData {
  private readonly sim: Simulation;
  /** The JSON of each field as a replay will have it, by component and field. */
  private known = new WeakMap<Handle, Map<string, string>>();

  constructor(sim: Simulation) {
    this.sim = sim;
    this.takeChanges();
  }

  /** Forgets what an input may overwrite. */
  note([kind, entity, definition]: Input): void {
    if (kind === "restore") this.known = new WeakMap();
    else if (kind === "add" || (kind === "write" && (definition as Definition).isUsers)) {
      this.known.delete(entity as Handle);
    }
  }

  /** The writes that bring a replay up to date. */
  takeChanges(): Input[] {
    const { registry, entities, pools } = this.sim;
    const writes: Input[] = [];
    for (const definition of registry.definitions) {
      if (!definition.isUsers || !definition.isStateful) continue;
      const names = Object.keys(definition.fields).filter((name) => (definition.fields[name] as Field).kind === "data");
      const blueprints = pools.all.map(({ blueprint }) => blueprint).filter(({ sheet }) => sheet.has(definition));
      for (const entity of [...blueprints, ...entities.select({ required: [definition] })]) {
        for (const name of names) {
          const value = entity.record(definition)[name];
          if (this.isNews(entity, `${definition.name}\0${name}`, value)) {
            writes.push(["write", entity, definition, name, value]);
          }
        }
      }
    }
    return writes;
  }

  private isNews(entity: Handle, key: string, value: unknown): boolean {
    const texts = this.known.get(entity) ?? new Map<string, string>();
    const text = String(JSON.stringify(value));
    if (texts.get(key) === text) return false;
    this.known.set(entity, texts.set(key, text));
    return true;
  }
}
