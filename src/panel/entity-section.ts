import type { FolderApi, ListBladeApi } from "tweakpane";
import type { Entity, World } from "../index.ts";
import { addComponentControls } from "./component-controls.ts";
import type { Controls } from "./controls.ts";
import type { Tuning } from "./tuning.ts";

const MOST_LISTED = 1000;

const LAUNCHERS = ["MachineGun", "Cannon", "MassDriver", "Beam", "Pattern"];

/** The panel opens on what there is most to tune: an armed player, then other weapons, then an unarmed player. */
function interestOf(entity: Entity): number {
  const isArmed = entity.components.some(({ name }) => LAUNCHERS.includes(name));
  return 2 * Number(isArmed) + Number(entity.hasTag("player"));
}

/** Rounds and debris come and go too fast to pick; their blueprints stand for them. */
function choicesIn(world: World): { text: string; value: string }[] {
  const inPlay = world.query({ excluded: ["SpaceShooterBullet", "Bullet"], excludedTags: ["debris"] });
  const ranked = inPlay.map((entity) => ({ id: entity.id, interest: interestOf(entity) }));
  ranked.sort((a, b) => b.interest - a.interest);
  return [
    ...ranked.slice(0, MOST_LISTED).map(({ id }) => ({ text: id, value: id })),
    ...world.pools.map(({ name, blueprint }) => ({ text: `${name} (pool)`, value: blueprint.id })),
  ];
}

const namesOf = (entity: Entity | undefined): string => entity?.components.map(({ name }) => name).join() ?? "";

/** A picker, and under it a folder for each component of the picked entity. */
export function addEntitySection(parent: FolderApi, controls: Controls, world: World, tuning: Tuning): void {
  const section = parent.addFolder({ title: "Entity" });
  const options = choicesIn(world);
  const params = { view: "list", label: "entity", options, value: options[0]?.value ?? "" };
  const picker = section.addBlade(params) as ListBladeApi<string>;

  // The list is made when it is about to be seen, since a query of a large world is no thing to poll.
  for (const event of ["pointerdown", "focusin"]) {
    picker.element.addEventListener(event, () => {
      picker.options = choicesIn(world);
    });
  }

  let shown: { entity?: Entity; names: string; folders: FolderApi[] } = { names: "", folders: [] };
  const unfolded = new Set<string>();

  function showPicked(): void {
    const entity = world.getEntity(picker.value);
    if (entity === shown.entity && namesOf(entity) === shown.names) return;
    for (const folder of shown.folders) folder.dispose();
    const folders = (entity?.components ?? []).map((component) => {
      const folder = section.addFolder({ title: component.name, expanded: unfolded.has(component.name) });
      folder.on("fold", ({ expanded }) => (expanded ? unfolded.add(component.name) : unfolded.delete(component.name)));
      addComponentControls(folder, controls, { entity: entity as Entity, component, tuning });
      return folder;
    });
    shown = { entity, names: namesOf(entity), folders };
  }

  picker.on("change", showPicked);
  controls.onRefresh(showPicked);
  showPicked();
}
