import type { FolderApi, ListBladeApi } from "tweakpane";
import type { Entity, World } from "../index.ts";
import { launchersOf } from "../launchers/launcher.ts";
import { diagnose } from "../tuning/diagnose.ts";
import type { Tuning } from "../tuning/tuning.ts";
import { addComponentControls, poolOf } from "./component-controls.ts";
import type { Controls } from "./controls.ts";
import { type Editor, isLauncher } from "./editor.ts";
import { describeEffects } from "./effect-notes.ts";

const MOST_LISTED = 1000;
const HINDRANCE_LINES = 4;

/** Where the user was in the panel, so that the next one opens at the same place. */
const places = new WeakMap<Tuning, { picked?: string; unfolded: Set<string> }>();

/** The panel opens on what there is most to tune: an armed player, then other weapons, then an unarmed player. */
function interestOf(entity: Entity): number {
  const isArmed = entity.components.some(isLauncher);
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

/** What decides which controls an entity has: its components, and the pools that they name. */
function layoutOf(entity: Entity | undefined, { pools }: World): string {
  return entity?.components.map((component) => [component.name, poolOf(entity, component, pools)?.name]).join() ?? "";
}

/** For a launcher in play, what keeps it from firing or from hurting. */
function describeHindrances(world: World, id: string): string {
  const launcher = world.handleOf(id);
  if (!launcher?.active || launchersOf(launcher).length === 0) return "";
  const texts = diagnose(world, launcher).map(({ text }) => text);
  return texts.join("\n") || "Nothing keeps it from firing.";
}

/** A picker, and under it a folder for each component of the picked entity. */
export function addEntitySection(parent: FolderApi, controls: Controls, editor: Editor, isLocked: boolean): void {
  const { world, tuning } = editor;
  const place = places.get(tuning) ?? { unfolded: new Set<string>() };
  places.set(tuning, place);
  const section = parent.addFolder({ title: "Entity" });
  if (isLocked) controls.addNote(section, () => "A replay plays as it was recorded, so it cannot be tuned.");
  const options = choicesIn(world);
  const first = options.find(({ value }) => value === place.picked) ?? options[0];
  const params = { view: "list", label: "entity", options, value: first?.value ?? "" };
  const picker = section.addBlade(params) as ListBladeApi<string>;

  // The list is made when it is about to be seen, since a query of a large world is no thing to poll.
  for (const event of ["pointerdown", "focusin"]) {
    picker.element.addEventListener(event, () => {
      picker.options = choicesIn(world);
    });
  }

  controls.addNote(section, () => describeHindrances(world, picker.value), HINDRANCE_LINES);
  controls.addNote(section, () => describeEffects(world, world.getEntity(picker.value)));

  let shown: { entity?: Entity; layout: string; folders: FolderApi[] } = { layout: "", folders: [] };
  const { unfolded } = place;

  function showPicked(): void {
    const entity = world.getEntity(picker.value);
    if (entity === shown.entity && layoutOf(entity, world) === shown.layout) return;
    for (const folder of shown.folders) folder.dispose();
    const folders = (entity?.components ?? []).map((component) => {
      const folder = section.addFolder({ title: component.name, expanded: unfolded.has(component.name) });
      folder.on("fold", ({ expanded }) => (expanded ? unfolded.add(component.name) : unfolded.delete(component.name)));
      addComponentControls(folder, controls, { entity: entity as Entity, component, editor, isLocked });
      return folder;
    });
    shown = { entity, layout: layoutOf(entity, world), folders };
  }

  picker.on("change", ({ value }) => {
    place.picked = value;
    controls.refresh();
  });
  controls.onRefresh(showPicked);
  showPicked();
}
