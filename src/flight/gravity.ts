import { amount, boolean, bound, number } from "../schema/field.ts";
import { define, inColumn } from "../world/definition.ts";
import { STEERED } from "../world/flags.ts";
import { handOver, Transform6DOFComponent, Velocity6DOFComponent } from "../world/pose.ts";

export const GravityMassComponent = define({
  name: "GravityMass",
  doc: "Pulls every GravityBody with mass / r².",
  fields: {
    mass: amount(100),
    radius: amount(1, "Of its solid surface."),
    absorbs: boolean({ doc: "Whether it swallows the bodies that touch it." }),
  },
  requires: [Transform6DOFComponent],
});

const VELOCITY = ["vx", "vy", "vz"] as const;

export const GravityBodyComponent = define({
  name: "GravityBody",
  doc: "Falls in the field of every GravityMass. Its vx, vy and vz are those of Velocity6DOF.",
  fields: {
    radius: amount(0.5, "For touching masses and capture zones."),
    maxSpeed: bound(),
    vx: number(),
    vy: number(),
    vz: number(),
    releaseOnContact: boolean({ default: true, doc: "Whether touching a mass removes it; if not, it bounces." }),
    restitution: number({
      default: 0.5,
      min: 0,
      max: 1,
      doc: "The share of its speed into a mass that a bounce keeps.",
    }),
  },
  requires: [Velocity6DOFComponent],
  traits: STEERED,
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

export const CaptureZoneComponent = define({
  name: "CaptureZone",
  doc: "A sphere that removes each GravityBody that touches it: a hole, or a goal.",
  fields: { radius: amount(1) },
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
