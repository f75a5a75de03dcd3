import type { LauncherKind } from "../../launchers/launcher.ts";
import { amount, boolean, number } from "../../schema/field.ts";
import { define } from "../../world/definition.ts";
import { Transform6DOFComponent } from "../../world/pose.ts";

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

/** A continuous ray along its entity's forward, which burns the first thing in its way. */
export const BeamComponent = define({
  name: "Beam",
  fields: {
    /** Less the armor of the part that it burns. */
    damagePerSecond: amount(1),
    /** How far it reaches. */
    range: amount(100),
    /** The trigger. */
    isFiring: boolean(),
    /** A Magazine or Heat counts this much burning as one shot. */
    shotSeconds: number({ default: 0.1, min: 1e-4 }),
    /** How far it reached as the last step ended, for drawing; 0 while it is off. */
    length: amount(0),
  },
  // Burning that has been paid for and not yet done.
  state: { secondsPaid: amount(0) },
  isStateful: true,
  requires: [Transform6DOFComponent],
});

/** To those who aim it, a beam is a round too fast to need any lead. */
const LIGHT_SPEED = 3e8;

export const BEAM: LauncherKind = {
  component: BeamComponent,
  poolOf: () => undefined,
  aim: (entity, shot) => void shot.aimFrom(entity).forward(shot.velocity).scale(LIGHT_SPEED),
  rangeOf: (entity) => entity.record(BeamComponent).range,
  waitOf: (entity) => entity.sim.dt / 2,
  setTrigger(entity, isPulled) {
    entity.record(BeamComponent).isFiring = isPulled;
  },
};
