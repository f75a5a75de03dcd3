import { Bouncer } from "../../flight/bounce.ts";
import type { ContactHandler } from "../../flight/flyer.ts";
import { integrated } from "../../flight/integrator.ts";
import { type FlightModel, FlightRules } from "../../flight/model.ts";
import { amount, boolean, bound, number } from "../../schema/field.ts";
import type { Contact } from "../../space/contact.ts";
import { define, inColumn, type RecordOf } from "../../world/definition.ts";
import { CURVED } from "../../world/flags.ts";
import type { Handle } from "../../world/handle.ts";
import { handOver, Transform6DOFComponent, Velocity6DOFComponent } from "../../world/pose.ts";
import type { Filter } from "../../world/roster.ts";
import type { Sheet } from "../../world/sheet.ts";
import type { Simulation } from "../../world/simulation.ts";
import type { CoreSystem } from "../../world/system.ts";
import { GravityField } from "./field.ts";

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
  controls: "force",
  events: { ...GravityBodyEvents, ...CaptureZoneEvents },
  extensions: [FlightRules.add(addPull, 1)],
  systems: (): CoreSystem[] => [GravityBodySystem],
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
  events: CaptureZoneEvents,
});

const MASSES: Filter = { required: [GravityMassComponent] };
const ZONES: Filter = { required: [CaptureZoneComponent] };

function survey(sim: Simulation): void {
  const field = sim.use(GravityField);
  const masses = sim.matching(MASSES);
  const zones = sim.matching(ZONES);
  field.clear();
  for (let at = 0; at < masses.length; at++) {
    field.add(masses[at], masses[at].record(GravityMassComponent), masses[at].sheet.has(GravityBodyComponent));
  }
  for (let at = 0; at < zones.length; at++) {
    field.add(zones[at], zones[at].record(CaptureZoneComponent), zones[at].sheet.has(GravityBodyComponent));
  }
  field.finish();
}

const stillStands = ({ entity }: Contact): boolean => entity?.active === true;

const ZONE: ContactHandler = {
  stillStands,
  settle({ sim, path }, { surfaceId }) {
    sim.events.raise(CaptureZoneEvents.ENTERED, { zoneId: surfaceId, bodyId: sim.entities.idOf(path.index) });
    return "captured";
  },
};

const MASS: ContactHandler = {
  stillStands,
  settle(flyer, contact) {
    const { sim } = flyer;
    const { index, position, velocity } = flyer.path;
    const { releaseOnContact, restitution } = sim.store.sheets[index].find(GravityBodyComponent) as Body;
    const swallowed = (contact.entity as Handle).record(GravityMassComponent).absorbs;
    const arrival = { ...position.toPoint(), vx: velocity.x, vy: velocity.y, vz: velocity.z };
    const isRemoved = swallowed || releaseOnContact;
    if (isRemoved || sim.use(Bouncer).bounce(flyer, contact, restitution)) {
      const event = { bodyId: sim.entities.idOf(index), massId: contact.surfaceId, swallowed, ...arrival };
      sim.events.raise<GravityEventMap["gravity.body.contact"]>(GravityBodyEvents.CONTACT, event);
    }
    return isRemoved ? "contact" : undefined;
  },
};

const HANDLERS = [MASS, ZONE] as const;

type Body = RecordOf<typeof GravityBodyComponent>;

function addPull(model: FlightModel, sheet: Sheet, sim: Simulation): void {
  const { radius, maxSpeed } = sheet.find(GravityBodyComponent) as Body;
  const field = sim.use(GravityField);
  model.maxSpeed = Math.min(model.maxSpeed, maxSpeed);
  integrated(model).forces.push({
    prepare: () => survey(sim),
    addTo: (trial, path) => field.addPull(trial, path.index),
    timeScale: (path) => field.timeScale(path),
    isInSource: ({ position, time, index }) => field.touchesMass(position, time, radius, index),
    // The kernel cannot leave out a body's pull on itself.
    field: sheet.has(GravityMassComponent)
      ? undefined
      : { size: () => field.count, fill: (wells, settings) => field.fill(wells, settings, radius) },
  });
  model.boundaries.push({
    findContact: (path, segment, margin, contact) =>
      field.findContact(segment, radius + margin, path.index, HANDLERS, contact),
  });
}

export const GravityBodySystem: CoreSystem = { name: "GravityBody", priority: 70, movesThings: true, run: survey };
