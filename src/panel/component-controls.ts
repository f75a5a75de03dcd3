import type { FolderApi } from "tweakpane";
import { type Component, type Entity, PartsComponent, PoolComponent, type PoolInfo, sceneSchema } from "../index.ts";
import { MachineGunComponent } from "../launchers/machine-gun.ts";
import type { Values } from "../schema/names.ts";
import { type Controls, formatNumber } from "./controls.ts";
import { type Editor, namesPool } from "./editor.ts";
import { describeModified } from "./effect-notes.ts";
import { fieldControl } from "./field-control.ts";

interface Subject {
  entity: Entity;
  component: Component;
  editor: Editor;
  /** Shows the values, and takes none. */
  isLocked: boolean;
}

interface Schema {
  description?: string;
  properties: Record<string, Schema>;
}

const schemas = new WeakMap<Component, Schema>();

function schemaOf(component: Component): Schema {
  if (!schemas.has(component)) {
    const { entity } = sceneSchema([component]).definitions as Record<string, Schema>;
    schemas.set(component, entity.properties.components.properties[component.name]);
  }
  return schemas.get(component) as Schema;
}

function describeParts(entity: Entity): string {
  const parts = entity.get(PartsComponent);
  if (parts?.shared)
    return parts.defs.map(({ name, multiplier = 1 }) => `×${formatNumber(multiplier)} ${name}`).join("\n");
  return parts?.defs.map(({ name, maxHp }) => `${formatNumber(parts.hp(name))}/${maxHp} ${name}`).join("\n") ?? "";
}

/** These repeat Transform6DOF, and a change to one axis would write down where the battle had moved the other two. */
const REPEATS = ["MeshPrimitive.position", "MeshPrimitive.rotation"];

/** The pool that a launcher or a Submunition names, if there is one. */
export function poolOf(entity: Entity, component: Component, pools: readonly PoolInfo[]): PoolInfo | undefined {
  const named = namesPool(component) ? (entity.get(component) as Values).pool : undefined;
  return pools.find(({ name }) => name === named);
}

/** Why the number in a control is not the whole story, if it is not. */
function remarkOn({ entity, component, editor: { world } }: Subject, name: string): string {
  const modified = describeModified(world, entity, component, name);
  if (modified || component.name !== "MachineGun" || name !== "bulletDamage") return modified;
  const gun = world.handleOf(entity.id)?.sheet.find(MachineGunComponent);
  return gun?.bulletDamage === undefined ? "Not set, so it is the round's own damage." : "";
}

function addFieldControl(folder: FolderApi, controls: Controls, subject: Subject, name: string, label = name): void {
  const { entity, component, editor, isLocked } = subject;
  const view = entity.get(component) as Values;
  const field = component.fields[name];
  const control = fieldControl(field, {
    label,
    doc: schemaOf(component).properties[name].description,
    read: () => view[name],
    write: (value) => editor.write(entity, component, name, value),
  });
  controls.add(folder, { ...control, params: { ...control.params, disabled: isLocked } });
  if (field.kind === "number" || field.member) controls.addNote(folder, () => remarkOn(subject, name));
}

/** How full a pool is, which is what stands between a launcher's `fireRate` and its shots. */
function addPoolGauge(folder: FolderApi, controls: Controls, pool: () => PoolInfo | undefined): void {
  const read = (): string => {
    const { inPlay = 0, size = 0 } = pool() ?? {};
    return `${inPlay} of ${size}${inPlay === size ? ": full" : ""}`;
  };
  controls.add(folder, { label: "in play", doc: "A full pool skips shots, or takes back the oldest.", read });
}

/** Fills a folder with a control for each of a component's fields. */
export function addComponentControls(folder: FolderApi, controls: Controls, subject: Subject): void {
  const { entity, component, editor, isLocked } = subject;
  const { world } = editor;
  folder.element.title = schemaOf(component).description ?? "";

  for (const name of Object.keys(component.fields)) {
    if (REPEATS.includes(`${component.name}.${name}`)) continue;
    addFieldControl(folder, controls, subject, name);
    const pool = name === "pool" ? poolOf(entity, component, world.pools) : undefined;
    if (!pool) continue;
    const ofPool = { ...subject, entity: pool.blueprint, component: PoolComponent };
    addFieldControl(folder, controls, ofPool, "size", "pool size");
    addPoolGauge(folder, controls, () => world.pools.find(({ name }) => name === pool.name));
  }

  if (component.name === "Pool") {
    addPoolGauge(folder, controls, () => world.pools.find(({ blueprint }) => blueprint.id === entity.id));
  }
  if (component.name === "Parts") {
    controls.add(folder, { label: "hp", params: { multiline: true, rows: 5 }, read: () => describeParts(entity) });
  }
  if (component.name === "ShipLoadout" && !isLocked) {
    controls.addButton(folder, "Refit", "Builds a fresh hull from the loadout named here.", () => editor.refit(entity));
  }
}
