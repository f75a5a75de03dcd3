import { boolean, number, optional, text } from "../schema/field.ts";
import { reader, recordOf } from "../schema/records.ts";

/** Who is behind a round, a beam or a hazard. All that a weapon sends shares one, which outlives the weapon. */
export interface Source {
  /** The ship that carries the weapon, or the weapon itself. Events name it as the shooter. */
  readonly ownerId: string;
  /** That ship's life, or 0 if there is none. */
  readonly ownerLife: number;
  /** The life that stands for its side while no Team does: the owner's or, if that is a round, that of its own owner. */
  readonly family: number;
  /** The launcher or hazard, if there is one. */
  readonly weaponId: string;
  readonly team: string | undefined;
  readonly friendlyFire: boolean;
  /** For a round that came out of another, the life of the hull which that one hit. It flies through that hull. */
  readonly passedLife: number | undefined;
}

/** Every source is made here, so that all have one shape. */
export function makeSource(given: Partial<Source>): Source {
  const { ownerId = "", ownerLife = 0, family = 0, weaponId = "", team, friendlyFire = false, passedLife } = given;
  return Object.freeze({ ownerId, ownerLife, family, weaponId, team, friendlyFire, passedLife });
}

export const NO_SOURCE = makeSource({});

/** Whether it says nothing, so that a save need not hold it. */
export const isBlank = ({ ownerId, team, passedLife }: Source): boolean =>
  ownerId === "" && team === undefined && passedLife === undefined;

const life = number({ min: 0, max: Number.MAX_SAFE_INTEGER, isWhole: true });
const STORED = recordOf(
  {
    ownerId: text(),
    ownerLife: life,
    family: life,
    weaponId: text(),
    team: optional(text()),
    friendlyFire: boolean(),
    passedLife: optional(life),
  },
  ["team", "passedLife"],
);

/** A source as saves and snapshots hold it. */
export const sourceField = reader((raw, place) => makeSource(STORED.read(raw, place) ?? {}));

/** For a save that is added to a running world, whose lives come after that world's. */
export function withLivesShifted(source: Source, shift: number): Source {
  const { ownerLife, family, passedLife } = source;
  return makeSource({
    ...source,
    ownerLife: ownerLife && ownerLife + shift,
    family: family && family + shift,
    passedLife: passedLife && passedLife + shift,
  });
}
