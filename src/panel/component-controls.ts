import type { FolderApi } from "tweakpane";
import { type Component, type Entity, PartsComponent, refit, sceneSchema } from "../index.ts";
import { type Controls, formatNumber } from "./controls.ts";
import { fieldControl } from "./field-control.ts";
import type { Tuning } from "./tuning.ts";

interface Subject {
  entity: Entity;
  component: Component;
  tuning: Tuning;
}

interface Schema {
  description?: string;
  properties: Record<string, Schema>;
}

function schemaOf(component: Component): Schema {
  const { entity } = sceneSchema([component]).definitions as Record<string, Schema>;
  return entity.properties.components.properties[component.name];
}

function describeParts(entity: Entity): string {
  const parts = entity.get(PartsComponent);
  return parts?.defs.map(({ name, maxHp }) => `${formatNumber(parts.hp(name))}/${maxHp} ${name}`).join("\n") ?? "";
}

/** Fills a folder with a control for each of a component's fields. */
export function addComponentControls(
  folder: FolderApi,
  controls: Controls,
  { entity, component, tuning }: Subject,
): void {
  const viewOf = (owner: Entity): Record<string, unknown> => owner.get(component) ?? {};
  const view = viewOf(entity);
  const { description = "", properties } = schemaOf(component);
  folder.element.title = description;

  for (const [name, field] of Object.entries(component.fields)) {
    const read = (): unknown => view[name];
    const write = (value: unknown): void =>
      tuning.edit(entity, component, (owner) => {
        viewOf(owner)[name] = value;
      });
    controls.add(folder, fieldControl(field, { label: name, doc: properties[name].description, read, write }));
  }

  if (component.name === "Parts") {
    controls.add(folder, { label: "hp", params: { multiline: true, rows: 5 }, read: () => describeParts(entity) });
  }
  if (component.name === "ShipLoadout") {
    const rebuild = (): void => tuning.edit(entity, component, (ship, world) => refit(world, ship));
    controls.addButton(folder, "Refit", "Builds a fresh hull from the loadout named here.", rebuild);
  }
}
