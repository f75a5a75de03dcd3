import type { HealthCommandMap } from "../damage/commands.ts";
import type { DamageEventMap } from "../damage/death.ts";
import type { PartsMethods } from "../damage/parts.ts";
import type { FeatureEvents } from "../features/events.ts";
import type * as features from "../features/index.ts";
import type { MachineGunEventMap } from "../launchers/machine-gun.ts";
import type { PatternEventMap, WeaponEventMap } from "../launchers/weapon-events.ts";
import type { Point, Triple } from "../math/vector.ts";
import type { BulletEventMap } from "../rounds/round.ts";
import type { InputsOf, ValuesOf } from "../schema/field.ts";
import type { RestoreEventMap } from "../state/restore.ts";
import type { Component } from "../world/definition.ts";
import type { PoseArray } from "../world/read-poses.ts";
import type { Table } from "../world/tables.ts";
import type { CORE_COMPONENTS } from "./core-components.ts";
import type { World } from "./world.ts";

/** Payloads by event name. */
export interface WorldEvents
  extends BulletEventMap,
    FeatureEvents,
    HealthCommandMap,
    DamageEventMap,
    MachineGunEventMap,
    PatternEventMap,
    RestoreEventMap,
    WeaponEventMap {}

type Features = typeof features;
/** Each export `FooComponent`, under the name `Foo`. */
type FeatureComponents = { [K in keyof Features as K extends `${infer Name}Component` ? Name : never]: Features[K] };
type Core = typeof CORE_COMPONENTS & FeatureComponents & { SpaceShooterHealth: typeof CORE_COMPONENTS.Health };

export type ComponentName = keyof Core;
/** A component, by its export or by its name in scenes. */
export type ComponentKey = Component | ComponentName | (string & {});

type Resolved<K> = K extends ComponentName ? Core[K] : K extends Component ? K : never;

/** A vector field reads as a live array, which also answers to x, y and z, and may be assigned in either form. */
export type LiveVector = [number, number, number] & Partial<Point>;

type Live<V> = { [K in keyof V]: V[K] extends Triple ? LiveVector : V[K] };
type Methods<C> = C extends Core["Parts"] ? PartsMethods : unknown;

// biome-ignore lint/suspicious/noExplicitAny: a name that is not ours could have any fields
type UnknownProps = Record<string, any>;

/** Reads and writes one component of one entity; the next step uses what is written. */
export type View<K extends ComponentKey> = ([Resolved<K>] extends [never]
  ? UnknownProps
  : Live<ValuesOf<Resolved<K>["fields"]>> & Methods<Resolved<K>>) & { serialize(): Record<string, unknown> };

/** A component's JSON. */
export type Props<K extends ComponentKey> = [Resolved<K>] extends [never]
  ? UnknownProps
  : InputsOf<Resolved<K>["fields"]>;

export type ComponentsJson = { [K in ComponentName]?: Props<K> } & Record<string, object | undefined>;

export interface EntityJson {
  tags?: readonly string[];
  components?: ComponentsJson;
}

type TablesOf<C> = C extends { tables?: readonly (infer T extends Table)[] } ? T : never;

/** A scene's top-level tables, such as `loadouts`. */
export type SceneTables = {
  [T in TablesOf<Core[ComponentName]> as T["name"]]?: Record<string, NonNullable<T["entry"]["input"]>>;
};

/** A map from id to entity, the same under `entities`, or the JSON text of either. */
export type Scene =
  string | Record<string, EntityJson> | { name?: string; entities: Record<string, EntityJson> } | object;

/** What `serialize` gives. */
export interface SavedScene extends SceneTables {
  name?: string;
  entities: Record<string, Required<EntityJson>>;
  $state: { version: number };
}

/** One life of an entity. Once it is deleted or its slot is used again, it can still be read, but writes throw. */
export interface Entity {
  /** Its key in the scene. A slot's is its pool's name and its number, such as "Rounds-3". */
  readonly id: string;
  /** Whether it is in play: not a blueprint, not parked and not deleted. */
  readonly active: boolean;
  /** Its number in its pool, by which `writePoses` and `readSlots` know it. */
  readonly slot: number | undefined;
  /** The world that it is in. */
  readonly world: World;
  /** A copy of its tags. */
  readonly tags: string[];
  /** The components that it has. */
  readonly components: Component[];
  /** A live view, or undefined if it has no such component. */
  get<K extends ComponentKey>(component: K): View<K> | undefined;
  /** Whether it has a component. */
  has(component: ComponentKey): boolean;
  /** Adds a component, or lays the props over the one that it has. */
  add<K extends ComponentKey>(component: K, props?: Props<K>): View<K>;
  /** Takes a component off. */
  remove(component: ComponentKey): void;
  /** Whether it has a tag. */
  hasTag(tag: string): boolean;
  /** Gives it a tag. */
  addTag(tag: string): void;
  /** Takes a tag off. */
  removeTag(tag: string): void;
  /** Writes x, y, z, qx, qy, qz, qw as they were `alpha` of the way through the last step. */
  readPose(out: PoseArray, alpha?: number): void;
}

export interface Query {
  readonly required?: readonly ComponentKey[];
  readonly excluded?: readonly ComponentKey[];
  readonly anyOf?: readonly ComponentKey[];
  readonly tags?: readonly string[];
  readonly excludedTags?: readonly string[];
}

export interface PoolInfo {
  readonly name: string;
  readonly size: number;
  /** How many slots are in play. */
  readonly inPlay: number;
  readonly blueprint: Entity;
}
