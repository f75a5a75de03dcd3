import { announce, WeaponEvents } from "../launchers/weapon-events.ts";
import { amount, boolean, bound, number, optional, text } from "../schema/field.ts";
import { command, define, type RecordOf } from "../world/definition.ts";
import { GATED } from "../world/flags.ts";
import type { Handle } from "../world/handle.ts";
import type { Filter } from "../world/roster.ts";
import { DEAD } from "../world/sheet.ts";
import type { CoreSystem } from "../world/system.ts";
import { STEP_EDGE } from "../world/timing.ts";
import { carrierOf } from "./mount/mount.ts";

/** Rations any launcher. It reloads from the instant of its last shot, or on weapon.reload. */
export const MagazineComponent = define({
  name: "Magazine",
  fields: {
    /** The rounds that it holds. */
    size: number({ default: 1, min: 1, isWhole: true }),
    /** Loaded now. It starts full if this is left out. */
    rounds: number({ default: 1, min: 0, isWhole: true }),
    /** Spare rounds. Unlimited if left out. */
    reserve: bound({ isWhole: true }),
    /** How long a reload takes. */
    reloadSeconds: amount(0),
    /** Write false to call a reload off. */
    isReloading: boolean(),
  },
  // The weapon's age at which the reload is done.
  state: { readyAt: number() },
  isStateful: true,
  traits: GATED,
  rules: {
    size: {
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
        if (isReloading) beginReload(weapon, magazineOf(weapon));
      },
    },
  },
  commands: {
    [WeaponEvents.RELOAD]: command(
      { launcherId: optional(text()), entityId: optional(text()) },
      (sim, payload): void => {
        const id = payload.launcherId ?? payload.entityId;
        for (const weapon of sim.matching(MAGAZINES)) {
          if (id === undefined || id === weapon.id || id === carrierOf(weapon).id)
            beginReload(weapon, magazineOf(weapon));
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
});

type Magazine = RecordOf<typeof MagazineComponent>;

const MAGAZINES: Filter = { required: [MagazineComponent], excludedTags: [DEAD] };

function magazineOf(weapon: Handle): Magazine {
  return weapon.record(MagazineComponent);
}

function beginReload(weapon: Handle, magazine: Magazine): void {
  if (magazine.isReloading || magazine.rounds >= magazine.size || magazine.reserve === 0) return;
  magazine.isReloading = true;
  magazine.readyAt = weapon.age + magazine.reloadSeconds;
  if (magazine.reloadSeconds === 0) finishReload(weapon, magazine);
}

export function finishReload(weapon: Handle, magazine: Magazine): void {
  const moved = Math.min(magazine.size - magazine.rounds, magazine.reserve);
  magazine.rounds += moved;
  magazine.reserve -= moved;
  magazine.isReloading = false;
  announce(weapon, WeaponEvents.RELOADED, weapon.age - magazine.readyAt);
}

/** Seconds from the present instant until a round is ready. */
export function waitForRound(weapon: Handle, magazine: Magazine): number {
  if (magazine.rounds === 0) beginReload(weapon, magazine);
  if (magazine.isReloading) return magazine.readyAt - weapon.age;
  return magazine.rounds > 0 ? 0 : Number.POSITIVE_INFINITY;
}

export function spendRound(weapon: Handle, magazine: Magazine): void {
  if (--magazine.rounds > 0) return;
  announce(weapon, WeaponEvents.EMPTY);
  beginReload(weapon, magazine);
}

/** Finishes the reloads of this step that no shot was waiting for. */
export const MagazineSystem: CoreSystem = {
  name: "Magazine",
  priority: 49,
  query: MAGAZINES,
  run(sim, weapons) {
    for (let at = 0; at < weapons.length; at++) {
      const magazine = magazineOf(weapons[at]);
      sim.instant = 0;
      const wait = waitForRound(weapons[at], magazine);
      sim.instant = sim.dt;
      if (magazine.isReloading && wait < sim.dt - STEP_EDGE) finishReload(weapons[at], magazine);
    }
  },
};
