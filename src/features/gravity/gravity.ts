import { amount, boolean, bound, number } from "../../schema/field.ts";
import { define, inColumn } from "../../world/definition.ts";
import { CURVED } from "../../world/flags.ts";
import { handOver, Transform6DOFComponent, Velocity6DOFComponent } from "../../world/pose.ts";

/** Pulls every GravityBody with mass / r². */
export const GravityMassComponent = define({
  name: "GravityMass",
  fields: {
    /** The acceleration that it gives at a distance of 1. */
    mass: amount(100),
    /** Of its solid surface. */
    radius: amount(1),
    /** Whether it swallows the bodies that touch it. */
    absorbs: boolean(),
  },
  requires: [Transform6DOFComponent],
});

const VELOCITY = ["vx", "vy", "vz"] as const;

/** Falls in the field of every GravityMass. Its vx, vy and vz are those of Velocity6DOF. */
export const GravityBodyComponent = define({
  name: "GravityBody",
  fields: {
    /** For touching masses and capture zones. */
    radius: amount(0.5),
    /** It never goes faster. */
    maxSpeed: bound(),
    /** Speed along X. */
    vx: number(),
    /** Speed along Y. */
    vy: number(),
    /** Speed along Z. */
    vz: number(),
    /** Whether touching a mass removes it; if not, it bounces. */
    releaseOnContact: boolean({ default: true }),
    /** The share of its speed into a mass that a bounce keeps. */
    restitution: number({ default: 0.5, min: 0, max: 1 }),
  },
  requires: [Velocity6DOFComponent],
  traits: CURVED,
  rules: {
    vx: { ...inColumn("vx"), alias: "field" },
    vy: { ...inColumn("vy"), alias: "field" },
    vz: { ...inColumn("vz"), alias: "field" },
  },
  prepare(given, reading) {
    for (const axis of VELOCITY) {
      if (axis in given) handOver(reading, axis, Velocity6DOFComponent, { [axis]: given[axis] });
      delete given[axis];
    }
  },
});

/** A sphere that removes each GravityBody that touches it: a hole, or a goal. */
export const CaptureZoneComponent = define({
  name: "CaptureZone",
  fields: {
    /** Of the sphere. */
    radius: amount(1),
  },
  requires: [Transform6DOFComponent],
});

export const GravityBodyEvents = Object.freeze({ CONTACT: "gravity.body.contact" } as const);
export const CaptureZoneEvents = Object.freeze({ ENTERED: "capture.entered" } as const);

export interface GravityEventMap {
  /** The place is the body's centre, and the velocity the one that it arrived with. */
  "gravity.body.contact": {
    bodyId: string;
    massId: string;
    swallowed: boolean;
    x: number;
    y: number;
    z: number;
    vx: number;
    vy: number;
    vz: number;
  };
  "capture.entered": { zoneId: string; bodyId: string };
}
