import { boolean } from "../schema/field.ts";
import { suggest } from "../schema/names.ts";
import { quote } from "../schema/problems.ts";
import { type Collider, Hulls } from "../space/collider.ts";
import { define, type RecordOf } from "../world/definition.ts";
import { TARGET } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { type PoseInput, readPose } from "../world/pose-input.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import { HealthComponent } from "./health.ts";
import { hullWith } from "./hull.ts";
import { type PartDef, partTable } from "./part-defs.ts";

export interface PartsMethods {
  /** The HP of one part; 0 once it is lost, or if the hull has no such part. */
  hp(name: string): number;
  totalHp(): number;
  totalMaxHp(): number;
  /** Moves a part within its hull, as a bone moves it. What is left out stays as it is. */
  setPose(name: string, pose: PoseInput): void;
}

export const PartsEvents = Object.freeze({ DESTROYED: "wingman.part.destroyed" } as const);

/** The place of a part in an entity's table. Throws if there is none of that name. */
export function partIndex(entity: Handle, name: string): number {
  const names = entity.sheet.find(PartsComponent)?.defs.map((def) => def.name) ?? [];
  if (names.includes(name)) return names.indexOf(name);
  throw new Error(`${quote(entity.id)} has no part ${quote(name)}${suggest(String(name), names)}`);
}

export function mirrorParts(entity: Handle): void {
  const { defs, hp } = entity.record(PartsComponent);
  const health = entity.record(HealthComponent);
  let total = 0;
  let totalMax = 0;
  for (let part = 0; part < defs.length; part++) {
    total += hp[part];
    totalMax += defs[part].maxHp;
  }
  health.isMirror = true;
  health.hp = total;
  health.maxHp = totalMax;
}

function startAfresh(entity: Handle): void {
  const parts = entity.editSheet().find(PartsComponent) ?? PartsComponent.defaults;
  parts.hp = parts.defs.map((def) => def.hp ?? def.maxHp);
  mirrorParts(entity);
}

function withPresentHp(entity: Handle, defs: readonly PartDef[]): PartDef[] {
  const left = entity.record(PartsComponent).hp;
  return defs.map(({ hp, ...def }, part) => (left[part] < def.maxHp ? { ...def, hp: left[part] } : def));
}

export function movePart(entity: Handle, part: number, { x, y, z, q }: ReturnType<typeof readPose>): void {
  const parts = entity.editSheet().find(PartsComponent) ?? PartsComponent.defaults;
  const def = parts.defs[part];
  const center = Object.freeze([x ?? def.center[0], y ?? def.center[1], z ?? def.center[2]] as const);
  parts.defs = Object.freeze(parts.defs.with(part, Object.freeze({ ...def, center, ...(q && { q }) })));
}

function setPose(entity: Handle, name: string, raw: unknown): void {
  entity.assertPresent();
  const part = partIndex(entity, name);
  const pose = readPose(entity, raw);
  entity.sim.act(() => movePart(entity, part, pose), ["partPose", entity, part, pose]);
}

function partsHullOf(sheet: Sheet, sim: Simulation): Collider {
  const { defs, hp } = sheet.find(PartsComponent) as { defs: readonly PartDef[]; hp: number[] };
  return hullWith(sim, defs, hp);
}

/** A hull made of hitboxes, each with its own HP. A part at 0 HP comes off as debris. */
export const PartsComponent = define({
  name: "Parts",
  fields: {
    /** The hitboxes, small before big. */
    defs: partTable,
    /** Makes it a character, whose HP is all in Health. True if left out when Health gives HP and no def does. */
    shared: boolean(),
    /** Whether a lost part leaves wreckage that can be shot. A character never does. */
    debris: boolean({ default: true }),
  },
  rebuilt: { hp: [] as number[] },
  isStateful: true,
  requires: [HealthComponent],
  traits: TARGET,
  events: PartsEvents,
  extensions: [Hulls.add(partsHullOf)],
  rules: { defs: { saved: withPresentHp, onWrite: startAfresh } },
  methods: {
    hp(entity: Handle, name: string): number {
      const { defs, hp } = entity.record(PartsComponent);
      return hp[defs.findIndex((def: PartDef) => def.name === name)] ?? 0;
    },
    setPose,
    totalHp: (entity: Handle): number => entity.record(HealthComponent).hp,
    totalMaxHp: (entity: Handle): number => entity.record(HealthComponent).maxHp,
  },
  onAttach(entity, given): void {
    if (given.defs) startAfresh(entity);
    else mirrorParts(entity);
  },
  onDetach(entity): void {
    entity.record(HealthComponent).isMirror = false;
  },
});

export type Parts = RecordOf<typeof PartsComponent>;
