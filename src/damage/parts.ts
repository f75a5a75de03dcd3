import { boolean } from "../schema/field.ts";
import { suggest } from "../schema/names.ts";
import { quote } from "../schema/problems.ts";
import { type Collider, Hulls } from "../space/collider.ts";
import { define, type Reading } from "../world/definition.ts";
import { TARGET } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import { type PoseInput, readPose } from "../world/pose-input.ts";
import type { Sheet } from "../world/sheet.ts";
import type { Simulation } from "../world/simulation.ts";
import { HealthComponent, HP_IS_IGNORED } from "./health.ts";
import { hullWith, posed } from "./hull.ts";
import { givesNoHp, type PartDef, partTable } from "./part-defs.ts";
import { PART_POSE_LENGTH, type PosedTable, posedDefs, restPoses } from "./part-poses.ts";

export interface PartsMethods {
  /** The HP of one part; 0 once it is lost, or if the hull has no such part. A character's parts each give its whole HP. */
  hp(name: string): number;
  totalHp(): number;
  totalMaxHp(): number;
  /** Moves a part within its hull, as a bone moves it. What is left out stays as it is. */
  setPose(name: string, pose: PoseInput): void;
}

export const PartsEvents = Object.freeze({ DESTROYED: "wingman.part.destroyed" } as const);

/** The place of a part in an entity's table. Throws if there is none of that name. */
export function partIndex(entity: Handle, name: string): number {
  const { defs } = entity.sheet.find(PartsComponent) ?? PartsComponent.defaults;
  const part = defs.findIndex((def) => def.name === name);
  if (part >= 0) return part;
  const names = defs.map((def) => def.name);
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

const editParts = (entity: Handle): Parts => entity.editSheet().find(PartsComponent) as Parts;

/** Makes Health the mirror of the parts, or else a character's own. */
function settleHp(entity: Handle): void {
  const parts = editParts(entity);
  if (parts.shared) {
    parts.hp = parts.defs.map(({ maxHp }) => maxHp);
    entity.record(HealthComponent).isMirror = false;
  } else mirrorParts(entity);
}

function startAfresh(entity: Handle): void {
  const parts = editParts(entity);
  parts.hp = parts.defs.map((def) => def.hp ?? def.maxHp);
  parts.poses = undefined;
  settleHp(entity);
}

const standingDefs = (sheet: Sheet): readonly PartDef[] => posedDefs(sheet.find(PartsComponent) as Parts);

function withPresentHp(entity: Handle): PartDef[] {
  const parts = entity.record(PartsComponent);
  const left = parts.hp;
  return posedDefs(parts).map(({ hp, ...def }, part) => (left[part] < def.maxHp ? { ...def, hp: left[part] } : def));
}

function editPoses(entity: Handle): number[] {
  const parts = editParts(entity);
  parts.poses ??= restPoses(parts.defs);
  return parts.poses;
}

export function movePart(entity: Handle, part: number, { x, y, z, q }: ReturnType<typeof readPose>): void {
  const poses = editPoses(entity);
  const at = part * PART_POSE_LENGTH;
  poses[at] = x ?? poses[at];
  poses[at + 1] = y ?? poses[at + 1];
  poses[at + 2] = z ?? poses[at + 2];
  if (!q) return;
  poses[at + 3] = q.x;
  poses[at + 4] = q.y;
  poses[at + 5] = q.z;
  poses[at + 6] = q.w;
}

/** `given` holds a checked pose, with a unit quaternion, for each of `moved`. */
export function moveParts(entity: Handle, moved: readonly number[], given: readonly number[]): void {
  const poses = editPoses(entity);
  for (let nth = 0; nth < moved.length; nth++) {
    const at = moved[nth] * PART_POSE_LENGTH;
    for (let member = 0; member < PART_POSE_LENGTH; member++)
      poses[at + member] = given[nth * PART_POSE_LENGTH + member];
  }
}

/** Whether Health gives HP, here or on the entity that these props are laid over. */
function isHpGiven({ draft, base }: Reading): boolean {
  const { hp, maxHp } = draft.components.get(HealthComponent) ?? {};
  const existing = base?.sheet.find(HealthComponent)?.maxHp ?? HealthComponent.defaults.maxHp;
  return hp !== undefined || maxHp !== undefined || existing !== HealthComponent.defaults.maxHp;
}

function setPose(entity: Handle, name: string, raw: unknown): void {
  entity.assertPresent();
  const part = partIndex(entity, name);
  const pose = readPose(entity, raw);
  entity.sim.act(() => movePart(entity, part, pose), ["partPose", entity, part, pose]);
}

function partsHullOf(sheet: Sheet, sim: Simulation): Collider {
  const { defs, hp, shared, poses } = sheet.find(PartsComponent) as Parts;
  const isGone = shared && sheet.find(HealthComponent)?.hp === 0;
  return posed(hullWith(sim, defs, isGone ? hp.map(() => 0) : hp), poses);
}

/** A hull made of hitboxes. Each has its own HP and comes off at 0, unless the hull is a character. */
export const PartsComponent = define({
  name: "Parts",
  fields: {
    /** The hitboxes. List small ones first: one inside a bigger one can be hit only if it comes earlier. */
    defs: partTable,
    /** Makes it a character, whose HP is all in Health. True if left out when Health gives HP and no def does. */
    shared: boolean(),
    /** Whether a lost part leaves wreckage that can be shot. A character never does. */
    debris: boolean({ default: true }),
  },
  // A save holds both in the defs.
  rebuilt: { hp: [] as number[], poses: undefined as number[] | undefined },
  isStateful: true,
  requires: [HealthComponent],
  traits: TARGET,
  events: PartsEvents,
  extensions: [Hulls.add(partsHullOf)],
  rules: {
    defs: {
      shown: (entity): readonly PartDef[] => entity.sheet.derive(standingDefs, entity.sim),
      saved: withPresentHp,
      onWrite: startAfresh,
    },
    shared: { onWrite: settleHp },
  },
  methods: {
    hp(entity: Handle, name: string): number {
      const { defs, hp, shared } = entity.record(PartsComponent);
      const part = defs.findIndex((def: PartDef) => def.name === name);
      return part < 0 ? 0 : shared ? entity.record(HealthComponent).hp : hp[part];
    },
    setPose,
    totalHp: (entity: Handle): number => entity.record(HealthComponent).hp,
    totalMaxHp: (entity: Handle): number => entity.record(HealthComponent).maxHp,
  },
  prepare(given, reading): void {
    const isNew = !reading.base?.sheet.records.has(PartsComponent);
    if (!isNew || !given.defs || !isHpGiven(reading)) return;
    if (givesNoHp(given.defs)) given.shared ??= true;
    // A whole entity is checked with its scene.
    const { base, draft, place } = reading;
    const maxHp = base && (draft.components.get(HealthComponent) ?? base.sheet.find(HealthComponent))?.maxHp;
    const total = given.defs.reduce((sum, def) => sum + (def?.maxHp ?? 0), 0);
    if (!given.shared && maxHp !== undefined && maxHp !== total) place.hint(HP_IS_IGNORED);
  },
  onAttach(entity, given): void {
    if (given.defs) startAfresh(entity);
    else settleHp(entity);
  },
  onDetach(entity): void {
    entity.record(HealthComponent).isMirror = false;
  },
});

export interface Parts extends PosedTable {
  shared: boolean;
  debris: boolean;
  /** For each part. A character's stay full. */
  hp: number[];
  poses: number[] | undefined;
}
