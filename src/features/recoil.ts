import { type Launcher, ShotModifiers } from "../launchers/launcher.ts";
import type { Shot } from "../launchers/shot.ts";
import { readTuple, tupleSchema } from "../schema/compound.ts";
import { amount, asState, bound, type Field, number } from "../schema/field.ts";
import { quote } from "../schema/problems.ts";
import { type Definition, define, type RecordOf } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import type { CoreSystem } from "../world/system.ts";
import { STEP_EDGE } from "../world/timing.ts";
import { hintUnlessLauncher } from "./misuse.ts";

type Kick = readonly [pitch: number, yaw: number];

const KICK = ["pitch", "yaw"];

const kicks: Field<readonly Kick[], readonly (readonly number[])[]> = {
  kind: "data",
  default: Object.freeze([]),
  schema: { type: "array", items: tupleSchema(KICK) },
  read(raw, place) {
    if (!Array.isArray(raw)) return place.error(`must be a list of [pitch, yaw], not ${quote(raw)}`);
    return Object.freeze(Array.from(raw, (kick, at) => readTuple<Kick>(kick, KICK, place.field(at)) as Kick));
  },
};

/** Each shot kicks a launcher's aim and widens its spread, until it has rested. Read it for a camera or a crosshair. */
export const RecoilComponent = define({
  name: "Recoil",
  fields: {
    /** The [pitch, yaw] in degrees that each shot adds, in turn. The last repeats. */
    pattern: kicks,
    /** What each shot adds to bloom. */
    bloomPerShot: amount(0),
    /** The most that bloom grows to. Unlimited if left out. */
    maxBloom: bound(),
    /** Seconds after a shot at which it begins to recover, and the pattern starts again. */
    recoverDelay: amount(0.2),
    /** How long pitch, yaw and bloom then take to fall to 0. */
    recoverSeconds: amount(0.3),
    /** Degrees by which the next shot is tilted up. */
    pitch: asState(number()),
    /** Degrees by which the next shot is turned toward the launcher's +X. */
    yaw: asState(number()),
    /** Radians that are added to the launcher's spread. */
    bloom: asState(amount(0)),
  },
  // The place in the pattern; and the weapon's age at its last shot, and up to which recovery has been counted.
  state: { step: number({ min: 0, isWhole: true }), shotAt: number(), countedTo: number() },
  isStateful: true,
  extensions: [ShotModifiers.add({ adjust: tilt, afterShot: kick })],
  systems: (): CoreSystem[] => [RecoilSystem],
  onEnter(sim, index): void {
    const weapon = sim.entities.handle(index);
    const recoil = weapon.record(RecoilComponent);
    recoil.shotAt = recoil.countedTo = weapon.age;
  },
  checkScene: ({ entries }): void => hintUnlessLauncher(RecoilComponent as Definition, entries),
});

type Recoil = RecordOf<typeof RecoilComponent>;

/** The share of its pitch, yaw and bloom that is left at an age of the weapon. */
function shareLeft({ shotAt, countedTo, recoverDelay, recoverSeconds }: Recoil, age: number): number {
  const from = Math.max(countedTo, shotAt + recoverDelay);
  const end = shotAt + recoverDelay + recoverSeconds;
  if (age <= shotAt + recoverDelay + STEP_EDGE) return 1;
  return age < end - STEP_EDGE ? Math.min(1, (end - age) / (end - from)) : 0;
}

function recover(weapon: Handle): Recoil {
  const recoil = weapon.record(RecoilComponent);
  const { age } = weapon;
  const share = shareLeft(recoil, age);
  recoil.countedTo = age;
  if (share === 1) return recoil;
  recoil.step = 0;
  recoil.pitch = recoil.pitch * share + 0;
  recoil.yaw = recoil.yaw * share + 0;
  recoil.bloom *= share;
  return recoil;
}

function tilt(shot: Shot, { entity }: Launcher): void {
  const recoil = entity.record(RecoilComponent);
  const share = shareLeft(recoil, entity.ageAt(shot.instant));
  shot.pitch += recoil.pitch * share;
  shot.yaw += recoil.yaw * share;
  shot.bloom += recoil.bloom * share;
}

function kick({ entity }: Launcher): void {
  const recoil = recover(entity);
  const { pattern } = recoil;
  recoil.shotAt = entity.age;
  recoil.bloom = Math.min(recoil.maxBloom, recoil.bloom + recoil.bloomPerShot);
  if (pattern.length === 0) return;
  const next = pattern[Math.min(recoil.step++, pattern.length - 1)];
  recoil.pitch += next[0];
  recoil.yaw += next[1];
}

/** Brings what a game reads up to the end of the step. */
export const RecoilSystem: CoreSystem = {
  name: "Recoil",
  priority: 49,
  order: 2,
  query: { required: [RecoilComponent] },
  run(_sim, weapons) {
    for (let at = 0; at < weapons.length; at++) recover(weapons[at]);
  },
};
