import { waitToFire } from "../launchers/fire-gates.ts";
import { type Launcher, launchersOf, livingWith, ShotModifiers, TriggerModes } from "../launchers/launcher.ts";
import type { Shot } from "../launchers/shot.ts";
import { amount, asState, boolean, choice, number } from "../schema/field.ts";
import { isSilenced } from "../world/carriers.ts";
import { type Definition, define, type RecordOf } from "../world/definition.ts";
import type { Handle } from "../world/handle.ts";
import { type CoreSystem, LAUNCH_PRIORITY } from "../world/system.ts";
import { STEP_EDGE } from "../world/timing.ts";
import { hintUnlessLauncher } from "./misuse.ts";

/** A pull that is let go before the cooldown ends still fires, if it was made within this many seconds of that. */
const PULL_BUFFER = 0.15;

/** Makes a launcher semi-automatic, like a pistol, or charged and let go, like a bow. The launcher must have isFiring. */
export const TriggerComponent = define({
  name: "Trigger",
  fields: {
    /** "auto" fires while held, "semi" one shot or burst for each pull, and "charge" on release. */
    mode: choice({ choices: ["auto", "semi", "charge"] }),
    /** How long it takes to charge fully. */
    chargeSeconds: amount(1),
    /** A release below this charge fires nothing. */
    minCharge: number({ min: 0, max: 1 }),
    /** The factor on the muzzle speed at no charge. It rises to 1 at full charge. */
    minSpeed: amount(1),
    /** Fills from 0 to 1 while the trigger is held. A shot's damage is multiplied by it. */
    charge: asState(number({ min: 0, max: 1 })),
  },
  state: {
    // `isFiring`, as it was last read.
    isDown: boolean(),
    // A shot has been asked for and has not left; and the weapon's age when it was.
    isAsked: boolean(),
    askedAt: number(),
    // The charge at the last release, which its shot or burst leaves with.
    released: number({ min: 0, max: 1 }),
  },
  isStateful: true,
  extensions: [
    TriggerModes.add({ governs, hasChanged, read, pull, asksAt, spend, cancel, keepsHeld }),
    ShotModifiers.add({ adjust: applyCharge }),
  ],
  systems: (): CoreSystem[] => [TriggerSystem],
  rules: {
    mode: {
      onWrite(weapon, mode, previous): void {
        if (mode !== previous) reset(weapon);
      },
    },
  },
  checkScene: ({ entries }): void => hintUnlessLauncher(TriggerComponent as Definition, entries),
});

type Trigger = RecordOf<typeof TriggerComponent>;

function triggerOf({ entity }: Launcher): Trigger {
  return entity.record(TriggerComponent);
}

const hasTrigger = ({ record }: Launcher): boolean => record.isFiring !== undefined;

/** Of several launchers on one entity, it works the first that has `isFiring`. */
function governs(launcher: Launcher): boolean {
  return triggerOf(launcher).mode !== "auto" && launchersOf(launcher.entity).find(hasTrigger) === launcher;
}

function hasChanged(launcher: Launcher): boolean {
  return launcher.record.isFiring !== triggerOf(launcher).isDown;
}

function read(launcher: Launcher): void {
  if (!hasChanged(launcher)) return;
  if (launcher.record.isFiring) press(launcher);
  else release(launcher);
}

function ask(launcher: Launcher): void {
  const trigger = triggerOf(launcher);
  trigger.isAsked = true;
  trigger.askedAt = launcher.entity.age;
}

function press(launcher: Launcher): void {
  const trigger = triggerOf(launcher);
  trigger.isDown = true;
  if (trigger.mode === "semi") ask(launcher);
  else if (trigger.chargeSeconds === 0) trigger.charge = 1;
}

function release(launcher: Launcher): void {
  const trigger = triggerOf(launcher);
  // Sixty sixtieths may sum to a hair less than 1.
  if (trigger.mode === "charge" && trigger.charge >= trigger.minCharge - 1e-9) {
    ask(launcher);
    trigger.released = trigger.charge;
  }
  trigger.isDown = false;
  trigger.charge = 0;
  if (waitToFire(launcher.entity) > STEP_EDGE) trigger.isAsked = false;
}

function pull(launcher: Launcher): void {
  press(launcher);
  release(launcher);
  triggerOf(launcher).isDown = launcher.record.isFiring === true;
}

function asksAt(launcher: Launcher, instant: number): boolean {
  const { mode, isAsked, isDown, askedAt } = triggerOf(launcher);
  return (
    isAsked && (mode === "charge" || isDown || launcher.entity.ageAt(instant) - askedAt <= PULL_BUFFER + STEP_EDGE)
  );
}

function spend(launcher: Launcher): void {
  triggerOf(launcher).isAsked = false;
}

function cancel({ entity }: Launcher): void {
  reset(entity);
}

function reset(weapon: Handle): void {
  const trigger = weapon.record(TriggerComponent);
  trigger.isAsked = false;
  trigger.charge = 0;
}

/** The computer lets go after each shot, or at full charge. */
function keepsHeld(launcher: Launcher): boolean {
  const { mode, isDown, isAsked, charge } = triggerOf(launcher);
  return mode === "semi" ? isAsked || !isDown : charge < 1;
}

/** A shot that has not been asked for is a preview, of one that would be let go now. */
function applyCharge(shot: Shot, launcher: Launcher): void {
  const { mode, isAsked, released, charge, minSpeed } = triggerOf(launcher);
  if (mode !== "charge" || !governs(launcher)) return;
  const share = isAsked || launcher.record.burstShots ? released : charge;
  shot.damageFactor *= share;
  shot.speedFactor *= minSpeed + (1 - minSpeed) * share;
}

function work(weapon: Handle, dt: number): void {
  const launcher = launchersOf(weapon).find(hasTrigger);
  if (!launcher) return;
  const trigger = triggerOf(launcher);
  if (trigger.mode === "auto") {
    trigger.isDown = launcher.record.isFiring === true;
    return;
  }
  read(launcher);
  trigger.isAsked = asksAt(launcher, 0);
  if (trigger.mode !== "charge" || !trigger.isDown || dt === 0 || isSilenced(weapon)) return;
  const charge = trigger.charge + dt / trigger.chargeSeconds;
  trigger.charge = charge < 1 - 1e-9 ? charge : 1;
}

/** Reads each trigger just before the launchers ask it. */
export const TriggerSystem: CoreSystem = {
  name: "Trigger",
  priority: LAUNCH_PRIORITY,
  order: -1,
  query: livingWith(TriggerComponent),
  run(sim, weapons) {
    for (let at = 0; at < weapons.length; at++) work(weapons[at], sim.dt);
  },
};
