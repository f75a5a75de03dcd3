import type { FolderApi } from "tweakpane";
import { type Component, type Entity, PartsComponent, refit } from "../index.ts";
import { type Controls, formatNumber } from "./controls.ts";
import { fieldControl } from "./field-control.ts";
import type { Tuning } from "./tuning.ts";

interface Subject {
  entity: Entity;
  component: Component;
  tuning: Tuning;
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
  folder.element.title = component.doc;

  for (const [name, field] of Object.entries(component.fields)) {
    const read = (): unknown => view[name];
    const write = (value: unknown): void =>
      tuning.edit(entity, component, (owner) => {
        viewOf(owner)[name] = value;
      });
    controls.add(folder, fieldControl(field, { label: name, read, write }));
  }

  if (component.name === "Parts") {
    controls.add(folder, { label: "hp", params: { multiline: true, rows: 5 }, read: () => describeParts(entity) });
  }
  if (component.name === "ShipLoadout") {
    const rebuild = (): void => tuning.edit(entity, component, (ship, world) => refit(world, ship));
    controls.addButton(folder, "Refit", "Builds a fresh hull from the loadout named here.", rebuild);
  }
}
