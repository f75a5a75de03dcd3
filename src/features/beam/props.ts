import { LATENCY_FIELD, PULL_STATE } from "../../launchers/props.ts";
import { amount, asState, boolean, number, type ValuesOf } from "../../schema/field.ts";

export const BeamEvents = Object.freeze({ HIT: "beam.hit" } as const);

export interface BeamEventMap {
  /** One for each stretch of a step that a beam spends on a part. The place is where that stretch began. */
  "beam.hit": {
    beamId: string;
    shooterId: string;
    targetId: string;
    part: string;
    partHp: number;
    damage: number;
    seconds: number;
    x: number;
    y: number;
    z: number;
    nx: number;
    ny: number;
    nz: number;
  };
}

export const BEAM_FIELDS = {
  /** Less the armor of the part that it burns. */
  damagePerSecond: amount(1),
  /** How far it reaches. */
  range: amount(100),
  /** The trigger. */
  isFiring: boolean(),
  /** The seconds of burning that count as one shot: for `weapon.fire`, and for a Magazine, Heat or Recoil. */
  shotSeconds: number({ default: 0.1, min: 1e-4 }),
  /** How far it reached as the last step ended, for drawing; 0 while it is off. */
  length: asState(amount(0)),
  ...LATENCY_FIELD,
};

export const BEAM_STATE = {
  /** Burning that has been paid for and not yet done. */
  secondsPaid: amount(0),
  /** What is left of a pull, which burns though the trigger is let go, and the factor on its damage. */
  secondsOwed: amount(0),
  power: amount(1),
  shots: amount(0),
  wasFiring: boolean(),
  ...PULL_STATE,
};

export type BeamProps = ValuesOf<typeof BEAM_FIELDS & typeof BEAM_STATE>;
