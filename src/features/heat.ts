import { FireGates } from "../launchers/fire-gates.ts";
import { announce, WeaponEvents } from "../launchers/weapon-events.ts";
import { amount, asState, boolean, number } from "../schema/field.ts";
import { type Definition, define, type RecordOf } from "../world/definition.ts";
import { GATED } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import type { CoreSystem } from "../world/system.ts";
import { STEP_EDGE } from "../world/timing.ts";
import { hintUnlessLauncher } from "./misuse.ts";

/** Ten shots of 0.1 must lock it, though in binary they sum to a hair less than 1. */
const LOCKS_AT = 1 - 1e-9;

/** Each shot heats a launcher. At 1 it locks, until it has cooled to resumeAt. */
export const HeatComponent = define({
  name: "Heat",
  fields: {
    /** The heat that a shot adds. */
    perShot: amount(0),
    /** It cools all the time, firing or not. */
    coolPerSecond: amount(0),
    /** The heat at which the lock lifts. */
    resumeAt: number({ min: 0, max: 1 }),
    /** How hot it is now. */
    heat: asState(number({ min: 0, max: 1 })),
    /** Whether it is locked. */
    isOverheated: boolean(),
  },
  // The weapon's age up to which cooling has been counted.
  state: { cooledTo: number() },
  isStateful: true,
  traits: GATED,
  events: WeaponEvents,
  extensions: [FireGates.add({ waitAt: waitToCool, reason: () => "overheated", open: unlock, pay: addHeat }, 1)],
  systems: (): CoreSystem[] => [HeatSystem],
  onEnter(sim, index): void {
    const weapon = sim.entities.handle(index);
    weapon.record(HeatComponent).cooledTo = weapon.age;
  },
  checkScene: ({ entries }): void => hintUnlessLauncher(HeatComponent as Definition, entries),
});

type Heat = RecordOf<typeof HeatComponent>;

function waitToCool(weapon: Handle, instant: number): number {
  const gauge = weapon.record(HeatComponent);
  if (!gauge.isOverheated) return 0;
  const cooling = gauge.heat > gauge.resumeAt ? (gauge.heat - gauge.resumeAt) / gauge.coolPerSecond : 0;
  return gauge.cooledTo + cooling - weapon.ageAt(instant);
}

function cool(weapon: Handle, gauge: Heat): void {
  const seconds = Math.max(0, weapon.age - gauge.cooledTo);
  gauge.heat = Math.max(0, gauge.heat - gauge.coolPerSecond * seconds);
  gauge.cooledTo += seconds;
}

function unlock(weapon: Handle): void {
  const gauge = weapon.record(HeatComponent);
  if (!gauge.isOverheated) return;
  const { instant } = weapon.sim;
  announce(weapon, WeaponEvents.COOLED, instant + waitToCool(weapon, instant));
  gauge.isOverheated = false;
}

function addHeat(weapon: Handle): void {
  const gauge = weapon.record(HeatComponent);
  cool(weapon, gauge);
  gauge.heat += gauge.perShot;
  if (gauge.heat < LOCKS_AT) return;
  gauge.heat = 1;
  gauge.isOverheated = true;
  announce(weapon, WeaponEvents.OVERHEATED);
}

export const HeatSystem: CoreSystem = {
  name: "Heat",
  priority: 49,
  order: 1,
  query: { required: [HeatComponent] },
  run(sim, weapons) {
    for (let at = 0; at < weapons.length; at++) {
      const gauge = weapons[at].record(HeatComponent);

      if (gauge.isOverheated && waitToCool(weapons[at], sim.dt) < -STEP_EDGE) unlock(weapons[at]);
      cool(weapons[at], gauge);
    }
  },
};
