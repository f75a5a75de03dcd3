import { FireGates } from "../launchers/fire-gates.ts";
import { announce, WeaponEvents } from "../launchers/weapon-events.ts";
import { amount, asState, boolean, bound, number, optional, text } from "../schema/field.ts";
import { DEAD } from "../world/archetype.ts";
import { carrierOf } from "../world/carriers.ts";
import { command, type Definition, define, type RecordOf } from "../world/definition.ts";
import { GATED } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import type { Filter } from "../world/roster.ts";
import type { CoreSystem } from "../world/system.ts";
import { STEP_EDGE } from "../world/timing.ts";
import { hintUnlessLauncher } from "./misuse.ts";

/** Limits the ammunition of any launcher. It reloads from the instant of its last shot, or on weapon.reload. */
export const MagazineComponent = define({
  name: "Magazine",
  fields: {
    /** The rounds that it holds. */
    size: number({ default: 1, min: 1, isWhole: true }),
    /** Loaded now. It starts full if this is left out. */
    rounds: asState(number({ default: 1, min: 0, isWhole: true })),
    /** Spare rounds. Unlimited if left out. */
    reserve: asState(bound({ isWhole: true })),
    /** How long a reload takes. */
    reloadSeconds: amount(0),
    /** Loads one round in each reloadSeconds, as a shotgun does. Once one is in, a pull of the trigger ends the reload. */
    loadsSingly: boolean(),
    /** Write false to call a reload off. */
    isReloading: boolean(),
  },
  // The weapon's age at which the reload is done, or its next round is in.
  state: { readyAt: number() },
  isStateful: true,
  traits: GATED,
  events: WeaponEvents,
  extensions: [FireGates.add({ waitAt: waitForRound, reason, open: endReload, pay: spendRound })],
  systems: (): CoreSystem[] => [MagazineSystem],
  rules: {
    size: {
      caps: "rounds",
      onWrite(weapon, size): void {
        magazineOf(weapon).rounds = Math.min(magazineOf(weapon).rounds, size);
      },
    },
    rounds: {
      guard(weapon, rounds, place): void {
        const { size } = magazineOf(weapon);
        if (rounds > size) place.error(`must be at most size, ${size}, not ${rounds}`);
      },
    },
    isReloading: {
      onWrite(weapon, isReloading, wasReloading): void {
        magazineOf(weapon).isReloading = isReloading && wasReloading;
        if (isReloading) beginReload(weapon);
      },
    },
  },
  commands: {
    [WeaponEvents.RELOAD]: command(
      { launcherId: optional(text()), entityId: optional(text()) },
      (sim, payload): void => {
        const id = payload.launcherId ?? payload.entityId;
        for (const weapon of sim.matching(MAGAZINES)) {
          if (id === undefined || id === weapon.id || id === carrierOf(weapon).id) beginReload(weapon);
        }
      },
    ),
  },
  prepare(given, { base, place }): void {
    const size: number | undefined = given.size ?? base?.sheet.find(MagazineComponent)?.size;
    if (given.size !== undefined) given.rounds ??= given.size;
    if (size === undefined) given.size = Math.max(1, given.rounds ?? 1);
    else if ((given.rounds ?? 0) > size)
      place.field("rounds").error(`must be at most size, ${size}, not ${given.rounds}`);
  },
  onEnter(sim, index): void {
    const weapon = sim.entities.handle(index);
    const magazine = magazineOf(weapon);
    if (magazine.isReloading) magazine.readyAt = weapon.age + magazine.reloadSeconds;
  },
  checkScene: ({ entries }): void => hintUnlessLauncher(MagazineComponent as Definition, entries),
});

type Magazine = RecordOf<typeof MagazineComponent>;

const MAGAZINES: Filter = { required: [MagazineComponent], excludedTags: [DEAD] };

function magazineOf(weapon: Handle): Magazine {
  return weapon.record(MagazineComponent);
}

function beginReload(weapon: Handle, instant = weapon.sim.instant): void {
  const magazine = magazineOf(weapon);
  if (magazine.isReloading || magazine.rounds >= magazine.size || magazine.reserve === 0) return;
  magazine.isReloading = true;
  magazine.readyAt = weapon.ageAt(instant) + magazine.reloadSeconds;
  if (magazine.reloadSeconds === 0) load(weapon, instant + STEP_EDGE);
}

/** Puts in the rounds that are due before an instant. */
function load(weapon: Handle, instant: number): void {
  const magazine = magazineOf(weapon);
  const { size, rounds, reserve, reloadSeconds, loadsSingly } = magazine;
  const overdue = weapon.ageAt(instant) - magazine.readyAt;
  if (!magazine.isReloading || overdue < 0) return;
  const wanted = Math.min(size - rounds, reserve);
  const isOneByOne = loadsSingly && reloadSeconds > 0 && wanted > 0;
  const moved = isOneByOne ? Math.min(wanted, 1 + Math.floor(overdue / reloadSeconds)) : wanted;
  magazine.rounds += moved;
  magazine.reserve -= moved;
  if (isOneByOne) magazine.readyAt += (moved < wanted ? moved : moved - 1) * reloadSeconds;
  if (moved < wanted) return;
  magazine.isReloading = false;
  announce(weapon, WeaponEvents.RELOADED, weapon.sim.instant - (weapon.age - magazine.readyAt));
}

/** A shot is about to leave, which cuts short a reload that goes round by round. */
function endReload(weapon: Handle): void {
  load(weapon, weapon.sim.instant + 2 * STEP_EDGE);
  magazineOf(weapon).isReloading = false;
}

function waitForRound(weapon: Handle, instant: number): number {
  const magazine = magazineOf(weapon);
  if (magazine.rounds === 0) beginReload(weapon, instant);
  if (magazine.rounds > 0 && (magazine.loadsSingly || !magazine.isReloading)) return 0;
  return magazine.isReloading ? magazine.readyAt - weapon.ageAt(instant) : Number.POSITIVE_INFINITY;
}

function reason(weapon: Handle): string {
  return magazineOf(weapon).isReloading ? "reloading" : "empty";
}

function spendRound(weapon: Handle): void {
  if (--magazineOf(weapon).rounds > 0) return;
  announce(weapon, WeaponEvents.EMPTY);
  beginReload(weapon);
}

/** Finishes the reloads of this step that no shot was waiting for. */
export const MagazineSystem: CoreSystem = {
  name: "Magazine",
  priority: 49,
  query: MAGAZINES,
  run(sim, weapons) {
    for (let at = 0; at < weapons.length; at++) {
      if (magazineOf(weapons[at]).rounds === 0) beginReload(weapons[at], 0);
      load(weapons[at], sim.dt - STEP_EDGE);
    }
  },
};
