// Finds and edits props in a scene's text, however its author spelt the keys.
import { HealthComponent, type Scene } from "../index.ts";
import { isObject, matchName } from "../schema/names.ts";
import { type Edit, ObjectText, readValue, rewritten } from "./json-text.ts";

/** The names that each key on the way to a value may have. The first is ours. */
type Route = readonly (readonly string[])[];

/** A scene that a program wrote may hold what JSON cannot: Infinity for no limit, and vectors whose axes are getters. */
function plainValue(_key: string, value: unknown): unknown {
  if (value === Number.POSITIVE_INFINITY) return undefined;
  if (!isObject(value) || !("x" in value) || Object.hasOwn(value, "x")) return value;
  return { x: value.x, y: value.y, z: value.z, w: value.w };
}

export const textOf = (scene: Scene = {}): string =>
  typeof scene === "string" ? scene : `${JSON.stringify(scene, plainValue, 2)}\n`;

const keyIn = (object: ObjectText, names: readonly string[]): string =>
  object.keys.find((key) => matchName(key, names)) ?? names[0];

function routeTo(component: string, prop?: string): Route {
  const otherNames = (component === HealthComponent.name && HealthComponent.otherNames) || [];
  return [["components"], [component, ...otherNames], ...(prop === undefined ? [] : [[prop]])];
}

function find(text: string | undefined, [names, ...rest]: Route): string | undefined {
  if (text === undefined || !names) return text;
  const object = new ObjectText(text);
  return find(object.get(keyIn(object, names)), rest);
}

function editAlong(text: string | undefined, [names, ...rest]: Route, edit: Edit): string | undefined {
  if (!names) return edit(text);
  const object = new ObjectText(text ?? "{}");
  return object.edit(keyIn(object, names), (inner) => editAlong(inner, rest, edit));
}

/** One entity, as its scene writes it. */
export class EntityText {
  text: string;

  constructor(text: string) {
    this.text = text;
  }

  has(component: string): boolean {
    return find(this.text, routeTo(component)) !== undefined;
  }

  /** Undefined if the scene leaves the prop out. */
  get(component: string, prop: string): unknown {
    const text = find(this.text, routeTo(component, prop));
    return text === undefined ? undefined : readValue(text);
  }

  /** Undefined leaves the prop out. */
  set(component: string, prop: string, value: unknown): void {
    if (value === undefined && this.get(component, prop) === undefined) return;
    this.text = editAlong(this.text, routeTo(component, prop), (text) => rewritten(text, value)) as string;
  }
}

/** The text of a scene that loads. */
export class SceneText {
  readonly #text: string;
  readonly #top: ObjectText;
  readonly #sectionKey: string;
  readonly #section: ObjectText;

  constructor(text: string) {
    this.#text = text;
    this.#top = new ObjectText(text);
    this.#sectionKey = keyIn(this.#top, ["entities"]);
    this.#section = new ObjectText(this.#top.get(this.#sectionKey) ?? "{}");
  }

  entity(id: string): EntityText | undefined {
    const text = this.#section.get(id) ?? this.#top.get(id);
    return text !== undefined && new ObjectText(text).isObject ? new EntityText(text) : undefined;
  }

  /** The whole text after an edit to one entity. It is unchanged if there is no such entity. */
  edit(id: string, edit: (entity: EntityText) => void): string {
    const entity = this.entity(id);
    if (!entity) return this.#text;
    edit(entity);
    if (this.#section.get(id) === undefined) return this.#top.edit(id, () => entity.text);
    return this.#top.edit(this.#sectionKey, () => this.#section.edit(id, () => entity.text));
  }
}
